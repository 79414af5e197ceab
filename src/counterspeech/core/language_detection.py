"""Language identification that reports a language only above a confidence threshold."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from langcodes import Language
from langcodes.data_dicts import MACROLANGUAGES
lazy from py3langid.langid import MODEL_FILE, LanguageIdentifier

from counterspeech.core.language_tags import get_language_code, get_script

# The thresholds are conservative because short or noisy text is hard to classify. They give no
# false positive on CONAN's texts or on Apertium's Italian translations of them, and detect about
# 90% of the texts in other languages.
_MIN_OTHER_PROBABILITY, _MAX_EXPECTED_PROBABILITY = 0.8, 0.001
_NO_LANGUAGE = "zxx"  # the label for non-linguistic content, such as numbers and URLs


def detect_language(text: str) -> str | None:
    """Return the language code of `text`, or None if its probability is below 0.5."""
    label, probability = _load_identifier().classify(text)
    return label if probability >= 0.5 and label != _NO_LANGUAGE else None


def detect_other_language(text: str, tag: str) -> str | None:
    """Return the language code of `text` if it is outside the macrolanguage of `tag`, else None.

    That language's probability must be at least `_MIN_OTHER_PROBABILITY`, and the macrolanguage's
    at most `_MAX_EXPECTED_PROBABILITY`. An unsupported `tag` gives None.
    """
    related_labels = _get_related_labels(tag)
    if not related_labels:
        return None
    if _load_identifier().classify(text)[0] in related_labels:  # `classify` is faster than `rank`
        return None
    ranking = _load_identifier().rank(text)
    label, probability = ranking[0]
    expected_probability = sum(score for candidate, score in ranking if candidate in related_labels)
    is_confident = (
        probability >= _MIN_OTHER_PROBABILITY and expected_probability <= _MAX_EXPECTED_PROBABILITY
    )
    return label if is_confident and label != _NO_LANGUAGE else None


def select_likeliest_language(text: str, codes: Sequence[str]) -> str:
    """Return the most probable of `codes` for `text`.

    Return `codes[0]` if the language identifier does not support `codes[0]`.
    """
    if len(codes) == 1 or not _get_related_labels(codes[0]):
        return codes[0]
    probabilities = dict(_load_identifier().rank(text))
    return max(
        codes, key=lambda code: sum(probabilities[label] for label in _get_related_labels(code))
    )


@cache
def _load_identifier() -> Any:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


@cache
def _get_related_labels(tag: str) -> set[str]:
    """Return the identifier's labels in the macrolanguage of `tag`.

    The set is empty if the identifier does not support that language in the script of `tag`.
    """
    code, labels = get_language_code(tag), _load_identifier().labels
    if get_script(tag) != get_script(code) and code != "zh":
        return set()
    return {label for label in labels if _get_macrolanguage(label) == _get_macrolanguage(code)}


def _get_macrolanguage(code: str) -> str:
    """Return the ISO 639 macrolanguage of `code`, or its language subtag if it has none.

    For example, Bosnian, Croatian and Serbian share one macrolanguage.
    """
    language = Language.get(code).language or code
    return MACROLANGUAGES.get(language, language)
