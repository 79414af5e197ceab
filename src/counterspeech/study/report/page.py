"""Rendering of a study's report as one HTML page without external resources."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, PackageLoader

from counterspeech.core.language_tags import get_language_name
from counterspeech.io.formats import CHECKPOINT_MANIFEST
from counterspeech.io.spreadsheets import read_csv_records
from counterspeech.study.analysis.claims import describe_saving
from counterspeech.study.analysis.comparison import Comparison
from counterspeech.study.analysis.grid import GridCell
from counterspeech.study.analysis.savings import MAIN_METRICS, find_savings
from counterspeech.study.metrics.registry import HEADLINE_METRICS, METRICS, get_reported_metrics
from counterspeech.study.report import plots, tables
from counterspeech.study.report.findings import build_findings
from counterspeech.study.report.formats import format_table


def render_report(
    comparisons: Sequence[Comparison],
    cells: Sequence[GridCell],
    metrics_by_target: tables.Table,
    table_paths: dict[str, Path | None],
    settings: dict[str, Any],
    versions: dict[str, str],
) -> str:
    """Return the HTML of the report.

    `table_paths` maps template variables to the CSV files of the audits, checks, ratings and win
    rates. A path is None if the study has no such table.
    """
    runs = [system.runs[0] for comparison in comparisons for system in comparison]
    manifests = {
        run.run.model_name: CHECKPOINT_MANIFEST.read(Path(run.manifest))
        for run in runs
        if run.manifest
    }
    definitions = {run.run.system: run.system for run in runs}
    metrics = get_reported_metrics({name for run in runs for name in run.statistics})
    summary_columns = (
        *("system", "gold_size", "test_messages"),
        *(metric.name for metric in HEADLINE_METRICS if metric.better and metric in metrics),
        *(metric.name for metric in metrics if metric.is_warning),
    )
    environment = Environment(
        loader=PackageLoader("counterspeech.study.report", "."), autoescape=True
    )
    environment.filters["format_table"] = format_table
    environment.filters["encode_png_uri"] = _encode_png_uri
    environment.globals["metrics_by_name"] = METRICS
    return environment.get_template("page.html").render(
        language=get_language_name(settings["language"]),
        systems=definitions,
        metrics=metrics,
        findings=build_findings(comparisons),
        claims=tables.build_claims_table(comparisons, cells),
        learning_curve_png=plots.plot_learning_curves(comparisons, settings["model"]),
        protocols=[_build_protocol_context(comparison) for comparison in comparisons],
        baselines=[name for name, definition in definitions.items() if definition.is_baseline],
        summary_columns=summary_columns,
        headline_columns=tuple(metric.name for metric in HEADLINE_METRICS if metric in metrics),
        by_target_columns=[
            column
            for column in summary_columns
            if column not in METRICS or METRICS[column].splits_by_target
        ],
        metrics_by_target=metrics_by_target,
        grid=tables.build_grid_table(cells),
        loss_curve_png=plots.plot_loss_curves(manifests) if manifests else None,
        overlong_row_counts={
            name: manifest["rows_too_long"]
            for name, manifest in manifests.items()
            if manifest["rows_too_long"]
        },
        hardware=sorted(
            {f"{manifest['device']}, {manifest['precision']}" for manifest in manifests.values()}
        ),
        settings=settings,
        settings_yaml=yaml.safe_dump(settings, sort_keys=False, allow_unicode=True),
        versions=versions
        | {
            package: version
            for manifest in manifests.values()
            for package, version in manifest["versions"].items()
        },
        signatures=sorted({item for run in runs for item in run.signatures.items()}),
        **{name: read_csv_records(path) if path else None for name, path in table_paths.items()},
    )


def _build_protocol_context(comparison: Comparison) -> dict[str, Any]:
    differences = tables.build_differences_table([comparison])
    return {
        "name": comparison.protocol,
        "leak_rate": f"{comparison.leak_rate:.0%}",
        "message_count": comparison.message_count,
        "seeds": [run.run.seed for run in comparison[0].runs],
        "metrics": tables.build_metrics_table([comparison]),
        "differences": [row for row in differences if row["metric"] in MAIN_METRICS],
        "savings": {
            metric: describe_saving(saving) for metric, saving in find_savings(comparison).items()
        },
        "silver_worth": tables.build_silver_worth_table([comparison]),
        "doubling": tables.build_doubling_table([comparison]),
        "examples": tables.build_examples_table(comparison),
    }


def _encode_png_uri(image: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(image).decode()
