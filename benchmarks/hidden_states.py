"""A resumable cache of the instruction model's features, which take about 0.4 s a prompt."""

import sqlite3
from functools import cached_property
from pathlib import Path

import numpy as np

from benchmarks.common import SCRATCH_DIRECTORY
from counterspeech.classifiers.hidden_states import HiddenStateReader
from counterspeech.core.digests import compute_digest


class CachedHiddenStateReader:
    """Delete `PATH` after a change to the model, its layer count or the int8 kernels."""

    PATH = Path(SCRATCH_DIRECTORY, "hidden-states.sqlite")

    def __init__(self):
        self.PATH.parent.mkdir(parents=True, exist_ok=True)
        self.connection = sqlite3.connect(self.PATH, timeout=60, autocommit=True)
        self.connection.execute("CREATE TABLE IF NOT EXISTS states (key PRIMARY KEY, vector)")

    @cached_property
    def read_states(self):
        return HiddenStateReader()

    def __call__(self, prompt):
        key = compute_digest(prompt)
        query = "SELECT vector FROM states WHERE key = ?"
        if row := self.connection.execute(query, [key]).fetchone():
            return np.frombuffer(row[0], np.float32)
        vector = self.read_states(prompt)
        self.connection.execute("REPLACE INTO states VALUES (?, ?)", [key, vector.tobytes()])
        return vector
