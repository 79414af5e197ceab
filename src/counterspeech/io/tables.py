"""The reader for all users' tables, which maps headings to fields and normalizes cell text."""

import ast
import logging
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.io.cells import JSON_SUFFIXES, read_cells
from counterspeech.io.columns import Columns, find_columns
from counterspeech.io.headers import describe_headings, find_table, get_cell_text, guess_table
from counterspeech.io.spreadsheets import unescape_formula

logger = logging.getLogger(__name__)

MAX_CELL_CHARACTERS = 30_000
_NUMERIC_SUFFIX = re.compile(r"\d+$")


class Row(NamedTuple):
    row_number: int
    cells: dict[str, str]  # the text of each single-valued field that the file has
    lists: dict[str, list[str]]  # the texts of each multi-valued field that the file has


def read_table(
    path: Path,
    columns: Columns,
    required: Collection[str],
    hint: str = "",
    language: str | None = None,
    list_fields: Collection[str] = (),
    quiet: bool = False,
    fallback_required: Collection[str] = (),
) -> list[Row]:
    """Return the non-empty rows below the first header in `path` that has the `required` fields.

    `columns` maps each field to its accepted headings. If there is no such header, one with the
    `fallback_required` fields is accepted. A field in `list_fields` may be a list in one cell, or
    span numbered columns such as `reply 2`. `hint` is appended to error messages about headings.
    """

    def find_field_columns(header: list[str], field: str) -> list[int]:
        if field not in list_fields:
            return find_columns(header, columns[field])
        return find_columns([_NUMERIC_SUFFIX.sub("", name) for name in header], columns[field])

    candidates = read_cells(path, language)
    table = find_table(
        path, candidates, lambda cells: all(find_field_columns(cells, field) for field in required)
    )
    if fallback_required and not table:
        table = find_table(
            path,
            candidates,
            lambda cells: all(find_field_columns(cells, field) for field in fallback_required),
        )
    if not table:
        expected_headings = " and ".join(f"`{columns[field][0]}`" for field in required)
        actual_headings = describe_headings(guess_table(path, candidates).header)
        raise UserError(
            f"{path} has no header row with {expected_headings}. {actual_headings} "
            f"Rename its columns{hint}."
        )
    indices_by_field = {
        field: indices for field in columns if (indices := find_field_columns(table.header, field))
    }
    for field, indices in indices_by_field.items():
        unnumbered = [index for index in indices if not _NUMERIC_SUFFIX.search(table.header[index])]
        if len(unnumbered if field in list_fields else indices) > 1:
            names = " and ".join(
                f"{index + 1} ({table.header[index][:30]})" for index in indices[:4]
            )
            raise UserError(f"{path}: columns {names} could each be `{field}`. Rename one{hint}.")
    if not quiet:
        descriptions = (
            f"{field} from {', '.join(repr(table.header[index]) for index in indices)}"
            for field, indices in indices_by_field.items()
        )
        logger.warning(f"{path.name}: taking {'; '.join(descriptions)}.")
    rows = (
        _parse_row(path, row_number, cells, indices_by_field, list_fields)
        for row_number, cells in table.rows
    )
    return [row for row in rows if any(row.cells.values()) or any(row.lists.values())]


def _parse_row(
    path: Path,
    row_number: int,
    cells: Sequence[Any],
    indices_by_field: dict[str, list[int]],
    list_fields: Collection[str],
) -> Row:
    row, is_json = Row(row_number, {}, {}), path.suffix.lower() in JSON_SUFFIXES
    for field, indices in indices_by_field.items():
        values = [cells[index] for index in indices]
        if field in list_fields:
            values = [item for value in values for item in _parse_list_cell(value)]
        if any(isinstance(value, list | dict) for value in values):
            raise UserError(
                f"{path}, row {row_number}: `{field}` is a list or an object. Make it text."
            )
        texts = [
            get_cell_text(value) if is_json else unescape_formula(get_cell_text(value))
            for value in values
        ]
        if sum(map(len, texts)) > MAX_CELL_CHARACTERS:
            raise UserError(
                f"{path}, row {row_number}: a cell has over {MAX_CELL_CHARACTERS:,} characters. "
                "Shorten it, or close its quotation mark."
            )
        if field in list_fields:
            row.lists[field] = list(filter(None, texts))
        else:
            row.cells[field] = texts[0]
    return row


def _parse_list_cell(cell: Any) -> list[Any]:
    """Return the items of `cell`, which may be a JSON array, a list literal or a single value."""
    if isinstance(cell, str) and re.match(r"\s*\[\s*['\"\]]", cell[: MAX_CELL_CHARACTERS + 1]):
        with suppress(SyntaxError, ValueError):
            cell = ast.literal_eval(cell.strip()[: MAX_CELL_CHARACTERS + 1])
    if not isinstance(cell, list):
        return [cell]
    return [item.get("text", item) if isinstance(item, dict) else item for item in cell]
