"""Validate the judge, then compute the win rate of every pair of systems."""

from pathlib import Path

from counterspeech.core.settings import Judge
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.ratings.judge_job import judge_runs
from counterspeech.study.report.formats import save_table
from counterspeech.study.runs import ScoringTask


def main(tasks: Json[list[ScoringTask]], settings: Json[Judge], results: Path) -> None:
    check, win_rates = judge_runs(tasks, settings, results / "scores/judge")
    save_table(results / "judge_check.csv", check, typeset=False)
    save_table(results / "win_rates.csv", win_rates)


run_step(main)
