import pytest

from counterspeech.study.analysis.claims import evaluate_claims
from counterspeech.study.analysis.comparison import Comparison
from counterspeech.study.analysis.grid import GridCell
from tests.support.scored_runs import build_scored_run


def test_evaluate_claims_skips_claim_3_without_small_hybrid():
    runs = [build_scored_run("trans", "0", quality=0.45), build_scored_run("ita", "full")]
    comparison = Comparison([*runs, build_scored_run("hybrid", "full", quality=0.9)])
    assert evaluate_claims(comparison, [])[2].verdict == "not run"


@pytest.mark.parametrize(("effect_size", "expected_verdict"), [(0.1, "held"), (-0.1, "not held")])
def test_evaluate_claims_derives_all_verdicts_from_scores(effect_size, expected_verdict):
    comparison = Comparison(
        [
            build_scored_run("trans", "0", quality=0.2, novelty=0.5 + effect_size),
            build_scored_run("ita", "full"),
            build_scored_run("hybrid", "300", quality=0.5 + effect_size),
            build_scored_run("hybrid", "full", quality=0.5 + effect_size, rr=0.4),
            build_scored_run("mixed", "full"),
            build_scored_run("random", "full", quality=0.1),
        ]
    )
    few_epochs, many_epochs = Comparison(
        [
            build_scored_run("few", "300", novelty=0.5 + effect_size),
            build_scored_run("many", "300", quality=0.6),
        ]
    )
    grid = [GridCell(3.0, 5, 5e-5, many_epochs), GridCell(3.1, 2, 5e-5, few_epochs)]
    assert [result.verdict for result in evaluate_claims(comparison, grid)] == [
        expected_verdict
    ] * 5
    assert evaluate_claims(comparison, [])[4].verdict == "not run"
