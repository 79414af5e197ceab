"""The data audit: row and leak counts per split, and each input row's role and drop reason."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from counterspeech.core.pairs import APPROVED, Pair, count_pairs, group_indices_by_message
from counterspeech.io.spreadsheets import read_csv_records
from counterspeech.study.data.corpus import GOLD, SILVER, Corpus
from counterspeech.study.data.folds import FOLD_COUNT, Folds
from counterspeech.study.data.leaks import count_leaked_replies
from counterspeech.study.data.splits import Split, take_first_wordings

COLUMNS = (
    *("protocol", "seed", "train_rows", "dev_rows", "test_rows", "silver_rows", "test_messages"),
    *("test_replies_in_train", "train_pairs", "dropped_rows", "dropped_reasons"),
    *("approved_rows", "train_rows_left_out"),
)
FILE_COLUMNS = ("file", "language", "rows", "gold", "silver", "dropped", "dropped_reasons")
DROPPED_COLUMNS = ("where", "reason", "file", "row", "language")
DROPPED = "dropped"


class RowRecord(NamedTuple):
    """One input row's role and drop reason. The fields are the columns of data/rows.csv."""

    file: str
    row: str
    language: str
    role: str  # `GOLD`, `SILVER` or `DROPPED`
    reason: str
    pair: str  # The pair's id, wording and split, from `_format_pair_key`.


def build_row_records(corpus: Corpus) -> list[RowRecord]:
    """Return a `RowRecord` for each of `corpus.rows`.

    Its `file` field is the file name, or the path if several input files have that name.
    """
    name_counts = Counter(path.name for path in {row.path for row, _ in corpus.rows})
    return [
        RowRecord(
            row.path.name if name_counts[row.path.name] == 1 else str(row.path),
            str(row.row_number),
            row.pair.language,
            DROPPED if row.reason else role,
            row.reason,
            _format_pair_key(row.pair),
        )
        for row, role in corpus.rows
    ]


def load_row_records(path: Path) -> list[RowRecord]:
    return [RowRecord(**cells) for cells in read_csv_records(path)]


def list_dropped_rows(records: Iterable[RowRecord]) -> list[tuple[str, ...]]:
    """Return a row of `DROPPED_COLUMNS` for each of `records` that has a non-empty `reason`."""
    return [
        (
            f"{record.file}, row {record.row}",
            record.reason,
            record.file,
            record.row,
            record.language,
        )
        for record in records
        if record.reason
    ]


def trace_dropped_pairs(
    reasons: Mapping[Pair, str], records: Iterable[RowRecord], role: str
) -> list[RowRecord]:
    """Return the `records` with `role` whose pair is in `reasons`, with `reason` set from it."""
    reason_by_key = {_format_pair_key(pair): reason for pair, reason in reasons.items()}
    return [
        record._replace(reason=reason_by_key[record.pair])
        for record in records
        if record.role == role and record.pair in reason_by_key
    ]


def count_rows_by_file(records: Iterable[RowRecord]) -> list[tuple[str | int, ...]]:
    """Group `records` by file and language, and return a row of `FILE_COLUMNS` per group."""
    groups = defaultdict(list)
    for record in records:
        groups[record.file, record.language].append(record)
    table: list[tuple[str | int, ...]] = []
    for key, group in groups.items():
        roles = Counter(record.role for record in group)
        table.append(
            (
                *key,
                len(group),
                roles[GOLD],
                roles[SILVER],
                roles[DROPPED],
                _format_reason_counts(group),
            )
        )
    return table


def find_excluded_training_rows(
    gold: Sequence[Pair], protocol: str, seed: int, folds: Folds, train: Sequence[Pair]
) -> dict[Pair, str]:
    """Map each `gold` row that leak removal excluded from `train` to its drop reason.

    Rows that `protocol` holds out for `seed` and `folds` are not included.
    """
    candidates = [row for row in gold if not row.split]
    if protocol == "paper":
        candidates = [row for row in candidates if row.origin == APPROVED]
    elif protocol == "unseen":
        held_out_ids = {
            message_id
            for message_id, assignment in folds.items()
            if seed % FOLD_COUNT in (assignment.fold, *assignment.dev_folds)
        }
        candidates = [
            row
            for row in take_first_wordings(candidates)
            if row.message_id not in held_out_ids or row.origin == APPROVED
        ]
    return dict.fromkeys(set(candidates) - set(train), "repeats or rewords a dev or test text")


def audit_split(
    protocol: str,
    seed: int,
    split: Split,
    silver: Sequence[Pair],
    records: Sequence[RowRecord] = (),
    excluded_row_count: int = 0,
) -> tuple[str | int, ...]:
    """Return the row of `COLUMNS` for `split`."""
    return (
        protocol,
        seed,
        *map(len, (*split, silver, group_indices_by_message(split.test))),
        count_leaked_replies(split.test, [row.reply for row in (*split.train, *silver)]),
        count_pairs(split.train),
        sum(record.role == DROPPED for record in records),
        _format_reason_counts(records),
        sum(row.origin == APPROVED for row in split.train),
        excluded_row_count,
    )


def _format_reason_counts(records: Iterable[RowRecord]) -> str:
    counts = Counter(record.reason for record in records if record.reason)
    return "; ".join(f"{reason}: {count}" for reason, count in sorted(counts.items()))


def _format_pair_key(pair: Pair) -> str:
    return f"{pair.pair_id} {pair.wording}{pair.split and ' '}{pair.split}"
