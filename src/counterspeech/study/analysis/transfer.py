"""The gold-pair equivalent of the silver data, and the gain from doubling the gold pairs."""

from collections.abc import Sequence
from typing import NamedTuple

from counterspeech.study.analysis.comparison import Comparison, ScoredSystem
from counterspeech.study.analysis.curves import BoundedValue, fit_curve
from counterspeech.study.analysis.intervals import Estimate
from counterspeech.study.metrics.registry import METRICS
from counterspeech.study.systems import GOLD_ONLY, HYBRID, TRANS


class DataTransferred(NamedTuple):
    system: ScoredSystem  # a system that was trained on silver pairs
    gain: Estimate | None  # its advantage over the gold-only model of the same gold size
    extra_pairs: BoundedValue  # the additional gold pairs that gold-only needs for the same gain
    is_extrapolated: bool


class DoublingGain(NamedTuple):
    system: ScoredSystem
    gain: Estimate
    # Set only for the largest size: the prediction from the smaller sizes minus the actual score.
    prediction_error: Estimate | None
    is_extrapolated: bool  # whether twice the size exceeds the largest that was trained

    def is_prediction_accurate(self, metric: str) -> bool | None:
        if not (error := self.prediction_error):
            return None
        return abs(error.value) <= max(error.half_width, METRICS[metric].margin)


def estimate_data_transferred(
    comparison: Comparison, metric: str, base: str = ""
) -> list[DataTransferred]:
    """Estimate how many additional gold pairs give the same `metric` gain as the silver data.

    Return one result per `TRANS` or `HYBRID` system on the base model `base`. The estimate inverts
    the gold-only learning curve, as in the "effective data transferred" of Hernandez et al. (2021).
    """
    curve, results = fit_curve(comparison.get_curve(GOLD_ONLY, base), metric), []
    for system in comparison.get_curve(TRANS, base) + comparison.get_curve(HYBRID, base):
        if not system.has_metric(metric):
            continue
        gold_only = comparison.find_system(GOLD_ONLY, system.size, base)
        gain = system.get_advantage_over(gold_only, metric) if gold_only else None
        extra_pairs, is_extrapolated = BoundedValue(), False
        if curve and curve.is_significantly_increasing:
            size = system.gold_size or curve.sizes[0]
            equivalent_size = curve.find_size_for_gain(
                gain or system.get_signed_score(metric) - curve.estimate_score(size), size
            )
            extra_pairs = BoundedValue(*(bound - system.gold_size for bound in equivalent_size))
            is_extrapolated = not curve.is_within_range(equivalent_size.value)
        results.append(DataTransferred(system, gain, extra_pairs, is_extrapolated))
    return results


def estimate_doubling_gains(systems: Sequence[ScoredSystem], metric: str) -> list[DoublingGain]:
    """Estimate the `metric` gain from doubling each nonzero gold size in `systems`.

    `systems` holds one kind of system, sorted by gold size. Return [] if no curve can be fitted.
    """
    curve, largest = fit_curve(systems, metric), systems[-1]
    if not curve:
        return []
    partial_curve = fit_curve([s for s in systems if s.gold_size < largest.gold_size], metric)
    error = (
        partial_curve.estimate_score(largest.gold_size) - largest.get_signed_score(metric)
        if partial_curve
        else None
    )
    return [
        DoublingGain(
            system,
            curve.estimate_gain(system.gold_size, 2 * system.gold_size),
            error if system is largest else None,
            not curve.is_within_range(2 * system.gold_size),
        )
        for system in systems
        if system.gold_size
    ]
