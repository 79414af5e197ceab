"""Tests of resolving model names to directories."""

import pytest

from counterspeech.core.errors import UserError
from counterspeech.inference.models.hub import fetch_model


def test_fetch_model_rejects_empty_directory_and_wrong_model_type(tmp_path, tiny_gpt2):
    with pytest.raises(UserError, match="Set `model`"):
        fetch_model(str(tmp_path), "model")
    with pytest.raises(UserError, match="not a sequence-to-sequence"):
        fetch_model(str(tiny_gpt2), "translation.models.en", role="seq2seq")
