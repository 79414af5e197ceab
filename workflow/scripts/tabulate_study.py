"""Write the study's result tables and its learning curve plot."""

from pathlib import Path

from counterspeech.io.atomic import atomic_write, write_text
from counterspeech.study.analysis.comparison import group_by_protocol, load_runs
from counterspeech.study.planning.jobs import run_step
from counterspeech.study.report import plots, tables
from counterspeech.study.report.formats import save_table
from counterspeech.study.report.paper_table import render_main_table


def main(scores: list[Path], model: str, paper_table: list[str], results: Path) -> None:
    runs = load_runs(scores)
    comparisons = group_by_protocol(runs)
    save_table(results / "learning_curve.csv", tables.build_learning_curve_table(runs))
    save_table(results / "metrics.csv", tables.build_metrics_table(comparisons))
    save_table(results / "differences.csv", tables.build_differences_table(comparisons))
    save_table(results / "savings.csv", tables.build_savings_table(comparisons))
    save_table(results / "silver_worth.csv", tables.build_silver_worth_table(comparisons))
    save_table(results / "doubling.csv", tables.build_doubling_table(comparisons))
    write_text(
        results / "tables/main.tex", render_main_table(comparisons, paper_table, Path(model).name)
    )
    save_table(
        results / "metrics_by_target.csv", tables.build_metrics_by_target_table(runs), typeset=False
    )
    examples = [row for systems in comparisons for row in tables.build_examples_table(systems)]
    save_table(results / "examples.csv", examples, typeset=False)
    with atomic_write(results / "learning_curve.png") as image:
        image.write_bytes(plots.plot_learning_curves(comparisons, model))


run_step(main)
