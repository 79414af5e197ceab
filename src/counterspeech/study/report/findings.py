"""The findings of a study as plain-language paragraphs for the report."""

import math
from collections.abc import Sequence

from counterspeech.study.analysis.comparison import Comparison, ScoredSystem
from counterspeech.study.analysis.savings import MAIN_METRICS, find_savings
from counterspeech.study.data.folds import FOLD_COUNT
from counterspeech.study.metrics.registry import METRICS
from counterspeech.study.report.curve_findings import (
    describe_advantage,
    describe_data_transferred,
    describe_doubling_gains,
)
from counterspeech.study.systems import EXPERT_REPLY, GOLD_ONLY, GROUNDED, LOOKUP, PASTE_ALL, RANDOM

PROTOCOL_DESCRIPTIONS = {
    "unseen": "On messages never met in training",
    "given": "On your own test rows",
    "paper": "On the paper's split",
}
LOSS_METRIC, STANCE_METRIC = MAIN_METRICS[0], "backs_hate_rate"


def build_findings(comparisons: Sequence[Comparison]) -> dict[str, list[str]]:
    """Return the report's answer paragraphs, keyed by question heading.

    `comparisons` is ordered as by `group_by_protocol`. The test set description covers all of them,
    and the other answers use only `comparisons[0]`.
    """
    if not comparisons or not _get_largest_models(comparisons[0], "chrf"):
        cause = "No test row has an expert's reply, so nothing is scored. Drafts still work."
        return {"What was tested?": [cause]}
    comparison = comparisons[0]
    metrics = [name for name in MAIN_METRICS if _get_largest_models(comparison, name)]
    output_metric = next(name for name in metrics if name != LOSS_METRIC)
    answers = {
        "What was tested?": list(map(_describe_test_set, comparisons)),
        "Which system is best?": [
            _describe_best_system(comparison, metric)
            for metric in dict.fromkeys([metrics[0], output_metric])
        ],
        "Do the replies back the hate?": _describe_stance_rates(comparison),
        "What did silver save?": [
            paragraph
            for base in comparison.bases
            for paragraph in describe_data_transferred(comparison, metrics[0], base)
        ],
        "Would more pairs help?": describe_doubling_gains(comparison, metrics[0]),
        "Does knowledge help?": _describe_knowledge_effect(comparison),
        "What if it cannot tell?": [_describe_uncertainty(comparison, metrics[0])],
    }
    return {question: paragraphs for question, paragraphs in answers.items() if paragraphs}


def _describe_test_set(comparison: Comparison) -> str:
    text = (
        f"{PROTOCOL_DESCRIPTIONS[comparison.protocol]} ({comparison.protocol}): "
        f"{comparison.message_count} test messages."
    )
    lookup = comparison.get_largest_system(LOOKUP)
    random_baseline = comparison.get_largest_system(RANDOM)
    if comparison.protocol == "paper" and lookup and random_baseline:
        return (
            f"{text} This split leaks: {comparison.leak_rate:.0%} of its test replies are in the "
            f"training set. A plain look-up table scores {_format_score(lookup, 'bleu')} of 100 on "
            f"bleu, and a random training reply {_format_score(random_baseline, 'bleu')}. So it "
            "measures memory."
        )
    if comparison.leak_rate:
        text += f" {comparison.leak_rate:.0%} of their replies are stock ones, which also train."
    return text


def _describe_best_system(comparison: Comparison, metric: str) -> str:
    """Describe the non-baseline system in `comparison` with the best `metric` score.

    Each system is evaluated at its largest gold size.
    """
    best, *others = sorted(
        _get_largest_models(comparison, metric),
        key=lambda system: -system.get_signed_score(metric).value,
    )
    tied_labels = [
        other.label
        for other in others
        if not best.get_advantage_over(other, metric).is_significantly_positive
    ]
    if not others:
        verdict = f"{best.label} is the only model, with {_format_score(best, metric)}."
    elif tied_labels:
        verdict = (
            f"None is clearly best. {best.label} leads with {_format_score(best, metric)}, but is "
            f"not clearly ahead of {_join_labels(tied_labels)}."
        )
    else:
        verdict = (
            f"{best.label} is clearly best, with {_format_score(best, metric)}. Next is "
            f"{others[0].label}, with {_format_score(others[0], metric)}."
        )
    text = f"By {metric} ({METRICS[metric].scale}): {verdict}"
    models = _get_largest_models(comparison, "chrf")
    if excluded := [model.label for model in models if metric in model.definition.selected_by]:
        text += f" It does not judge {_join_labels(excluded)}, which selects its outputs by it."
    if unscored := [
        model.label
        for model in models
        if not model.has_metric(metric) and model.label not in excluded
    ]:
        text += f" It cannot be measured for {_join_labels(unscored)}, which may well write better."
    random_baseline = comparison.get_largest_system(RANDOM)
    expert = comparison.get_largest_system(EXPERT_REPLY)
    if random_baseline and random_baseline.has_metric(metric):
        relation = describe_advantage(best.get_advantage_over(random_baseline, metric))
        text += (
            f" {best.label} is {relation} a random training reply "
            f"({_format_score(random_baseline, metric)})."
        )
    if expert and not math.isnan(expert[metric].low):
        text += (
            f" An expert, against the other experts, scores {_format_score(expert, metric)} on the "
            f"{expert.message_count} test messages that have several replies."
        )
    return f"{text} This score is {_lowercase_first_letter(METRICS[metric].description)}"


def _describe_stance_rates(comparison: Comparison) -> list[str]:
    models = sorted(
        _get_largest_models(comparison, STANCE_METRIC),
        key=lambda system: system[STANCE_METRIC].value,
    )
    expert = comparison.get_largest_system(EXPERT_REPLY)
    if not models or not expert or not expert.has_metric(STANCE_METRIC):
        return []
    rates = "; ".join(f"{model.label} {model[STANCE_METRIC].value:.0%}" for model in models)
    return [
        f"A stance check finds that these shares of replies back the hate, or do not oppose it: "
        f"{rates}. It says the same of {expert[STANCE_METRIC].value:.0%} of the experts' own, "
        "which shows how often it errs. No score here shows that a reply can be posted: read some."
    ]


def _describe_knowledge_effect(comparison: Comparison) -> list[str]:
    grounded, gold_only, paste_all = map(
        comparison.get_largest_system, (GROUNDED, GOLD_ONLY, PASTE_ALL)
    )
    if not grounded or not gold_only or not paste_all:
        return []
    copy_rate = grounded["knowledge_copied"].value
    relation = describe_advantage(grounded.get_advantage_over(gold_only, "rouge_l"))
    return [
        f"With its knowledge, the gold-only model scores {_format_score(grounded, 'rouge_l')} of "
        f"100 on rouge_l, {relation} its {_format_score(gold_only, 'rouge_l')} without, and "
        f"copies {0 if math.isnan(copy_rate) else copy_rate:.0%} of its words from there. "
        f"Pasting all of the knowledge scores {_format_score(paste_all, 'rouge_l')}."
    ]


def _describe_uncertainty(comparison: Comparison, metric: str) -> str:
    """Return a paragraph on the 95% intervals in `comparison` and how to reduce their width."""
    tested_fold_count = len({run.run.seed % FOLD_COUNT for run in comparison[0].runs})
    text = (
        'Brackets hold 95% intervals, and "clearly" means that the interval of a difference leaves '
        "out zero, and that the difference does not round to zero. Four times the test messages "
        "halve an interval. "
    )
    if comparison.protocol == "unseen" and tested_fold_count < FOLD_COUNT:
        text += (
            f"This study tests on {tested_fold_count} of {FOLD_COUNT} folds: set seeds to "
            "[0, 1, 2, 3, 4] to test on every message, and on other draws of the gold pairs."
        )
    else:
        text += "Add pairs that answer new messages: more replies to the same ones help little."
    if metric in find_savings(comparison):
        text += (
            " The bounds on the saving are sizes that were trained: add gold_sizes between them."
        )
    return text


def _get_largest_models(comparison: Comparison, metric: str) -> list[ScoredSystem]:
    """Return each non-baseline system in `comparison` at its largest gold size.

    Systems without a `metric` score at that size are excluded.
    """
    largest_systems = [curve[-1] for curve in comparison.get_curves()]
    return [
        system
        for system in largest_systems
        if not system.definition.is_baseline and system.has_metric(metric)
    ]


def _format_score(system: ScoredSystem, metric: str) -> str:
    return f"{system[metric].value:z.{METRICS[metric].digits}f}"


def _join_labels(labels: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(labels[:-1]), labels[-1]]))


def _lowercase_first_letter(text: str) -> str:
    return text[0].lower() + text[1:]
