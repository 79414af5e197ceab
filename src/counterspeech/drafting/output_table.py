"""Read a table of messages and any system's outputs, for `check` and `blind-sheet`."""

from collections.abc import Mapping
from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.drafting.validation import MAX_COMMENTS, validate_message
from counterspeech.io.columns import override_headings
from counterspeech.io.headings import MESSAGE_HEADINGS, OUTPUT_HEADINGS, REPLY_HEADINGS
from counterspeech.io.tables import read_table


def read_outputs(
    path: Path, heading_overrides: Mapping[str, str] = {}, language: str | None = None
) -> list[tuple[str, str]]:
    """Return (message, output) for each row of the table at `path`.

    If the table has no output column, its reply column is used.
    """
    columns = override_headings(
        heading_overrides,
        {"message": MESSAGE_HEADINGS, "output": (*OUTPUT_HEADINGS, *REPLY_HEADINGS)},
        replace_defaults=True,
    )
    rows = read_table(path, columns, columns, ", or name them as in --column output=Text", language)
    if not 0 < len(rows) <= MAX_COMMENTS:
        raise UserError(
            f"{path} has {len(rows):,} rows. Give from 1 to {MAX_COMMENTS:,} at a time."
        )
    for row in rows:
        validate_message(row.cells["message"], f"The message in {path.name}, row {row.row_number},")
        if row.cells["output"]:
            validate_message(
                row.cells["output"], f"The output in {path.name}, row {row.row_number},"
            )
    return [(row.cells["message"], row.cells["output"]) for row in rows]
