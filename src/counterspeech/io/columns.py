"""Column detection: matching the headings of a user's table to fields."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.core.text import split_words
from counterspeech.io.headers import get_cell_text

# These headings match only if the table has no more specific one.
VAGUE_HEADINGS = ("post", "text", "content", "body")
_URL = re.compile(r"\S*(?:://|www\.)\S*")
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 300

Columns = Mapping[str, Sequence[str]]  # each field's accepted headings, the primary one first


class ColumnMatch(NamedTuple):
    column_index: int
    is_certain: bool  # if False, `column_index` is a guess that the user must confirm


def parse_column_options(options: Sequence[str] | None) -> dict[str, str]:
    """Parse the `field=heading` strings in `options` into a dict from field to heading."""
    parts = [option.partition("=") for option in options or ()]
    if not all(heading for _, _, heading in parts):
        raise UserError("Write --column as a field and its heading, such as --column reply=Label.")
    return {field.strip().lower(): heading for field, _, heading in parts}


def override_headings(
    overrides: Mapping[Any, str], columns: Columns, replace_defaults: bool = False
) -> Columns:
    """Return a copy of `columns` with each heading in `overrides` prepended to its field's list.

    If `replace_defaults` is true, the overridden fields' default headings are removed.
    """
    if unknown_fields := sorted(overrides.keys() - columns.keys()):
        raise UserError(f"`{unknown_fields[0]}` is not a field. Use one of {', '.join(columns)}.")
    return {
        **columns,
        **{
            field: (overrides[field], *(() if replace_defaults else columns[field]))
            for field in overrides
        },
    }


def find_columns(header: Sequence[str], headings: Sequence[str]) -> list[int]:
    """Return the indices of the `header` cells that match the highest-priority `headings`.

    `headings[0]` has priority over the other headings, and `VAGUE_HEADINGS` among those come last.
    """
    normalized_header = list(map(_normalize_heading, header))
    primary, *alternatives = map(_normalize_heading, headings)
    for accepted in ({primary}, set(alternatives) - set(VAGUE_HEADINGS), set(alternatives)):
        if indices := [index for index, name in enumerate(normalized_header) if name in accepted]:
            return indices
    return []


def detect_text_column(
    header: Sequence[str], rows: Sequence[Sequence[Any]], headings: Sequence[str], name: str | None
) -> ColumnMatch:
    """Return the column of `header` that matches `name`, or one of `headings` if `name` is None.

    A match on `VAGUE_HEADINGS` is certain only if its column has letters in `rows` and no other
    column has a `measure_prose_fraction` above 0.5. Without a match, return the column with the
    highest prose fraction, plus 0.5 for a specific heading, with `is_certain=False`.
    """
    indices = range(len(header))
    matches = find_columns(header, [name] if name else headings)
    if not name and len(header) > 1 and matches and header[matches[0]].lower() in VAGUE_HEADINGS:
        other_indices = (index for index in indices if index not in matches)
        has_other_prose = any(measure_prose_fraction(rows, index) > 0.5 for index in other_indices)
        if has_other_prose or not _has_letters(rows, matches[0]):
            matches = []
    if len(matches) == 1 or (name and matches):
        return ColumnMatch(matches[0], is_certain=len(matches) == 1)
    specific_matches = find_columns(
        header, [heading for heading in headings if heading not in VAGUE_HEADINGS]
    )
    best_index = max(
        indices,
        key=lambda index: measure_prose_fraction(rows, index) + 0.5 * (index in specific_matches),
    )
    return ColumnMatch(best_index, is_certain=False)


def is_text_header(cells: Sequence[str], headings: Sequence[str]) -> bool:
    """Return whether `cells` contains one of `headings` and is not a data row.

    A data row has a cell that is all digits, contains a URL, or ends in `.` or `!`. It may also
    contain a heading such as `comment`, as the value of a type column.
    """
    is_data = any(
        cell.isdecimal() or _URL.search(cell) or cell.endswith((".", "!")) for cell in cells
    )
    return not is_data and bool(find_columns(cells, headings))


def measure_prose_fraction(rows: Sequence[Sequence[Any]], column_index: int) -> float:
    """Return the ratio of distinct texts of 3+ words to non-empty cells at `column_index`.

    Only the first `_SAMPLE_ROWS` of `rows` are read, and only alphabetic words outside URLs count.
    """
    texts = [text for row in rows[:_SAMPLE_ROWS] if (text := get_cell_text(row[column_index]))]
    return sum(map(_is_prose, set(texts))) / max(1, len(texts))


def has_prose(rows: Sequence[Sequence[Any]], column_index: int) -> bool:
    return any(_is_prose(get_cell_text(row[column_index])) for row in rows)


def _is_prose(text: str) -> bool:
    return sum(map(str.isalpha, split_words(_strip_urls(text)))) >= 3


def _has_letters(rows: Sequence[Sequence[Any]], column_index: int) -> bool:
    texts = (_strip_urls(get_cell_text(row[column_index])) for row in rows)
    return any(character.isalpha() for text in texts for character in text)


def _strip_urls(text: str) -> str:
    return _URL.sub("", text[:_SAMPLE_CHARACTERS])


def _normalize_heading(text: str) -> str:
    return "".join(split_words(text)) or text
