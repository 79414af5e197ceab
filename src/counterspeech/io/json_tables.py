"""Extraction of tables from JSON: row-oriented, column-oriented and nested records."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from counterspeech.core.errors import UserError
from counterspeech.core.text import split_lines

_JSON_LINES = re.compile(r"\s*\{[^\n]*\}\s*\n\s*\{")  # JSON Lines often has the suffix .json
_MAX_DEPTH, _MAX_FIELDS = 6, 500
Record = dict[str, Any]


def parse_json_tables(text: str, path: Path) -> dict[str, list[list[Any]]]:
    """Return each table in the JSON `text` as a header row and data rows, by dotted key path."""
    try:
        is_single_document = path.suffix.lower() == ".json" or text.lstrip().startswith("[")
        if is_single_document and not _JSON_LINES.match(text):
            content = json.loads(text)
        else:
            content = [
                _parse_json_line(line, index) for index, line in enumerate(split_lines(text))
            ]
    except json.JSONDecodeError as error:
        raise UserError(f"{path}, line {error.lineno}: fix the JSON ({error.msg}).") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply. Save it as a list of rows.") from None

    records_by_table: dict[str, list[Record]] = defaultdict(list)
    for name, records in _list_record_candidates(content).items():
        for row_number, record in enumerate(records, start=1):
            if not isinstance(record, dict):
                raise UserError(
                    f"{path}, row {row_number}: each row must be an object with fields."
                )
            records_by_table[name].append(_flatten_record(record, name, records_by_table))
    headers = {
        name: list({key: 0 for row in rows for key in row})
        for name, rows in records_by_table.items()
    }
    return {
        name: [header, *([row.get(key) for key in header] for row in records_by_table[name])]
        for name, header in headers.items()
        if len(header) <= _MAX_FIELDS
    }


def _parse_json_line(line: str, line_index: int) -> Any:
    try:
        return json.loads(line) if line.strip() else {}
    except json.JSONDecodeError as error:
        error.lineno = line_index + 1
        raise


def _list_record_candidates(content: Any) -> dict[str, list[Any]]:
    """Return the records of the parsed JSON `content` for each possible table orientation.

    An object of objects may be row-oriented or column-oriented, so both candidates are returned for
    header matching. It is column-oriented if all its inner keys are decimal.
    """
    if not isinstance(content, dict):
        return {"": content if isinstance(content, list) else [content]}
    values = list(content.values())
    if _is_list_of(list, content.get("data")) and isinstance(content.get("columns"), list):
        return {"": [dict(zip(content["columns"], row, strict=False)) for row in content["data"]]}
    if _is_list_of(dict, values):
        by_column: dict[str, Record] = defaultdict(dict)
        for column, cells in content.items():
            for row, cell in cells.items():
                by_column[row][column] = cell
        candidates = {"": values, "by column": list(by_column.values())}
        return {"": candidates["by column"]} if all(map(str.isdecimal, by_column)) else candidates
    is_by_column = _is_list_of(list, values) and len(set(map(len, values))) == 1
    if is_by_column and not any(_is_list_of(dict, cells) for cells in values):
        return {"": [dict(zip(content, row, strict=True)) for row in zip(*values, strict=True)]}
    return {"": [content]}


def _flatten_record(
    record: Record, table_name: str, records_by_table: dict[str, list[Record]], prefix: str = ""
) -> Record:
    """Return `record` with the fields of its nested objects under dotted names.

    Each nested list of objects is also added to `records_by_table` as a separate table.
    """
    fields: Record = {}
    for key, value in record.items():
        name, nested_name = f"{prefix}{key}", f"{table_name}.{prefix}{key}".lstrip(".")
        if isinstance(value, dict) and nested_name.count(".") < _MAX_DEPTH:
            fields |= _flatten_record(value, table_name, records_by_table, f"{name}.")
            continue
        fields[name] = value
        if _is_list_of(dict, value) and nested_name.count(".") < _MAX_DEPTH:
            rows = [_flatten_record(item, nested_name, records_by_table) for item in value]
            records_by_table[nested_name] += rows
    return fields


def _is_list_of(item_type: type, value: Any) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(isinstance(item, item_type) for item in value)
    )
