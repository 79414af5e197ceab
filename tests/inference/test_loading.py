"""Tests of model loading: pre-1.6 weights, missing or unexpected keys, and context length."""

import json
import os
import pickle
import shutil
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoModelForCausalLM, AutoModelForMaskedLM

from counterspeech.core.errors import UserError
from counterspeech.core.text import format_byte_count
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.models.hub import fetch_model
from counterspeech.inference.models.legacy_weights import read_legacy_weights
from counterspeech.inference.models.loading import load_pretrained
from counterspeech.study.training.model import TrainableModel
from tests.support.tiny_models import convert_to_legacy_format, save_model

CPU = torch.device("cpu")


class Payload:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def edit_weights(directory, edit):
    weights = load_file(directory / "model.safetensors")
    edit(weights)
    save_file(weights, directory / "model.safetensors", {"format": "pt"})


def test_read_legacy_weights_keeps_dtypes_views_and_parameters(tmp_path):
    matrix = torch.arange(24.0).view(4, 6)
    expected = {
        "transposed": matrix.T,
        "slice": matrix[1:3, 2:],
        "half": matrix.half(),
        "bf16": matrix.bfloat16(),
        "scalar": torch.tensor(-1e4),
        "mask": matrix > 9,
        "empty": torch.zeros(0, dtype=torch.int64),
        "parameter": torch.nn.Parameter(matrix + 1),
    }
    torch.save(expected, tmp_path / "old.bin", _use_new_zipfile_serialization=False)
    torch.testing.assert_close(read_legacy_weights(tmp_path / "old.bin"), expected, rtol=0, atol=0)


def test_load_pretrained_gives_the_original_logits_from_legacy_weights(tmp_path):
    original = AutoModelForCausalLM.from_pretrained(save_model(tmp_path))
    tokens = torch.arange(20)[None]
    expected = original(tokens).logits
    network, _ = load_pretrained(AutoModelForCausalLM, convert_to_legacy_format(tmp_path))
    torch.testing.assert_close(network(tokens).logits, expected, rtol=0, atol=0)


@pytest.mark.parametrize("position", ["header", "state dict"])
def test_load_pretrained_refuses_pickled_code_without_running_it(tmp_path, position):
    path = convert_to_legacy_format(save_model(tmp_path)) / "pytorch_model.bin"
    payload = Payload(tmp_path / "created")
    if position == "header":
        path.write_bytes(pickle.dumps(payload))
    else:
        torch.save({"weight": payload}, path, _use_new_zipfile_serialization=False)
    with pytest.raises(UserError, match=r"mkdir, which is not safe"):
        load_pretrained(AutoModelForCausalLM, tmp_path)
    assert not (tmp_path / "created").exists()


def test_load_pretrained_refuses_truncated_legacy_weights(tmp_path):
    path = convert_to_legacy_format(save_model(tmp_path)) / "pytorch_model.bin"
    path.write_bytes(path.read_bytes()[:-10])
    with pytest.raises(UserError, match="is truncated"):
        load_pretrained(AutoModelForCausalLM, tmp_path)


def test_load_pretrained_refuses_missing_weights(tmp_path):
    name = "transformer.h.1.mlp.c_fc.weight"
    edit_weights(save_model(tmp_path), lambda weights: weights.pop(name))
    with pytest.raises(UserError, match=f"1 weights are missing .* {name}"):
        load_pretrained(AutoModelForCausalLM, tmp_path)


def test_load_pretrained_refuses_layers_that_the_config_lacks(tmp_path):
    path = save_model(tmp_path) / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"n_layer": 1}))
    with pytest.raises(UserError, match=r"do not fit its config.json, such as transformer.h.1"):
        load_pretrained(AutoModelForCausalLM, tmp_path)


def test_load_pretrained_names_an_unused_head(tmp_path, caplog):
    edit_weights(
        save_model(tmp_path), lambda weights: weights.update({"v_head.bias": torch.ones(1)})
    )
    load_pretrained(AutoModelForCausalLM, tmp_path)
    assert "such as v_head.bias" in caplog.text


def test_load_pretrained_accepts_an_encoder_with_a_head_and_no_pooler(tmp_path, caplog):
    AutoModelForMaskedLM.from_pretrained(save_model(tmp_path, "bert")).save_pretrained(tmp_path)
    network, _ = load_pretrained(AutoModel, tmp_path)
    assert len(network.encoder.layer) == 2
    assert "not used" not in caplog.text


@pytest.mark.parametrize(
    ("role", "expected"), [("chat", "no chat template"), ("entailment", "missing")]
)
def test_fetch_model_refuses_a_model_that_cannot_serve_its_role(tiny_gpt2, role, expected):
    with pytest.raises(UserError, match=f"`setting`: .*{expected}"):
        fetch_model(str(tiny_gpt2), "setting", role)


def test_fetch_model_refuses_a_model_without_tokenizer_files(tmp_path, tiny_gpt2):
    for name in ("config.json", "model.safetensors"):
        shutil.copy(tiny_gpt2 / name, tmp_path)
    with pytest.raises(UserError, match="`model`: "):
        fetch_model(str(tmp_path), "model")


@pytest.mark.parametrize("path", ["GePpeTto", "models--LorenzoDeMattei--GePpeTto/snapshots/abc"])
def test_geppetto_and_its_checkpoints_have_a_context_of_100_tokens(tmp_path, tiny_gpt2, path):
    model = TrainableModel(shutil.copytree(tiny_gpt2, tmp_path / path), CPU)
    model.save_checkpoint(tmp_path / "checkpoint")
    lengths = [InferenceModel(d, CPU).context_length for d in (tmp_path / "checkpoint", tiny_gpt2)]
    assert [model.context_length, *lengths] == [100, 100, 256]
    assert fetch_model(str(tmp_path / path), "model")["context_length"] == 100
    assert "context_length" not in fetch_model(str(tiny_gpt2), "model")


def test_process_exit_prints_its_error_and_no_leak_report():
    program = """
from counterspeech.core.startup import configure_runtime
configure_runtime()
import transformers.modeling_utils
raise SystemExit("Error: last line")
"""
    process = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (process.returncode, process.stderr) == (1, "Error: last line\n")


@pytest.mark.parametrize(
    ("byte_count", "expected"),
    [(16_300_000, "16.3 MB"), (470_700_000, "471 MB"), (999_900_000, "1.0 GB"), (3.42e9, "3.4 GB")],
)
def test_format_byte_count_never_rounds_to_zero(byte_count, expected):
    assert format_byte_count(byte_count) == expected
