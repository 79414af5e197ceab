"""An input table of comments, with all its columns retained for export with the replies."""

import json
import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.comments import Comment, create_comment
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Drafts
from counterspeech.core.text import normalize_whitespace, split_lines
from counterspeech.drafting.validation import MAX_COMMENTS, validate_message
from counterspeech.io.cells import read_cells
from counterspeech.io.columns import (
    ColumnMatch,
    detect_text_column,
    find_columns,
    has_prose,
    is_text_header,
    measure_prose_fraction,
)
from counterspeech.io.decoding import decode_bytes, read_text
from counterspeech.io.headers import (
    RawTable,
    describe_headings,
    find_table,
    get_cell_text,
    guess_table,
)
from counterspeech.io.headings import MESSAGE_HEADINGS
from counterspeech.io.spreadsheets import write_spreadsheet
from counterspeech.languages.registry import collect_terms

logger = logging.getLogger(__name__)

COMMENT_HEADINGS = (*MESSAGE_HEADINGS, *collect_terms(lambda data: data.comment_headings))
_CONTEXT_HEADINGS = (
    *collect_terms(lambda data: data.post_headings),
    *collect_terms(lambda data: data.parent_headings),
)
Cell = str | int | float


class CommentSheet(NamedTuple):
    name: str
    header: list[str]
    rows: list[list[Cell]]

    def get_comments(self, column_index: int) -> list[str]:
        return [get_cell_text(row[column_index]) for row in self.rows]

    def get_comments_with_context(
        self, column_index: int, context_columns: Sequence[int]
    ) -> list[Comment]:
        return [
            create_comment(
                get_cell_text(row[column_index]),
                (get_cell_text(row[index]) for index in context_columns),
            )
            for row in self.rows
        ]

    def resolve_context_columns(self, column_index: int, names: Sequence[str]) -> list[int]:
        """Return the indices of the columns headed `names`, or else of the post and the parent.

        `column_index` is the comment column. A detected column must hold prose, not ids or links.
        """
        if missing_names := [name for name in names if not find_columns(self.header, [name])]:
            raise UserError(
                f"{self.name} has no column {missing_names[0]!r} for --context-column. "
                + describe_headings(self.header)
            )
        if names:
            return [find_columns(self.header, [name])[0] for name in names]
        return [
            index
            for heading in _CONTEXT_HEADINGS
            for index in find_columns(self.header, [heading])
            if index != column_index and has_prose(self.rows, index)
        ]

    def resolve_comment_column(self, name: str | None) -> int:
        """Return the index of the comment column, whose heading is `name` if given.

        Raise `UserError` if the column is ambiguous.
        """
        index, is_certain = self.detect_comment_column(name)
        if not is_certain:
            raise UserError(
                f"Say which one column of {self.name} holds the comments, with --column. "
                + describe_headings(self.header)
            )
        logger.warning(f"{self.name}: taking the comments from {self.header[index]!r}.")
        return index

    def detect_comment_column(self, name: str | None) -> ColumnMatch:
        return detect_text_column(self.header, self.rows, COMMENT_HEADINGS, name)

    def write_with_columns(
        self, path: Path, added_columns: dict[str, int], added_cells: Sequence[Sequence[Cell]]
    ) -> None:
        """Write the input columns to `path`, followed by `added_columns`.

        `added_columns` maps each heading to its column width. `added_cells` has the values of those
        columns for each row.
        """
        widths = [
            (name, 50 if measure_prose_fraction(self.rows, index) > 0.5 else 18)
            for index, name in enumerate(self.header)
        ]
        for name, width in added_columns.items():
            while name.casefold() in [heading.casefold() for heading, _ in widths]:
                name = f"new {name}"
            widths.append((name, width))
        rows = ([*row, *added_row] for row, added_row in zip(self.rows, added_cells, strict=True))
        write_spreadsheet(path, "replies", widths, rows)


def read_input_comments(
    text: str | None, file: Path | None, settings: Drafts
) -> tuple[CommentSheet, list[Comment]]:
    """Return the table and its comments, read from `text`, `file` or standard input.

    Each comment has the context in its row, but not `settings.context`.
    """
    if file and text is not None:
        raise UserError("Give a message or --file, not both.")
    if file:
        sheet = read_comment_sheet(file, settings.column, settings.fixed_language)
    elif text is None or text == "-":
        name = "Standard input"
        sheet = _create_sheet_from_lines(
            decode_bytes(sys.stdin.buffer.read(), name, settings.fixed_language), name
        )
    else:
        sheet = _create_sheet_from_lines(
            normalize_whitespace(text) or validate_message(text), "The message"
        )
    is_table = file and file.suffix.lower() != ".txt"
    if not is_table:
        return sheet, sheet.get_comments_with_context(0, ())
    column_index = sheet.resolve_comment_column(settings.column)
    context_columns = sheet.resolve_context_columns(column_index, settings.context_columns)
    if context_columns:
        headings = " and ".join(repr(sheet.header[index]) for index in context_columns)
        logger.warning(f"{sheet.name}: reading each comment as a response to {headings}.")
    return sheet, sheet.get_comments_with_context(column_index, context_columns)


def read_comment_sheet(
    path: Path, column: str | None = None, language: str | None = None
) -> CommentSheet:
    """Read `path` as one comment per line if it is a .txt file, and otherwise as a table."""
    if path.suffix.lower() == ".txt":
        return _create_sheet_from_lines(read_text(path, language), path.name)
    table_candidates = read_cells(path, language)
    headings = [column] if column else COMMENT_HEADINGS
    table = find_table(path, table_candidates, lambda cells: is_text_header(cells, headings))
    return _create_sheet(path.name, table or guess_table(path, table_candidates))


def _create_sheet_from_lines(text: str, name: str) -> CommentSheet:
    rows = [[line] for line in split_lines(text) if get_cell_text(line)]
    return _create_sheet(name, RawTable(["message"], enumerate(rows)))


def _create_sheet(name: str, table: RawTable) -> CommentSheet:
    rows = [list(map(_normalize_cell, cells)) for _, cells in table.rows]
    # Keep the empty rows of a single-column table: they may be blank comments.
    rows = [row for row in rows if len(row) == 1 or any(map(get_cell_text, row))]
    if not 0 < len(rows) <= MAX_COMMENTS:
        raise UserError(
            f"{name} has {len(rows):,} comments. Give from 1 to {MAX_COMMENTS:,} at a time."
        )
    return CommentSheet(name, table.header, rows)


def _normalize_cell(cell: Any) -> Cell:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    if type(cell) in (int, float) and abs(cell) < 10**15:  # Spreadsheets round longer numeric IDs.
        return cell
    if isinstance(cell, list | dict):
        cell = json.dumps(cell, ensure_ascii=False)
    # The round trip replaces lone surrogates, such as those of a truncated emoji.
    return "" if cell is None else str(cell).encode(errors="replace").decode()
