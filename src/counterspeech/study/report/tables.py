"""The result tables of a study. Each row with a score also has a `LEAK_RATE_COLUMN` value."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from counterspeech.core.pairs import get_first_row_indices
from counterspeech.study.analysis.claims import evaluate_claims
from counterspeech.study.analysis.comparison import (
    Comparison,
    ScoredRun,
    ScoredSystem,
    group_by_target,
)
from counterspeech.study.analysis.curves import BoundedValue
from counterspeech.study.analysis.grid import GridCell
from counterspeech.study.analysis.intervals import Estimate
from counterspeech.study.analysis.savings import MAIN_METRICS, find_savings
from counterspeech.study.analysis.transfer import estimate_data_transferred, estimate_doubling_gains
from counterspeech.study.generation.outputs import load_outputs
from counterspeech.study.metrics.registry import METRICS, Metric, get_reported_metrics
from counterspeech.study.metrics.scorer import compute_scores
from counterspeech.study.systems import HYBRID

Table = list[dict[str, Any]]
LEAK_RATE_COLUMN = "test_replies_in_train_rate"
EXAMPLE_COUNT = 12


def build_learning_curve_table(runs: Sequence[ScoredRun]) -> Table:
    measured_metrics = {name for run in runs for name in run.statistics}
    return [
        {
            "protocol": run.run.protocol,
            "system": run.run.system,
            "gold_size": run.gold_size,
            "seed": run.run.seed,
            **compute_scores(run.statistics, measured_metrics),
            LEAK_RATE_COLUMN: run.leak,
        }
        for run in runs
        if run.statistics
    ]


def build_metrics_table(comparisons: Iterable[Comparison]) -> Table:
    return [
        _build_metrics_row(system, comparison.metrics)
        for comparison in comparisons
        for system in comparison
    ]


def build_metrics_by_target_table(runs: Sequence[ScoredRun]) -> Table:
    return [
        {"target": target, **row}
        for target, comparisons in group_by_target(runs).items()
        for row in build_metrics_table(comparisons)
    ]


def build_differences_table(comparisons: Iterable[Comparison]) -> Table:
    return [
        _build_difference_row(system, comparator, metric.name)
        for comparison in comparisons
        for system in comparison
        for comparator in comparison.get_comparators(system)
        for metric in comparison.metrics
        if system.has_metric(metric.name) and comparator.has_metric(metric.name)
    ]


def build_savings_table(comparisons: Iterable[Comparison]) -> Table:
    return [
        {
            "protocol": comparison.protocol,
            **saving._asdict(),
            **dict(zip(("saved", "saved_low", "saved_high"), saving.saved_fractions, strict=True)),
            LEAK_RATE_COLUMN: comparison.leak_rate,
            "margin": METRICS[saving.metric].margin,
            "system": comparison.get_curve(HYBRID, base)[0].name,
        }
        for comparison in comparisons
        for base in comparison.bases
        for saving in find_savings(comparison, base).values()
    ]


def build_silver_worth_table(comparisons: Iterable[Comparison]) -> Table:
    return [
        {
            **_get_system_columns(worth.system),
            "metric": metric,
            **get_interval_columns("gain", worth.gain),
            **get_interval_columns("worth_in_pairs", worth.extra_pairs),
            "is_extrapolated": worth.is_extrapolated,
            LEAK_RATE_COLUMN: comparison.leak_rate,
        }
        for comparison in comparisons
        for base in comparison.bases
        for metric in MAIN_METRICS
        for worth in estimate_data_transferred(comparison, metric, base)
    ]


def build_doubling_table(comparisons: Iterable[Comparison]) -> Table:
    return [
        {
            **_get_system_columns(row.system),
            "metric": metric,
            **get_interval_columns("gain", row.gain),
            **get_interval_columns("prediction_error", row.prediction_error),
            "is_predicted": row.is_prediction_accurate(metric),
            "is_extrapolated": row.is_extrapolated,
            LEAK_RATE_COLUMN: comparison.leak_rate,
        }
        for comparison in comparisons
        for metric in MAIN_METRICS
        for curve in comparison.get_curves()
        if not curve[0].definition.is_baseline
        for row in estimate_doubling_gains(curve, metric)
    ]


def build_claims_table(comparisons: Iterable[Comparison], cells: Sequence[GridCell]) -> Table:
    return [
        {
            "protocol": comparison.protocol,
            **verdict._asdict(),
            LEAK_RATE_COLUMN: comparison.leak_rate,
        }
        for comparison in comparisons
        for verdict in evaluate_claims(comparison, cells)
    ]


def build_grid_table(cells: Sequence[GridCell]) -> Table:
    measured_metrics = get_reported_metrics(
        {name for cell in cells for name in cell.system.runs[0].statistics}
    )
    return [
        {
            "epochs": cell.epochs,
            "learning_rate": cell.learning_rate,
            "dev_loss": cell.dev_loss,
            "chosen": cell is cells[0],
            **_build_metrics_row(cell.system, measured_metrics),
        }
        for cell in sorted(cells, key=lambda cell: (cell.epochs, cell.learning_rate))
    ]


def build_examples_table(comparison: Comparison) -> Table:
    """Return the outputs for up to `EXAMPLE_COUNT` evenly spaced test messages of `comparison`.

    Each system with `in_examples` set has one column, from its first seed at its largest gold size.
    Only the first test row of each message is used.
    """
    systems = [curve[-1] for curve in comparison.get_curves() if curve[0].definition.in_examples]
    outputs = {system.label: load_outputs(Path(system.runs[0].generations)) for system in systems}
    rows = next(iter(outputs.values()), [])
    first_row_indices = get_first_row_indices(rows)
    return [
        {
            "protocol": comparison.protocol,
            "message": rows[index].message,
            "expert": rows[index].reply,
            **{label: system_rows[index].output for label, system_rows in outputs.items()},
        }
        for index in first_row_indices[:: max(1, len(first_row_indices) // EXAMPLE_COUNT)][
            :EXAMPLE_COUNT
        ]
    ]


def get_interval_columns(name: str, estimate: Estimate | BoundedValue | None) -> dict[str, float]:
    estimate = estimate or BoundedValue()
    return {name: estimate.value, f"{name}_low": estimate.low, f"{name}_high": estimate.high}


def _build_difference_row(
    system: ScoredSystem, comparator: ScoredSystem, metric: str
) -> dict[str, Any]:
    difference = system[metric] - comparator[metric]
    return {
        **_get_system_columns(system),
        "against": comparator.name,
        "against_gold_size": comparator.gold_size,
        "metric": metric,
        **get_interval_columns("difference", difference),
        "is_clear": difference.is_significant,
        LEAK_RATE_COLUMN: system.leak_rate,
    }


def _get_system_columns(system: ScoredSystem) -> dict[str, Any]:
    return {"protocol": system.protocol, "system": system.name, "gold_size": system.gold_size}


def _build_metrics_row(system: ScoredSystem, metrics: Sequence[Metric]) -> dict[str, Any]:
    row = {
        **_get_system_columns(system),
        "seeds": len(system.runs),
        LEAK_RATE_COLUMN: system.leak_rate,
    }
    for metric in metrics:
        row |= get_interval_columns(metric.name, system[metric.name])
    return row | {"test_messages": system.message_count}
