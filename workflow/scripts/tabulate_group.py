"""Write the table of the baselines, or of one optional experiment."""

from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.study.analysis.comparison import (
    find_runs_compared_with,
    group_by_protocol,
    load_runs,
)
from counterspeech.study.analysis.grid import build_grid_cells
from counterspeech.study.planning.jobs import run_step
from counterspeech.study.report import tables
from counterspeech.study.report.formats import save_table

REQUIREMENTS = {
    "baselines": "gold pairs in `data`",
    "mixed": "gold and silver pairs in `data`",
    "grid": "`unseen` in `protocols`, and a `grid.gold_size` that the data has",
}


def main(group: str, scores: list[Path], out: Path) -> None:
    scored = load_runs(scores)
    group_runs = [run for run in scored if run.system.group == group]
    if not group_runs:
        raise UserError(f"The `{group}` target needs {REQUIREMENTS[group]}.")
    if group == "grid":
        save_table(out, tables.build_grid_table(build_grid_cells(group_runs)))
    else:
        save_table(
            out,
            tables.build_metrics_table(
                group_by_protocol(find_runs_compared_with(group_runs, scored) + group_runs)
            ),
        )


run_step(main)
