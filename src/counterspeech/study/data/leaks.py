"""Detection and removal of training rows that leak held-out text."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set

from scipy.cluster.hierarchy import DisjointSet

from counterspeech.core.pairs import Pair
from counterspeech.core.text import compute_fingerprint
from counterspeech.io.pair_reader import strip_file_prefix
from counterspeech.study.data.near_duplicates import find_near_duplicates

STOCK_REPLY_MIN_MESSAGES, STOCK_ROW_FRACTION_THRESHOLD = 3, 0.25


class LeakFinder:
    def __init__(self, rows: Sequence[Pair] = (), stock_replies: Set[str] = frozenset()) -> None:
        """Index the near duplicates among the messages and the replies of `rows`.

        `stock_replies` contains the fingerprints of replies that are exempt from leak removal.
        """
        self.message_duplicates = find_near_duplicates(row.message for row in rows)
        self.reply_duplicates = find_near_duplicates(row.reply for row in rows)
        self.stock_replies = stock_replies

    def remove_leaks(self, rows: Sequence[Pair], held_out: Sequence[Pair]) -> list[Pair]:
        """Return the `rows` whose message and reply have no exact or near duplicate in `held_out`.

        A message match excludes all rows with that `message_id`. `stock_replies` never match.
        """
        messages = _expand_near_duplicates(
            {compute_fingerprint(row.message) for row in held_out}, self.message_duplicates
        )
        replies = {compute_fingerprint(row.reply) for row in held_out} - self.stock_replies
        replies = _expand_near_duplicates(replies, self.reply_duplicates) - self.stock_replies
        excluded_ids = {row.message_id for row in held_out}
        excluded_ids |= {
            row.message_id for row in rows if compute_fingerprint(row.message) in messages
        }
        return [
            row
            for row in rows
            if row.message_id not in excluded_ids and compute_fingerprint(row.reply) not in replies
        ]

    def group_related_messages(self, rows: Sequence[Pair]) -> dict[str, str]:
        """Map each message id in `rows` to a group id. A group's messages must share a fold.

        Messages are grouped if they are near duplicates or have the same id in different files.
        """
        edges: list[tuple[str, Hashable]] = []
        for row in rows:
            fingerprints = {compute_fingerprint(row.message)}
            edges += [
                (row.message_id, fingerprint)
                for fingerprint in sorted(
                    _expand_near_duplicates(fingerprints, self.message_duplicates)
                )
            ]
            edges.append((row.message_id, ("id", strip_file_prefix(row.message_id))))
        return find_components(edges)


def find_stock_replies(rows: Sequence[Pair]) -> set[str]:
    """Return the fingerprints of replies paired with at least `STOCK_REPLY_MIN_MESSAGES` messages.

    Return an empty set unless these replies occur in more than `STOCK_ROW_FRACTION_THRESHOLD` of
    `rows`. Above that fraction, removing them as leaks would leave too few training rows.
    """
    message_ids_by_reply = defaultdict(set)
    for row in rows:
        message_ids_by_reply[compute_fingerprint(row.reply)].add(row.message_id)
    stock_replies = {
        reply
        for reply, message_ids in message_ids_by_reply.items()
        if reply and len(message_ids) >= STOCK_REPLY_MIN_MESSAGES
    }
    stock_row_count = sum(compute_fingerprint(row.reply) in stock_replies for row in rows)
    return stock_replies if stock_row_count > STOCK_ROW_FRACTION_THRESHOLD * len(rows) else set()


def count_leaked_replies(test_rows: Sequence[Pair], training_replies: Sequence[str]) -> int:
    training_fingerprints = set(map(compute_fingerprint, training_replies))
    return sum(compute_fingerprint(row.reply) in training_fingerprints for row in test_rows)


def merge_messages(rows: Sequence[Pair]) -> list[Pair]:
    """Return `rows` with a single `message_id` for messages that share a text fingerprint.

    This keeps duplicate messages in the same split.
    """
    merged_ids = find_components((row.message_id, compute_fingerprint(row.message)) for row in rows)
    return [row._replace(message_id=merged_ids[row.message_id]) for row in rows]


def find_components(edges: Iterable[tuple[str, Hashable]]) -> dict[str, str]:
    """Map each message id in `edges` to the representative id of its connected component.

    Each edge is `(message_id, key)`, and ids with an equal key are connected. A merged component
    keeps the representative of the component in which the key occurred first. Folds and gold
    subsets depend on these ids, so changing this rule would invalidate existing checkpoints.
    """
    components = DisjointSet()
    representatives: dict[str, str] = {}  # Keyed by root, which SciPy chooses by component size.
    first_id_by_key: dict[Hashable, str] = {}
    for message_id, key in edges:
        components.add(message_id)
        first_id = first_id_by_key.setdefault(key, message_id)
        representative = representatives.get(components[first_id], first_id)
        components.merge(first_id, message_id)
        representatives[components[first_id]] = representative
    return {message_id: representatives[components[message_id]] for message_id in components}


def _expand_near_duplicates(fingerprints: set[str], duplicates: Mapping[str, set[str]]) -> set[str]:
    return fingerprints.union(*(duplicates.get(fingerprint, ()) for fingerprint in fingerprints))
