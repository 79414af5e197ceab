"""Write one protocol's train, dev and test sets for one seed."""

from pathlib import Path

from counterspeech.io.pair_files import load_pairs, save_pairs
from counterspeech.study.data.fold_record import read_folds
from counterspeech.study.data.splits import Splitter, sample_messages
from counterspeech.study.planning.jobs import run_step


def main(
    gold: Path,
    folds: Path,
    protocol: str,
    seed: int,
    out: list[Path],
    max_messages: list[int],
) -> None:
    train, dev, test = Splitter(load_pairs(gold), read_folds(folds)).build_split(protocol, seed)
    limit = next(iter(max_messages), None)
    parts = train, sample_messages(dev, limit), sample_messages(test, limit)
    for path, rows in zip(out, parts, strict=True):
        save_pairs(path, rows)


run_step(main)
