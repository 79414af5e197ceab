"""Repetition Rate: the fraction of n-gram types that repeat in blocks of `BLOCK_WORDS` words."""

import random
from collections.abc import Sequence

import numpy as np

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.core.text import UNSPACED_CHARACTER
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import get_lengths, safe_divide
from counterspeech.study.metrics.statistics import NO_MESSAGE, MessageStatistics, sum_by_message

MAX_NGRAM_ORDER, SHUFFLE_COUNT, BLOCK_WORDS = 4, 5, 1000


def measure_repetition(evaluation: Evaluation) -> MessageStatistics:
    output_count = len(evaluation.outputs)
    orderings = [
        random.Random(seed).sample(range(output_count), output_count)
        for seed in range(SHUFFLE_COUNT)
    ]
    table = count_repeated_ngrams(
        evaluation.outputs, evaluation.references.group_ids.tolist(), orderings
    )
    return sum_by_message([*np.unique(evaluation.message_ids).tolist(), NO_MESSAGE], table)


def count_repeated_ngrams(
    outputs: Sequence[str],
    group_ids: Sequence[int],
    orderings: Sequence[Sequence[int]],
    block_words: int = BLOCK_WORDS,
) -> FloatArray:
    """Return the decrease in repeated and total n-gram type counts from omitting each group.

    `group_ids` assigns `outputs` to groups, and the result has one row per group. Types are counted
    in blocks of `block_words` words, for each permutation in `orderings`. The counts are not
    additive over outputs, so an extra last row holds the remainder that makes each column sum to
    its total.
    """
    texts = [UNSPACED_CHARACTER.sub(r" \g<0> ", output).split() for output in outputs]
    block_assignments = [
        _assign_blocks(get_lengths(texts), ordering, block_words) for ordering in orderings
    ]
    group_count = max(group_ids) + 1
    table = np.zeros((group_count + 1, len(orderings), MAX_NGRAM_ORDER, 2))
    for n in range(1, MAX_NGRAM_ORDER + 1):
        ngram_ids: dict[tuple[str, ...], int] = {}
        ngrams = [
            (text_index, ngram_ids.setdefault(tuple(text[start : start + n]), len(ngram_ids)))
            for text_index, text in enumerate(texts)
            for start in range(max(1, len(text) - n + 1))
        ]
        text_indices, type_ids = np.array(ngrams).T
        for ordering_index, block_ids in enumerate(block_assignments):
            keys = (block_ids[text_indices] * len(ngram_ids) + type_ids) * group_count + np.array(
                group_ids
            )[text_indices]
            keys, group_frequencies = np.unique(keys, return_counts=True)
            type_indices = np.unique(keys // group_count, return_inverse=True)[1]
            total_frequencies = np.bincount(type_indices, group_frequencies)
            remaining = total_frequencies[type_indices] - group_frequencies
            for column, min_frequency in enumerate((2, 1)):
                is_removed = (remaining + group_frequencies >= min_frequency) & (
                    remaining < min_frequency
                )
                removed_counts = np.bincount(keys % group_count, is_removed, group_count)
                table[:, ordering_index, n - 1, column] = [
                    *removed_counts,
                    (total_frequencies >= min_frequency).sum() - is_removed.sum(),
                ]
    return table.reshape(group_count + 1, -1)


def compute_repetition_rate(totals: FloatArray) -> float:
    counts = totals.reshape(-1, MAX_NGRAM_ORDER, 2)
    return float(
        100 * (safe_divide(counts[..., 0], counts[..., 1]).prod(-1) ** (1 / MAX_NGRAM_ORDER)).mean()
    )


def _assign_blocks(lengths: IntArray, ordering: Sequence[int], block_words: int) -> IntArray:
    block_ids, block, word_count = np.zeros_like(lengths), 0, 0
    for index in ordering:
        block_ids[index], word_count = block, word_count + lengths[index]
        if word_count >= block_words:
            block, word_count = block + 1, 0
    return block_ids
