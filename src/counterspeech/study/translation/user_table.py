"""The `table` backend, which looks up translations in a table that the user supplies."""

from collections.abc import Mapping
from pathlib import Path

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.settings import Translation
from counterspeech.core.text import normalize_text, strip_space_before_punctuation
from counterspeech.io.tables import read_table
from counterspeech.study.translation.translator import Route, TextsByLanguage, TranslationBatches

_COLUMN_ALIASES = {
    "source": ("source", "text", "original", "source text"),
    "translation": ("translation", "target", "translated", "target text"),
    "language": ("language", "source language", "lang"),
}


def create_route(settings: Translation, source: str, target: str) -> Route:
    path = Path(settings.table or "")
    return {
        "table": str(path),
        "target": target,
        "identity": compute_digest(_read_translations(path, source, target)),
    }


def translate_batches(
    texts_by_language: TextsByLanguage, routes: Mapping[str, Route], device: str
) -> TranslationBatches:
    for source, texts in texts_by_language.items():
        translations = _read_translations(
            Path(routes[source]["table"]), source, routes[source]["target"]
        )
        yield source, {text: translations.get(_normalize_key(text), "") for text in texts}


def _read_translations(path: Path, source: str, target: str) -> dict[str, str]:
    translations: dict[str, str] = {}
    for row_number, cells, _ in read_table(
        path, _COLUMN_ALIASES, ("source", "translation"), language=target
    ):
        if not cells["translation"] or get_language_code(cells.get("language") or source) != source:
            continue
        if (
            translations.setdefault(_normalize_key(cells["source"]), cells["translation"])
            != cells["translation"]
        ):
            raise UserError(f"{path}, row {row_number}: this text has two translations. Keep one.")
    return translations


def _normalize_key(text: str) -> str:
    return strip_space_before_punctuation(normalize_text(text))
