"""The train, dev and test split of each protocol, and the nested gold subsets."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from counterspeech.core.pairs import APPROVED, DEV, TEST, Pair, group_indices_by_message
from counterspeech.study.data.folds import FOLD_COUNT, Folds, assign_folds, compute_sort_key
from counterspeech.study.data.leaks import LeakFinder, find_stock_replies


class Split(NamedTuple):
    train: list[Pair]
    dev: list[Pair]
    test: list[Pair]


class Splitter:
    """Splits `gold` by protocol. `APPROVED` pairs are model output and are never test rows."""

    def __init__(self, gold: Sequence[Pair], folds: Folds | None = None) -> None:
        self.gold, self.folds = gold, folds
        # Rows that the user's `split` column marks as dev or test are never used for training.
        self.trainable_rows = [row for row in gold if not row.split]
        self.testable_rows = [row for row in self.trainable_rows if row.origin != APPROVED]

    def build_split(self, protocol: str, seed: int) -> Split:
        """Return `protocol`'s split, with `train` shuffled by `seed`. Gold subsets are prefixes."""
        if protocol == "unseen":
            split = self._build_unseen_split(seed % FOLD_COUNT)
        else:
            split = self._build_paper_split() if protocol == "paper" else self._build_given_split()
        return split._replace(train=shuffle_pairs(split.train, seed))

    @cached_property
    def leak_finder(self) -> LeakFinder:
        return LeakFinder(self.gold, find_stock_replies(self.gold))

    @cached_property
    def pair_count_by_message(self) -> Counter[str]:
        return Counter(row.message_id for row in take_first_wordings(self.testable_rows, count=1))

    def assign_folds(self, previous_folds: Folds, allow_reassignment: bool = False) -> Folds:
        group_ids = self.leak_finder.group_related_messages(self.testable_rows)
        return assign_folds(
            self.pair_count_by_message, group_ids, previous_folds, allow_reassignment
        )

    def _build_paper_split(self) -> Split:
        """Return a split whose test set is each message's paraphrase with the highest `wording`."""
        last_wordings: dict[str, int] = defaultdict(int)
        for row in self.testable_rows:
            last_wordings[row.message_id] = max(last_wordings[row.message_id], row.wording)
        train = [
            row
            for row in self.testable_rows
            if row.wording == 0 or row.wording < last_wordings[row.message_id]
        ]
        test = [
            row for row in self.testable_rows if 0 < row.wording == last_wordings[row.message_id]
        ]
        if approved := [row for row in self.trainable_rows if row.origin == APPROVED]:
            train += self.leak_finder.remove_leaks(approved, test)
        return Split(take_first_wordings(train), [], test)

    def _build_unseen_split(self, fold: int) -> Split:
        """Return `fold`'s split. `train` excludes its dev and test messages and paraphrases."""
        folds = self.folds = self.folds or self.assign_folds({})
        originals = take_first_wordings(self.testable_rows, count=1)
        test = [row for row in originals if folds[row.message_id].fold == fold]
        dev = [row for row in originals if fold in folds[row.message_id].dev_folds]
        held_out_ids = {row.message_id for row in test + dev}
        held_out = [row for row in self.trainable_rows if row.message_id in held_out_ids]
        train = self.leak_finder.remove_leaks(take_first_wordings(self.trainable_rows), held_out)
        return Split(train, dev, test)

    def _build_given_split(self) -> Split:
        """Return the split whose dev and test sets are given by the input's `split` column."""
        dev, test = ([row for row in self.gold if row.split == name] for name in (DEV, TEST))
        return Split(self.leak_finder.remove_leaks(self.trainable_rows, dev + test), dev, test)


def shuffle_pairs(rows: Sequence[Pair], seed: int) -> list[Pair]:
    """Sort `rows` by a hash of `seed` and `pair_id`, so adding a pair reorders no other pairs."""
    return sorted(rows, key=lambda row: (compute_sort_key(seed, row.pair_id), row.wording))


def sample_messages(rows: Sequence[Pair], count: int | None) -> list[Pair]:
    """Return the `rows` of `count` pseudorandomly selected messages, or all if `count` is None.

    The result for a smaller `count` is a subset of the result for a larger one.
    """
    message_ids = sorted(
        group_indices_by_message(rows),
        key=lambda message_id: compute_sort_key(FOLD_COUNT, message_id),
    )
    selected_ids = set(message_ids[:count])
    return [row for row in rows if row.message_id in selected_ids]


def select_gold_subset(train: Sequence[Pair], size: int) -> list[Pair]:
    """Return the rows of the first `size` pairs in `train` whose origin is not `APPROVED`."""
    return take_first_pairs([row for row in train if row.origin != APPROVED], size)


def take_first_pairs(rows: Sequence[Pair], count: int) -> list[Pair]:
    selected_ids = set(list(dict.fromkeys(row.pair_id for row in rows))[:count])
    return [row for row in rows if row.pair_id in selected_ids]


def take_first_wordings(rows: Sequence[Pair], count: int = 2) -> list[Pair]:
    """Return the `rows` with the `count` lowest `wording` indices of each pair.

    The default selects the original and its first paraphrase.
    """
    wordings_by_pair = defaultdict(list)
    for row in rows:
        wordings_by_pair[row.pair_id].append(row.wording)
    last_wordings = {
        pair_id: sorted(wordings)[:count][-1] for pair_id, wordings in wordings_by_pair.items()
    }
    return [row for row in rows if row.wording <= last_wordings[row.pair_id]]
