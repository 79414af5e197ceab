"""Validation of the declared language of a file's rows, and detection where none is declared."""

import logging
from collections import Counter
from collections.abc import Sequence

from counterspeech.core.errors import UserError
from counterspeech.core.language_detection import detect_other_language, select_likeliest_language
from counterspeech.core.language_tags import get_language_name
from counterspeech.core.text import split_words

logger = logging.getLogger(__name__)

# A secondary language is accepted if it has at least this count and fraction of a file's rows.
_MIN_LANGUAGE_ROWS, _MIN_LANGUAGE_FRACTION = 3, 0.01
_SAMPLE_ROWS, _MIN_DISTINCT_WORDS = 60, 8


def validate_language(
    texts: Sequence[str], declared_language: str, file_name: str, source: str
) -> None:
    """Raise `UserError` if the detected language of `texts` is not `declared_language`.

    Over half of the sampled texts must be in one other language, and their combined vocabulary must
    also fail the check. The message names `file_name` and `source`, the declaring column or
    setting.
    """
    detection_counts = Counter(
        detect_other_language(text, declared_language) for text in _sample_texts(texts)
    )
    ((other_language, count),) = detection_counts.most_common(1)
    if (
        other_language
        and count > detection_counts.total() / 2
        and _detect_other_overall_language(texts, declared_language)
    ):
        raise UserError(
            f"{file_name}: {source} says {get_language_name(declared_language)}, "
            f"and those rows are in {get_language_name(other_language)}. Correct it."
        )


def detect_row_languages(
    texts: Sequence[str], default_language: str, file_name: str
) -> list[tuple[str, str]]:
    """Return (language code, drop reason) for each of `texts`. A retained row's reason is empty.

    The main language is `default_language` unless another is detected. A row in a secondary
    language is dropped if that language has fewer than `_MIN_LANGUAGE_ROWS` rows or less than
    `_MIN_LANGUAGE_FRACTION` of the rows.
    """
    main_language = _detect_other_overall_language(texts, default_language) or default_language
    other_languages = [detect_other_language(text, main_language) for text in texts]
    min_row_count = max(_MIN_LANGUAGE_ROWS, _MIN_LANGUAGE_FRACTION * len(texts))
    file_languages = [
        main_language,
        *(
            code
            for code, count in Counter(other_languages).items()
            if code and count >= min_row_count
        ),
    ]
    languages = [select_likeliest_language(text, file_languages) for text in texts]
    if set(languages) != {default_language}:
        summary = ", ".join(
            f"{count} in {get_language_name(code)}" for code, count in Counter(languages).items()
        )
        logger.warning(f"{file_name} declares no language. Detected rows: {summary}.")
    return [
        (
            code,
            f"seems to be in {get_language_name(other_language)}"
            if other_language and other_language not in file_languages
            else "",
        )
        for code, other_language in zip(languages, other_languages, strict=True)
    ]


def _detect_other_overall_language(texts: Sequence[str], language: str) -> str | None:
    """Apply `detect_other_language` to the distinct words of a sample of `texts`, and `language`.

    Return None for fewer than `_MIN_DISTINCT_WORDS` words. Words are deduplicated because
    repetition inflates the identifier's probabilities.
    """
    distinct_words = dict.fromkeys(
        word for text in _sample_texts(texts) for word in split_words(text) if not word.isdecimal()
    )
    return (
        detect_other_language(" ".join(distinct_words), language)
        if len(distinct_words) >= _MIN_DISTINCT_WORDS
        else None
    )


def _sample_texts(texts: Sequence[str]) -> Sequence[str]:
    return texts[:: max(1, len(texts) // _SAMPLE_ROWS)]
