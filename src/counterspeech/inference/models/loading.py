"""Loading a transformers model of any class, and its tokenizer, from a directory."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from transformers import AutoTokenizer
from transformers.utils import logging as transformers_logging
lazy from peft import PeftModel

from counterspeech.core.errors import UserError, get_first_line
from counterspeech.inference.models.directory import ADAPTER_CONFIG, WEIGHT_FILES, list_model_files
from counterspeech.inference.models.legacy_weights import read_legacy_weights

logger = logging.getLogger(__name__)

# Buffers that older versions of transformers stored with the weights.
_STORED_BUFFER = re.compile(
    r"\.(?:attn|attention|crossattention)\.(?:masked_)?bias$|position_ids$|inv_freq$"
)


def load_pretrained(
    auto_class: Any, directory: Path, dtype: torch.dtype | None = torch.float32
) -> tuple[Any, Any]:
    """Load an `auto_class` network and its tokenizer from `directory`.

    `dtype=None` keeps the stored dtype. A PEFT adapter in `directory` is merged into the weights,
    and `dtype` then defaults to float32.
    """
    has_adapter = (directory / ADAPTER_CONFIG).exists()
    if has_adapter:
        dtype = dtype or torch.float32
    with _handle_load_errors(directory):
        with stage_base_model(directory) as base_directory:
            network, loading_info = auto_class.from_pretrained(
                base_directory, dtype=dtype or "auto", output_loading_info=True
            )
        _validate_weights(network, loading_info, directory)
        if has_adapter:
            network = (
                PeftModel.from_pretrained(network, directory).merge_and_unload().requires_grad_()
            )
    return network, load_tokenizer(directory)


@contextmanager
def stage_base_model(directory: Path) -> Iterator[Path]:
    """Yield a directory from which transformers can load the base model in `directory`.

    Weights in the pre-1.6 PyTorch format are converted. Adapter files are excluded, since
    transformers would keep the adapter unmerged and then save only the adapter.
    """
    safetensors_pattern, pickle_pattern = WEIGHT_FILES
    pickle_files = (
        [] if any(directory.glob(safetensors_pattern)) else directory.glob(pickle_pattern)
    )
    legacy_files = [path for path in pickle_files if not _is_zip_file(path)]
    if not legacy_files and not (directory / ADAPTER_CONFIG).exists():
        yield directory
        return
    with TemporaryDirectory() as staging_directory:
        for path in list_model_files(directory):
            staged_path = Path(staging_directory, path.name)
            if path in legacy_files:
                torch.save(read_legacy_weights(path), staged_path)
            elif not path.name.startswith("adapter_"):
                staged_path.symlink_to(path.resolve())
        yield Path(staging_directory)


def load_tokenizer(directory: Path) -> Any:
    warnings.filterwarnings("ignore", ".*sacremoses")  # Marian recommends it but never uses it
    with _handle_load_errors(directory):
        return AutoTokenizer.from_pretrained(directory)


@cache
def load_shared_tokenizer(directory: Path) -> Any:
    """Return one tokenizer per `directory` and process. Callers must not add tokens to it."""
    return load_tokenizer(directory)


@contextmanager
def _handle_load_errors(directory: Path) -> Iterator[None]:
    transformers_logging.disable_progress_bar()
    transformers_logging.set_verbosity_error()
    try:
        yield
    except Exception as error:  # each file format raises different exception types
        raise UserError(
            f"The model in {directory} does not load ({get_first_line(error)}). "
            "Choose another model."
        ) from None


def _validate_weights(network: Any, loading_info: dict[str, Any], directory: Path) -> None:
    """Raise ValueError if `loading_info` has missing keys, or unexpected keys in a submodule.

    Other unexpected keys, such as another task head's, are ignored if `network` is an encoder and
    logged otherwise.
    """
    missing, unexpected = (
        sorted(key for key in loading_info[name] if not _STORED_BUFFER.search(key))
        for name in ("missing_keys", "unexpected_keys")
    )
    is_encoder = network is network.base_model
    if is_encoder:  # mean pooling does not use the pooler, which many encoders omit
        missing = [key for key in missing if not key.startswith("pooler.")]
    modules = {name for part in (network, network.base_model) for name, _ in part.named_children()}
    modules.add(network.base_model_prefix)
    stray = [key for key in unexpected if key.partition(".")[0] in modules]
    if missing:
        raise ValueError(f"{len(missing)} weights are missing from its files, such as {missing[0]}")
    if stray:
        raise ValueError(f"{len(stray)} weights do not fit its config.json, such as {stray[0]}")
    if unexpected and not is_encoder:
        logger.warning(
            f"The model in {directory} has {len(unexpected)} weights outside its layers, such as "
            f"{unexpected[0]}. They are not used."
        )


def _is_zip_file(path: Path) -> bool:
    """Return whether `path` starts with the ZIP signature.

    `zipfile.is_zipfile` scans the end of the file, where tensor data can give a false positive.
    """
    with path.open("rb") as file:
        return file.read(4) == b"PK\x03\x04"
