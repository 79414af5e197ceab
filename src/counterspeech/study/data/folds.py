"""Assignment of messages to cross-validation folds. Adding rows changes no existing assignment."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from counterspeech.core.errors import UserError
from counterspeech.io.pair_reader import strip_file_prefix

FOLD_COUNT = 5
MIN_MESSAGES = 2 * FOLD_COUNT  # The `specificity` metric needs two messages in every fold.
DEV_FRACTION = 0.1
# With this many message groups, none larger than this fraction of the pairs, hashing is enough to
# balance the folds, so each assignment is independent of the other messages.
HASHING_MIN_GROUPS, HASHING_MAX_GROUP_FRACTION = 150, 0.02


class FoldAssignment(NamedTuple):
    fold: int  # The fold that uses the message for testing.
    dev_folds: tuple[int, ...] = ()  # The folds that use the message for dev instead of training.


Folds = dict[str, FoldAssignment]  # The keys are message ids.


def assign_folds(
    pair_counts: Mapping[str, int],
    group_ids: Mapping[str, str],
    previous_folds: Folds,
    allow_reassignment: bool = False,
) -> Folds:
    """Assign each message id in `pair_counts` to the fold of its group in `group_ids`.

    A message in `previous_folds` keeps its assignment, even if its group then spans several folds,
    unless `allow_reassignment` is true.
    """
    group_sizes: Counter[str] = Counter()
    votes: dict[str, Counter[FoldAssignment]] = defaultdict(Counter)
    for message_id, pair_count in pair_counts.items():
        group_sizes[group_ids[message_id]] += pair_count
        if message_id in previous_folds:
            votes[group_ids[message_id]][previous_folds[message_id]] += pair_count
    if len(group_sizes) < MIN_MESSAGES:
        raise UserError(
            f"The gold pairs answer {len(group_sizes)} distinct messages, and splitting needs "
            f"{MIN_MESSAGES}. Add messages to `data`, or set `protocols: []` to train on silver."
        )
    group_folds = {group_id: counts.most_common(1)[0][0] for group_id, counts in votes.items()}
    if (
        len(group_sizes) >= HASHING_MIN_GROUPS
        and max(group_sizes.values()) <= HASHING_MAX_GROUP_FRACTION * group_sizes.total()
    ):
        group_folds = {
            group_id: group_folds.get(group_id) or _assign_fold_by_hash(group_id)
            for group_id in group_sizes
        }
    else:
        group_folds = assign_balanced_folds(group_sizes, group_folds)
    fixed_folds = {} if allow_reassignment else previous_folds
    return {
        message_id: fixed_folds.get(message_id) or group_folds[group_ids[message_id]]
        for message_id in pair_counts
    }


def assign_balanced_folds(pair_counts: Mapping[str, int], previous_folds: Folds) -> Folds:
    """Return `previous_folds` extended with the unassigned message ids in `pair_counts`.

    In descending order of pair count, each is assigned to the fold with the fewest pairs, subject
    to a minimum of 2 messages per fold.
    """
    fold_pair_counts, fold_message_counts = [0] * FOLD_COUNT, [0] * FOLD_COUNT
    for message_id, assignment in previous_folds.items():
        fold_pair_counts[assignment.fold] += pair_counts[message_id]
        fold_message_counts[assignment.fold] += 1
    new_ids = sorted(
        pair_counts.keys() - previous_folds.keys(),
        key=lambda message_id: (-pair_counts[message_id], compute_sort_key(0, message_id)),
    )
    folds = dict(previous_folds)
    for index, message_id in enumerate(new_ids):
        required_slots = [
            fold for fold in range(FOLD_COUNT) for _ in range(2 - fold_message_counts[fold])
        ]
        candidates = (
            required_slots if len(required_slots) >= len(new_ids) - index else range(FOLD_COUNT)
        )
        folds[message_id] = FoldAssignment(
            fold := min(candidates, key=fold_pair_counts.__getitem__)
        )
        fold_pair_counts[fold] += pair_counts[message_id]
        fold_message_counts[fold] += 1
    for fold in range(FOLD_COUNT):
        for message_id in _select_dev_messages(pair_counts, folds, set(new_ids), fold):
            folds[message_id] = FoldAssignment(
                folds[message_id].fold, (*folds[message_id].dev_folds, fold)
            )
    return folds


def compute_sort_key(seed: int, name: str) -> bytes:
    return sha256(f"{seed} {name}".encode()).digest()


def _select_dev_messages(
    pair_counts: Mapping[str, int], folds: Folds, new_ids: set[str], fold: int
) -> list[str]:
    """Select from `new_ids` to fill `fold`'s dev set up to `DEV_FRACTION` of its non-test pairs.

    A message whose count in `pair_counts` exceeds half of that limit is skipped, because it would
    dominate the dev set. If the dev set would be empty, select the non-test message with the fewest
    pairs.
    """
    non_test_ids = sorted(
        message_id for message_id in pair_counts if folds[message_id].fold != fold
    )
    budget = DEV_FRACTION * sum(pair_counts[message_id] for message_id in non_test_ids)
    selected_ids = []
    dev_pair_count = sum(
        pair_counts[message_id]
        for message_id in non_test_ids
        if fold in folds[message_id].dev_folds
    )
    for message_id in sorted(
        new_ids.intersection(non_test_ids), key=lambda new_id: compute_sort_key(fold + 1, new_id)
    ):
        if pair_counts[message_id] <= min(budget / 2, budget - dev_pair_count):
            selected_ids.append(message_id)
            dev_pair_count += pair_counts[message_id]
    return selected_ids if dev_pair_count else sorted(non_test_ids, key=pair_counts.__getitem__)[:1]


def _assign_fold_by_hash(message_id: str) -> FoldAssignment:
    unprefixed_id = strip_file_prefix(message_id)
    test_draw, *dev_draws = (
        int.from_bytes(compute_sort_key(seed, unprefixed_id)) / 2**256
        for seed in range(FOLD_COUNT + 1)
    )
    test_fold = int(test_draw * FOLD_COUNT)
    return FoldAssignment(
        test_fold,
        tuple(
            fold
            for fold in range(FOLD_COUNT)
            if fold != test_fold and dev_draws[fold] < DEV_FRACTION
        ),
    )
