"""Choosing the back end that runs an instruction model on this computer."""

from pathlib import Path
from typing import NamedTuple

from counterspeech.core.settings import Engine, Precision
from counterspeech.inference.hardware.devices import get_fastest_dtype, select_inference_device
from counterspeech.inference.int8.model import can_quantize
from counterspeech.inference.int8.store import INT8_VERSION


class BackendChoice(NamedTuple):
    name: str  # a key of `registry.BACKENDS`
    device: str | None  # for `BackendConfig.device`
    cache_key: str  # differs between any two choices whose results may differ


def select_backend(
    directory: Path, engine: Engine, precision: Precision, job_device: str | None
) -> BackendChoice:
    """Choose `int8` if `precision` and `engine` allow it, and the model would run on the CPU."""
    device = select_inference_device(directory, job_device)
    if (device.type, engine, precision) == ("cpu", "fast", "int8") and can_quantize(directory):
        return BackendChoice("int8", "cpu", f"int8-{INT8_VERSION}")
    dtype = get_fastest_dtype(device) if engine == "fast" else "torch.float32"
    config_device = "cpu" if device.type == "cpu" else job_device
    return BackendChoice(engine, config_device, f"{engine} {device.type} {dtype}")
