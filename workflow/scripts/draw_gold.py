"""Write the gold subset that consists of the first `size` pairs of the training set."""

from pathlib import Path

from counterspeech.io.pair_files import load_pairs, save_pairs
from counterspeech.study.data.splits import select_gold_subset
from counterspeech.study.planning.jobs import run_step


def main(train: Path, size: int, out: Path) -> None:
    save_pairs(out, select_gold_subset(load_pairs(train), size))


run_step(main)
