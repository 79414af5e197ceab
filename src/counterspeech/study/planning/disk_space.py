"""A disk space check for a study's checkpoints, which runs before any training."""

import logging
import shutil
from collections.abc import Mapping
from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.core.text import format_byte_count
from counterspeech.inference.models.directory import estimate_checkpoint_bytes, list_model_files

logger = logging.getLogger(__name__)

# Temporary space, as a multiple of the checkpoint size. The saved training state is three times
# that size, and two copies of it exist while it is being replaced.
_TEMPORARY_SPACE_FACTOR = 6


def check_disk_space(base_by_checkpoint: Mapping[Path, Path], results_directory: Path) -> None:
    """Log the disk space that the missing checkpoints require in `results_directory`.

    Raise `UserError` if it exceeds the free space. `base_by_checkpoint` maps each checkpoint's
    directory to the directory of its base model.
    """
    pending_bases = [
        base for checkpoint, base in base_by_checkpoint.items() if not list_model_files(checkpoint)
    ]
    if not pending_bases:
        return
    sizes = list(map(estimate_checkpoint_bytes, pending_bases))
    free_bytes = shutil.disk_usage(results_directory).free
    temporary_bytes = _TEMPORARY_SPACE_FACTOR * max(sizes)
    required_bytes = sum(sizes) + temporary_bytes
    summary = (
        f"This study needs about {format_byte_count(required_bytes)} in {results_directory}: "
        f"{format_byte_count(sum(sizes))} for {len(sizes)} new checkpoints, and "
        f"{format_byte_count(temporary_bytes)} while one trains. "
        f"{format_byte_count(free_bytes)} is free."
    )
    if required_bytes > free_bytes:
        raise UserError(
            f"{summary} Free some space, set `results` to a directory on a larger disk, or "
            "configure fewer `gold_sizes`, `seeds` or `protocols`."
        )
    logger.warning(summary)
