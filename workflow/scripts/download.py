"""Download the public dataset `name` and verify its SHA-256 digest."""

from pathlib import Path

from counterspeech.io.datasets import DATASETS, download_dataset
from counterspeech.study.planning.jobs import run_step


def main(name: str, out: Path) -> None:
    download_dataset(DATASETS[name], out)


run_step(main)
