"""File locks that give each job exclusive use of one of the machine's GPUs."""

import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_cache_path

_held_locks: list[BaseFileLock] = []  # referenced here so that they are held until exit


@cache  # a second call would otherwise block on the lock that the first call holds
def acquire_gpu() -> int:
    """Lock a GPU until this process exits, and return its index."""
    gpu_uuids = [
        str(torch.cuda.get_device_properties(index).uuid)
        for index in range(torch.cuda.device_count())
    ]
    return acquire_first_lock(gpu_uuids, user_cache_path("counterspeech", ensure_exists=True))


def acquire_first_lock(names: Sequence[str], lock_directory: Path) -> int:
    """Block until a lock file of `names` in `lock_directory` is acquired, and return its index."""
    while True:
        for index, name in enumerate(names):
            lock = FileLock(lock_directory / f"{name}.lock")
            try:
                lock.acquire(blocking=False)
            except Timeout:
                continue
            _held_locks.append(lock)
            return index
        time.sleep(0.2)
