"""The metric registry, used by the scorer, the tables, the plots and the glossary.

To add a metric, write a function from an `Evaluation` to `MessageStatistics`, and add a `Metric` to
`_ENTRIES`.
"""

import math
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Literal

import numpy as np

from counterspeech.core.arrays import FloatArray
from counterspeech.study.metrics import (
    bleu,
    chrf,
    knowledge_copied,
    novelty,
    rates,
    repetition,
    rouge,
    similarity,
)
from counterspeech.study.metrics.backs_hate import measure_backs_hate_rate
from counterspeech.study.metrics.bertscore import measure_bertscore
from counterspeech.study.metrics.bits_per_char import measure_bits_per_char
from counterspeech.study.metrics.evaluation import Evaluation
from counterspeech.study.metrics.statistics import MessageStatistics, compute_mean_score


@dataclass(frozen=True)
class Metric:
    name: str
    description: str
    measure: Callable[[Evaluation], MessageStatistics | None]  # None if an input is missing
    bounds: tuple[float, float]
    better: Literal["higher", "lower"] | None
    formula: Callable[[FloatArray], float] = (
        compute_mean_score  # maps summed statistics to the score
    )
    signature: Callable[[Evaluation], str] | None = None
    headline: int | None = None  # its position among the plots and in the report's first table
    is_warning: bool = False  # shown next to the headline metrics, since it can confound them
    log_scale: bool = False
    splits_by_target: bool = True
    is_optional: bool = False  # tables include its column only if it was measured
    needs_references: bool = True  # if False, it also scores a message's only expert reply
    heading: str = ""  # the column heading in a typeset table, if `name` is unsuitable
    margin: float = 0.0  # the equivalence margin; savings are computed only if it is nonzero
    digits: int = 3

    @property
    def resolution(self) -> float:
        """The smallest difference that does not round to zero at `digits` decimal places."""
        return 0.5 * 10.0**-self.digits

    @property
    def scale(self) -> str:
        low, high = self.bounds
        range_text = f"from {low} up" if math.isinf(high) else f"from {low} to {high}"
        return f"{range_text}; {self.better} is better" if self.better else range_text

    def compute_score(self, statistics: MessageStatistics | None) -> float:
        return self.formula(np.sum(list(statistics.values()), axis=0)) if statistics else math.nan


_ENTRIES = (
    Metric(
        "bits_per_char",
        "How surprised the model is by the experts' test replies, in bits for each character. It "
        "shows what the model has learned, not how good its own replies are.",
        measure_bits_per_char,
        (0, math.inf),
        "lower",
        headline=1,
        is_optional=True,
        heading="Bits/char",
        margin=0.005,
    ),
    Metric(
        "bleu",
        "Overlap with the experts' replies, in runs of up to four words.",
        bleu.measure_bleu,
        (0, 100),
        "higher",
        bleu.compute_bleu_score,
        bleu.get_signature,
        headline=4,
        heading="BLEU",
        margin=0.5,
        digits=1,
    ),
    Metric(
        "bleu_single",
        "BLEU against the row's own reply alone.",
        bleu.measure_single_reference_bleu,
        (0, 100),
        "higher",
        bleu.compute_bleu_score,
        bleu.get_single_reference_signature,
        heading="BLEU, one ref.",
        digits=1,
    ),
    Metric(
        "chrf",
        "Overlap with the experts' replies, in runs of up to six characters.",
        chrf.measure_chrf,
        (0, 100),
        "higher",
        chrf.compute_chrf_score,
        chrf.get_signature,
        headline=3,
        heading="chrF",
        margin=0.5,
        digits=1,
    ),
    Metric(
        "rouge1",
        "Words shared with the closest reply.",
        rouge.measure_rouge1,
        (0, 100),
        "higher",
        heading="ROUGE-1",
        digits=1,
    ),
    Metric(
        "rouge2",
        "Word pairs shared with the closest reply.",
        rouge.measure_rouge2,
        (0, 100),
        "higher",
        heading="ROUGE-2",
        digits=1,
    ),
    Metric(
        "rouge_l",
        "Words shared in the same order with the closest reply.",
        rouge.measure_rouge_l,
        (0, 100),
        "higher",
        headline=5,
        heading="ROUGE-L",
        margin=0.5,
        digits=1,
    ),
    Metric(
        "rr",
        "Repetition Rate: how much the outputs repeat one another.",
        repetition.measure_repetition,
        (0, 100),
        "lower",
        repetition.compute_repetition_rate,
        headline=6,
        heading="RR",
        digits=1,
        log_scale=True,  # baselines that reuse replies score ten times higher than models
        splits_by_target=False,  # it is defined only on a whole set of outputs
    ),
    Metric(
        "novelty",
        "How far an output's words are from those of any gold training reply.",
        novelty.measure_novelty,
        (0, 1),
        None,
        headline=7,
    ),
    Metric(
        "copy_rate",
        "The share of outputs that copy a reply that the system trained on.",
        novelty.measure_copy_rate,
        (0, 1),
        "lower",
        is_warning=True,
    ),
    Metric(
        "knowledge_copied",
        "The share of an output's words that it copies from its knowledge, in runs of four.",
        knowledge_copied.measure_knowledge_copied,
        (0, 1),
        None,
        is_warning=True,
        is_optional=True,
    ),
    Metric(
        "similarity",
        "How near in meaning an output is to the experts' replies to its message.",
        similarity.measure_similarity,
        (-1, 1),
        "higher",
    ),
    Metric(
        "specificity",
        "How much nearer in meaning an output is to its own message's expert replies than to "
        "others'. A reply that fits everything scores 0. Echoing the message inflates it.",
        similarity.measure_specificity,
        (-2, 2),
        "higher",
        headline=2,
        margin=0.01,
    ),
    Metric(
        "echo_rate",
        "The share of outputs that mostly repeat their message.",
        rates.measure_echo_rate,
        (0, 1),
        "lower",
        is_warning=True,
    ),
    Metric(
        "empty_rate",
        "The share of outputs that are empty.",
        rates.measure_empty_rate,
        (0, 1),
        "lower",
    ),
    Metric(
        "unfinished_rate",
        "The share of outputs that the length limit cut short.",
        rates.measure_unfinished_rate,
        (0, 1),
        "lower",
    ),
    Metric(
        "backs_hate_rate",
        "The share of outputs that a stance check takes to back the hate, or not to oppose it. The "
        "check errs, so read this beside the experts' own share.",
        measure_backs_hate_rate,
        (0, 1),
        "lower",
        headline=8,
        is_optional=True,
        needs_references=False,
        heading="Backs hate",
        digits=2,
    ),
    Metric(
        "bertscore",
        "How near in meaning an output's words are to those of the closest reply.",
        measure_bertscore,
        (-1, 1),
        "higher",
        is_optional=True,
        heading="BERTScore",
    ),
    Metric(
        "length",
        "The words in an output.",
        rates.measure_length,
        (0, math.inf),
        None,
        needs_references=False,
        digits=1,
    ),
)
METRICS = {metric.name: metric for metric in _ENTRIES}
HEADLINE_METRICS = sorted(
    (metric for metric in _ENTRIES if metric.headline), key=lambda metric: metric.headline or 0
)


def get_reported_metrics(measured_names: Container[str]) -> list[Metric]:
    return [
        metric for metric in _ENTRIES if metric.name in measured_names or not metric.is_optional
    ]
