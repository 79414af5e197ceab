"""The study's main results table in LaTeX, scaled down if it exceeds the column width."""

import math
from collections.abc import Sequence

from tabulate import LATEX_ESCAPE_RULES

from counterspeech.study.analysis.comparison import Comparison, ScoredSystem
from counterspeech.study.metrics.registry import METRICS, Metric
from counterspeech.study.report.findings import PROTOCOL_DESCRIPTIONS

_ESCAPES = str.maketrans(LATEX_ESCAPE_RULES)
_ARROWS = {"higher": r" $\uparrow$", "lower": r" $\downarrow$", None: ""}
_TABLE_TEMPLATE = r"""%% Needs \usepackage{booktabs,graphicx}.
\begin{table}[t]
\centering\footnotesize
\setlength{\tabcolsep}{3pt}
\resizebox{\ifdim\width>\columnwidth\columnwidth\else\width\fi}{!}{%%
\begin{tabular}{lr%(columns)s}
\toprule
%(header)s
\midrule
%(rows)s
\bottomrule
\end{tabular}}
\caption{%(caption)s}
\label{tab:counterspeech}
\end{table}
"""


def render_main_table(
    comparisons: Sequence[Comparison], metric_names: Sequence[str], model: str
) -> str:
    """Return the LaTeX table of `comparisons[0]`, with the measured metrics in `metric_names`.

    `model` is the name of the main base model, for the caption.
    """
    if not comparisons:
        return "% There are no gold pairs to test on.\n"
    comparison = comparisons[0]
    metrics = [
        METRICS[name]
        for name in metric_names
        if any(system.has_metric(name) for system in comparison)
    ]
    systems = [system for system in comparison if any(system.has_metric(m.name) for m in metrics)]
    sections = [
        [system for system in systems if system.definition.is_baseline == is_baseline]
        for is_baseline in (False, True)
    ]
    rows = [
        "\n".join(_format_row(system, metrics) for system in section)
        for section in sections
        if section
    ]
    caption = (
        f"{PROTOCOL_DESCRIPTIONS[comparison.protocol]} ({comparison.message_count} test messages; "
        f"{comparison.leak_rate:.0%} of their replies stand in the training set). The main base "
        f"model is {model}. Pairs are the expert pairs that a system had. Small figures are half "
        "of a 95% interval over messages. Arrows point to the better side."
    )
    for system in systems:
        if system.message_count < comparison.message_count:
            caption += (
                f" {_get_label(system)} is scored against references on {system.message_count} of "
                "those messages: the others have only one reply."
            )
    headings = [
        _get_heading(metric).translate(_ESCAPES) + _ARROWS[metric.better] for metric in metrics
    ]
    return _TABLE_TEMPLATE % {
        "columns": "r" * len(metrics),
        "header": _join_cells(["System", "Pairs", *headings]),
        "rows": "\n\\midrule\n".join(rows),
        "caption": caption.translate(_ESCAPES),
    }


def _get_heading(metric: Metric) -> str:
    return metric.heading or metric.name.replace("_", " ").capitalize()


def _get_label(system: ScoredSystem) -> str:
    display_name = system.kind.replace("_", "-").capitalize()
    return f"{display_name}, {system.base}" if system.base else display_name


def _format_row(system: ScoredSystem, metrics: Sequence[Metric]) -> str:
    pair_count = (
        "--" if system.definition.is_baseline and not system.gold_size else f"{system.gold_size:,}"
    )
    return _join_cells(
        [
            _get_label(system).translate(_ESCAPES),
            pair_count,
            *(_format_score(system, metric) for metric in metrics),
        ]
    )


def _format_score(system: ScoredSystem, metric: Metric) -> str:
    if not system.has_metric(metric.name):
        return "--"
    score, digits = system[metric.name], metric.digits
    subscript = "" if math.isnan(score.half_width) else rf"_{{\pm {score.half_width:.{digits}f}}}"
    return f"${score.value:z.{digits}f}{subscript}$"


def _join_cells(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"
