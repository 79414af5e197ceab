"""95% confidence intervals from a leave-one-message-out jackknife.

The number of pairs per message is highly skewed, which makes percentile bootstrap intervals too
narrow. The bootstrap also biases the repetition rate (RR), which would count a message that is
sampled twice as repetition.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import stdtrit

from counterspeech.core.arrays import FloatArray
from counterspeech.study.metrics.registry import Metric
from counterspeech.study.metrics.statistics import MessageStatistics, compute_mean_score

MAX_GROUPS = 200  # with more messages than this, a replicate omits a group of messages


@dataclass(frozen=True)
class Estimate:
    value: float
    replicates: FloatArray
    degrees_of_freedom: float
    bounds: tuple[float, float] = (-math.inf, math.inf)
    resolution: float = 0.0  # a smaller difference is reported as zero, so it is never significant
    message_count: int = 0  # the test messages that the value was measured on

    def __sub__(self, other: Estimate) -> Estimate:
        """Return the paired difference `self - other`. Both must come from the same jackknife."""
        return Estimate(
            self.value - other.value,
            self.replicates - other.replicates,
            min(self.degrees_of_freedom, other.degrees_of_freedom),
            resolution=max(self.resolution, other.resolution),
        )

    def __neg__(self) -> Estimate:
        low, high = self.bounds
        return replace(self, value=-self.value, replicates=-self.replicates, bounds=(-high, -low))

    @property
    def half_width(self) -> float:
        return float(compute_half_widths(self.replicates, self.degrees_of_freedom))

    @property
    def is_significantly_positive(self) -> bool:
        return self.low > 0 and self.value >= self.resolution

    @property
    def is_significantly_negative(self) -> bool:
        return (-self).is_significantly_positive

    @property
    def is_significant(self) -> bool:
        """Whether the interval excludes zero and `abs(value)` is at least `resolution`."""
        return self.is_significantly_positive or self.is_significantly_negative

    @property
    def low(self) -> float:
        return float(np.clip(self.value - self.half_width, *self.bounds))

    @property
    def high(self) -> float:
        return float(np.clip(self.value + self.half_width, *self.bounds))


class Jackknife:
    def __init__(self, row_count_by_message: Mapping[str, float]) -> None:
        self.row_count_by_message = row_count_by_message
        self.group_by_message = {
            message: index % MAX_GROUPS
            for index, message in enumerate(sorted(row_count_by_message))
        }
        self.group_count = min(len(row_count_by_message), MAX_GROUPS)

    def estimate_metric(self, statistics: MessageStatistics, metric: Metric) -> Estimate:
        estimate = self.compute_estimate(statistics, metric.formula, metric.bounds)
        return replace(estimate, resolution=metric.resolution)

    def compute_estimate(
        self,
        statistics: MessageStatistics,
        formula: Callable[[FloatArray], float] = compute_mean_score,
        bounds: tuple[float, float] = Estimate.bounds,
    ) -> Estimate:
        """Apply `formula` to the sum of `statistics`, and to each jackknife replicate of that sum.

        The confidence interval is clipped to `bounds`. Messages without statistics add no degrees
        of freedom. With only one message, the replicates are NaN, so there is no interval.
        """
        messages = [
            message
            for message in sorted(self.group_by_message.keys() & statistics.keys())
            if formula is not compute_mean_score or any(statistics[message])
        ]
        if not messages:
            return Estimate(math.nan, np.full(self.group_count, math.nan), math.nan)
        total = np.sum(list(statistics.values()), axis=0)
        replicate_totals = np.tile(total, (self.group_count, 1))
        row_counts = np.zeros(self.group_count)
        for message in messages:
            replicate_totals[self.group_by_message[message]] -= statistics[message]
            row_counts[self.group_by_message[message]] += self.row_count_by_message[message]
        # Kish's effective sample size: unequal groups carry less information than equal ones.
        degrees_of_freedom = min(
            float(row_counts.sum() ** 2 / (row_counts**2).sum()),
            int(np.count_nonzero(row_counts)) - 1,
        )
        replicates = np.array(
            [formula(row) if degrees_of_freedom else math.nan for row in replicate_totals]
        )
        return Estimate(
            formula(total), replicates, degrees_of_freedom, bounds, message_count=len(messages)
        )


def compute_half_widths(replicates: FloatArray, degrees_of_freedom: float) -> FloatArray:
    """Return the half-widths of 95% intervals. Axis 0 of `replicates` indexes the replicates."""
    count = len(replicates)
    variance = (count - 1 if count > 1 else math.nan) * replicates.var(axis=0)
    return stdtrit(degrees_of_freedom, 0.975) * np.sqrt(variance)
