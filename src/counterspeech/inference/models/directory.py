"""Model directories, identified by the digest of their files. This module does not import torch."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from counterspeech.core.digests import compute_digest, compute_file_digest
from counterspeech.core.errors import UserError, raise_errors
from counterspeech.inference.models.manifest import MANIFEST
from counterspeech.io.formats import CHECKPOINT_MANIFEST, MODEL_RECORD

ADAPTER_CONFIG = "adapter_config.json"
_CHAT_TEMPLATE, ADAPTER_WEIGHTS = "chat_template.jinja", "adapter_model.*"
WEIGHT_FILES = ("model*.safetensors", "pytorch_model*.bin")
METADATA_FILES = (
    *("*config.json", "*.index.json", "tokenizer.json", "*vocab*", "merges.txt"),
    *("*.model", "*.spm", "added_tokens.json", "special_tokens_map.json", _CHAT_TEMPLATE),
)
# The config key under which a checkpoint records its base model's pretraining length.
PRETRAINING_LENGTH_KEY = "pretraining_sequence_length"
# Models whose config.json claims more positions than they were pretrained on, by lower-case name.
_PRETRAINING_LENGTHS = {"geppetto": 100}


class ModelDirectory(NamedTuple):
    path: Path
    digest: str

    @classmethod
    def from_record(cls, path: Path) -> ModelDirectory:
        """Return the directory and digest in `path`, a checkpoint manifest or model record."""
        record = read_model_record(path)
        return cls(Path(record["path"]), record["digest"])

    def is_intact(self) -> bool:
        hashes = describe_directory(self.path)["file_sha256"]
        # Digests stored by release 0.2.0 exclude the chat template.
        legacy_hashes = {name: sha256 for name, sha256 in hashes.items() if name != _CHAT_TEMPLATE}
        return self.digest in (compute_digest(hashes), compute_digest(legacy_hashes))

    def get_verified_path(self) -> Path:
        if not self.is_intact():
            raise UserError(
                f"The model in {self.path} is damaged, or has changed since it was recorded. "
                "Run the study again with `--forcerun fetch_model prepare_translator train`: "
                "only what is damaged is rebuilt."
            )
        return self.path


def list_model_files(directory: Path) -> list[Path]:
    patterns = (*WEIGHT_FILES, ADAPTER_WEIGHTS, *METADATA_FILES)
    return sorted({path for pattern in patterns for path in directory.glob(pattern)})


def read_config(directory: Path) -> dict[str, Any]:
    return json.loads((directory / "config.json").read_bytes())


def get_pretraining_length(directory: Path) -> int | None:
    """Return the pretraining sequence length of the model in `directory`, or None if it is unknown.

    It is read from the config key `PRETRAINING_LENGTH_KEY` or from `_PRETRAINING_LENGTHS`, which
    cover only models where it is below `max_position_embeddings`.
    """
    config = read_config(directory)
    # The hub's cache keeps a model in models--OWNER--NAME/snapshots/REVISION.
    named = directory.parent.parent if directory.parent.name == "snapshots" else directory
    name = named.resolve().name.rpartition("--")[2].lower()
    return config.get(PRETRAINING_LENGTH_KEY) or _PRETRAINING_LENGTHS.get(name)


def estimate_checkpoint_bytes(directory: Path) -> int:
    """Estimate the size in bytes of a float32 checkpoint of the model in `directory`."""
    weight_files = next(
        files for pattern in WEIGHT_FILES if (files := list(directory.glob(pattern)))
    )
    config = read_config(directory)
    is_half = "16" in str(config.get("dtype") or config.get("torch_dtype"))
    return sum(path.stat().st_size for path in weight_files) * (2 if is_half else 1)


def describe_directory(directory: Path) -> dict[str, Any]:
    files = list_model_files(directory)
    hashes = {path.name: compute_file_digest(path) for path in files}
    sizes = {path.name: path.stat().st_size for path in files}
    return {"digest": compute_digest(hashes), "file_sha256": hashes, "file_sizes": sizes}


def read_model_record(path: Path) -> dict[str, Any]:
    """Return the checkpoint manifest or model record in `path`.

    The `path` field defaults to the file's parent directory. Raise `UserError` if the `errors`
    field records a download or load failure.
    """
    stored_format = CHECKPOINT_MANIFEST if path.name == MANIFEST else MODEL_RECORD
    record = stored_format.read(path)
    raise_errors(record.get("errors", ()))
    return {"path": path.parent} | record
