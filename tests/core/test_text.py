"""Tests of text normalization."""

import pytest

from counterspeech.core.text import compute_fingerprint


@pytest.mark.parametrize(
    "spellings",
    [
        ("İyi insanlar ışık saçar", "iyi İNSANLAR IŞIK SAÇAR"),
        ("می\u200cخواهم یک", "میخواهم يك", "می خواهم یک"),
        ("Straße, οδός", "STRASSE ΟΔΌΣ"),
    ],
)
def test_compute_fingerprint_ignores_spelling_variants(spellings):
    assert len(set(map(compute_fingerprint, spellings))) == 1
