"""Write the HTML report and the table of verdicts on the paper's claims."""

from pathlib import Path
from typing import Any

from counterspeech.io.atomic import write_text
from counterspeech.study.analysis.comparison import group_by_protocol, load_runs
from counterspeech.study.analysis.grid import build_grid_cells
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.report import tables
from counterspeech.study.report.formats import save_table
from counterspeech.study.report.page import render_report


def main(
    scores: list[Path],
    audit: Path,
    files: Path,
    judged: list[Path],
    settings: Json[dict[str, Any]],
    versions: Json[dict[str, str]],
    out: Path,
    bad_translations: list[Path],
    ratings: list[Path],
) -> None:
    all_runs = load_runs(scores)
    runs = [run for run in all_runs if run.system.group != "grid"]
    comparisons, cells = group_by_protocol(runs), build_grid_cells(all_runs)
    table_files = {
        "audit": audit,
        "files": files,
        "bad_translations": next(iter(bad_translations), None),
        "ratings": next(iter(ratings), None),
        **{path.stem: path for path in judged},
    }
    save_table(out.with_name("claims.csv"), tables.build_claims_table(comparisons, cells))
    write_text(
        out,
        render_report(
            comparisons,
            cells,
            tables.build_metrics_by_target_table(runs),
            table_files,
            settings,
            versions,
        ),
    )


run_step(main)
