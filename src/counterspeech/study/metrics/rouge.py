"""ROUGE F1, maximized over the references, as in rouge-score but with Unicode tokenization."""

from collections.abc import Callable
from functools import lru_cache

from rapidfuzz.distance import LCSseq
from rapidfuzz.process import cdist

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.core.text import split_words
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import count_shared_columns, get_lengths, safe_divide
from counterspeech.study.metrics.statistics import MessageStatistics

WordIdLists = list[list[int]]


def measure_rouge1(evaluation: Evaluation) -> MessageStatistics:
    return _measure_rouge_n(evaluation, 1)


def measure_rouge2(evaluation: Evaluation) -> MessageStatistics:
    return _measure_rouge_n(evaluation, 2)


def measure_rouge_l(evaluation: Evaluation) -> MessageStatistics:
    output_ids, reference_ids = _encode_words(evaluation)

    def compute_lcs_lengths(output_indices: IntArray, reference_indices: IntArray) -> FloatArray:
        return cdist(
            [output_ids[index] for index in output_indices],
            [reference_ids[index] for index in reference_indices],
            scorer=LCSseq.similarity,
        )

    return _measure_best_f1(
        evaluation, compute_lcs_lengths, get_lengths(output_ids), get_lengths(reference_ids)
    )


def _measure_rouge_n(evaluation: Evaluation, n: int) -> MessageStatistics:
    output_table, reference_table = evaluation.references.build_ngram_tables(
        *_encode_words(evaluation), max_order=n
    )[-1]

    def count_overlaps(output_indices: IntArray, reference_indices: IntArray) -> FloatArray:
        return count_shared_columns(
            output_table[output_indices], reference_table[reference_indices]
        ).astype(float)

    return _measure_best_f1(
        evaluation, count_overlaps, output_table.sum(axis=1), reference_table.sum(axis=1)
    )


def _measure_best_f1(
    evaluation: Evaluation,
    count_overlaps: Callable[[IntArray, IntArray], FloatArray],
    output_lengths: IntArray,
    reference_lengths: IntArray,
) -> MessageStatistics:
    def score_block(output_indices: IntArray, reference_indices: IntArray) -> FloatArray:
        overlaps = count_overlaps(output_indices, reference_indices)
        total_lengths = output_lengths[output_indices, None] + reference_lengths[reference_indices]
        return safe_divide(2.0 * overlaps, total_lengths.astype(float))

    return evaluation.average_values(
        100 * evaluation.references.find_best_references(score_block).scores
    )


@lru_cache(maxsize=1)  # the three ROUGE metrics share the result
def _encode_words(evaluation: Evaluation) -> tuple[WordIdLists, WordIdLists]:
    vocabulary: dict[str, int] = {}
    output_ids, reference_ids = (
        [
            [vocabulary.setdefault(word, len(vocabulary)) for word in split_words(text)]
            for text in texts
        ]
        for texts in (evaluation.outputs, evaluation.replies)
    )
    return output_ids, reference_ids
