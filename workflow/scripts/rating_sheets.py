"""Write a blind rating sheet for each rater. An existing sheet is not overwritten."""

from pathlib import Path

from counterspeech.core.settings import Ratings
from counterspeech.study.generation.outputs import load_outputs
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.ratings.sheets import write_round
from counterspeech.study.runs import Run


def main(
    runs: Json[list[Run]], generations: list[Path], settings: Json[Ratings], directory: Path
) -> None:
    outputs = {
        f"{run.system}-{run.size}": load_outputs(path)
        for run, path in zip(runs, generations, strict=True)
    }
    protocol = runs[0].protocol if runs else ""
    sheets = write_round(directory, protocol, outputs, settings.raters, settings.outputs)
    print("Give each rater one of these, and put it back in its place once it is filled:")
    print(*sheets, sep="\n")


run_step(main)
