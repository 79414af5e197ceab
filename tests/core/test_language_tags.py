"""Tests of language tag parsing."""

import pytest

from counterspeech.core.language_tags import get_language_code


@pytest.mark.parametrize("text", ["it", "IT", "ita", "Italian", "italiano", " it-CH"])
def test_get_language_code_accepts_codes_tags_and_names(text):
    assert get_language_code(text) == "it"
