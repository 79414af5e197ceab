"""Tests of the report's findings on simulated constant, increasing and noisy learning curves."""

import math
import re

import numpy as np
import pytest

from counterspeech.core.pairs import Pair
from counterspeech.study.analysis.comparison import Comparison
from counterspeech.study.analysis.savings import find_savings
from counterspeech.study.metrics.scorer import score_outputs
from counterspeech.study.metrics.statistics import collect_mean_statistics
from counterspeech.study.report.findings import build_findings
from counterspeech.study.report.paper_table import render_main_table
from counterspeech.study.report.tables import (
    build_differences_table,
    build_doubling_table,
    build_metrics_table,
)
from counterspeech.study.systems import SYSTEMS
from tests.support.scored_runs import MESSAGES, build_scored_run, simulate_comparison

WORTH, DOUBLING, BEST = "What did silver save?", "Would more pairs help?", "Which system is best?"


def get_answers(comparison):
    return {question: " ".join(texts) for question, texts in build_findings([comparison]).items()}


@pytest.mark.parametrize(
    "compute_loss", [lambda n: 1, lambda n: 1 - 1e-5 * math.log(n)], ids=["equal", "negligible"]
)
@pytest.mark.parametrize("sizes", [(25, 100, 300, 1000), (100, 1000), (1000,)])
def test_findings_cannot_tell_on_a_flat_curve(compute_loss, sizes):
    comparison = simulate_comparison(0, 200, sizes, compute_loss, noise=0)
    answers = get_answers(comparison)
    assert find_savings(comparison)["bits_per_char"].answer == "cannot tell"
    assert "cannot tell" in answers[WORTH]
    assert not re.search("saves|this many more", answers[WORTH])
    assert answers[DOUBLING].startswith("It cannot tell")
    assert "is clearly best, with" not in answers[BEST]
    assert not any(row["is_clear"] for row in build_differences_table([comparison]))


def test_findings_rarely_claim_anything_on_a_noisy_flat_curve():
    answers = [
        get_answers(simulate_comparison(seed, 0, compute_loss=lambda n: 1)) for seed in range(60)
    ]
    assert sum("saves at least" in answer[WORTH] for answer in answers) <= 1
    assert sum("Probably" in answer[DOUBLING] for answer in answers) <= 1


def test_findings_report_the_true_equivalent_pairs_on_an_increasing_curve_and_mark_extrapolation():
    comparison = simulate_comparison(0, 200, noise=0.0005)
    answers = get_answers(comparison)
    amounts = dict(re.findall(r"with (\w+) gold pairs, ([^;]*)", answers[WORTH]))
    assert int(amounts["100"].split()[0]) == pytest.approx(200, abs=15)
    assert "extrapolated" not in amounts["100"]
    assert "extrapolated" in amounts["1000"]
    assert "Probably for ita: extrapolated" in answers[DOUBLING]
    assert f"by {0.5 * (1000**-0.3 - 2000**-0.3):.3f} " in answers[DOUBLING]
    rows = [row for row in build_doubling_table([comparison]) if row["system"] == "ita"]
    assert {row["gold_size"] for row in rows if row["is_extrapolated"]} == {1000}


def test_findings_omit_extrapolation_from_two_sizes():
    answers = get_answers(simulate_comparison(0, 200, sizes=(100, 1000), noise=0.0005))
    assert "with 1000 gold pairs, cannot tell" in answers[WORTH]
    assert re.search(r"with 100 gold pairs, \d", answers[WORTH])
    assert "two sizes cannot be extrapolated" in answers[DOUBLING]
    assert "would improve" not in answers[DOUBLING]


def test_findings_omit_equivalent_pairs_whose_interval_includes_zero():
    for seed in range(10):
        text = get_answers(simulate_comparison(seed, 0))[WORTH]
        assert not re.search(r"\(at least -|\(-\d+ to \d", text)


def test_findings_answer_no_on_a_decreasing_curve():
    comparison = simulate_comparison(0, 0, compute_loss=lambda n: 1 + 0.02 * math.log(n))
    assert get_answers(comparison)[DOUBLING].startswith("No for ita")


def test_expert_with_one_multi_reply_message_has_its_count_and_no_interval():
    replies = ["They pay taxes here.", "They pay their taxes.", "No.", "Never.", "Untrue."]
    pairs = [Pair(f"m{max(0, n - 1)}", "A claim", reply) for n, reply in enumerate(replies)]
    comparison = Comparison(
        [
            build_scored_run("ita", "full", statistics=score_outputs(pairs, replies).statistics),
            build_scored_run("expert", "0", statistics=score_outputs(pairs, None).statistics),
        ]
    )
    model, expert = build_metrics_table([comparison])
    assert (model["test_messages"], expert["test_messages"]) == (4, 1)
    assert expert["chrf"] > 0
    assert math.isnan(expert["chrf_low"]) and math.isnan(expert["chrf_high"])
    table = render_main_table([comparison], ["chrf"], "gpt2")
    assert "pm" not in next(line for line in table.splitlines() if line.startswith("Expert"))
    assert "Expert is scored against references on 1 of those messages" in table


def test_drafter_is_not_scored_or_ranked_by_the_metrics_that_select_its_drafts():
    pairs = [Pair(message, message, f"reply to {message}") for message in MESSAGES]
    statistics = score_outputs(
        pairs,
        [pair.reply for pair in pairs],
        encode=lambda texts: np.eye(len(texts)),
        excluded_metrics=SYSTEMS["drafter"].selected_by,
    ).statistics
    assert not statistics.keys() & {"similarity", "specificity"}
    specificity = collect_mean_statistics(MESSAGES, np.linspace(0, 0.1, len(MESSAGES)))
    runs = [
        build_scored_run("drafter", "0", statistics=statistics),
        build_scored_run("ita", "full", statistics=statistics | {"specificity": specificity}),
    ]
    assert "It does not judge drafter" in get_answers(Comparison(runs))[BEST]
