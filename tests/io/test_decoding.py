"""Tests of text encoding detection."""

import pytest

from counterspeech.io import decoding


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [("ru", "cp1251", "Привет"), ("el", "cp1253", "Γειά"), ("zh-TW", "cp950", "謝謝你")],
)
def test_decode_bytes_prefers_unicode_to_language_code_page(language, encoding, text):
    for file_encoding in (encoding, "utf-8", "utf-8-sig", "utf-16"):
        assert decoding.decode_bytes(text.encode(file_encoding), "a", language) == text
