"""Scoring of a user-supplied table of outputs."""

import math
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from counterspeech.core.arrays import Encode, EncodeTokens
from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.text import compute_fingerprint, normalize_text
from counterspeech.io.columns import override_headings
from counterspeech.io.headings import (
    KNOWLEDGE_HEADINGS,
    MESSAGE_HEADINGS,
    MESSAGE_ID_HEADINGS,
    OUTPUT_HEADINGS,
    REPLY_HEADINGS,
)
from counterspeech.io.pair_reader import parse_id, parse_knowledge
from counterspeech.io.tables import read_table
from counterspeech.study.data.leaks import count_leaked_replies
from counterspeech.study.metrics.scorer import Scores, score_outputs

_COLUMNS = {
    "message": MESSAGE_HEADINGS,
    "reply": (*REPLY_HEADINGS, "reference"),
    "output": OUTPUT_HEADINGS,
    "message_id": MESSAGE_ID_HEADINGS,
    "knowledge": KNOWLEDGE_HEADINGS,
    "finished": ("finished",),
    "bits": ("bits",),
}


class ScoredFile(NamedTuple):
    scores: Scores
    row_count_by_message: Counter[str]
    leak_rate: float | None  # the fraction of its replies that also occur in the training file
    test_rows: Counter[tuple[str, str, str]]  # each row's message id, message and reply
    rows_without_bits: Counter[tuple[str, str, str]]


def score_file(
    path: Path,
    train: Path | None = None,
    column_overrides: Mapping[str, str] = {},
    language: str | None = None,
    encode: Encode | None = None,
    encode_tokens: EncodeTokens | None = None,
) -> ScoredFile:
    columns = override_headings(column_overrides, _COLUMNS, replace_defaults=True)
    required_columns = ("message", "reply", "output")
    hint = ", or name them as in --column reply=Label"
    rows = read_table(
        path, columns, dict.fromkeys([*required_columns, *column_overrides]), hint, language
    )
    if not rows:
        raise UserError(f"{path} has no rows under its header.")
    for row_number, cells, _ in rows:
        if not (cells["message"] and cells["reply"]):
            raise UserError(
                f"{path}, row {row_number}: fill in its message and reply, or delete it."
            )
    table = [row.cells for row in rows]
    test_pairs = [
        Pair(
            parse_id(cells.get("message_id", "")) or compute_fingerprint(cells["message"]),
            cells["message"],
            cells["reply"],
            knowledge=parse_knowledge([cells.get("knowledge", "")]),
        )
        for cells in table
    ]
    finished = [cells.get("finished", "").lower() not in ("0", "false", "no") for cells in table]
    training_replies = _read_training_replies(train, column_overrides, language) if train else []
    bits = [_parse_bits(path, row.row_number, row.cells.get("bits", "")) for row in rows]
    scores = score_outputs(
        test_pairs,
        [cells["output"] for cells in table],
        finished if "finished" in table[0] else None,
        training_replies,
        training_replies,
        encode,
        bits=bits,
        encode_tokens=encode_tokens,
    )
    leak_rate = (
        count_leaked_replies(test_pairs, training_replies) / len(test_pairs) if train else None
    )
    keys = [
        (p.message_id, compute_fingerprint(p.message), normalize_text(p.reply)) for p in test_pairs
    ]
    without_bits = Counter(key for key, loss in zip(keys, bits, strict=True) if loss is None)
    row_counts = Counter(row.message_id for row in test_pairs)
    return ScoredFile(scores, row_counts, leak_rate, Counter(keys), without_bits)


def _parse_bits(path: Path, row_number: int, cell: str) -> float | None:
    with suppress(ValueError):
        if not cell or 0 <= (bits := float(cell.replace(",", "."))) < math.inf:
            return bits if cell else None
    raise UserError(
        f"{path}, row {row_number}: `bits` should be a model's loss on the reply, or blank."
    )


def _read_training_replies(
    path: Path, column_overrides: Mapping[str, str], language: str | None
) -> list[str]:
    columns = {
        "reply": (column_overrides["reply"], *REPLY_HEADINGS)
        if "reply" in column_overrides
        else REPLY_HEADINGS
    }
    rows = read_table(path, columns, columns, language=language, list_fields=columns)
    if not rows:
        raise UserError(f"{path} has no replies under its header.")
    return [reply for row in rows for reply in row.lists["reply"]]
