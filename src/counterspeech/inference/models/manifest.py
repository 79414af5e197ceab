"""Reading a checkpoint's manifest, which records how it was trained."""

from pathlib import Path
from typing import Any

from counterspeech.inference.prompts.prompt import PromptFormatName
from counterspeech.io.formats import CHECKPOINT_MANIFEST

MANIFEST = "manifest.json"


def read_prompt_format(directory: Path) -> PromptFormatName:
    """Return the prompt format that the checkpoint in `directory` was trained with."""
    path = directory / MANIFEST
    settings = CHECKPOINT_MANIFEST.read(path)["settings"] if path.exists() else {}
    return "chat" if settings.get("format") == "chat" else "markers"


def get_selected_dev_loss(manifest: dict[str, Any]) -> float | None:
    """Return the dev loss of the saved epoch in `manifest`, or None if it has no `dev_losses`."""
    losses = manifest["dev_losses"]
    return losses[manifest.get("kept_epoch", len(losses)) - 1] if losses else None
