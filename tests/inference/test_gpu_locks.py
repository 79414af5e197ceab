"""Tests of the file locks that give each job exclusive use of a GPU."""

import subprocess
import sys
from types import SimpleNamespace

import torch

from counterspeech.inference.hardware import gpu_locks
from counterspeech.inference.hardware.gpu_locks import acquire_first_lock


def test_acquire_first_lock_skips_lock_held_by_other_process(tmp_path):
    assert acquire_first_lock(["a", "b"], tmp_path) == 0
    script = (
        "from counterspeech.inference.hardware import gpu_locks; "
        "exit(10 + gpu_locks.acquire_first_lock('ab', gpu_locks.Path()))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, timeout=60).returncode == 11


def test_acquire_gpu_returns_same_index_on_repeated_calls(monkeypatch, tmp_path):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(
        torch.cuda, "get_device_properties", lambda index: SimpleNamespace(uuid=index)
    )
    monkeypatch.setattr(gpu_locks, "user_cache_path", lambda *names, **options: tmp_path)
    assert [gpu_locks.acquire_gpu(), gpu_locks.acquire_gpu()] == [0, 0]
    gpu_locks.acquire_gpu.cache_clear()
