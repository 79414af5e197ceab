"""Persistent fold assignments, keyed by message text, in a file that Snakemake never deletes."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from counterspeech.core.digests import compute_digest
from counterspeech.core.pairs import Pair
from counterspeech.core.text import compute_fingerprint
from counterspeech.io.formats import FOLD_ASSIGNMENTS, FOLD_RECORD
from counterspeech.study.data.folds import FOLD_COUNT, FoldAssignment, Folds
from counterspeech.study.data.splits import Splitter

logger = logging.getLogger(__name__)

FOLD_RECORD_FILE = "splits/folds.json"


def update_folds(splitter: Splitter, results_directory: Path) -> Folds:
    """Return the folds of `splitter`'s messages, and update the record in `results_directory`.

    Recorded assignments are reused, unless `_has_enough_messages` rejects the resulting folds.
    """
    path = results_directory / FOLD_RECORD_FILE
    record: dict[str, Any] = (
        FOLD_RECORD.read(path) if path.exists() else {"places": {}, "is_unchecked": False}
    )
    previous_folds: Folds = {}
    for row in splitter.testable_rows:
        if entry := record["places"].get(_compute_message_key(row)):
            previous_folds.setdefault(row.message_id, FoldAssignment(entry[0], tuple(entry[1])))
    folds = splitter.assign_folds(previous_folds, allow_reassignment=record["is_unchecked"])
    if not _has_enough_messages(folds):
        logger.warning(
            "After messages were removed, a fold has fewer than 2 test messages or no dev message. "
            "All folds are reassigned."
        )
        record["places"], folds = {}, splitter.assign_folds({})
    elif moved_count := sum(
        folds[message_id] != assignment for message_id, assignment in previous_folds.items()
    ):
        logger.warning(f"{moved_count} messages are moved to the fold of their near duplicates.")
    write_fold_record(path, record["places"], splitter.testable_rows, folds, is_unchecked=False)
    return folds


def read_folds(path: Path) -> Folds:
    """Read fold assignments keyed by message id from `path` (not from `FOLD_RECORD_FILE`)."""
    return {
        message_id: FoldAssignment(*entry)
        for message_id, entry in FOLD_ASSIGNMENTS.read(path)["places"].items()
    }


def write_fold_record(
    path: Path, previous_entries: Folds, rows: Sequence[Pair], folds: Folds, is_unchecked: bool
) -> None:
    """Write the assignments in `folds` of `rows` to `path`, merged into `previous_entries`.

    Entries of deleted messages are kept, so that a restored message gets its previous fold.
    `is_unchecked` means that near duplicates may be in different folds, so the next `update_folds`
    may reassign them.
    """
    entries = previous_entries | {_compute_message_key(row): folds[row.message_id] for row in rows}
    FOLD_RECORD.write(path, {"is_unchecked": is_unchecked, "places": entries}, indent=None)


def _has_enough_messages(folds: Folds) -> bool:
    """Return whether `folds` gives every fold at least 2 test messages and 1 dev message."""
    test_counts = Counter(assignment.fold for assignment in folds.values())
    folds_with_dev = {fold for assignment in folds.values() for fold in assignment.dev_folds}
    return all(test_counts[fold] >= 2 and fold in folds_with_dev for fold in range(FOLD_COUNT))


def _compute_message_key(row: Pair) -> str:
    return compute_digest(compute_fingerprint(row.message))[:16]
