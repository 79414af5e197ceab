"""Tests of dry runs, and the checks that the workflow makes before any long job."""

import re
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.studies import ROOT, StudyRunner


@pytest.fixture
def default_study(tmp_path):
    return StudyRunner(tmp_path)


def test_default_study_plans_offline_and_passes_lint(default_study):
    jobs = default_study.count_planned_jobs()
    assert (jobs["download"], jobs["translate"], jobs["train"]) == (1, 1, 1 + 2 * 2 * 5)
    assert default_study.run_snakemake("--dag").count('label = "train') == 21
    default_study.run_snakemake("--lint")


@pytest.mark.parametrize("overlay", sorted(path.stem for path in (ROOT / "configs").glob("*.yaml")))
def test_config_overlay_plans_offline(default_study, overlay):
    default_study.config = yaml.safe_load((ROOT / f"configs/{overlay}.yaml").read_text())
    assert f"results/{overlay}/learning_curve.csv" in default_study.run_snakemake("--dry-run")


def test_dry_run_does_not_import_torch(default_study):
    command = default_study.build_command("--dry-run")
    process = subprocess.run(
        [sys.executable, "-X", "importtime", *command[1:]],
        cwd=default_study.directory,
        capture_output=True,
        text=True,
    )
    assert "counterspeech.core.settings" in process.stderr
    assert " torch" not in process.stderr


@pytest.mark.parametrize(
    ("overrides", "expected_message"),
    [
        ({"seed": 1}, "Did you mean `seeds`"),
        ({"data": "nowhere.csv"}, "data: nowhere.csv is not a file"),
        ({"model": "nobody/nothing"}, "Set `model`"),
        ({"other_models": {"x": "nobody/nothing"}}, "Set `other_models.x`"),
        ({"prompting": {"systems": ["hybrid"]}}, "some of zero_shot, prompted, drafter"),
        ({"paper_table": ["blue"]}, "paper_table: blue is not a metric"),
        ({"training": {"lora_rank": 4}}, "training: `lora_rank` cannot learn the tokens"),
        (
            {"other_models": {"x": {"model": "base", "training": {"lora_rank": 4}}}},
            "x.training: `lora",
        ),
        ({"encoder": "nobody/nothing"}, "Set `encoder`"),
        ({"translation": {"backend": "deepl"}}, "Set DEEPL_AUTH_KEY"),
        ({"translation": {"backend": "command", "command": "cat"}}, "untranslated"),
    ],
)
def test_invalid_config_fails_with_its_cause_before_training(
    tmp_path, tiny_gpt2, overrides, expected_message
):
    study = StudyRunner(tmp_path, tiny_gpt2, **overrides)
    study.env.pop("DEEPL_AUTH_KEY", None)
    log = study.run_snakemake("--cores", "2", "--keep-going", fails=True)
    assert expected_message in "\n".join(log.splitlines()[-8:])
    assert "Traceback" not in log
    assert "rule train:" not in log


def test_all_failing_models_are_reported_at_once_and_retried(tmp_path, tiny_gpt2):
    study = StudyRunner(tmp_path, tiny_gpt2, other_models={"x": "truncated"})
    weights = shutil.copytree(tiny_gpt2, tmp_path / "truncated") / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    overrides = {"model": "nobody/nothing", "translation": {"backend": "deepl"}}
    study.env.pop("DEEPL_AUTH_KEY", None)
    log = study.run_targets("all", fails=True, **overrides)
    summary = log.rpartition("Please fix these 3 problems")[2]
    assert all(text in summary for text in ("`other_models.x`", "`model`", "DEEPL_AUTH_KEY"))
    assert not study.count_jobs().keys() & {"translate", "train", "score"}

    study.env["DEEPL_AUTH_KEY"] = "key"  # no setting changes, and no request is sent
    log = study.run_targets("all", fails=True, **overrides)
    assert "DEEPL_AUTH_KEY" not in log.rpartition("Please fix these 2 problems")[2]
    assert study.count_jobs()["fetch_model"] == 2


def test_all_failing_models_are_reported_if_the_encoder_fails_while_reading_data(
    tmp_path, tiny_gpt2
):
    study = StudyRunner(tmp_path, tiny_gpt2, encoder="nobody/encoder", model="nobody/model")
    errors = re.findall(
        r"(?m)^Error: (\S+)", study.run_targets(fails=True).rpartition("Exiting")[2]
    )
    assert errors == ["nobody/encoder", "nobody/model"]
