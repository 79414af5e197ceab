"""Translation of texts with validation, using the translation store as a cache."""

import logging
from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack
from typing import NamedTuple

from tqdm import tqdm

from counterspeech.core.errors import UserError
from counterspeech.core.text import normalize_whitespace
from counterspeech.study.translation import command, deepl_api, local, user_table
from counterspeech.study.translation.store import TranslationStore
from counterspeech.study.translation.translator import Route, Translator
from counterspeech.study.translation.validation import MAX_INVALID_FRACTION, find_problems

logger = logging.getLogger(__name__)

TRANSLATORS: dict[str, Translator] = {
    "local": local,
    "deepl": deepl_api,
    "command": command,
    "table": user_table,
}
# The first translations are validated early, so that a broken translator fails a long run quickly.
_EARLY_CHECK_TEXT_COUNT, _EARLY_MAX_INVALID_FRACTION = 100, 0.5


class InvalidTranslation(NamedTuple):
    language: str
    problem: str
    text: str
    translation: str


def translate_texts(
    texts_by_language: dict[str, list[str]],
    backend: str,
    routes: Mapping[str, Route],
    language: str,
    stores: dict[str, TranslationStore],
    device: str,
) -> tuple[dict[str, dict[str, str]], list[InvalidTranslation]]:
    """Translate `texts_by_language`, and return the translations and those that fail validation.

    The translations are keyed by source language, then by text. Only texts that are missing from
    `stores` are sent to `backend`. Raise `UserError` if more than `MAX_INVALID_FRACTION` of one
    language's translations are invalid.
    """

    def validate_translations(
        source: str, translations: dict[str, str], max_invalid_fraction: float
    ) -> list[InvalidTranslation]:
        problems = find_problems(translations, language).items()
        invalid_translations = [
            InvalidTranslation(source, problem, text, translations[text])
            for text, problem in problems
        ]
        if len(invalid_translations) > max_invalid_fraction * len(translations):
            if routes[source].get("can_be_fixed"):
                # Otherwise the repaired translator would get cache hits and never be called.
                stores[source].remove_translations(translations)
            raise UserError(
                _format_validation_error(invalid_translations, len(translations), stores[source])
            )
        return invalid_translations

    with ExitStack() as locks:
        results = {}
        for source, texts in texts_by_language.items():
            locks.enter_context(stores[source].lock)
            stored = stores[source].read_translations()
            results[source] = {text: stored[text] for text in texts if text in stored}
        missing = {
            source: [text for text in texts if text not in results[source]]
            for source, texts in texts_by_language.items()
        }
        missing_count = sum(map(len, missing.values()))
        logger.warning(
            f"{missing_count} texts to translate; "
            f"{sum(map(len, results.values()))} are in the store."
        )
        if missing_count:
            missing = {source: texts for source, texts in missing.items() if texts}
            with tqdm(
                desc="translating", total=missing_count, unit="text", mininterval=5
            ) as progress_bar:
                for source, batch in TRANSLATORS[backend].translate_batches(
                    missing, routes, device
                ):
                    batch = {
                        text: normalize_whitespace(translation)
                        for text, translation in batch.items()
                    }
                    stores[source].add_translations(batch)
                    previous_count = len(results[source])
                    results[source] |= batch
                    if previous_count < _EARLY_CHECK_TEXT_COUNT <= len(results[source]):
                        validate_translations(source, results[source], _EARLY_MAX_INVALID_FRACTION)
                    progress_bar.update(len(batch))
        ordered_results = {
            source: {text: results[source][text] for text in texts}
            for source, texts in texts_by_language.items()
        }
        return results, [
            invalid_translation
            for source in texts_by_language
            for invalid_translation in validate_translations(
                source, ordered_results[source], MAX_INVALID_FRACTION
            )
        ]


def _format_validation_error(
    invalid_translations: list[InvalidTranslation], total_count: int, store: TranslationStore
) -> str:
    problem_counts = Counter(
        translation.problem for translation in invalid_translations
    ).most_common()
    summary = ", ".join(f"{count} {problem}" for problem, count in problem_counts)
    example = invalid_translations[0]
    location = (
        f" They are stored in {store.directory}."
        if example.text in store.read_translations()
        else ""
    )
    return (
        f"{len(invalid_translations)} of {total_count} translations from "
        f"{example.language!r} are bad "
        f"({summary}). For example, {example.text[:60]!r} became {example.translation[:60]!r}. "
        f"Fix the `translation` settings.{location}"
    )
