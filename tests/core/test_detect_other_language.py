import pytest

from counterspeech.core.language_detection import detect_other_language


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Jeder Mensch hat das Recht, ohne Angst zu leben.", "zh-TW", "de"),
        ("Jeder Mensch hat das Recht, ohne Angst zu leben.", "nb", "de"),
        ("Jeder Mensch hat das Recht, ohne Angst zu leben.", "fil", "de"),
        ("Toute personne a le droit de vivre sans avoir peur de ses voisins.", "it", "fr"),
        ("Svatko ima pravo živjeti bez straha od svojih susjeda.", "sr-Latn", None),
        ("Svatko ima pravo živjeti bez straha od svojih susjeda.", "bs", None),
        ("每個人都有權不怕鄰居地生活。", "zh-TW", None),
        ("ኩሉ ሰብ ብዘይ ፍርሒ ክነብር መሰል ኣለዎ።", "ti", None),  # The detector lacks Tigrinya.
        ("https://example.org/2020/12/31?id=12345", "it", None),
        ("Falso.", "it", None),
    ],
)
def test_detect_other_language_reports_only_clear_mismatches(text, language, expected):
    assert detect_other_language(text, language) == expected
