"""chrF with sacrebleu's default parameters, computed from per-row statistics."""

import numpy as np
from sacrebleu import CHRF

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.study.metrics.bleu import get_sacrebleu_signature
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import (
    count_matches,
    count_shared_columns,
    get_lengths,
    safe_divide,
)
from counterspeech.study.metrics.statistics import MessageStatistics

MAX_NGRAM_ORDER, BETA = 6, 2


def measure_chrf(evaluation: Evaluation) -> MessageStatistics:
    outputs, replies = (
        ["".join(text.split()) for text in texts]
        for texts in (evaluation.outputs, evaluation.replies)
    )
    tables = evaluation.references.build_ngram_tables(outputs, replies, MAX_NGRAM_ORDER)
    output_lengths, reference_lengths = get_lengths(outputs), get_lengths(replies)

    def score_block(output_indices: IntArray, reference_indices: IntArray) -> FloatArray:
        output_length, reference_length = (
            output_lengths[output_indices, None],
            reference_lengths[reference_indices],
        )
        precision, recall = np.zeros((2, len(output_indices), len(reference_indices)))
        for n, (output_table, reference_table) in enumerate(tables):
            match_counts = count_shared_columns(
                output_table[output_indices], reference_table[reference_indices]
            )
            precision += match_counts / (output_length - n).clip(min=1)
            recall += match_counts / (reference_length - n).clip(min=1)
        return _compute_f_score(
            precision, recall, np.minimum(output_length, reference_length).clip(max=MAX_NGRAM_ORDER)
        )

    counts = count_matches(tables, evaluation.references.find_best_references(score_block).indices)
    counts[..., 0] *= counts[..., 1] > 0  # ignore orders longer than the reference
    return evaluation.sum_statistics(counts.reshape(len(outputs), -1))


def get_signature(evaluation: Evaluation) -> str:
    return get_sacrebleu_signature(CHRF(), evaluation.references.reference_counts)


def compute_chrf_score(totals: FloatArray) -> float:
    output_counts, reference_counts, match_counts = totals.reshape(MAX_NGRAM_ORDER, 3).T
    order_counts = ((output_counts > 0) & (reference_counts > 0)).sum(keepdims=True)
    precision, recall = (
        safe_divide(match_counts, total).sum(keepdims=True)
        for total in (output_counts, reference_counts)
    )
    return _compute_f_score(precision, recall, order_counts).item()


def _compute_f_score(
    precision_sums: FloatArray, recall_sums: FloatArray, order_counts: IntArray
) -> FloatArray:
    """Return the F-score with beta = `BETA`, from 0 to 100.

    `precision_sums` and `recall_sums` are sums over `order_counts` n-gram orders.
    """
    denominator = (BETA**2 * precision_sums + recall_sums) * order_counts
    return 100 * safe_divide((1 + BETA**2) * precision_sums * recall_sums, denominator)
