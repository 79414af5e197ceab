"""Resolving a model name to a directory, downloading it if necessary. Does not import torch."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

lazy from huggingface_hub import snapshot_download, try_to_load_from_cache

from counterspeech.core.errors import UserError, get_first_line
from counterspeech.core.text import format_byte_count
from counterspeech.inference.models.directory import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    METADATA_FILES,
    WEIGHT_FILES,
    ModelDirectory,
    describe_directory,
    get_pretraining_length,
    read_config,
)
from counterspeech.inference.models.validation import ModelRole, validate_model

logger = logging.getLogger(__name__)


def fetch_model(name: str, setting_name: str, role: ModelRole = "causal") -> dict[str, Any]:
    """Return the record of `name`, a local directory or the latest revision of a hub model.

    The model must load as `role`. `setting_name` is the setting that error messages name.
    """
    directory = locate_model(name, setting_name, latest=True)
    config = read_config(directory)
    is_seq2seq = config.get("is_encoder_decoder") or "decoder_layers" in config
    if role != "entailment" and bool(is_seq2seq) != (role == "seq2seq"):
        verb = "is" if is_seq2seq else "is not"
        raise UserError(
            f"{name} {verb} a sequence-to-sequence model. Set `{setting_name}` to another model."
        )
    record = {"name": name, "path": str(directory), **describe_directory(directory)}
    validate_model(ModelDirectory(directory, record["digest"]), role, setting_name)
    if pretraining_length := get_pretraining_length(directory):
        # The limit is part of the record, so that a change to it reruns the training jobs.
        record["context_length"] = pretraining_length
    return record


def locate_model(name: str, setting_name: str, latest: bool = False) -> Path:
    """Return the directory of `name`, a local path or a hub model, downloading it if necessary.

    If `latest` is False, a cached model is returned without a network request. `setting_name` is
    the setting that error messages name.
    """
    directory = Path(name) if Path(name).is_dir() else None
    if not directory and not latest:
        directory = _find_cached_model(name)
    directory = directory or _download_model(name, setting_name)
    if not _is_complete(directory) and (directory / ADAPTER_CONFIG).exists():
        raise UserError(
            f"{name} is an adapter alone. Put its files and its base model's in one directory, "
            f"and set `{setting_name}` to that directory."
        )
    if not _is_complete(directory):
        raise UserError(
            f"{name} lacks a config.json or weights. Set `{setting_name}` to a saved model."
        )
    return directory


def _is_complete(directory: Path) -> bool:
    index_path = directory / "model.safetensors.index.json"
    shards = (
        json.loads(index_path.read_bytes())["weight_map"].values() if index_path.exists() else ()
    )
    has_weights = any(any(directory.glob(pattern)) for pattern in WEIGHT_FILES)
    return has_weights and all((directory / name).exists() for name in {"config.json", *shards})


def _find_cached_model(name: str) -> Path | None:
    with suppress(ValueError):  # `name` is not a valid hub name
        config_path = try_to_load_from_cache(name, "config.json")
        if isinstance(config_path, str) and _is_complete(Path(config_path).parent):
            return Path(config_path).parent
    return None


def _download_model(name: str, setting_name: str) -> Path:
    def download_files(*patterns: str) -> Path:
        with suppress(OSError):  # when offline, the call below may still succeed from the cache
            planned_files = snapshot_download(name, allow_patterns=list(patterns), dry_run=True)
            download_bytes = sum(
                file.file_size or 0 for file in planned_files if file.will_download
            )
            if download_bytes > 10**7:
                logger.warning(f"Downloading {name}: {format_byte_count(download_bytes)}, once.")
        return Path(snapshot_download(name, allow_patterns=list(patterns)))

    try:
        # Download the weights last, so that their presence implies a complete download.
        download_files(*METADATA_FILES, ADAPTER_WEIGHTS)
        directory = download_files(WEIGHT_FILES[0])
        return directory if any(directory.glob(WEIGHT_FILES[0])) else download_files(*WEIGHT_FILES)
    except Exception as error:  # the hub client raises hub, HTTP, OS and value errors
        raise UserError(
            f"{name} is not a directory, and downloading it from the model hub failed "
            f"({get_first_line(error)}). Set `{setting_name}` to an accessible hub model or to a "
            "directory."
        ) from None
