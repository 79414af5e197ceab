"""Tests of errors in saving a checkpoint, and of the disk space check."""

import errno
import json
import shutil
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import save_file
from transformers import AutoModelForCausalLM

from counterspeech.core.errors import UserError, handle_cli_errors
from counterspeech.core.settings import Settings
from counterspeech.inference.models.directory import (
    ModelDirectory,
    describe_directory,
    estimate_checkpoint_bytes,
)
from counterspeech.study.planning.disk_space import check_disk_space
from counterspeech.study.training import trainer
from counterspeech.study.training.checkpoint import build_checkpoint
from counterspeech.study.training.model import TrainableModel
from tests.support.tiny_models import PAIRS, save_model


def build_tiny_checkpoint(base, directory, engine="fast"):
    parent = ModelDirectory(base, describe_directory(base)["digest"])
    settings = Settings(training={"epochs": 1}, engine=engine)
    build_checkpoint(directory, parent, PAIRS[:4], PAIRS[4:6], settings, 0, "cpu", 300)


@pytest.mark.parametrize("engine", ["fast", "stock"])
@pytest.mark.parametrize(
    ("file_name", "invalid_options"),
    [
        ("generation_config.json", {"temperature": 0.6, "top_p": 0.9}),
        ("generation_config.json", {"output_attentions": True, "length_penalty": 2.0}),
        ("config.json", {"temperature": 0.6, "max_length": 50}),
        ("config.json", {"output_attentions": True}),
    ],
)
def test_build_checkpoint_accepts_configs_that_transformers_cannot_save(
    tmp_path, file_name, invalid_options, engine
):
    base = save_model(tmp_path / "base", "llama")
    config = json.loads((base / file_name).read_text())
    config.pop("_from_model_config", None)
    if file_name == "config.json":
        (base / "generation_config.json").unlink()
    (base / file_name).write_text(json.dumps(config | invalid_options))
    build_tiny_checkpoint(base, tmp_path / "tuned", engine)
    assert (
        AutoModelForCausalLM.from_pretrained(tmp_path / "tuned").generation_config.eos_token_id == 0
    )


def test_build_checkpoint_reports_save_errors_before_training(tiny_gpt2, tmp_path, monkeypatch):
    def raise_save_error(model, directory):
        raise ValueError("an unknown save error")

    monkeypatch.setattr(TrainableModel, "save_checkpoint", raise_save_error)
    monkeypatch.setattr(
        trainer, "train_model", lambda *arguments: pytest.fail("train_model was called")
    )
    with pytest.raises(UserError, match=r"cannot be saved .*an unknown save error"):
        build_tiny_checkpoint(tiny_gpt2, tmp_path)


def save_state(path):
    with open(path, "wb") as file:  # noqa: PTH123
        torch.save(torch.zeros(100_000), file)


def save_weights(path):
    # safetensors replaces its target file, so it cannot write to /dev/full. Raise its error here.
    raise Exception(f"Error while serializing: I/O error: No space (os error {errno.ENOSPC})")


@pytest.mark.parametrize("write", [save_state, save_weights])
def test_handle_cli_errors_reports_a_full_disk(write):
    with pytest.raises(SystemExit, match="The disk is full"), handle_cli_errors():
        write("/dev/full")


def test_check_disk_space_logs_the_estimate_and_rejects_insufficient_space(
    tmp_path, monkeypatch, caplog
):
    base, finished_checkpoint = tmp_path / "base", tmp_path / "done"
    base.mkdir()
    (base / "config.json").write_text('{"torch_dtype": "bfloat16"}')
    with (base / "model.safetensors").open("wb") as sparse_file:
        sparse_file.truncate(250 * 10**6)
    assert estimate_checkpoint_bytes(base) == 500 * 10**6
    finished_checkpoint.mkdir()
    save_file({}, finished_checkpoint / "model.safetensors")
    planned_checkpoints = dict.fromkeys(
        [finished_checkpoint, *(tmp_path / str(index) for index in range(20))], base
    )

    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=14 * 10**9))
    check_disk_space(planned_checkpoints, tmp_path)
    assert "needs about 13.0 GB" in caplog.text
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=12 * 10**9))
    with pytest.raises(UserError, match=r"10.0 GB for 20 new checkpoints.*12.0 GB is free. Free"):
        check_disk_space(planned_checkpoints, tmp_path)
    check_disk_space({finished_checkpoint: base}, tmp_path)
