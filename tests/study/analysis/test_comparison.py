from counterspeech.core.pairs import Pair
from counterspeech.study.analysis.claims import evaluate_claims
from counterspeech.study.analysis.comparison import Comparison, group_by_target
from counterspeech.study.metrics.registry import METRICS
from counterspeech.study.metrics.scorer import score_outputs
from counterspeech.study.metrics.statistics import collect_mean_statistics
from tests.support.scored_runs import MESSAGES, build_scored_run


def test_comparison_gives_zero_difference_for_identical_systems():
    test_pairs = [
        Pair(message, message, f"a b c d {message} {n}") for message in MESSAGES for n in range(2)
    ]
    statistics = score_outputs(test_pairs, [f"a b c d m{n}" for n in range(40)]).statistics
    comparison = Comparison(
        [build_scored_run(name, "full", statistics=statistics) for name in ("ita", "hybrid")]
    )
    for metric in set(METRICS) & statistics.keys():
        difference = comparison[0][metric] - comparison[1][metric]
        assert (difference.low, difference.value, difference.high) == (0, 0, 0)
    assert evaluate_claims(comparison, [])[0].verdict == "undecided"


def test_comparison_pools_seeds_and_separates_targets():
    def build_run(seed, messages, values):
        statistics = {
            "rouge1": collect_mean_statistics(messages, values),
            "empty_rate": collect_mean_statistics(messages, [0] * len(values)),
        }
        return build_scored_run("ita", "full", seed, statistics)

    runs = [build_run(0, ["m0", "m0", "m1"], [10, 20, 30]), build_run(1, ["m2"], [60])]
    assert Comparison(runs)[0]["rouge1"].value == 30
    assert {
        target: comparisons[0][0]["rouge1"].value
        for target, comparisons in group_by_target(runs[:1]).items()
    } == {
        "A": 15,
        "B": 30,
    }


def test_get_comparators_pairs_systems_across_and_within_base_models():
    names = ("ita", "hybrid", "ita@b", "hybrid@b", "prompted")
    comparison = Comparison([build_scored_run(name, "full") for name in names])
    assert {
        s.name: [comparator.name for comparator in comparison.get_comparators(s)]
        for s in comparison
    } == {
        "ita": [],
        "hybrid": ["ita"],
        "ita@b": ["ita"],
        "hybrid@b": ["hybrid", "ita@b"],
        "prompted": ["ita", "ita@b", "hybrid", "hybrid@b"],
    }
