import math
from collections import Counter

import pytest

from counterspeech.study.analysis.transfer import estimate_data_transferred, estimate_doubling_gains
from tests.support.scored_runs import simulate_comparison


def test_data_transferred_and_doubling_intervals_cover_true_values():
    covered_counts = Counter()
    for seed in range(100):
        comparison = simulate_comparison(seed, worth=200)
        for row in estimate_data_transferred(comparison, "bits_per_char"):
            covered_counts[row.system.label] += row.extra_pairs.low <= 200 <= row.extra_pairs.high
        doubling = estimate_doubling_gains(comparison.get_curve("gold-only"), "bits_per_char")[-1]
        covered_counts["doubling"] += (
            doubling.gain.low <= 0.5 * (1000**-0.3 - 2000**-0.3) <= doubling.gain.high
        )
        covered_counts["prediction"] += doubling.is_prediction_accurate("bits_per_char")
    assert len(covered_counts) == 7
    assert min(covered_counts.values()) >= 89, covered_counts


def test_curve_estimates_reject_flat_and_discontinuous_curves():
    flat_estimates = [
        estimate_data_transferred(
            simulate_comparison(seed, 200, compute_loss=lambda n: 1), "bits_per_char"
        )
        for seed in range(40)
    ]
    assert sum(not all(map(math.isnan, rows[1].extra_pairs)) for rows in flat_estimates) <= 3
    discontinuous = simulate_comparison(
        0, 0, compute_loss=lambda n: 1 + 0.5 * n**-0.3 + 0.03 * (n >= 1000)
    )
    doubling = estimate_doubling_gains(discontinuous.get_curve("gold-only"), "bits_per_char")[-1]
    assert doubling.prediction_error.value == pytest.approx(0.03, abs=0.008)
    assert doubling.is_prediction_accurate("bits_per_char") is False
