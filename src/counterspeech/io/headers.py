"""Table detection in a user's file: selecting the sheet or separator, and the header row."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.core.text import normalize_whitespace
from counterspeech.io.cells import (
    JSON_SUFFIXES,
    WORKBOOK_SUFFIXES,
    MisquotedRow,
    NumberedRows,
    TableCandidates,
)

logger = logging.getLogger(__name__)

MAX_TITLE_ROWS = 50
_MAX_LISTED_NAMES = 12


class RawTable(NamedTuple):
    header: list[str]
    rows: NumberedRows  # the rows below the header


def find_table(
    path: Path, candidates: TableCandidates, is_header: Callable[[list[str]], bool]
) -> RawTable | None:
    """Return the table in `candidates` with the widest header that `is_header` accepts, or None.

    Raise `UserError` if `path` is a workbook or JSON file with several matching tables.
    """
    suffix, tables = path.suffix.lower(), {}
    for name, read_rows in candidates.items():
        rows = read_rows()
        for _, cells in islice(rows, 1 if suffix in JSON_SUFFIXES else MAX_TITLE_ROWS):
            if is_header(header := list(map(get_cell_text, cells))):
                tables[name] = RawTable(header, _iterate_data_rows(path, rows, cells))
                break
    if suffix in JSON_SUFFIXES:  # prefer the comments, since their parent post often has text too
        comment_table_names = [name for name in tables if "comment" in name.lower()]
        tables = {name: tables[name] for name in sorted(comment_table_names, key=len)[:1] or tables}
    if suffix in WORKBOOK_SUFFIXES + JSON_SUFFIXES and len(tables) > 1:
        names = _format_names([name or "its top level" for name in tables])
        raise UserError(f"{path} has a table on each of {names}. Keep one table per file.")
    if not tables:
        return None
    selected_name = max(tables, key=lambda name: len(tables[name].header))
    _warn_about_unread_sheets(path, candidates, selected_name)
    return tables[selected_name]


def guess_table(path: Path, candidates: TableCandidates) -> RawTable:
    """Select a table from `candidates` when no heading is recognized, skipping its title rows.

    Candidates are compared on their first `MAX_TITLE_ROWS` rows. Prefer one in which at least 80%
    of the rows have the same column count, then the one with the most non-empty cells.
    """
    guesses = []
    for name, read_rows in candidates.items():
        sample = [
            cells
            for _, cells in islice(read_rows(), MAX_TITLE_ROWS)
            if _count_nonempty_cells(cells)
        ]
        if not sample:
            continue
        column_count, matching_count = Counter(map(len, sample)).most_common(1)[0]
        complete_rows = [cells for cells in sample if len(cells) == column_count]
        header = next(
            cells
            for cells in complete_rows
            if _count_nonempty_cells(cells) > max(map(_count_nonempty_cells, complete_rows)) / 2
        )
        is_uniform = matching_count >= 0.8 * (len(sample) - sample.index(header))
        guesses.append(((is_uniform, sum(map(_count_nonempty_cells, complete_rows))), name, header))
    if not guesses:
        return RawTable([], iter(()))
    _, name, header = max(guesses, key=lambda guess: guess[0])
    rows = candidates[name]()
    next(cells for _, cells in rows if cells == header)
    _warn_about_unread_sheets(path, candidates, name)
    return RawTable(list(map(get_cell_text, header)), _iterate_data_rows(path, rows, header))


def describe_headings(header: Sequence[str]) -> str:
    return f"Its headings are {_format_names(header)}." if any(header) else "It is empty."


def get_cell_text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)  # workbooks store every number as a float
    return "" if cell is None else normalize_whitespace(str(cell))


def _iterate_data_rows(
    path: Path, rows: NumberedRows, header: Sequence[Any]
) -> Iterator[tuple[int, list[Any]]]:
    """Yield the `rows` below `header`, each padded or truncated to the length of `header`."""
    for row_number, cells in rows:
        if isinstance(cells, MisquotedRow):
            raise UserError(
                f"{path}, row {row_number}: a quotation mark is not closed where its cell ends. "
                'Put the whole cell in quotes and double the quotes inside it ("").'
            )
        if _count_nonempty_cells(cells[len(header) :]):
            raise UserError(
                f"{path}, row {row_number}: it has more cells than the header. "
                "Put quotes around any text that contains the separator."
            )
        if cells and cells != header:  # concatenated files repeat the header
            yield row_number, [*cells[: len(header)], *[""] * (len(header) - len(cells))]


def _warn_about_unread_sheets(path: Path, candidates: TableCandidates, selected_name: str) -> None:
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        nonempty_names = [
            name
            for name, read_rows in candidates.items()
            if any(_count_nonempty_cells(row) for _, row in read_rows())
        ]
        if unread_names := [name for name in nonempty_names if name != selected_name]:
            logger.warning(
                f"{path.name}: only its sheet {selected_name!r} is read. "
                f"Left out: {_format_names(unread_names)}."
            )


def _count_nonempty_cells(cells: Sequence[Any]) -> int:
    return sum(bool(get_cell_text(cell)) for cell in cells)


def _format_names(names: Sequence[str]) -> str:
    names = list(filter(None, names))
    quoted_names = [repr(name[:30] + "…" * (len(name) > 30)) for name in names]
    overflow_note = (
        f" and {len(names) - _MAX_LISTED_NAMES:,} more" if len(names) > _MAX_LISTED_NAMES else ""
    )
    return ", ".join(quoted_names[:_MAX_LISTED_NAMES]) + overflow_note
