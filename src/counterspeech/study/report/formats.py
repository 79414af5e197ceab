"""Serialization of result tables to CSV, Markdown and LaTeX."""

import math
from pathlib import Path
from typing import Any

from tabulate import tabulate

from counterspeech.io.atomic import write_text
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.metrics.registry import METRICS
from counterspeech.study.report.tables import Table

_EMPTY_TABLE_HEADER = ("protocol", "system", "gold_size", "seed")
# The values in these columns have the unit of the metric in the row's `metric` column.
_METRIC_VALUED_COLUMNS = ("difference", "gain", "prediction_error", "margin")


def save_table(path: Path, table: Table, typeset: bool = True) -> None:
    """Write `table` to `path` as CSV.

    If `typeset` is true, also write `tables/{path.stem}.md` and `.tex` under `path.parent`.
    """
    header = list(dict.fromkeys(column for row in table for column in row)) or _EMPTY_TABLE_HEADER
    write_csv(
        path, header, ([_normalize_cell(row.get(column)) for column in header] for row in table)
    )
    if not typeset:
        return
    for suffix, style in (("md", "github"), ("tex", "latex_booktabs")):
        text = tabulate(format_table(table), "keys", style, disable_numparse=True)
        write_text(path.parent / "tables" / f"{path.stem}.{suffix}", text + "\n")


def format_table(table: Table) -> list[dict[str, str]]:
    """Format the values of `table` as rounded strings.

    Columns `X`, `X_low` and `X_high` are merged into one column `X`, as "value (low to high)".
    """
    return [
        {
            column: _format_cell(row, column)
            for column in row
            if column.rpartition("_")[2] not in ("low", "high")
        }
        for row in table
    ]


def format_interval(value: str, low: str, high: str) -> str:
    """Return "value (low to high)", omitting any of `value`, `low` and `high` that is empty.

    A single bound is formatted as "at least low" or "at most high".
    """
    if low and high:
        bounds = f"{low} to {high}"
    else:
        bounds = f"at least {low}" if low else high and f"at most {high}"
    return f"{value} ({bounds})" if value and bounds else value or bounds


def _format_cell(row: dict[str, Any], column: str) -> str:
    unit = row.get("metric", "") if column in _METRIC_VALUED_COLUMNS else column
    return format_interval(
        *(_format_value(row.get(column + suffix), unit) for suffix in ("", "_low", "_high"))
    )


def _format_value(value: Any, unit: str) -> str:
    """Format `value` with the decimal places of `unit`, which is a metric or column name."""
    if _normalize_cell(value) == "" or not isinstance(value, float) or unit == "learning_rate":
        return str(_normalize_cell(value))
    if unit.endswith("pairs"):
        return f"{value:z.0f}"
    digits = METRICS[unit].digits if unit in METRICS else 3
    return f"{value:z.{digits}f}"


def _normalize_cell(value: Any) -> Any:
    if isinstance(value, float):
        return "" if math.isnan(value) else round(value, 8) + 0.0
    return "" if value is None else value
