"""One system's outputs on one test set, with all the inputs that the metrics require."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from counterspeech.core.arrays import Encode, EncodeTokens, FloatArray
from counterspeech.study.metrics.ngrams import ReferenceGroups
from counterspeech.study.metrics.statistics import (
    MessageStatistics,
    collect_mean_statistics,
    sum_by_message,
)


class StanceCheck(NamedTuple):
    # Returns True for each (message, output) pair whose output supports the hateful message.
    classify_pairs: Callable[[Sequence[tuple[str, str]]], list[bool]]
    max_outputs: int  # the number of outputs to classify, limited because the classifier is slow


@dataclass(frozen=True, eq=False)
class Evaluation:
    """A metric's input, with one list item per test row. `outputs` and `replies` are normalized."""

    message_ids: list[str]
    messages: list[str]
    outputs: list[str]
    replies: list[str]
    knowledge: list[tuple[str, ...]]
    references: ReferenceGroups  # the replies that each output is scored against
    outputs_are_replies: bool  # True for the experts, whose replies are not their own references
    finished: Sequence[bool] | None
    gold_replies: Sequence[str]  # the replies in the protocol's full training set
    trained_replies: Sequence[str]  # the replies that this system was trained on
    encode: Encode | None
    bits: Sequence[float | None] = ()  # the system's loss on each reply
    stance: StanceCheck | None = None
    encode_tokens: EncodeTokens | None = None

    def sum_statistics(
        self, statistics: Iterable[Sequence[float]] | FloatArray
    ) -> MessageStatistics:
        return sum_by_message(self.message_ids, statistics)

    def average_values(self, values: Sequence[float] | FloatArray) -> MessageStatistics:
        return collect_mean_statistics(self.message_ids, np.array(values, dtype=float))
