"""The CSV file that stores a system's outputs on a test set."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from counterspeech.core.pairs import Pair
from counterspeech.io.spreadsheets import read_csv_records, write_csv


class Output(NamedTuple):
    message_id: str
    message: str
    output: str
    reply: str
    finished: bool
    bits: float | None = None  # the model's loss on `reply`, if available


def save_outputs(
    path: Path,
    test_pairs: Sequence[Pair],
    samples: Iterable[tuple[str, bool]],
    bits: Sequence[float | None] = (),
) -> None:
    """Write `samples` to `path`, with an `id` column if `test_pairs` have user-supplied ids."""
    header = ["message_id", "message", "output", "reply", "finished"]
    rows: list[list[object]] = [
        [row.message_id, row.message, text, row.reply, finished]
        for row, (text, finished) in zip(test_pairs, samples, strict=True)
    ]
    for column, cells in (("id", [row.row_id for row in test_pairs]), ("bits", bits)):
        if any(cells):
            header.append(column)
            rows = [[*row, cell or ""] for row, cell in zip(rows, cells, strict=True)]
    write_csv(path, header, rows)


def load_outputs(path: Path) -> list[Output]:
    return [
        Output(
            row["message_id"],
            row["message"],
            row["output"],
            row["reply"],
            row["finished"] == "True",
            float(row["bits"]) if row.get("bits") else None,
        )
        for row in read_csv_records(path)
    ]
