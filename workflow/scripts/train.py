"""Fine-tune a parent model on the pairs in the given files."""

from pathlib import Path

from counterspeech.core.settings import Settings
from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.io.pair_files import load_pairs
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.systems import SYSTEMS
from counterspeech.study.training.checkpoint import build_checkpoint


def main(
    kind: str,
    parent: Path,
    pairs: list[Path],
    dev: list[Path],
    settings: Json[Settings],
    seed: int,
    device: str,
    save_seconds: float,
    out: Path,
) -> None:
    parent_model, filter_fields = ModelDirectory.from_record(parent), SYSTEMS[kind].filter_fields
    rows, dev_rows = filter_fields(load_pairs(*pairs)), filter_fields(load_pairs(*dev))
    build_checkpoint(out.parent, parent_model, rows, dev_rows, settings, seed, device, save_seconds)


run_step(main)
