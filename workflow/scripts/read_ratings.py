"""Aggregate the completed rating sheets into the ratings table."""

from pathlib import Path

from counterspeech.study.planning.jobs import run_step
from counterspeech.study.ratings.reader import read_rounds
from counterspeech.study.ratings.summary import summarize_ratings
from counterspeech.study.report.formats import save_table


def main(directory: Path, language: str, out: Path) -> None:
    save_table(
        out, [row for rated in read_rounds(directory, language) for row in summarize_ratings(rated)]
    )


run_step(main)
