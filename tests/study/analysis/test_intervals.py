import numpy as np
import pytest

from counterspeech.study.analysis.intervals import Jackknife
from counterspeech.study.metrics.statistics import collect_mean_statistics

SKEWED_ROW_COUNTS = [106, 30, 20, 15, 12, 10, 7, 5, 4, 3, 1, 1]  # one fold of Italian CONAN


@pytest.mark.parametrize(
    "row_counts", [SKEWED_ROW_COUNTS, SKEWED_ROW_COUNTS * 5, [5] * 15], ids=["fold", "all", "even"]
)
def test_jackknife_interval_has_95_percent_coverage(row_counts):
    rng, messages = np.random.default_rng(0), np.repeat(np.arange(len(row_counts)), row_counts)
    message_ids, covered_count = messages.astype(str), 0
    jackknife = Jackknife({str(index): row_count for index, row_count in enumerate(row_counts)})
    for _ in range(1000):
        values = 50 + rng.normal(0, 3, len(row_counts))[messages] + rng.normal(0, 5, len(messages))
        estimate = jackknife.compute_estimate(collect_mean_statistics(message_ids, values))
        covered_count += estimate.low <= 50 <= estimate.high
    assert 925 <= covered_count <= 975


def test_jackknife_equals_t_interval_with_one_row_per_message():
    statistics = collect_mean_statistics(list("abcde"), [11, 12, 13, 14, 15])
    estimate = Jackknife(dict.fromkeys("abcde", 1)).compute_estimate(statistics)
    assert (estimate.low, estimate.high) == pytest.approx((11.0368, 14.9632), abs=1e-4)
