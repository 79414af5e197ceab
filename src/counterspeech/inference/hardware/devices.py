"""Selection of a CPU or CUDA device and its compute dtype."""

import logging
from pathlib import Path

import torch

from counterspeech.core.errors import UserError, get_first_line
from counterspeech.inference.hardware.gpu_locks import acquire_gpu
from counterspeech.inference.models.directory import estimate_checkpoint_bytes

logger = logging.getLogger(__name__)

# PyTorch's default build targets CUDA 13, which does not support the V100 or P100.
# PyTorch 2.15 and later have no CUDA 12 build.
_CUDA_12_INSTALL_COMMAND = (
    "pip install uv && uv pip install --reinstall-package torch --torch-backend cu126 torch==2.13.0"
)
_OVERHEAD_BYTES = 3 * 10**9  # for the KV cache and for the model that checks the drafts


def select_device(requested_type: str = "auto", exclusive: bool = False) -> torch.device:
    """Return a device of `requested_type`, where `auto` is CUDA if available, else the CPU.

    If `exclusive` is true and the device is a GPU, block until a GPU lock is acquired.
    """
    if requested_type == "cuda" and not torch.cuda.is_available():
        raise UserError(
            "This job asked for a GPU and PyTorch finds none. Check the partition, or set "
            "`device: cpu` to accept a much slower run. A driver older than CUDA 13 needs "
            f"another build of PyTorch:\n  {_CUDA_12_INSTALL_COMMAND}"
        )
    if requested_type == "cpu" or not torch.cuda.is_available():
        return torch.device("cpu")
    device = torch.device("cuda", acquire_gpu() if exclusive else 0)
    _prepare_gpu(device)
    return device


def select_inference_device(model_directory: Path, job_device: str | None) -> torch.device:
    """Return the device for the model in `model_directory`.

    A study job passes its `device` setting as `job_device`, which locks any selected GPU. If it is
    None, fall back to the CPU when the GPU is unsupported or its free memory is less than the
    weights' size plus `_OVERHEAD_BYTES`.
    """
    if job_device:
        return select_device(job_device, exclusive=True)
    try:
        device = select_device()
        if device.type == "cuda":
            _check_free_memory(model_directory, device)
    except UserError as error:
        logger.warning(f"A model runs on the CPU, which is slower. {error}")
        return torch.device("cpu")
    return device


def get_fastest_dtype(device: torch.device) -> torch.dtype:
    """Return bfloat16 if `device` supports it natively, else float32: emulated bf16 is slower."""
    if device.type == "cuda":
        has_native_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_native_bf16 = any(
            torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16")
        )
    return torch.bfloat16 if has_native_bf16 else torch.float32


def _check_free_memory(model_directory: Path, gpu: torch.device) -> None:
    weight_bytes = estimate_checkpoint_bytes(model_directory) * get_fastest_dtype(gpu).itemsize // 4
    required_bytes, (free_bytes, _) = weight_bytes + _OVERHEAD_BYTES, torch.cuda.mem_get_info(gpu)
    if free_bytes < required_bytes:
        raise UserError(
            f"It needs {required_bytes / 1e9:.1f} GB of GPU memory, and "
            f"{free_bytes / 1e9:.1f} GB is free."
        )


def _prepare_gpu(device: torch.device) -> None:
    # cuDNN's attention, the default on an H100, can give NaN gradients under a mask.
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        torch.cuda.set_device(device)
        torch.ones(2, device=device).sum().item()  # an unsupported GPU fails at its first kernel
    except RuntimeError as error:
        advice = "Check the GPU with nvidia-smi. A study runs without it under `device: cpu`."
        if "no kernel image" in str(error):
            advice = f"For a V100 or a P100, install this build:\n  {_CUDA_12_INSTALL_COMMAND}"
        raise UserError(
            f"PyTorch {torch.__version__} cannot run on this "
            f"{torch.cuda.get_device_name(device)} ({get_first_line(error)}). {advice}"
        ) from None
