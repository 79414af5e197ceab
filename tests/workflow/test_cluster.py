"""Tests of studies submitted with sbatch to the Slurm cluster of .ci/slurm, whose GPUs are fake."""

import os
import subprocess

import pytest

from tests.support.studies import StudyRunner

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not os.environ.get("SLURM_TEST_CLUSTER"), reason="needs `.ci/slurm start`"),
]
SLURM_OPTIONS = (
    *("--profile", "profiles/slurm", "--slurm-status-command", "squeue"),
    *("--slurm-init-seconds-before-status-checks", "1", "--seconds-between-status-checks", "1"),
)


def list_slurm_jobs(study):
    """Return the `scontrol` fields of each job of `study`. `Comment` contains the rule name."""
    output = subprocess.check_output(["scontrol", "--oneliner", "show", "jobs"], text=True)
    jobs = [
        dict(field.split("=", 1) for field in line.split() if "=" in field)
        for line in output.splitlines()
    ]
    return [job for job in jobs if job.get("WorkDir") == str(study.directory)]


def test_slurm_study_finishes_with_one_gpu_per_job(tmp_path, tiny_gpt2):
    study = StudyRunner(tmp_path, tiny_gpt2, device="cpu")
    study.run_snakemake("results/learning_curve.csv", *SLURM_OPTIONS)
    jobs = list_slurm_jobs(study)
    assert sorted(job["Comment"].split("_")[1] for job in jobs) == ["generate"] * 3 + ["train"] * 3
    assert all(job["JobState"] == "COMPLETED" and job["TresPerJob"] == "gres:gpu:1" for job in jobs)
    assert [row["system"] for row in study.read_table("learning_curve.csv")[:3]] == [
        "trans",
        "ita",
        "hybrid",
    ]
    assert not study.count_planned_jobs()


def test_slurm_job_without_a_gpu_fails_and_retries_with_more_resources(tmp_path, tiny_gpt2):
    study = StudyRunner(tmp_path, tiny_gpt2)
    target = "results/checkpoints/trans/seed-0/manifest.json"
    assert "asked for a GPU" in study.run_snakemake(
        target, *SLURM_OPTIONS, "--retries", "1", fails=True
    )
    assert [(job["TimeLimit"], job["MinMemoryNode"]) for job in list_slurm_jobs(study)] == [
        ("02:00:00", "8000M"),
        ("04:00:00", "16000M"),
    ]
