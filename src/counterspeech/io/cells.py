"""Parsing of a user's file into rows of cells, before header and column detection."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from counterspeech.core.errors import UserError
from counterspeech.io.decoding import MAX_MEGABYTES, read_text, validate_input_file
from counterspeech.io.json_tables import parse_json_tables

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
NumberedRows = Iterator[tuple[int, Sequence[Any]]]  # (row number shown to the user, cells)
TableCandidates = dict[str, Callable[[], NumberedRows]]


class MisquotedRow(list[str]):
    """A row with unbalanced quotes, which is allowed above the header and an error below it."""


def read_cells(path: Path, language: str | None = None) -> TableCandidates:
    """Return a row iterator factory for each candidate table in `path`.

    The candidates are a workbook's sheets, a JSON file's tables, or a text file parsed with each of
    tab, comma, semicolon and pipe as the separator. `language` selects the fallback code page.
    """
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return {name: partial(enumerate, rows, 1) for name, rows in _read_workbook(path).items()}
    text = read_text(path, language)
    if path.suffix.lower() in JSON_SUFFIXES:
        return {
            name: partial(enumerate, rows) for name, rows in parse_json_tables(text, path).items()
        }
    return {separator: partial(_parse_delimited_rows, text, separator) for separator in "\t,;|"}


def _read_workbook(path: Path) -> dict[str, list[list[Any]]]:
    validate_input_file(path)
    try:
        workbook = CalamineWorkbook.from_path(path)
        supports_merges = path.suffix.lower() != ".ods"  # calamine cannot read ODS merged cells
        load_sheet = partial(workbook.get_sheet_by_name, load_merged_cells=supports_merges)
        return {
            name: _read_sheet_rows(load_sheet(name), supports_merges)
            for name in workbook.sheet_names
        }
    except CalamineError as error:
        raise UserError(f"{path} is not a workbook ({error}). Save it as xlsx or CSV.") from None


def _read_sheet_rows(sheet: CalamineSheet, supports_merges: bool) -> list[list[Any]]:
    rows = sheet.to_python(skip_empty_area=False)
    # A message cell is often merged across the rows of its replies, so copy it to each row.
    for (top, column), (bottom, _) in (supports_merges and sheet.merged_cell_ranges) or ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _parse_delimited_rows(text: str, separator: str) -> NumberedRows:
    csv.field_size_limit(MAX_MEGABYTES * 10**6)
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    row_number = 0
    while True:
        row_number, offset = row_number + 1, lines.tell()
        try:
            cells = next(rows)
            if separator == "\t" and _has_merged_rows(text[offset : lines.tell()], len(cells)):
                raise csv.Error
        except StopIteration:
            return
        except csv.Error:
            lines.seek(offset)
            cells = lines.readline().rstrip("\r\n").split(separator)
            # Many programs write TSV without quoting.
            cells = cells if separator == "\t" else MisquotedRow(cells)
        yield row_number, cells


def _has_merged_rows(record: str, column_count: int) -> bool:
    """Return whether `record` spans several lines that each have `column_count` (2+) TSV fields.

    The CSV parser merges such rows if it pairs literal quotation marks from different rows.
    """
    lines = record.strip("\r\n").split("\n")
    return len(lines) > 1 and all(line.count("\t") + 1 == column_count > 1 for line in lines)
