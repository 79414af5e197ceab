"""The loaders of `narratives.yaml`, and of each language's bundled replies in `replies/`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from counterspeech.core.settings import Strategy

OTHER_GROUP = "other"
GENERAL, INSULT, VIOLENCE = "general", "insult", "violence"  # themes that every group has
REPLIES_DIRECTORY = Path(__file__).with_name("replies")


@cache
def load_narratives() -> dict[str, str]:
    """Return the description of each narrative, by its key `<group>.<theme>`."""
    data = _load_yaml(Path(__file__).with_name("narratives.yaml"))
    return {
        f"{group}.{theme}": description
        for group, themes in data["groups"].items()
        for theme, description in (data["common"] | themes).items()
    }


def list_library_languages() -> list[str]:
    return sorted(path.stem for path in REPLIES_DIRECTORY.glob("*.yaml"))


@cache
def load_bundled_replies(language_code: str) -> dict[str, dict[Strategy, list[str]]]:
    """Return the replies by narrative and strategy, or {} if `language_code` has no library."""
    path = REPLIES_DIRECTORY / f"{language_code}.yaml"
    return _load_yaml(path) if path.is_file() else {}


def _load_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
