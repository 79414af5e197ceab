"""A cache of expensive job results, keyed by a digest of all their inputs.

Snakemake deletes a job's outputs before it runs the job, even if the inputs are unchanged. The
cache is a hidden `.memo` file that Snakemake does not track, so the job can reuse its result.
"""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

from counterspeech.io.formats import JOB_CACHE

logger = logging.getLogger(__name__)


def load_or_compute(
    output: Path,
    key: str,
    compute: Callable[[], Any],
    is_intact: Callable[[Any], bool] = lambda _: True,
) -> Any:
    """Return the JSON value cached for `output` under `key`, if `is_intact(value)` is true.

    Otherwise call `compute`, and cache and return its result.
    """
    cache_path = output.with_name(f".{output.name}.memo")
    cache_path.parent.mkdir(parents=True, exist_ok=True)
    # The lock is needed because a job of a killed run may still be running.
    with FileLock(cache_path.with_suffix(".lock")):
        entry = JOB_CACHE.read(cache_path) if cache_path.exists() else {}
        if entry.get("key") == key and is_intact(entry["value"]):
            logger.warning(f"{output} is reused: nothing that it depends on has changed.")
            return entry["value"]
        value = compute()
        JOB_CACHE.write(cache_path, {"key": key, "value": value}, indent=None)
        return value
