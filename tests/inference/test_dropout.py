"""Tests of dropout from a cached mask pool."""

import pytest
import torch

from counterspeech.inference.layers.dropout import apply_dropout


def test_apply_dropout_samples_independent_masks_at_given_rate():
    first, second = (apply_dropout(torch.ones(200_000), 0.1) for _ in range(2))
    assert (first == 0).float().mean() == pytest.approx(0.1, abs=0.005)
    assert ((first == 0) & (second == 0)).float().mean() == pytest.approx(0.01, abs=0.002)
    assert first.mean() == pytest.approx(1, abs=0.005)
