"""Resolving a `BackendConfig` to a model directory, a device and a compute dtype."""

from pathlib import Path

import torch

from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.hardware.devices import get_fastest_dtype, select_inference_device
from counterspeech.inference.models.hub import locate_model


def resolve_placement(config: BackendConfig) -> tuple[Path, torch.device, torch.dtype]:
    directory = locate_model(str(config.model), config.setting_names.model.strip("`"))
    device = select_inference_device(directory, config.device)
    dtype = torch.float32 if config.dtype == "float32" else get_fastest_dtype(device)
    return directory, device, dtype
