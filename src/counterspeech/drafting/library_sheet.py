"""Export the bundled reply library as a spreadsheet, and read a team's changes to it."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import cast, get_args

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.settings import Strategy
from counterspeech.core.text import split_words
from counterspeech.drafting.library import LibraryEntry, list_bundled_entries
from counterspeech.io.spreadsheets import write_spreadsheet
from counterspeech.io.tables import read_table
from counterspeech.languages.narratives import list_library_languages, load_narratives

_COLUMN_WIDTHS = {
    "narrative": 26,
    "about": 36,
    "strategy": 10,
    "reply": 80,
    "use": 6,
    "language": 9,
    "id": 12,
}
_YES = ("yes", "y", "true", "1", "x", "sì", "si", "sí", "oui", "ja", "sim", "vero")
_NO = ("no", "n", "false", "0", "off", "non", "nein", "não", "nao", "falso")


def write_library_sheet(path: Path, language: str) -> None:
    if not (entries := list_bundled_entries(get_language_code(language))):
        raise UserError(
            f"There is no reply library for --language {language}. "
            f"Give one of {', '.join(list_library_languages())}."
        )
    descriptions = load_narratives()
    rows = [
        (e.narrative, descriptions[e.narrative], e.strategy, e.text, "yes", e.language, e.id)
        for e in entries
    ]
    write_spreadsheet(path, "reply library", _COLUMN_WIDTHS.items(), rows)


def read_library_sheets(paths: Sequence[str], default_language: str) -> list[LibraryEntry]:
    """Return the rows of `paths` that add, change or disable an entry.

    A row without a language is in the only language that its file names, or `default_language`.
    """
    columns, entries = {name: (name,) for name in _COLUMN_WIDTHS}, []
    for path in map(Path, paths):
        rows = read_table(path, columns, ("narrative", "reply"), "", default_language, quiet=True)
        languages = {row.cells.get("language", "").lower() for row in rows} - {""}
        language = languages.pop() if len(languages) == 1 else default_language
        for row_number, cells, _ in rows:
            try:
                entries.append(_parse_entry(cells, language))
            except UserError as error:
                raise UserError(f"{path}, row {row_number}: {error}") from None
    return [entry for entry in entries if not (entry.is_bundled and entry.is_enabled)]


def _parse_entry(cells: dict[str, str], default_language: str) -> LibraryEntry:
    entry_id = cells.get("id", "").lower()
    strategy = _parse_choice("strategy", cells.get("strategy") or "reason", get_args(Strategy))
    use = _parse_choice("use", cells.get("use") or "yes", _YES + _NO, "Write yes or no.")
    entry = LibraryEntry(
        get_language_code(cells.get("language") or default_language),
        _parse_choice("narrative", cells["narrative"], load_narratives()),
        cast(Strategy, strategy),
        cells["reply"],
        position=entry_id.rpartition(".")[0],
        is_enabled=use in _YES and bool(cells["reply"]),
    )
    is_in_place = entry_id.startswith(f"{entry.language}.{entry.narrative}.{entry.strategy}.")
    return entry._replace(is_bundled=is_in_place and entry.id == entry_id)


def _parse_choice(field: str, text: str, choices: Collection[str], hint: str = "") -> str:
    """Return the item of `choices` that has the words of `text`, in any case or punctuation."""
    words = split_words(text)
    if choice := next((choice for choice in choices if split_words(choice) == words), None):
        return choice
    nearest = " or ".join(get_close_matches(text.lower(), choices, 4, cutoff=0))
    raise UserError(f"`{field}` cannot be {text!r}. {hint or f'Did you mean {nearest}?'}")
