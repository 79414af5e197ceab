"""Load the example pairs for drafting, from the files and datasets in --pairs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.io.datasets import DATASETS, download_dataset
from counterspeech.io.pair_reader import ReadOptions, read_pairs

MAX_PAIRS = 100_000


def load_user_pairs(
    sources: Sequence[str], columns: Mapping[Any, str], language: str
) -> list[Pair]:
    paths = [
        _download_if_missing(source) if source in DATASETS else Path(source) for source in sources
    ]
    rows = read_pairs(paths, ReadOptions(language, columns))
    pairs = [row.pair for row in rows if row.pair.reply and not row.reason]
    if not 0 < len(pairs) <= MAX_PAIRS:
        raise UserError(f"--pairs has {len(pairs):,} complete pairs. Give from 1 to {MAX_PAIRS:,}.")
    return pairs


def _download_if_missing(name: str) -> Path:
    path = user_cache_path("counterspeech") / "data" / DATASETS[name].file_name
    if not path.exists():
        download_dataset(DATASETS[name], path)
    return path
