"""Parsing of completed rating sheets, with each row validated against its round's key file."""

import logging
import re
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.core.text import split_words
from counterspeech.io.cells import WORKBOOK_SUFFIXES
from counterspeech.io.formats import RATING_KEY
from counterspeech.io.tables import Row, read_table
from counterspeech.study.ratings.sheets import CRITERIA, SCALE

logger = logging.getLogger(__name__)

_COLUMNS = {field: (field,) for field in ("item", "message", "reply", *CRITERIA)}
_SHEET_SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv")
_MAX_REPORTED_ERRORS = 10
RatingsByItem = dict[str, list[int]]  # item id -> ratings, in the order of CRITERIA


class RatingRound(NamedTuple):
    name: str
    protocol: str
    items: dict[str, dict[str, str]]
    ratings_by_rater: dict[str, RatingsByItem]


def list_sheet_paths(directory: Path) -> list[Path]:
    """Return the sorted paths in `directory / "sheets"` whose suffix is in `_SHEET_SUFFIXES`.

    Spreadsheet lock files, whose names start with "~" or ".", are excluded.
    """
    paths = sorted((directory / "sheets").glob("[!~.]*"))
    return [path for path in paths if path.suffix.lower() in _SHEET_SUFFIXES]


def read_rounds(directory: Path, language: str | None = None) -> list[RatingRound]:
    keys = {
        path.stem: RATING_KEY.read(path) for path in sorted((directory / "keys").glob("*.json"))
    }
    ratings_by_round: dict[str, dict[str, RatingsByItem]] = defaultdict(dict)
    accepted_sheets: dict[str, list[tuple[Path, RatingsByItem]]] = defaultdict(list)
    for path in sorted(
        list_sheet_paths(directory), key=lambda path: (not _parse_rater_id(path), len(path.name))
    ):
        rows = read_table(path, _COLUMNS, _COLUMNS, language=language, quiet=True)
        if not any(row.cells[criterion] for row in rows for criterion in CRITERIA):
            logger.warning(f"{path} has no ratings yet, and is left out.")
            continue
        id_prefixes = (row.cells["item"].lower().partition("-")[0] for row in rows)
        round_name = next((prefix for prefix in id_prefixes if prefix in keys), None)
        if not round_name:
            raise UserError(f"{path} matches no key in {directory / 'keys'}. Restore its key.")
        ratings = _parse_sheet(path, rows, keys[round_name]["items"])
        if not any(_is_duplicate(path, ratings, *sheet) for sheet in accepted_sheets[round_name]):
            accepted_sheets[round_name].append((path, ratings))
            ratings_by_round[round_name][path.stem] = ratings
    if not ratings_by_round:
        raise UserError(
            f"{directory / 'sheets'} has no filled sheet. Create the sheets with the "
            "`rating_sheets` target, and save the filled ones in that directory."
        )
    return [
        RatingRound(name, keys[name]["protocol"], keys[name]["items"], ratings_by_rater)
        for name, ratings_by_rater in ratings_by_round.items()
    ]


def _is_duplicate(
    path: Path, ratings: RatingsByItem, other_path: Path, other_ratings: RatingsByItem
) -> bool:
    """Return whether the sheet at `path` is a copy of the sheet at `other_path`.

    `ratings` must equal `other_ratings`. Because two raters can agree on every item, the files must
    also have the same stem or rater id, or be byte-identical workbooks, or `path` must lack a rater
    id. Raise `UserError` if two sheets of one rater have different ratings.
    """
    is_same_rater = (
        path.stem == other_path.stem or _parse_rater_id(path) == _parse_rater_id(other_path) != ""
    )
    if is_same_rater and ratings != other_ratings:
        raise UserError(
            f"{path} and {other_path.name} belong to the same rater, but their ratings differ. "
            "Move one out of that directory."
        )
    is_same_file = (
        path.suffix.lower() in WORKBOOK_SUFFIXES and path.read_bytes() == other_path.read_bytes()
    )
    is_copy = ratings == other_ratings and (
        is_same_rater or is_same_file or not _parse_rater_id(path)
    )
    if is_copy:
        logger.warning(
            f"{path} is a copy of {other_path.name}, and is not counted as another rater."
        )
    return is_copy


def _parse_rater_id(path: Path) -> str:
    """Return N from "rater-N" in `path.stem`, or "" if there is no match."""
    match = re.search(r"rater-(\d+)", path.stem.lower())
    return match[1] if match else ""


def _parse_sheet(path: Path, rows: list[Row], items: dict[str, Any]) -> RatingsByItem:
    ratings: RatingsByItem = {}
    errors = []
    for row_number, cells, _ in rows:
        item_id = cells["item"].lower()
        if item_id not in items or item_id in ratings:
            errors.append(f"row {row_number}: item {item_id!r} is unknown or duplicated")
            continue
        if not all(
            _is_same_text(cells[field], items[item_id][field]) for field in ("message", "reply")
        ):
            errors.append(
                f"row {row_number}: its text is not {item_id}'s. Was one column sorted alone?"
            )
        item_ratings = [_parse_rating(cells[criterion]) for criterion in CRITERIA]
        errors += [
            f"row {row_number}: {criterion} is {cells[criterion] or 'blank'}; give 1, 2, 3, 4 or 5"
            for criterion, rating in zip(CRITERIA, item_ratings, strict=True)
            if not rating
        ]
        ratings[item_id] = item_ratings
    errors += [
        f"row {row_number}: item {item_id} was here, and is missing"
        for row_number, item_id in enumerate(items, start=2)
        if item_id not in ratings
    ]
    if errors:
        lines = [f"Please fix {path}:", *errors[:_MAX_REPORTED_ERRORS]]
        if len(errors) > _MAX_REPORTED_ERRORS:
            lines.append(f"and {len(errors) - _MAX_REPORTED_ERRORS} more")
        raise UserError("\n  ".join(lines))
    reordered_rows = [
        row
        for row, item_id in zip(rows, items, strict=True)
        if row.cells["item"].lower() != item_id
    ]
    if reordered_rows:
        logger.warning(
            f"{path}, row {reordered_rows[0].row_number}: rows are reordered from here. "
            "They are matched by the `item` column."
        )
    return ratings


def _parse_rating(cell: str) -> int:
    """Return the rating in `cell`, or 0 if it is not in `SCALE`."""
    digits = cell.replace(",", ".").removesuffix(".0").removesuffix(".00")
    return int(digits) if digits in map(str, SCALE) else 0


def _is_same_text(cell: str, expected: str) -> bool:
    """Return whether `cell` and `expected` have the same word sequence.

    A "?" in `cell` may replace a non-ASCII character that the file's encoding cannot represent.
    """
    if cell.count("?") > expected.count("?"):
        expected = "".join(char if char.isascii() or char in cell else "?" for char in expected)
    return split_words(cell) == split_words(expected)
