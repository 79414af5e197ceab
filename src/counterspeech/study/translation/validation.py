"""Heuristic checks that detect invalid translations."""

from collections import Counter
from collections.abc import Mapping

from counterspeech.core.language_detection import detect_other_language
from counterspeech.core.language_tags import get_language_name
from counterspeech.core.text import UNSPACED_CHARACTER, compute_fingerprint, split_words

MAX_INVALID_FRACTION = 0.1
MAX_LENGTH_RATIO, LENGTH_TOLERANCE = 2.5, 10
MAX_SOURCES_PER_TRANSLATION = 8


def find_problems(translations: Mapping[str, str], language: str) -> dict[str, str]:
    """Map each source text in `translations` whose translation is invalid to the reason.

    `language` is the expected language of the translations.
    """
    translation_by_fingerprint = {
        compute_fingerprint(text): translation for text, translation in translations.items()
    }
    source_counts = Counter(translation_by_fingerprint.values())
    problems = {
        text: _detect_problem(text, translation, source_counts[translation], language)
        for text, translation in translations.items()
    }
    return {text: problem for text, problem in problems.items() if problem}


def _detect_problem(text: str, translation: str, source_count: int, language: str) -> str | None:
    if not translation or (split_words(text) and not split_words(translation)):
        return "empty"
    if "\ufffd" in translation and "\ufffd" not in text:
        return "not UTF-8"
    if compute_fingerprint(translation) == compute_fingerprint(text) and len(split_words(text)) > 2:
        return "untranslated"
    if _measure_length(text) > MAX_LENGTH_RATIO * _measure_length(translation) + LENGTH_TOLERANCE:
        return "too short"
    if _measure_length(translation) > MAX_LENGTH_RATIO * _measure_length(text) + LENGTH_TOLERANCE:
        return "too long"
    if source_count > MAX_SOURCES_PER_TRANSLATION:
        return "same as for other texts"
    if detected_language := detect_other_language(translation, language):
        return f"wrong language: {get_language_name(detected_language)}"
    return None


def _measure_length(text: str) -> int:
    """Return the length of `text`, counting each `UNSPACED_CHARACTER` match as 2 characters.

    The weight 2 is between the Latin-letter equivalents of a Chinese (about 3) and a Thai (about 1)
    character.
    """
    return len(text) + len(UNSPACED_CHARACTER.findall(text))
