"""The fraction of an output's words that are copied from its row's `knowledge` texts.

Such copying increases n-gram overlap metrics.
"""

import math
from collections.abc import Sequence

from counterspeech.core.text import split_words
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.statistics import MessageStatistics

NGRAM_ORDER = 4  # in words


def measure_knowledge_copied(evaluation: Evaluation) -> MessageStatistics | None:
    if not any(evaluation.knowledge):
        return None
    return evaluation.average_values(
        list(map(compute_copied_fraction, evaluation.outputs, evaluation.knowledge, strict=True))
    )


def compute_copied_fraction(output: str, knowledge: Sequence[str]) -> float:
    """Return the fraction of the words in `output` covered by n-grams that occur in `knowledge`.

    The order n is `NGRAM_ORDER`, or the word count of `output` if that is smaller. Return NaN if
    `output` or `knowledge` has no words.
    """
    output_words, knowledge_words = split_words(output), split_words(" ".join(knowledge))
    if not output_words or not knowledge_words:
        return math.nan
    size = min(NGRAM_ORDER, len(output_words))
    knowledge_ngrams = {
        tuple(knowledge_words[start : start + size]) for start in range(len(knowledge_words))
    }
    match_starts = [
        start
        for start in range(len(output_words) - size + 1)
        if tuple(output_words[start : start + size]) in knowledge_ngrams
    ]
    return len({start + offset for start in match_starts for offset in range(size)}) / len(
        output_words
    )
