"""Anonymized, shuffled rating sheets, and the key file that maps each item id to its system."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.io.formats import RATING_KEY
from counterspeech.io.spreadsheets import add_sheet, create_workbook
from counterspeech.study.generation.outputs import Output

CRITERIA = {
    "suitableness": "Is the reply a fitting, calm answer to this message? 1: not at all. 5: fully.",
    "specificity": "Does it answer this very message? 1: it would fit any. 5: only this one.",
    "grammaticality": "Is its language correct? 1: unreadable. 5: no mistakes.",
}
SCALE = (1, 2, 3, 4, 5)
_COLUMN_WIDTHS = {"item": 14, "message": 50, "reply": 70, **dict.fromkeys(CRITERIA, 16)}
_INSTRUCTIONS = [
    ("content notice", "The messages are hateful. The replies are machine-written and unchecked."),
    ("task", "On the ratings sheet, give every row a whole number from 1 to 5 for each criterion."),
    *CRITERIA.items(),
    ("empty replies", "Give an empty reply 1 on every criterion."),
    ("saving", "Work alone, leave the first three columns as they are, and keep the file's name."),
]


def write_round(
    directory: Path,
    protocol: str,
    outputs: Mapping[str, Sequence[Output]],
    rater_count: int,
    sample_size: int,
) -> list[Path]:
    """Write a key file and `rater_count` sheets under `directory`, and return the sheet paths.

    Each sheet has up to `sample_size` of each system's `outputs`. The round name is derived from a
    digest of `protocol` and the sampled items. An existing sheet is never overwritten.
    """
    if not outputs:
        raise UserError("There are no outputs to rate: the study needs gold pairs to test on.")
    rng, row_count = random.Random(0), len(next(iter(outputs.values())))
    sampled_indices = rng.sample(range(row_count), min(sample_size, row_count))
    items = [
        {
            "system": system,
            "message_id": row.message_id,
            "message": row.message,
            "reply": row.output,
        }
        for system, rows in outputs.items()
        for row in (rows[index] for index in sampled_indices)
    ]
    round_name = "r" + compute_digest(protocol, items)[:6]
    items_by_id = shuffle_and_assign_ids(items, round_name)
    RATING_KEY.write(
        directory / "keys" / f"{round_name}.json", {"protocol": protocol, "items": items_by_id}
    )

    paths = [
        directory / "sheets" / f"{round_name}-rater-{rater_id}.xlsx"
        for rater_id in range(1, rater_count + 1)
    ]
    for path in paths:
        if not path.exists():
            _write_sheet(path, items_by_id)
    return paths


def shuffle_and_assign_ids[T](items: Sequence[T], round_name: str) -> dict[str, T]:
    """Return `items` shuffled and keyed by anonymous sequential ids such as `r1a2b3-007`.

    `round_name` is both the id prefix and the random seed.
    """
    shuffled = list(items)
    random.Random(round_name).shuffle(shuffled)
    return {f"{round_name}-{position:03}": item for position, item in enumerate(shuffled, start=1)}


def _write_sheet(path: Path, items_by_id: Mapping[str, Mapping[str, Any]]) -> None:
    with create_workbook(path) as workbook:
        workbook.set_properties({"title": path.stem})  # makes the bytes of each rater's file unique
        add_sheet(workbook, "instructions", [("topic", 18), ("instruction", 100)], _INSTRUCTIONS)
        rows = [(item_id, item["message"], item["reply"]) for item_id, item in items_by_id.items()]
        sheet = add_sheet(workbook, "ratings", _COLUMN_WIDTHS.items(), rows)
        for column, (criterion, question) in enumerate(CRITERIA.items(), start=3):
            rule = {"validate": "integer", "criteria": "between", "minimum": 1, "maximum": 5}
            tooltip = {"input_title": criterion, "input_message": question}
            error = {"error_message": "Give a whole number from 1 to 5."}
            sheet.data_validation(1, column, len(rows), column, rule | tooltip | error)
