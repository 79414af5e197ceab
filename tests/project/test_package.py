"""Checks that the wheel includes the workflow."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.studies import ROOT, run_cli

pytestmark = pytest.mark.slow


def test_wheel_runs_a_study_without_a_checkout(tmp_path, tiny_gpt2):
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True
    )
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    study_directory = tmp_path / "my study"
    run_cli("init", study_directory, env=env)
    assert "already has config.yaml" in run_cli("init", study_directory, env=env, fails=True)
    overrides = [f"model={tiny_gpt2}", "encoder=null", "gold_sizes=[full]"]
    arguments = ["--cores", "1", "--configfile", "configs/demo.yaml", "--config", *overrides]
    dry_run_output = run_cli("run", "-np", *arguments, cwd=study_directory, env=env)
    assert "installed/counterspeech/bundled/workflow/scripts/train.py" in dry_run_output
    run_cli("run", *arguments, cwd=study_directory, env=env)
    assert (
        "Counter narratives in English"
        in (study_directory / "results/demo/report.html").read_text()
    )
    options = ["--results", "results/demo", "--checkpoint", "best", "--triage", "quick"]
    assert "[expert]" in run_cli(
        "reply", "I hate all women.", *options, cwd=study_directory, env=env
    )
