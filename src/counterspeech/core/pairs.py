"""The message-reply record that every stage uses, and functions that group its rows."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

EXPERT, TRANSLATED, APPROVED = "expert", "translated", "approved"
DEV, TEST = "dev", "test"
KNOWLEDGE_SEPARATOR = (
    "<EOS>"  # separates the sentences of a `knowledge` cell, as in the shared task
)


class Pair(NamedTuple):
    """A hateful message, either the original or a paraphrase, and one reply to it."""

    message_id: str  # shared by all wordings of a message
    message: str
    reply: str
    pair_id: str = ""  # shared by all rows derived from the same written reply
    wording: int = 0  # 0 for the original message, 1 and above for its paraphrases
    language: str = ""
    target: str = ""
    origin: str = EXPERT
    knowledge: tuple[str, ...] = ()  # background sentences available to the reply's author
    split: str = ""  # `dev` or `test` if the user's file assigns the row to one
    row_id: str = ""  # the ID in the user's file, set only if `split` is `test`


def count_pairs(rows: Iterable[Pair]) -> int:
    """Count the distinct `pair_id` values in `rows`, excluding rows whose `origin` is `APPROVED`.

    The count measures expert-written replies, so paraphrases and approved drafts do not increase
    it.
    """
    return len({row.pair_id for row in rows if row.origin != APPROVED})


def group_indices_by_message(rows: Iterable[Any]) -> dict[str, list[int]]:
    """Return the indices of `rows` by `message_id`."""
    indices = defaultdict(list)
    for index, row in enumerate(rows):
        indices[row.message_id].append(index)
    return dict(indices)


def get_first_row_indices(rows: Iterable[Any]) -> list[int]:
    """Return the index in `rows` of the first row of each `message_id`."""
    return [indices[0] for indices in group_indices_by_message(rows).values()]


def group_indices_by_occurrence(keys: Iterable[str]) -> list[list[int]]:
    """Group the indices of `keys` so that group n has the nth occurrence of each key."""
    occurrence_counts: Counter[str] = Counter()
    groups = defaultdict(list)
    for index, key in enumerate(keys):
        groups[occurrence_counts[key]].append(index)
        occurrence_counts[key] += 1
    return list(groups.values())


def split_knowledge(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, (part.strip() for part in cell.split(KNOWLEDGE_SEPARATOR))))
