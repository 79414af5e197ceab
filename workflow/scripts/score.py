"""Score each system's outputs, and write its statistics by message."""

from pathlib import Path

from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.study.metrics.job import score_runs
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.runs import ScoringTask


def main(
    tasks: Json[list[ScoringTask]],
    train: Path,
    test: Path,
    stance_outputs: int,
    out: Path,
    encoder: list[Path],
    stance: list[Path],
) -> None:
    encoder_model = ModelDirectory.from_record(encoder[0]) if encoder else None
    stance_model = ModelDirectory.from_record(stance[0]) if stance else None
    score_runs(tasks, train, test, encoder_model, stance_model, stance_outputs, out)


run_step(main)
