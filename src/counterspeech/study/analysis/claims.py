"""Verdicts on the paper's five claims (`CLAIMS`), based on paired 95% confidence intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from counterspeech.study.analysis.comparison import Comparison, ScoredSystem
from counterspeech.study.analysis.grid import GridCell
from counterspeech.study.analysis.savings import NEEDS_MORE, REACHED, Saving, find_savings
from counterspeech.study.metrics.registry import METRICS
from counterspeech.study.systems import GOLD_ONLY, HYBRID, MIXED, TRANS

HELD, NOT_HELD, UNDECIDED, NOT_RUN = "held", "not held", "undecided", "not run"
CLAIMED_PAIRS = 300
CLAIMS = (
    "Hybrid beats gold-only on BLEU and ROUGE, and repeats itself less.",
    "The silver-only model is the most novel.",
    f"Hybrid passes the full gold-only model (on BLEU) by {CLAIMED_PAIRS} gold pairs.",
    "Silver and then gold beats one run on both mixed.",
    "Fewer epochs give more novelty and less BLEU.",
)
# A metric name, the system expected to score higher, and the system expected to score lower.
ExpectedOrdering = tuple[str, ScoredSystem | None, ScoredSystem | None]


class Verdict(NamedTuple):
    claim: str
    verdict: str
    evidence: str


def evaluate_claims(comparison: Comparison, grid: Sequence[GridCell]) -> list[Verdict]:
    trans, gold, hybrid, mixed = map(
        comparison.get_largest_system, (TRANS, GOLD_ONLY, HYBRID, MIXED)
    )
    results = (
        _evaluate_orderings(
            [("bleu", hybrid, gold), ("rouge_l", hybrid, gold), ("rr", gold, hybrid)]
        ),
        _evaluate_orderings([("novelty", trans, gold), ("novelty", trans, hybrid)]),
        _evaluate_saving(find_savings(comparison).get("bleu"), comparison.get_curve(HYBRID)),
        _evaluate_orderings([("bleu", hybrid, mixed), ("rouge_l", hybrid, mixed)]),
        _evaluate_epochs([cell for cell in grid if cell.system.protocol == comparison.protocol]),
    )
    return [Verdict(claim, *result) for claim, result in zip(CLAIMS, results, strict=True)]


def describe_saving(saving: Saving) -> str:
    low, high, full_pairs = saving.pairs_low, saving.pairs_high, saving.full_pairs
    _, min_saved, max_saved = saving.saved_fractions
    behind_clause = f"hybrid is clearly behind with {low:.0f} of {full_pairs} pairs"
    if saving.answer == NEEDS_MORE:
        return f"{behind_clause}, so it saves under {max_saved:.0%} of the work; {saving.reason}"
    if saving.answer != REACHED:
        return f"{saving.answer}: {saving.reason}"
    if low > 0:
        return (
            f"{behind_clause} and level with {high:.0f}, "
            f"so it saves {min_saved:.0%} to {max_saved:.0%} of the work"
        )
    level_clause = f"hybrid is level with {high:.0f} of {full_pairs} pairs"
    if min_saved > 0:
        return f"{level_clause}, so it saves at least {min_saved:.0%} of the work"
    return level_clause


def _evaluate_orderings(orderings: Sequence[ExpectedOrdering]) -> tuple[str, str]:
    """Return the verdict on `orderings`, and their score differences formatted as evidence.

    Each ordering is (metric, higher, lower), and its difference is higher minus lower. The verdict
    is `HELD` if every difference is significantly positive, `NOT_HELD` if any is significantly
    negative, `NOT_RUN` if a system is None, and otherwise `UNDECIDED`.
    """
    differences, evidence = [], []
    for metric, higher, lower in orderings:
        if not higher or not lower:
            return NOT_RUN, ""
        difference = higher[metric] - lower[metric]
        if math.isnan(difference.low):
            return UNDECIDED, f"{metric} could not be measured"
        differences.append(difference)
        digits = max(2, METRICS[metric].digits)
        value, low, high = (
            f"{x:+.{digits}f}" for x in (difference.value, difference.low, difference.high)
        )
        evidence.append(f"{metric}, {higher.label} minus {lower.label}: {value} ({low} to {high})")
    is_refuted = any(difference.is_significantly_negative for difference in differences)
    is_confirmed = all(difference.is_significantly_positive for difference in differences)
    return _select_verdict(is_confirmed, is_refuted), "; ".join(evidence)


def _evaluate_saving(saving: Saving | None, hybrids: Sequence[ScoredSystem]) -> tuple[str, str]:
    if not saving:
        return NOT_RUN, ""
    if saving.full_pairs <= CLAIMED_PAIRS:
        return NOT_RUN, f"the data has only {saving.full_pairs} training pairs"
    verdict = _select_verdict(saving.pairs_high <= CLAIMED_PAIRS, saving.pairs_low >= CLAIMED_PAIRS)
    if verdict == UNDECIDED and hybrids[0].gold_size > CLAIMED_PAIRS:
        return NOT_RUN, f"no hybrid was trained on {CLAIMED_PAIRS} pairs or fewer"
    return verdict, describe_saving(saving)


def _evaluate_epochs(grid: Sequence[GridCell]) -> tuple[str, str]:
    """Return the verdict and evidence for "fewer epochs give higher novelty and lower BLEU".

    Compare the minimum and maximum epoch counts in `grid` at the learning rate of `grid[0]`, which
    has the lowest dev loss.
    """
    cells = [cell for cell in grid if cell.learning_rate == grid[0].learning_rate]
    if len(cells) < 2:
        return NOT_RUN, ""
    fewest_epochs, *_, most_epochs = (
        cell.system for cell in sorted(cells, key=lambda cell: cell.epochs)
    )
    return _evaluate_orderings(
        [("novelty", fewest_epochs, most_epochs), ("bleu", most_epochs, fewest_epochs)]
    )


def _select_verdict(is_confirmed: bool, is_refuted: bool) -> str:
    if is_refuted:
        return NOT_HELD
    return HELD if is_confirmed else UNDECIDED
