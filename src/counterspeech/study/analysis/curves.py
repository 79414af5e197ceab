"""A saturating power law, fitted to a system's scores as its learning curve.

score = a + b * (1 - size ** -exponent) / exponent. As the exponent approaches 0, this becomes
linear in log(size), which is the only model that two sizes can determine. Each jackknife replicate
is fitted separately, so the intervals include the uncertainty of the fit.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from counterspeech.core.arrays import FloatArray
from counterspeech.study.analysis.comparison import ScoredSystem
from counterspeech.study.analysis.intervals import Estimate, compute_half_widths
from counterspeech.study.metrics.registry import METRICS

EXPONENTS = np.linspace(0.001, 1, 1000)
MAX_EXTRAPOLATION_FACTOR = 10  # the curve is evaluated up to this multiple of the largest size
_SIZE_GRID_POINTS = 2000


class BoundedValue(NamedTuple):
    """A point estimate and its lower and upper bounds. Each is NaN if it cannot be estimated."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan


class LearningCurve:
    def __init__(self, systems: Sequence[ScoredSystem], metric: str) -> None:
        """Fit the curve to the `metric` scores of `systems`, negated if lower is better.

        Row 0 of each parameter array is the fit to all messages. The other rows are the fits to the
        jackknife replicates.
        """
        self.sizes = np.array([system.gold_size for system in systems], dtype=float)
        estimates = [system.get_signed_score(metric) for system in systems]
        self.metric = METRICS[metric]
        self.degrees_of_freedom = min(estimate.degrees_of_freedom for estimate in estimates)
        scores = np.column_stack(list(map(_stack_value_and_replicates, estimates)))
        exponents = EXPONENTS if len(systems) > 2 else EXPONENTS[:1]
        regressors = self._transform_sizes(self.sizes, exponents[:, None])
        centred = regressors - regressors.mean(axis=1, keepdims=True)
        products, sums_of_squares = scores @ centred.T, (centred**2).sum(axis=1)
        best = (products**2 / sums_of_squares).argmax(axis=1)  # minimizes the squared error
        self.exponents = exponents[best, None]
        self.slopes = (products[np.arange(len(best)), best] / sums_of_squares[best])[:, None]
        fitted = self.slopes * regressors[best]
        self.intercepts = (scores - fitted).mean(axis=1, keepdims=True)

    def estimate_score(self, size: float) -> Estimate:
        value, *replicates = self._predict_scores(np.array([size]))[:, 0]
        return Estimate(
            float(value),
            np.array(replicates),
            self.degrees_of_freedom,
            resolution=self.metric.resolution,
        )

    def estimate_gain(self, from_size: float, to_size: float) -> Estimate:
        return self.estimate_score(to_size) - self.estimate_score(from_size)

    @property
    def is_significantly_increasing(self) -> bool:
        """Whether the fitted gain over `sizes` is significantly positive and >= `metric.margin`."""
        rise = self.estimate_gain(self.sizes[0], self.sizes[-1])
        return rise.is_significantly_positive and rise.value >= self.metric.margin

    def is_within_range(self, size: float) -> bool:
        return bool(self.sizes[0] <= size <= self.sizes[-1])

    def find_size_for_gain(self, gain: Estimate, from_size: float) -> BoundedValue:
        """Return the gold size whose fitted score exceeds that at `from_size` by `gain`.

        The result has 95% confidence bounds. A value is NaN if it is outside the search range, from
        1 to `MAX_EXTRAPOLATION_FACTOR` times the largest size.
        """
        sizes = np.geomspace(1, MAX_EXTRAPOLATION_FACTOR * self.sizes[-1], _SIZE_GRID_POINTS)
        residuals = (
            self._predict_scores(sizes)
            - self._predict_scores(np.array([from_size]))
            - _stack_value_and_replicates(gain)[:, None]
        )
        half_widths = compute_half_widths(residuals[1:], self.degrees_of_freedom)

        def find_first_size(mask: NDArray[np.bool_]) -> float:
            return float(sizes[mask.argmax()]) if mask.any() and not mask[0] else math.nan

        is_too_large = np.logical_and.accumulate((residuals[0] > half_widths)[::-1])[::-1]
        return BoundedValue(
            find_first_size(residuals[0] >= 0),
            find_first_size(residuals[0] >= -half_widths),
            find_first_size(is_too_large),
        )

    def _predict_scores(self, sizes: FloatArray) -> FloatArray:
        return self.intercepts + self.slopes * self._transform_sizes(sizes, self.exponents)

    def _transform_sizes(self, sizes: FloatArray, exponents: FloatArray) -> FloatArray:
        return (1 - (sizes / self.sizes[0]) ** -exponents) / exponents


def fit_curve(systems: Sequence[ScoredSystem], metric: str) -> LearningCurve | None:
    """Fit a learning curve to the `systems` that have a nonzero gold size and a `metric` score.

    Return None if they have fewer than two distinct gold sizes.
    """
    by_size = {s.gold_size: s for s in systems if s.gold_size and s.has_metric(metric)}
    return LearningCurve(list(by_size.values()), metric) if len(by_size) > 1 else None


def _stack_value_and_replicates(estimate: Estimate) -> FloatArray:
    return np.array([estimate.value, *estimate.replicates])
