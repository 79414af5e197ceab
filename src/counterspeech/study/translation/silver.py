"""Conversion of foreign-language pairs to silver pairs, translating each distinct text once."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.pairs import APPROVED, TRANSLATED, Pair
from counterspeech.core.text import strip_space_before_punctuation
from counterspeech.study.data.leaks import LeakFinder
from counterspeech.study.translation.store import open_store
from counterspeech.study.translation.texts import InvalidTranslation, translate_texts
from counterspeech.study.translation.translator import Route

logger = logging.getLogger(__name__)


def build_silver(
    rows: Sequence[Pair],
    gold: Sequence[Pair],
    backend: str,
    routes: Mapping[str, Route],
    language: str,
    store: str | Path,
    device: str = "auto",
) -> tuple[list[Pair], list[InvalidTranslation]]:
    """Translate `rows` into `language`, and return the silver pairs and the invalid translations.

    A row is dropped if one of its translations fails validation or is an exact or near duplicate of
    a `gold` message or reply.
    """
    language_code = get_language_code(language)
    texts_by_language = {source: _list_distinct_texts(rows, source) for source in sorted(routes)}
    stores = {
        source: open_store(Path(store), backend, source, language, route["identity"])
        for source, route in routes.items()
    }
    translations, invalid_translations = translate_texts(
        texts_by_language, backend, routes, language, stores, device
    )
    for invalid_translation in invalid_translations:
        del translations[invalid_translation.language][invalid_translation.text]

    translated_rows = []
    for row in rows:
        if row.language == language_code:
            translated_rows.append(row)
            continue
        message, reply, *knowledge = texts = [
            translations[row.language].get(text, "") for text in _get_source_texts(row)
        ]
        if all(texts):
            row = row._replace(message=message, reply=reply, knowledge=tuple(knowledge))
            translated_rows.append(row._replace(language=language_code, origin=TRANSLATED))
    failed_row_count = len(rows) - len(translated_rows)
    if invalid_translations:
        logger.warning(
            f"{failed_row_count} silver rows are left out because of "
            f"{len(invalid_translations)} bad translations."
        )
    held_out = [row for row in gold if row.origin != APPROVED]
    silver = LeakFinder(translated_rows + held_out).remove_leaks(translated_rows, held_out)
    if leak_count := len(translated_rows) - len(silver):
        logger.warning(
            f"{leak_count} silver rows repeat gold text once translated, and are left out."
        )
    if not silver:
        raise UserError(
            f"No silver pair is left after translation: {leak_count} rows repeat gold text, and "
            f"{failed_row_count} had a bad translation. Check `translation` and `data`, or "
            "set `silver.max_pairs: 0` to train without silver."
        )
    return silver, invalid_translations


def explain_dropped_rows(
    rows: Sequence[Pair], silver: Sequence[Pair], invalid_translations: Sequence[InvalidTranslation]
) -> dict[Pair, str]:
    """Return the drop reason for each of the `rows` that `build_silver` omitted from `silver`."""
    silver_keys = {(row.pair_id, row.wording) for row in silver}
    failed_texts = {translation.text for translation in invalid_translations}
    return {
        row: "bad translation"
        if failed_texts.intersection(_get_source_texts(row))
        else "rewords gold"
        for row in rows
        if (row.pair_id, row.wording) not in silver_keys
    }


def _list_distinct_texts(rows: Sequence[Pair], language: str) -> list[str]:
    texts = [text for row in rows if row.language == language for text in _get_source_texts(row)]
    return list(dict.fromkeys(texts))


def _get_source_texts(row: Pair) -> list[str]:
    return list(map(strip_space_before_punctuation, (row.message, row.reply, *row.knowledge)))
