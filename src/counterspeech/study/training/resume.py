"""Periodic saving of the training state, so that an interrupted job can resume."""

import logging
import time
from pathlib import Path

import torch

from counterspeech.io.atomic import atomic_write
from counterspeech.io.formats import RESUME_STATE
from counterspeech.study.training.state import TrainingState

logger = logging.getLogger(__name__)


class ResumeFile:
    def __init__(self, path: Path, key: str, interval_seconds: float) -> None:
        self.path, self.interval_seconds = path, interval_seconds
        self.header = {"format": RESUME_STATE.version, "key": key}
        self.last_save_time = time.monotonic()

    def restore_state(self, state: TrainingState) -> None:
        saved = torch.load(self.path, map_location="cpu") if self.path.exists() else {}
        if saved.get("label") == self.header:
            state.load_state_dict(saved)
            logger.warning(f"Resuming after step {len(state.progress.losses)}.")

    def save_if_due(self, state: TrainingState) -> None:
        if time.monotonic() - self.last_save_time < self.interval_seconds:
            return
        with atomic_write(self.path) as temporary_path, temporary_path.open("wb") as file:
            torch.save({"label": self.header, **state.get_state_dict()}, file)
        self.last_save_time = time.monotonic()
