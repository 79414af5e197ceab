"""Output length in words, and the fractions of outputs that are empty, truncated or echoes.

An output is an echo if over `ECHO_THRESHOLD` of its distinct words occur in its message.
"""

from counterspeech.core.text import split_words
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.statistics import MessageStatistics

ECHO_THRESHOLD = 0.6


def is_echo(output: str, message: str) -> bool:
    """Return whether over `ECHO_THRESHOLD` of the distinct words in `output` are in `message`."""
    output_words = set(split_words(output))
    return len(output_words.intersection(split_words(message))) > ECHO_THRESHOLD * len(output_words)


def measure_echo_rate(evaluation: Evaluation) -> MessageStatistics:
    return evaluation.average_values(
        list(map(is_echo, evaluation.outputs, evaluation.messages, strict=True))
    )


def measure_empty_rate(evaluation: Evaluation) -> MessageStatistics:
    return evaluation.average_values([not output for output in evaluation.outputs])


def measure_unfinished_rate(evaluation: Evaluation) -> MessageStatistics | None:
    if evaluation.finished is None:
        return None
    return evaluation.average_values([not finished for finished in evaluation.finished])


def measure_length(evaluation: Evaluation) -> MessageStatistics:
    return evaluation.average_values([len(split_words(output)) for output in evaluation.outputs])
