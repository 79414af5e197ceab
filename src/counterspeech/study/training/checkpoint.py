"""Builds a checkpoint directory, retraining only if its inputs or its files have changed."""

import shutil
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from counterspeech.core.digests import compute_digest
from counterspeech.core.errors import UserError, get_first_line
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Settings
from counterspeech.inference.models.directory import (
    ModelDirectory,
    describe_directory,
    get_pretraining_length,
    list_model_files,
)
from counterspeech.inference.models.manifest import MANIFEST
from counterspeech.io.atomic import sync_and_rename
from counterspeech.io.cache import load_or_compute
from counterspeech.io.formats import CHECKPOINT_MANIFEST
from counterspeech.study.cache_keys import TRAINING
lazy from counterspeech.inference.hardware.devices import select_device
lazy from counterspeech.study.training.model import TrainableModel
lazy from counterspeech.study.training.resume import ResumeFile
lazy from counterspeech.study.training.trainer import train_model


def build_checkpoint(
    directory: Path,
    parent: ModelDirectory,
    pairs: Sequence[Pair],
    dev_pairs: Sequence[Pair],
    settings: Settings,
    seed: int,
    device: str,
    save_seconds: float,
) -> None:
    settings = settings.restrict_to_fields(TRAINING.settings)
    keyed_settings = TRAINING.get_keyed_settings(settings)
    provenance = {
        "settings": keyed_settings.pop("training") | keyed_settings,
        "seed": seed,
        "parent_digest": parent.digest,
        "data_digest": compute_digest(_extract_texts(pairs), _extract_texts(dev_pairs)),
        "code_digest": TRAINING.tag,
    }
    if pretraining_length := get_pretraining_length(parent.path):
        provenance["context_length"] = pretraining_length
    key, staging_directory = compute_digest(provenance), directory / ".unfinished"

    def train_and_save_model() -> dict[str, Any]:
        torch_device = select_device(device, exclusive=True)
        model = TrainableModel(
            parent.get_verified_path(),
            torch_device,
            settings.engine,
            prompt_format=settings.training.format,
        )
        # Saving before training detects an unsavable model early and reserves its disk space.
        _save_model(model, staging_directory / "model")
        resume_file = ResumeFile(staging_directory / "resume.pt", key, save_seconds)
        summary = train_model(model, pairs, dev_pairs, settings.training, seed, resume_file)
        _save_model(model, staging_directory / "model")
        for stale_file in list_model_files(directory):
            stale_file.unlink()
        for path in sorted((staging_directory / "model").iterdir()):
            sync_and_rename(path, directory / path.name)
        return {
            **describe_directory(directory),
            **provenance,
            "recipe_version": TRAINING.version,
            "versions": {name: version(name) for name in ("torch", "transformers")},
            "device": model.device.type,
            "precision": str(model.dtype).removeprefix("torch."),
            **summary,
        }

    manifest = load_or_compute(
        directory / MANIFEST,
        key,
        train_and_save_model,
        is_intact=lambda cached: ModelDirectory(directory, cached["digest"]).is_intact(),
    )
    shutil.rmtree(staging_directory, ignore_errors=True)
    CHECKPOINT_MANIFEST.write(directory / MANIFEST, manifest)


def _extract_texts(rows: Sequence[Pair]) -> list[tuple[str, ...]]:
    return [(row.message, row.reply, *row.knowledge) for row in rows]


def _save_model(model: TrainableModel, directory: Path) -> None:
    shutil.rmtree(directory, ignore_errors=True)
    try:
        model.save_checkpoint(directory)
    except Exception as error:  # each serialization format raises different exception types
        shutil.rmtree(directory, ignore_errors=True)
        raise UserError(
            f"The model from {model.directory} cannot be saved in {directory} "
            f"({get_first_line(error)}). Fix that error, or set `model` to another model."
        ) from None
