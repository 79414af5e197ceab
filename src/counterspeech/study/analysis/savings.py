"""The number of gold pairs that `HYBRID` needs to be non-inferior to `GOLD_ONLY` on all pairs.

Each bound is the gold size of a trained model. Only the point estimate is interpolated.
"""

import math
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from counterspeech.study.analysis.comparison import Comparison, ScoredSystem
from counterspeech.study.analysis.curves import fit_curve
from counterspeech.study.metrics.registry import HEADLINE_METRICS, METRICS
from counterspeech.study.runs import FULL
from counterspeech.study.systems import GOLD_ONLY, HYBRID, RANDOM, TRANS

REACHED = "reached"
NEEDS_MORE = "needs more"
NOT_REACHED = "not reached"
CANNOT_TELL = "cannot tell"
MAIN_METRICS = [metric.name for metric in HEADLINE_METRICS if metric.margin]


class Advantage(NamedTuple):
    """The score of hybrid at `gold_size` minus that of gold-only trained on all pairs.

    `value` is positive if hybrid is better. `low` and `high` are its 95% confidence bounds.
    """

    gold_size: int
    low: float
    value: float
    high: float


class Saving(NamedTuple):
    """The gold pairs that hybrid needs to be non-inferior to gold-only on `metric`.

    Gold-only is trained on `full_pairs` pairs. The field names are columns of `savings.csv`.
    """

    metric: str
    answer: str
    reason: str
    full_pairs: int
    pairs: float = math.nan
    pairs_low: float = math.nan  # the largest gold size at which hybrid is inferior
    pairs_high: float = math.nan  # hybrid is non-inferior at this gold size and all larger ones

    @property
    def saved_fractions(self) -> tuple[float, float, float]:
        """The fraction of gold pairs saved, `1 - pairs / full_pairs`, as (value, low, high)."""
        required_pairs = (self.pairs, self.pairs_high, self.pairs_low)
        value, low, high = (1 - pairs / self.full_pairs for pairs in required_pairs)
        return value, low, high


def find_savings(comparison: Comparison, base: str = "") -> dict[str, Saving]:
    """Return a `Saving` for each measured metric in `MAIN_METRICS`, on the base model `base`.

    Return {} if `comparison` has no hybrid system, or no gold-only system at size `FULL`.
    """
    reference = comparison.find_system(GOLD_ONLY, FULL, base)
    if not reference or not comparison.get_curve(HYBRID, base):
        return {}
    curve, savings = comparison.get_curve(TRANS, base) + comparison.get_curve(HYBRID, base), {}
    for metric in filter(reference.has_metric, MAIN_METRICS):
        estimates = [
            (system.gold_size, system.get_advantage_over(reference, metric)) for system in curve
        ]
        advantages = [
            Advantage(size, estimate.low, estimate.value, estimate.high)
            for size, estimate in estimates
        ]
        reference_defect = _find_reference_defect(comparison, reference, metric)
        savings[metric] = estimate_pairs_saved(
            metric, advantages, reference.gold_size, reference_defect
        )
    return savings


def estimate_pairs_saved(
    metric: str,
    advantages: Sequence[Advantage],
    full_pairs: int,
    reference_defect: str = "",
) -> Saving:
    """Estimate the minimum gold size at which hybrid is non-inferior to gold-only on `full_pairs`.

    `advantages` must be sorted by gold size. Hybrid is non-inferior ("level" in the report) where
    `Advantage.low` exceeds `-METRICS[metric].margin`. If `reference_defect` is non-empty, the
    answer is never `REACHED`, and that string is the reason unless the answer is `NOT_REACHED`.
    """
    margin = METRICS[metric].margin
    non_inferior = list(takewhile(lambda point: point.low > -margin, reversed(advantages)))[::-1]
    inferior = [point for point in advantages if point.high < 0 and point.low <= -margin]
    low = inferior[-1].gold_size if inferior else math.nan
    if non_inferior and not reference_defect:
        high = non_inferior[0].gold_size
        within_bounds = [
            point for point in advantages if not point.gold_size < low and point.gold_size <= high
        ]
        return Saving(
            metric, REACHED, "", full_pairs, _find_zero_crossing(within_bounds), low, high
        )
    if low >= full_pairs:
        reason = "hybrid is clearly behind even with all the pairs"
        return Saving(metric, NOT_REACHED, reason, full_pairs, pairs_low=low)
    reason = "at its largest size, hybrid is neither clearly level nor clearly behind"
    if reference_defect:
        reason = reference_defect
    elif low == advantages[-1].gold_size:
        reason = "no larger hybrid was trained"
    return Saving(metric, NEEDS_MORE if low > 0 else CANNOT_TELL, reason, full_pairs, pairs_low=low)


def _find_reference_defect(comparison: Comparison, reference: ScoredSystem, metric: str) -> str:
    """Return the reason why `reference` is not a valid baseline on `metric`, or "" if it is.

    It must be significantly better than the `RANDOM` system, and the gold-only learning curve must
    increase significantly. At least one of these two conditions must be testable.
    """
    random_baseline = comparison.get_largest_system(RANDOM)
    has_baseline = random_baseline is not None and random_baseline.has_metric(metric)
    if random_baseline and has_baseline:
        advantage = reference.get_advantage_over(random_baseline, metric)
        if not advantage.is_significantly_positive:
            return "the gold-only model is not clearly better than a random training reply"
    if curve := fit_curve(comparison.get_curve(GOLD_ONLY, reference.base), metric):
        is_flat = not curve.is_significantly_increasing
        return "the gold-only model does not clearly improve with more pairs" if is_flat else ""
    return "" if has_baseline else "one gold size cannot show that the gold-only model improves"


def _find_zero_crossing(advantages: Sequence[Advantage]) -> float:
    """Return the gold size above which all `advantages` are >= 0, interpolated in log(size).

    Return the largest size if its advantage is negative, or NaN if the crossing follows size 0.
    """
    non_negative_count = len(list(takewhile(lambda point: point.value >= 0, reversed(advantages))))
    if not non_negative_count:
        return advantages[-1].gold_size
    if non_negative_count == len(advantages):
        return advantages[0].gold_size
    before, after = advantages[-non_negative_count - 1], advantages[-non_negative_count]
    if not before.gold_size:
        return math.nan  # log(0) is undefined
    fraction = before.value / (before.value - after.value)
    return float(before.gold_size * (after.gold_size / before.gold_size) ** fraction)
