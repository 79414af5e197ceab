"""Export the checkpoint with the lowest dev loss, with the study's pairs, for drafting."""

from pathlib import Path

from counterspeech.core.settings import Settings
from counterspeech.drafting.study_export import write_study_export
from counterspeech.study.planning.jobs import Json, run_step


def main(manifests: list[Path], experts: Path, settings: Json[Settings], out: Path) -> None:
    write_study_export(out.parent, manifests, experts, settings)


run_step(main)
