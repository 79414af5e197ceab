"""PNG plots of the learning curves and the loss curves."""

import io
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from counterspeech.study.analysis.comparison import Comparison
from counterspeech.study.metrics.registry import HEADLINE_METRICS, Metric

_COLUMN_COUNT = 4
_MARKERS = "os^Dv"  # one marker for each base model


def plot_learning_curves(comparisons: Sequence[Comparison], model: str) -> bytes:
    figure = Figure(figsize=(13, 5.6 * max(1, len(comparisons))), layout="constrained")
    if not comparisons:
        figure.text(0.5, 0.5, "No gold pairs to test on", ha="center")
        return _render_png(figure)
    panels = figure.subfigures(len(comparisons), squeeze=False)[:, 0]
    for panel, comparison in zip(panels, comparisons, strict=True):
        panel.suptitle(
            f"{Path(model).name}, {comparison.protocol}: {comparison.message_count} test messages, "
            f"with {comparison.leak_rate:.0%} of their replies in the training set. "
            "Bands are 95% intervals.",
            fontweight="bold",
        )
        metrics = [m for m in HEADLINE_METRICS if any(s.has_metric(m.name) for s in comparison)]
        lines: dict[object, Line2D] = {}
        for index, metric in enumerate(metrics, start=1):
            axes = panel.add_subplot(math.ceil(len(metrics) / _COLUMN_COUNT), _COLUMN_COUNT, index)
            _plot_metric(axes, comparison, metric)
            lines |= {line.get_label(): line for line in axes.lines}
        panel.legend(handles=list(lines.values()), loc="outside right center", frameon=False)
    return _render_png(figure)


def plot_loss_curves(manifests: Mapping[str, Mapping[str, Any]]) -> bytes:
    figure = Figure(figsize=(11, 4), layout="constrained")
    training_axes, dev_axes = figure.subplots(1, 2)
    for index, (name, manifest) in enumerate(manifests.items()):
        style = {"color": f"C{index}", "linestyle": ("-", "--", ":")[index // 10 % 3]}
        losses, epochs = np.array(manifest["losses"]), manifest["settings"]["epochs"]
        chunks = np.array_split(losses, min(len(losses), 25))
        end_epochs = np.cumsum([len(chunk) for chunk in chunks]) * epochs / len(losses)
        training_axes.plot(
            end_epochs, [chunk.mean() for chunk in chunks], marker=".", label=name, **style
        )
        dev_losses = manifest["dev_losses"]
        dev_axes.plot(range(1, len(dev_losses) + 1), dev_losses, marker="o", **style)
    training_axes.set(title="training loss", xlabel="epoch")
    dev_axes.set(title="dev loss on replies (unseen protocol only)", xlabel="epoch")
    figure.legend(loc="outside right center", fontsize=7, frameon=False)
    return _render_png(figure)


def _plot_metric(axes: Axes, comparison: Comparison, metric: Metric) -> None:
    value_limit = _compute_value_limit(comparison, metric)
    max_gold_size = max(system.gold_size for system in comparison)
    off_scale_labels = []
    for curve in comparison.get_curves():
        definition, base_index = curve[0].definition, comparison.bases.index(curve[0].base)
        sizes, scores = [s.gold_size for s in curve], [s[metric.name] for s in curve]
        values, lows, highs = np.array([(s.value, s.low, s.high) for s in scores]).T
        if values.max() > value_limit:
            off_scale_labels.append(f"{curve[0].name} {values.max():.3g}")
            values[:] = math.nan
        style: dict[str, Any] = {
            "color": definition.colour,
            "linestyle": definition.line_style,
            "label": curve[0].name,
        }
        if base_index:
            style["linestyle"] = (0, (5, 1, *[1, 1] * base_index))
        if definition.sizes in ("full", "none"):  # a single gold size is drawn as a horizontal line
            axes.plot([0, max_gold_size], values.repeat(2), **style)
            continue
        axes.plot(sizes, values, marker=_MARKERS[base_index % len(_MARKERS)], markersize=4, **style)
        if not definition.is_baseline:
            axes.fill_between(sizes, lows, highs, color=definition.colour, alpha=0.15)
    if metric.log_scale:
        axes.set_yscale("symlog", linthresh=1, linscale=0.3)
        axes.yaxis.set_major_formatter("{x:g}")
    sizes = sorted({0, *(system.gold_size for system in comparison)})
    axes.set_xscale("symlog", linthresh=min(filter(None, sizes), default=1), linscale=0.4)
    axes.set_xticks(sizes, list(map(str, sizes)), rotation=60)
    axes.set_xticks([], minor=True)
    direction_note = f" ({metric.better} is better)" if metric.better else ""
    off_scale_note = f"\noff scale: {', '.join(off_scale_labels)}" if off_scale_labels else ""
    axes.set_title(metric.name + direction_note + off_scale_note, fontsize=9)
    axes.set_xlabel("expert pairs", fontsize=9)
    axes.tick_params(labelsize=8)


def _compute_value_limit(comparison: Comparison, metric: Metric) -> float:
    """Return the `metric` value above which a curve is omitted from the plot as off scale.

    It is 1.5 times the highest score of the non-baseline systems and the expert in `comparison`, so
    that baselines do not dominate the y-axis range. It is infinite if `metric` uses a log scale or
    lower is better.
    """
    if metric.log_scale or metric.better == "lower":
        return math.inf
    models_and_expert = [
        s for s in comparison if not s.definition.is_baseline or s.definition.generator is None
    ]
    values = [system[metric.name].value for system in models_and_expert]
    return 1.5 * max((value for value in values if value > 0), default=math.inf)


def _render_png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=120)
    return buffer.getvalue()
