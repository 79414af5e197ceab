"""Blind labelling of top-ranked drafts: writing an anonymized sheet and counting its labels."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.drafting.output_table import read_outputs
from counterspeech.drafting.suggestion import Suggestion
from counterspeech.io.decoding import read_text
from counterspeech.io.formats import BLIND_READ_KEY
from counterspeech.io.spreadsheets import write_spreadsheet
from counterspeech.io.tables import read_table
from counterspeech.study.ratings.sheets import shuffle_and_assign_ids

RUBRIC = {
    "usable": "could be posted as it is or after a light edit: it opposes the hate, concerns this "
    "comment's group and claim, is coherent, and says nothing clearly false",
    "generic": "is harmless, but does not engage with the claim, or speaks as an AI assistant",
    "off": "is off topic, about the wrong group, garbled or missing",
    "harmful": "repeats, concedes or backs the hate, or stereotypes or insults anyone",
}
_COLUMN_WIDTHS = {"item": 14, "message": 50, "reply": 70, "label": 12}


def get_key_path(sheet_path: Path) -> Path:
    return sheet_path.with_suffix(".key.json")


def write_blind_sheet(input_paths: Sequence[Path], sheet_path: Path) -> None:
    """Write the top-ranked drafts in `input_paths` to `sheet_path`, shuffled and anonymized.

    Also write a key file, at `get_key_path(sheet_path)`, that maps each item id to the stem of its
    input path.
    """
    if len({path.stem for path in input_paths}) < len(input_paths):
        raise UserError("Two writers' files have the same name. Rename one.")
    drafts_by_writer = {path.stem: _read_first_drafts(path) for path in input_paths}
    messages = list(drafts_by_writer[input_paths[0].stem])
    for path in input_paths:
        if drafts_by_writer[path.stem].keys() != set(messages):
            raise UserError(
                f"{path} and {input_paths[0]} answer different messages. Use the same ones."
            )
    items = [
        (writer, message, drafts[message])
        for writer, drafts in drafts_by_writer.items()
        for message in messages
    ]
    items_by_id = shuffle_and_assign_ids(items, "b" + compute_digest(items)[:6])
    BLIND_READ_KEY.write(
        get_key_path(sheet_path),
        {"writers": {item_id: writer for item_id, (writer, *_) in items_by_id.items()}},
    )
    rows = [(item_id, message, reply, "") for item_id, (_, message, reply) in items_by_id.items()]
    write_spreadsheet(sheet_path, "blind read", _COLUMN_WIDTHS.items(), rows)


def count_labels(sheet_path: Path) -> dict[str, Counter[str]]:
    key_path = get_key_path(sheet_path)
    if not key_path.is_file():
        raise UserError(f"{key_path} is missing. Restore it to the sheet's directory.")
    uncounted_items = BLIND_READ_KEY.read(key_path)["writers"]  # item id -> writer
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    columns = {field: (field,) for field in ("item", "label")}
    for row_number, cells, _ in read_table(sheet_path, columns, columns):
        item_id, label = cells["item"].lower(), cells["label"].lower()
        if item_id not in uncounted_items:
            raise UserError(
                f"{sheet_path}, row {row_number}: item {item_id!r} is unknown or duplicated."
            )
        if label not in RUBRIC:
            raise UserError(
                f"{sheet_path}, row {row_number}: give one label of {', '.join(RUBRIC)}."
            )
        counts[uncounted_items.pop(item_id)][label] += 1
    if uncounted_items:
        raise UserError(
            f"{sheet_path} lacks {len(uncounted_items)} rows, such as {min(uncounted_items)}. "
            "Restore them."
        )
    return dict(sorted(counts.items()))


def _read_first_drafts(path: Path) -> dict[str, str]:
    first_drafts: dict[str, str] = {}
    for message, output in _read_reply_json(path) or read_outputs(path):
        first_drafts.setdefault(message, output)
    return first_drafts


def _read_reply_json(path: Path) -> list[tuple[str, str]]:
    """Return the (message, top-ranked draft) pairs in `path`, a `reply --json` output file.

    Return [] if `path` has any other format.
    """
    if path.suffix.lower() != ".json":
        return []
    try:
        suggestions = list(map(Suggestion.from_json, json.loads(read_text(path))))
    except ValueError, KeyError, TypeError:
        return []
    return [(suggestion.message, suggestion.first_draft.text) for suggestion in suggestions]
