"""Additive per-message statistics: the score of any subset of messages is computed from its sum."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from counterspeech.core.arrays import FloatArray

NO_MESSAGE = ""  # the key for the part of a total that is not attributable to one message
MessageStatistics = dict[str, list[float]]


def sum_by_message(
    message_ids: Sequence[str], statistics: Iterable[Sequence[float]] | FloatArray
) -> MessageStatistics:
    """Sum the rows of `statistics`, grouped by the corresponding ids in `message_ids`."""
    unique_ids, group_ids = np.unique(message_ids, return_inverse=True)
    rows = np.array(list(statistics))
    sums = np.zeros((len(unique_ids), rows.shape[1]))
    np.add.at(sums, group_ids, rows)
    return dict(zip(unique_ids.tolist(), sums.tolist(), strict=True))


def collect_mean_statistics(
    message_ids: Sequence[str], values: Sequence[float] | FloatArray
) -> MessageStatistics:
    """Return the sum and count of the non-NaN `values`, grouped by `message_ids`."""
    return sum_by_message(message_ids, np.column_stack([np.nan_to_num(values), ~np.isnan(values)]))


def compute_mean_score(totals: FloatArray) -> float:
    total, row_count = totals
    return float(total / row_count) if row_count > 0.5 else math.nan
