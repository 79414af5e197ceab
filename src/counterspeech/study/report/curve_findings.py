"""Report text on the gold-pair equivalent of silver data and the gain from doubling gold pairs."""

import math
from collections.abc import Sequence

from counterspeech.study.analysis.claims import describe_saving
from counterspeech.study.analysis.comparison import Comparison, ScoredSystem
from counterspeech.study.analysis.curves import fit_curve
from counterspeech.study.analysis.intervals import Estimate
from counterspeech.study.analysis.savings import CANNOT_TELL, find_savings
from counterspeech.study.analysis.transfer import (
    DataTransferred,
    estimate_data_transferred,
    estimate_doubling_gains,
)
from counterspeech.study.metrics.registry import METRICS
from counterspeech.study.report.formats import format_interval
from counterspeech.study.systems import GOLD_ONLY

MIN_SIZES_TO_EXTRAPOLATE = 3  # two sizes fit any line exactly, so nothing checks the fit


def describe_data_transferred(comparison: Comparison, metric: str, base: str) -> list[str]:
    rows, paragraphs = estimate_data_transferred(comparison, metric, base), []
    curve = fit_curve(comparison.get_curve(GOLD_ONLY, base), metric)
    is_increasing = curve is not None and curve.is_significantly_increasing
    can_extrapolate = curve is not None and len(curve.sizes) >= MIN_SIZES_TO_EXTRAPOLATE
    estimates = [_format_equivalent_pairs(row, can_extrapolate) for row in rows]
    if is_increasing and not all(text.startswith(CANNOT_TELL) for text in estimates):
        amounts = [
            f"with {row.system.gold_size or 'no'} gold pairs, {text}"
            for row, text in zip(rows, estimates, strict=True)
        ]
        paragraphs.append(
            f"By {metric}, silver helps {rows[-1].system.name} as much as this many more expert "
            f"pairs would: {'; '.join(amounts)}."
        )
    elif rows and (gain := rows[-1].gain):
        cause = (
            "the estimates are too uncertain"
            if is_increasing
            else "the gold-only model must clearly improve with more"
        )
        paragraphs.append(
            f"By {metric}, {rows[-1].system.label} is {describe_advantage(gain)} the same model "
            f"without silver. It cannot tell how many pairs that is worth: {cause}."
        )
    if saving := find_savings(comparison, base).get(metric):
        paragraphs.append(
            f"Against the gold-only model with all the pairs, {describe_saving(saving)}. Level "
            f"means ahead, or behind by less than {METRICS[metric].margin}."
        )
    return paragraphs


def describe_doubling_gains(comparison: Comparison, metric: str) -> list[str]:
    curves = [curve for curve in comparison.get_curves() if not curve[0].definition.is_baseline]
    paragraphs = [text for curve in curves if (text := _describe_doubling_gain(curve, metric))]
    return paragraphs or ["It cannot tell from one gold size. Put three or more in gold_sizes."]


def describe_advantage(advantage: Estimate) -> str:
    if advantage.is_significantly_positive:
        return "clearly better than"
    return "clearly worse than" if advantage.is_significantly_negative else "not clearly apart from"


def _format_equivalent_pairs(row: DataTransferred, can_extrapolate: bool) -> str:
    """Format `row.extra_pairs`, or return CANNOT_TELL if it or `row.gain` is not significant.

    An extrapolated value is labelled as such if `can_extrapolate` is true, and is otherwise
    replaced by "cannot tell" and the reason.
    """
    pairs = row.extra_pairs
    if not (pairs.low > 0 or pairs.high < 0) or (row.gain and not row.gain.is_significant):
        return CANNOT_TELL
    if row.is_extrapolated and not can_extrapolate:
        return f"{CANNOT_TELL}, as it lies outside the two sizes that were trained"
    text = format_interval(*("" if math.isnan(value) else f"{value:z.0f}" for value in pairs))
    return (
        f"{text}, extrapolated beyond the sizes that were trained" if row.is_extrapolated else text
    )


def _describe_doubling_gain(systems: Sequence[ScoredSystem], metric: str) -> str:
    """Describe the `metric` gain from doubling the largest gold size in `systems`.

    Return "" if fewer than two nonzero gold sizes have a `metric` score.
    """
    curve = fit_curve(systems, metric)
    if not curve:
        return ""
    row = estimate_doubling_gains(systems, metric)[-1]
    name, gain, digits = row.system.name, row.gain, METRICS[metric].digits
    smallest, largest = (f"{size:.0f}" for size in curve.sizes[[0, -1]])
    if not curve.is_significantly_increasing:
        rise = curve.estimate_gain(curve.sizes[0], curve.sizes[-1])
        if rise.is_significantly_negative and -rise.value >= METRICS[metric].margin:
            return f"No for {name}: {metric} is worse with {largest} pairs than with {smallest}."
        return (
            f"It cannot tell for {name}: {metric} does not clearly improve from {smallest} to "
            f"{largest} pairs."
        )
    if len(curve.sizes) < MIN_SIZES_TO_EXTRAPOLATE:
        return (
            f"It cannot tell for {name}: {metric} improves from {smallest} to {largest} pairs, but "
            "two sizes cannot be extrapolated. Put three or more in gold_sizes."
        )
    verdict = "Probably" if gain.is_significantly_positive else "Not clearly"
    validation_note = (
        "The smaller sizes predict the largest well."
        if row.is_prediction_accurate(metric)
        else "The smaller sizes do not predict the largest, so take this as rough."
    )
    return (
        f"{verdict} for {name}: extrapolated beyond the sizes that were trained, doubling its "
        f"{row.system.gold_size} pairs would improve {metric} by {gain.value:z.{digits}f} "
        f"({gain.low:z.{digits}f} to {gain.high:z.{digits}f}). {validation_note}"
    )
