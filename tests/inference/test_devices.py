"""Tests of device and dtype selection, with mocked GPUs."""

from types import SimpleNamespace

import pytest
import torch

from counterspeech.core.errors import UserError, handle_cli_errors
from counterspeech.inference.engine.verification import needs_verification
from counterspeech.inference.hardware.devices import (
    get_fastest_dtype,
    select_device,
    select_inference_device,
)


@pytest.fixture
def mock_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "set_device", lambda device: None)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda device: "Tesla V100")
    monkeypatch.setattr(torch, "ones", lambda size, device: torch.zeros(size))


def test_select_device_disables_cudnn_attention_and_gpu_needs_verification(mock_gpu):
    torch.backends.cuda.enable_cudnn_sdp(True)
    device = select_device()
    assert not torch.backends.cuda.cudnn_sdp_enabled()
    assert needs_verification(SimpleNamespace(is_fast=True, device=device))
    assert not needs_verification(SimpleNamespace(is_fast=True, device=select_device("cpu")))


def test_select_device_reports_install_command_for_unsupported_gpu(
    mock_gpu, monkeypatch, tiny_gpt2
):
    def raise_kernel_error(size, device):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch, "ones", raise_kernel_error)
    with pytest.raises(UserError, match=r"(?s)Tesla V100.*pip install.*cu126 torch==2\.13\.0$"):
        select_device()
    assert select_inference_device(tiny_gpt2, job_device=None).type == "cpu"


@pytest.mark.parametrize(
    ("free_gb", "has_bf16", "expected"),
    [(3.8, True, "cpu"), (7.6, True, "cuda"), (7.6, False, "cpu"), (15, False, "cuda")],
)
def test_select_inference_device_skips_gpu_with_insufficient_memory(
    mock_gpu, monkeypatch, tmp_path, caplog, free_gb, has_bf16, expected
):
    (tmp_path / "config.json").write_text('{"dtype": "bfloat16"}')
    with (tmp_path / "model.safetensors").open("wb") as weights:
        weights.truncate(3_400_000_000)  # a sparse file, the size of the default model
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: has_bf16)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda device: (free_gb * 1e9, 16e9))
    assert select_inference_device(tmp_path, job_device=None).type == expected
    assert (f"and {free_gb} GB is free" in caplog.text) == (expected == "cpu")


def test_select_inference_device_honors_cpu_job_device(mock_gpu, tiny_gpt2):
    assert select_inference_device(tiny_gpt2, job_device="cpu").type == "cpu"


def test_handle_cli_errors_reports_gpu_out_of_memory():
    with pytest.raises(SystemExit, match="The GPU has too little free memory"), handle_cli_errors():
        raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 20.00 MiB.")


def test_get_fastest_dtype_returns_float32_without_native_bf16(monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx2": True})
    assert get_fastest_dtype(torch.device("cpu")) == torch.float32


def test_select_device_rejects_cuda_without_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(UserError, match="asked for a GPU"):
        select_device("cuda", exclusive=True)
