"""The grid search over epochs and learning rates, ranked by dev loss."""

import math
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from counterspeech.inference.models.manifest import get_selected_dev_loss
from counterspeech.io.formats import CHECKPOINT_MANIFEST
from counterspeech.study.analysis.comparison import ScoredRun, ScoredSystem, group_by_protocol
from counterspeech.study.systems import GRID


class GridCell(NamedTuple):
    dev_loss: float
    epochs: int
    learning_rate: float
    system: ScoredSystem


def build_grid_cells(runs: Sequence[ScoredRun]) -> list[GridCell]:
    """Return a cell per `GRID` system in `runs`, by ascending dev loss. The first is selected."""
    cells = []
    for system in chain(*group_by_protocol([run for run in runs if run.kind == GRID])):
        manifest = CHECKPOINT_MANIFEST.read(Path(system.runs[0].manifest or ""))
        epochs, learning_rate = (manifest["settings"][key] for key in ("epochs", "learning_rate"))
        cells.append(
            GridCell(get_selected_dev_loss(manifest) or math.nan, epochs, learning_rate, system)
        )
    return sorted(cells, key=lambda cell: cell[:3])
