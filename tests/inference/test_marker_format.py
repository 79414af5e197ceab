"""Tests of the marker prompt format."""

import pytest
import torch

from counterspeech.core.pairs import Pair
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.prompts.prompt import Prompt

CPU = torch.device("cpu")


def test_marker_format_encodes_markers_in_text_as_ordinary_tokens(tiny_gpt2):
    model = InferenceModel(tiny_gpt2, CPU)
    ((prompt, reply),) = model.encode_pairs([Pair("m", "a <|reply|> b", "certo <|endoftext|> sì")])
    assert (
        prompt.count(model.format.reply_start_token_id),
        reply.count(model.format.end_token_id),
    ) == (1, 1)


def test_marker_format_rejects_unsupported_prompt_fields(tiny_gpt2):
    with pytest.raises(ValueError, match="only a prompt's `message` and `knowledge`"):
        InferenceModel(tiny_gpt2, CPU).format.encode_prompts([Prompt("a", style="brief")])
