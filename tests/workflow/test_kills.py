"""Tests of recovery from SIGKILL at a random time. Set KILLS=20 to run the full check."""

import os
import random
import shutil
import signal
import subprocess
import time

import pytest

from tests.support.studies import StudyRunner

pytestmark = pytest.mark.slow
SETTINGS = {
    "save_seconds": 0,
    "training": {"epochs": 10, "learning_rate": 0.01, "batch_tokens": 256},
}


@pytest.fixture(scope="module")
def uninterrupted_run(tmp_path_factory, tiny_gpt2):
    """Return the learning curve and the duration in seconds of a study that is not killed."""
    study = StudyRunner(tmp_path_factory.mktemp("uninterrupted"), tiny_gpt2, **SETTINGS)
    start_time = time.monotonic()
    study.run_targets()
    return (study.results / "learning_curve.csv").read_bytes(), time.monotonic() - start_time


@pytest.mark.parametrize("seed", range(int(os.environ.get("KILLS", 3))))
def test_killed_study_resumes_to_the_same_learning_curve(
    tmp_path, tiny_gpt2, uninterrupted_run, seed
):
    expected_curve, duration_seconds = uninterrupted_run
    study = StudyRunner(tmp_path / "study", tiny_gpt2, **SETTINGS)
    command = study.build_command("results/learning_curve.csv", "--cores", "1")
    output_options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, cwd=study.directory, env=study.env, start_new_session=True, **output_options
    ) as process:
        time.sleep(random.Random(seed).uniform(0.02, 0.9) * duration_seconds)
        os.killpg(process.pid, signal.SIGKILL)
    study.run_snakemake("--unlock")
    study.run_targets()
    assert (study.results / "learning_curve.csv").read_bytes() == expected_curve
    assert not list(study.results.rglob(".unfinished"))
    shutil.rmtree(study.directory)
