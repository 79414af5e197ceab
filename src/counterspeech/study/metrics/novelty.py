"""The `novelty` and `copy_rate` metrics, from Jaccard similarity to the training replies."""

from collections.abc import Sequence

import numpy as np

from counterspeech.core.arrays import FloatArray
from counterspeech.core.word_matrix import build_word_matrix
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import MAX_BLOCK_CELLS, count_shared_columns, safe_divide
from counterspeech.study.metrics.statistics import MessageStatistics

COPY_THRESHOLD = 0.9


def measure_novelty(evaluation: Evaluation) -> MessageStatistics | None:
    if not evaluation.gold_replies:
        return None
    return evaluation.average_values(
        1 - compute_max_jaccard(evaluation.outputs, evaluation.gold_replies)
    )


def measure_copy_rate(evaluation: Evaluation) -> MessageStatistics | None:
    if not evaluation.trained_replies:
        return None
    max_similarities = compute_max_jaccard(evaluation.outputs, evaluation.trained_replies)
    return evaluation.average_values((max_similarities >= COPY_THRESHOLD).tolist())


def compute_max_jaccard(outputs: Sequence[str], replies: Sequence[str]) -> FloatArray:
    """Return the maximum word-set Jaccard similarity of each of `outputs` to any of `replies`.

    The value is NaN for an output without words.
    """
    unique_outputs = list(dict.fromkeys(outputs))
    table = build_word_matrix([*unique_outputs, *dict.fromkeys(replies)])
    output_table, reply_table = table[: len(unique_outputs)], table[len(unique_outputs) :]
    output_sizes, reply_sizes = output_table.sum(axis=1), reply_table.sum(axis=1)
    max_similarities = np.zeros(len(unique_outputs))
    # Among replies with equal word-set sizes, the largest overlap has the highest similarity.
    for reply_size in np.unique(reply_sizes):
        same_size_replies = reply_table[reply_sizes == reply_size]
        block_size = max(1, 4 * MAX_BLOCK_CELLS // same_size_replies.shape[0])
        blocks = (
            output_table[start : start + block_size]
            for start in range(0, len(unique_outputs), block_size)
        )
        overlaps = np.concatenate(
            [count_shared_columns(block, same_size_replies).max(axis=1) for block in blocks]
        )
        max_similarities = np.maximum(
            max_similarities,
            safe_divide(overlaps.astype(float), output_sizes + reply_size - overlaps),
        )
    similarity_by_output = dict(
        zip(unique_outputs, np.where(output_sizes > 0, max_similarities, np.nan), strict=True)
    )
    return np.array([similarity_by_output[output] for output in outputs])
