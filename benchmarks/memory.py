"""Measure the peak memory of training GPT-2 small, after each of five epochs."""

from benchmarks.common import (
    SCRATCH_DIRECTORY,
    fetch_gpt2,
    get_peak_memory_gigabytes,
    load_english_split,
    run_in_subprocess,
)
from counterspeech.core.settings import Training
from counterspeech.inference.hardware.devices import select_device
from counterspeech.study.training.model import TrainableModel
from counterspeech.study.training.resume import ResumeFile
from counterspeech.study.training.trainer import train_model


class PeakMemoryRecorder(ResumeFile):
    """A `ResumeFile` that also records the process's peak memory in `peaks`, keyed by epoch."""

    def __init__(self):
        super().__init__(SCRATCH_DIRECTORY / "resume.pt", "", interval_seconds=60)
        self.peaks = {}

    def save_if_due(self, state):
        super().save_if_due(state)
        self.peaks.setdefault(len(state.progress.dev_losses), get_peak_memory_gigabytes())


def main():
    print(
        "peak after each epoch:",
        ", ".join(f"{peak:.2f}" for peak in run_in_subprocess(measure_epoch_peaks)),
        "GB",
    )


def measure_epoch_peaks():
    (rows, dev, _), recorder = load_english_split("conan"), PeakMemoryRecorder()
    recorder.path.unlink(missing_ok=True)
    train_model(
        TrainableModel(fetch_gpt2(), select_device()),
        rows[:500],
        dev,
        Training(),
        0,
        recorder,
    )
    recorder.path.unlink(missing_ok=True)
    return list(recorder.peaks.values())[1:]
