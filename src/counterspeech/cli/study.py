"""Commands that create and run a study: `init`, `run` and `demo`."""

import os
import sys
from pathlib import Path

lazy from counterspeech.cli.demo import run_demo
lazy from counterspeech.study.planning.project import SNAKEMAKE_COMMAND, init_project


def init_study(directory: Path) -> None:
    """Create a study in DIRECTORY, with config.yaml, config overlays, profiles and sample data."""
    init_project(directory)
    print(f"Edit {directory / 'config.yaml'}. Then, in that directory: counterspeech run --cores 4")
    print("Or try the demo there: counterspeech demo")


def run_study() -> None:
    """Run the study in the current directory. All arguments are passed to Snakemake."""
    os.execv(sys.executable, [*SNAKEMAKE_COMMAND, *sys.argv[2:]])


def start_demo() -> None:
    """Run the study in configs/demo.yaml, then draft replies to three sample comments."""
    run_demo()
