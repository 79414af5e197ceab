"""Tests of nucleus sampling by rejection."""

import pytest
import torch
from transformers import TopPLogitsWarper

from counterspeech.inference.engine.sampling import sample_nucleus


@pytest.mark.parametrize(("top_p", "temperature"), [(0.3, 1), (0.9, 1), (1.0, 1), (0.85, 0.6)])
def test_sample_nucleus_matches_reference_distribution(top_p, temperature):
    logits = 2 * torch.randn(1, 1024, generator=torch.Generator().manual_seed(1))
    expected = TopPLogitsWarper(top_p)(None, logits / temperature).softmax(-1)[0]
    sample_count = 20_000
    tokens, _ = sample_nucleus(
        logits.expand(sample_count, -1), top_p, torch.Generator().manual_seed(0), temperature
    )
    counts = torch.bincount(tokens, minlength=1024)
    assert counts[expected == 0].sum() == 0
    assert (counts > 0).sum() > 50 or top_p < 0.9  # no implicit top-k
    assert (
        (counts - sample_count * expected).abs() <= 4.5 * (sample_count * expected).sqrt() + 2
    ).all()


def test_sample_nucleus_breaks_ties_by_token_id():
    tokens, _ = sample_nucleus(torch.zeros(2000, 128), 0.25, torch.Generator().manual_seed(0))
    assert set(tokens.tolist()) == set(range(32))
