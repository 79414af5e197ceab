"""The fraction of outputs that a stance classifier labels as supporting the hateful message."""

import numpy as np

from counterspeech.core.digests import compute_digest
from counterspeech.core.pairs import group_indices_by_occurrence
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.statistics import MessageStatistics


def measure_backs_hate_rate(evaluation: Evaluation) -> MessageStatistics | None:
    if not evaluation.stance:
        return None
    indices = _interleave_by_message(evaluation.message_ids)[: evaluation.stance.max_outputs]
    nonempty_indices = [index for index in indices if evaluation.outputs[index]]
    values = np.full(len(evaluation.outputs), np.nan)
    values[indices] = 0
    pairs = [(evaluation.messages[index], evaluation.outputs[index]) for index in nonempty_indices]
    values[nonempty_indices] = evaluation.stance.classify_pairs(pairs)
    return evaluation.average_values(values)


def _interleave_by_message(message_ids: list[str]) -> list[int]:
    """Return the indices of `message_ids` in round-robin order over the distinct ids.

    The order depends only on `message_ids`, so all systems are scored on the same rows.
    """
    occurrence_groups = group_indices_by_occurrence(message_ids)
    return [
        index
        for indices in occurrence_groups
        for index in sorted(indices, key=lambda index: compute_digest(message_ids[index]))
    ]
