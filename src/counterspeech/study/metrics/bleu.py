"""BLEU with sacrebleu's tokenizer and formula, computed from per-row statistics."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
from sacrebleu import BLEU

from counterspeech.core.arrays import FloatArray, IntArray
from counterspeech.core.text import UNSPACED_CHARACTER
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.ngrams import ReferenceGroups, get_lengths
from counterspeech.study.metrics.statistics import MessageStatistics

MAX_NGRAM_ORDER = 4


def measure_bleu(evaluation: Evaluation) -> MessageStatistics:
    return evaluation.sum_statistics(
        _compute_row_statistics(evaluation.outputs, evaluation.replies, evaluation.references)
    )


def measure_single_reference_bleu(evaluation: Evaluation) -> MessageStatistics | None:
    if evaluation.outputs_are_replies:
        return None
    row_indices = range(len(evaluation.outputs))
    return evaluation.sum_statistics(
        _compute_row_statistics(
            evaluation.outputs, evaluation.replies, ReferenceGroups(row_indices)
        )
    )


def get_signature(evaluation: Evaluation) -> str:
    return get_sacrebleu_signature(
        _select_bleu_metric(evaluation.replies), evaluation.references.reference_counts
    )


def get_single_reference_signature(evaluation: Evaluation) -> str:
    return get_sacrebleu_signature(_select_bleu_metric(evaluation.replies), [1])


def get_sacrebleu_signature(metric: Any, reference_counts: Iterable[int]) -> str:
    counts = set(map(int, reference_counts))
    metric.num_refs = counts.pop() if len(counts) == 1 else -1  # -1 means a variable count
    return str(metric.get_signature())


def compute_bleu_score(totals: FloatArray) -> float:
    output_length, reference_length, *counts = map(round, totals.tolist())
    correct, total = counts[:MAX_NGRAM_ORDER], counts[MAX_NGRAM_ORDER:]
    return BLEU.compute_bleu(
        correct, total, output_length, reference_length, smooth_method="exp"
    ).score


def _select_bleu_metric(references: Sequence[str]) -> BLEU:
    """Return BLEU with the `char` or the default `13a` tokenizer, depending on `references`.

    Use `char` if over 25% of their characters match `UNSPACED_CHARACTER`, because `13a` would treat
    a sentence without word spacing as one token.
    """
    text = "".join(references)
    return _get_bleu_metric(
        "char" if len(UNSPACED_CHARACTER.findall(text)) > len(text) / 4 else "13a"
    )


@cache  # reuses each instance's internal cache of tokenized texts
def _get_bleu_metric(tokenizer: str) -> BLEU:
    return BLEU(tokenize=tokenizer)


def _compute_row_statistics(
    outputs: Sequence[str], references: Sequence[str], groups: ReferenceGroups
) -> FloatArray:
    metric = _select_bleu_metric(references)
    output_tokens, reference_tokens = (
        [metric.tokenizer(text).split() for text in texts] for texts in (outputs, references)
    )
    output_lengths, reference_lengths = get_lengths(output_tokens), get_lengths(reference_tokens)

    def score_lengths(output_indices: IntArray, reference_indices: IntArray) -> FloatArray:
        # The 0.25 offset breaks ties in favour of the shorter reference.
        return -np.abs(
            reference_lengths[reference_indices] - output_lengths[output_indices, None] + 0.25
        )

    closest_lengths = reference_lengths[groups.find_best_references(score_lengths).indices]
    tables = groups.build_ngram_tables(output_tokens, reference_tokens, MAX_NGRAM_ORDER)
    correct = [groups.count_reference_matches(*table) for table in tables]
    total = [(output_lengths - n).clip(min=0) for n in range(MAX_NGRAM_ORDER)]
    return np.column_stack([output_lengths, closest_lengths, *correct, *total]).astype(float)
