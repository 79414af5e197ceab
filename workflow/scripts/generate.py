"""Generate one system's output for each test row."""

from pathlib import Path

from counterspeech.core.settings import Settings
from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.io.pair_files import load_pairs
from counterspeech.study.generation.generator import GeneratorInputs
from counterspeech.study.generation.job import generate_outputs
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.systems import SYSTEMS


def main(
    kind: str,
    gold: list[Path],
    test: Path,
    settings: Json[Settings],
    seed: int,
    device: str,
    out: Path,
    model: list[Path] | None = None,
    timeout: float | None = None,
) -> None:
    directory = ModelDirectory.from_record(model[0]) if model else None
    inputs = GeneratorInputs(
        directory, load_pairs(*gold), settings, device, timeout or settings.drafts.timeout
    )
    generate_outputs(SYSTEMS[kind], inputs, load_pairs(test), seed, out)


run_step(main)
