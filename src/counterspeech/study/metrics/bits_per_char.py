"""A model's loss on the reference replies in bits per character, comparable across tokenizers."""

from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.statistics import MessageStatistics


def measure_bits_per_char(evaluation: Evaluation) -> MessageStatistics | None:
    if not any(evaluation.bits):
        return None
    rows = zip(evaluation.bits, evaluation.replies, strict=True)
    return evaluation.sum_statistics(
        [(0, 0) if bits is None else (bits, len(reply)) for bits, reply in rows]
    )
