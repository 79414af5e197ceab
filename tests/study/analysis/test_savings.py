import math

import numpy as np
import pytest

from counterspeech.study.analysis.claims import describe_saving
from counterspeech.study.analysis.comparison import Comparison
from counterspeech.study.analysis.savings import Advantage, estimate_pairs_saved, find_savings
from tests.support.scored_runs import build_scored_run, simulate_comparison


@pytest.mark.parametrize(
    ("advantages", "expected_answer", "expected_pairs"),
    [
        ([(100, -3, -2, -1), (400, 0, 2, 3), (900, 1, 3, 5)], "reached", (200, 100, 400)),
        ([(100, -0.4, 0, 0.4), (1000, -0.4, 0, 0.4)], "reached", (100, None, 100)),
        ([(0, -3, -2, -1), (1000, 8, 9, 10)], "reached", (None, 0, 1000)),
        ([(300, -0.97, -0.5, -0.02), (1000, -1, 0, 1)], "needs more", (None, 300, None)),
        ([(100, -3, -2, -1), (300, -3, -2, -1)], "needs more", (None, 300, None)),
        ([(100, -3, -2, -1), (1000, -3, -2, -1)], "not reached", (None, 1000, None)),
        ([(100, 1, 2, 3), (1000, -1, 1, 3)], "cannot tell", (None, None, None)),
    ],
)
def test_estimate_pairs_saved_uses_trained_sizes_as_bounds(
    advantages, expected_answer, expected_pairs
):
    saving = estimate_pairs_saved("bleu", [Advantage(*advantage) for advantage in advantages], 1000)
    assert saving.answer == expected_answer
    assert tuple(None if math.isnan(x) else x for x in saving[4:]) == expected_pairs
    assert "nan" not in describe_saving(saving)


@pytest.mark.parametrize(
    ("worth", "expected_bounds"), [(0, (300, 1000)), (550, (100, 300)), (3000, (-1, 0))]
)
def test_find_savings_brackets_true_gold_size(worth, expected_bounds):
    for seed in range(20):
        saving = find_savings(simulate_comparison(seed, worth, noise=0.002))["bits_per_char"]
        assert saving.answer == "reached"  # equal systems are non-inferior
        assert (np.nan_to_num(saving.pairs_low, nan=-1), saving.pairs_high) == expected_bounds


def test_find_savings_is_inconclusive_if_reference_is_at_chance():
    runs = [
        build_scored_run("ita", "full"),
        build_scored_run("hybrid", "100", quality=0.7),
        build_scored_run("random", "full"),
    ]
    assert {saving.answer for saving in find_savings(Comparison(runs)).values()} == {"cannot tell"}
