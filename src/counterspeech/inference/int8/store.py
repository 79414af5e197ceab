"""A model's quantized weights in the user's cache directory, converted once and memory-mapped."""

import logging
import shutil
from functools import cache
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock
from platformdirs import user_cache_path
from torch import Tensor, nn
from transformers import AutoConfig

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError
from counterspeech.inference.hardware.allocator import release_pages
from counterspeech.inference.int8.layers import (
    Int8Embedding,
    Int8Linear,
    QuantizedWeight,
    quantize_weight,
)
from counterspeech.inference.models.directory import list_model_files
from counterspeech.inference.models.loading import load_pretrained
from counterspeech.io.atomic import atomic_write

logger = logging.getLogger(__name__)

# Increment this when a change to the kernels or the quantization alters any result.
INT8_VERSION = 2
_PANELS_FILE, _INDEX_FILE = "panels.bin", "index.pt"


def load_quantized_network(auto_class: Any, model_directory: Path) -> tuple[Any, Path]:
    """Load an `auto_class` network with int8 linear layers and input embeddings.

    Also return the cache directory of its weights, which are converted if they changed.
    """
    cache_directory = _prepare_cache_directory(auto_class, model_directory)
    matrices, tensors = _map_weights(cache_directory)
    config = AutoConfig.from_pretrained(model_directory)
    with torch.device("meta"):
        network = auto_class.from_config(config, dtype=torch.float32)
    for name, tensor in tensors.items():
        module_name, _, attribute = name.rpartition(".")
        setattr(network.get_submodule(module_name), attribute, nn.Parameter(tensor, False))
    for name, weight in matrices.items():
        layer = network.get_submodule(name)
        network.set_submodule(
            name,
            Int8Linear(weight, layer.bias, layer.out_features)
            if isinstance(layer, nn.Linear)
            else Int8Embedding(weight),
        )
    return network.eval(), cache_directory


def _prepare_cache_directory(auto_class: Any, model_directory: Path) -> Path:
    root = (
        user_cache_path("counterspeech") / "int8" / compute_digest(str(model_directory.resolve()))
    )
    file_states = [
        (path.name, path.stat().st_size, path.stat().st_mtime_ns)
        for path in list_model_files(model_directory)
    ]
    cache_directory = root / compute_digest(file_states, INT8_VERSION)
    try:
        with FileLock(root.with_suffix(".lock")):
            if not _is_complete(cache_directory):
                shutil.rmtree(root, ignore_errors=True)
                _convert_weights(auto_class, model_directory, cache_directory)
    except OSError as error:
        raise UserError(
            f"The 8-bit copy of the model cannot be saved in {root.parent} ({error.strerror}). "
            "Free some disk space, or set `drafts.precision: float` and `drafts.triage: quick`."
        ) from None
    return cache_directory


def _is_complete(cache_directory: Path) -> bool:
    return all((cache_directory / name).exists() for name in (_PANELS_FILE, _INDEX_FILE))


def _convert_weights(auto_class: Any, model_directory: Path, cache_directory: Path) -> None:
    """Write one layer at a time, so that neither copy of the model is ever resident."""
    logger.warning(f"Converting a model to 8 bits, once, into {cache_directory.parent.parent}.")
    network, _ = load_pretrained(auto_class, model_directory, dtype=None)
    entries, entries_by_weight = {}, {}
    with atomic_write(cache_directory / _PANELS_FILE) as path, path.open("wb") as file:
        for name, layer in network.named_modules():
            if not isinstance(layer, nn.Linear) and layer is not network.get_input_embeddings():
                continue
            if layer.weight not in entries_by_weight:  # tied weights are stored once
                panels, scales = quantize_weight(layer.weight)
                entries_by_weight[layer.weight] = file.tell(), tuple(panels.shape), scales
                file.write(panels.numpy().data)
                release_pages(layer.weight.data_ptr(), layer.weight.nbytes)
            entries[name] = entries_by_weight[layer.weight]
    tensors = {
        name: tensor.detach().to(torch.float32 if tensor.is_floating_point() else None, copy=True)
        for name, tensor in (*network.named_parameters(), *network.named_buffers())
        if tensor not in entries_by_weight
    }
    with atomic_write(cache_directory / _INDEX_FILE) as path:
        torch.save((entries, tensors), path)


@cache  # The writer and the triage model share one mapping, and so its memory.
def _map_weights(cache_directory: Path) -> tuple[dict[str, QuantizedWeight], dict[str, Tensor]]:
    """Return the int8 matrices by module name, and all other parameters and buffers by name."""
    entries, tensors = torch.load(cache_directory / _INDEX_FILE)
    path = cache_directory / _PANELS_FILE
    data = torch.from_file(str(path), shared=False, size=path.stat().st_size, dtype=torch.uint8)
    matrices = {
        name: QuantizedWeight(data[offset : offset + torch.Size(shape).numel()].view(shape), scales)
        for name, (offset, shape, scales) in entries.items()
    }
    return matrices, tensors
