"""Log the disk space that the checkpoints require, and exit with an error if less is free."""

from pathlib import Path

from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.study.planning.disk_space import check_disk_space
from counterspeech.study.planning.jobs import Json, run_step


def main(bases: Json[dict[Path, Path]], results: Path) -> None:
    base_by_checkpoint = {
        manifest.parent: ModelDirectory.from_record(base).path for manifest, base in bases.items()
    }
    check_disk_space(base_by_checkpoint, results)


run_step(main)
