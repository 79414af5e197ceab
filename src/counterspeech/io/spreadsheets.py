"""CSV and xlsx files whose text cells are never evaluated as formulas."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

lazy from xlsxwriter import Workbook

from counterspeech.io.atomic import atomic_write

_FORMULA_PREFIX = re.compile(r"'*[=+\-@\t\r]")
_MAX_XLSX_CELL_CHARACTERS = 32_767
ColumnWidths = Collection[tuple[str, int]]  # each column's heading and width


def escape_formula(cell: Any) -> Any:
    """Prefix `cell` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_PREFIX.match(cell) else cell


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA_PREFIX.match(cell) else cell


def write_csv(
    path: Path, header: Iterable[str], rows: Iterable[Iterable[Any]], for_excel: bool = False
) -> None:
    encoding, line_terminator = ("utf-8-sig", "\r\n") if for_excel else ("utf-8", "\n")
    with (
        atomic_write(path) as temporary_path,
        temporary_path.open("w", encoding=encoding, newline="") as file,
    ):
        writer = csv.writer(file, lineterminator=line_terminator)
        writer.writerow(map(escape_formula, header))
        writer.writerows(map(escape_formula, row) for row in rows)


def write_spreadsheet(
    path: Path, sheet_name: str, widths: ColumnWidths, rows: Iterable[Sequence[Any]]
) -> None:
    """Write one table to `path`, as CSV if its suffix is `.csv` and otherwise as xlsx."""
    if path.suffix.lower() == ".csv":
        write_csv(path, [heading for heading, _ in widths], rows, for_excel=True)
    else:
        with create_workbook(path) as workbook:
            add_sheet(workbook, sheet_name, widths, rows)


def read_csv_records(path: Path) -> list[dict[str, str]]:
    """Return each row of `path`, a file that `write_csv` wrote, as a dict keyed by heading."""
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = (list(map(unescape_formula, row)) for row in csv.reader(file))
    return [dict(zip(header, row, strict=True)) for row in rows]


@contextmanager
def create_workbook(path: Path) -> Iterator[Any]:
    options = {"strings_to_formulas": False, "strings_to_urls": False}
    with atomic_write(path) as temporary_path, Workbook(temporary_path, options) as workbook:
        yield workbook


def add_sheet(
    workbook: Any, sheet_name: str, widths: ColumnWidths, rows: Iterable[Sequence[Any]]
) -> Any:
    """Add and return a sheet of `rows` in `workbook`, with text wrapping and a frozen header row.

    `widths` gives each column's heading and width.
    """

    def write_text(sheet: Any, row: int, column: int, text: str, cell_format: Any = None) -> int:
        return (
            sheet.write_string(row, column, text[:_MAX_XLSX_CELL_CHARACTERS], cell_format)
            if text
            else 0
        )

    sheet = workbook.add_worksheet(sheet_name)
    # The default handler of `write` would treat {=...} as an array formula.
    sheet.add_write_handler(str, write_text)
    wrapped_format = workbook.add_format({"text_wrap": True, "valign": "top"})
    for column, (_, width) in enumerate(widths):
        sheet.set_column(column, column, width, wrapped_format)
    sheet.write_row(0, 0, [heading for heading, _ in widths], workbook.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    for row_index, row in enumerate(rows, start=1):
        sheet.write_row(row_index, 0, row)
    return sheet
