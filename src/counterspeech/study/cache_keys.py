"""The code version and the settings in each cached step's cache key, in addition to its inputs.

Editing a step's code does not invalidate its cached results. If an edit changes what a step
computes, increment that step's `version` here so that studies recompute it.
tests/study/test_cache_keys.py fails until `version` is incremented.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import BaseModel

# Release 0.2.0 used source digests as tags. Reusing them keeps its cache keys valid.
_LEGACY_TAGS = {
    ("translation", 1): "6220487c2939e5880e82791e6b3884672b1c0be4f0f9b534118c653619626bc7",
    ("training", 1): "56712da092d148f70ff139d0a7123067c660bbe92d4fc7bb277b971eb34823d9",
    ("sampling", 1): "6470ae3e7b11536cc82c11340c5fcdc53d9b3d9d62309fc260df6a014432d0f9",
}
# A removed setting that stays in every generation key, so that stored outputs remain valid.
RETIRED_GENERATION_SETTINGS = {"guidance": 0.0}
# Never extend this tuple. Any other setting enters a key only when it differs from its default,
# so that adding a setting does not invalidate trained checkpoints.
_ALWAYS_KEYED_SETTINGS = (
    "beams",
    "epochs",
    "learning_rate",
    "batch_tokens",
    "loss",
    "top_p",
    "max_tokens",
)
# A study's prompted systems take their examples from its gold pairs and read no other file.
_NEVER_KEYED_SETTINGS = (
    "pairs",
    "facts",
    "library",
    "column",
    "context",
    "context_columns",
    "triage",
    "timeout",
)


class CacheKeySpec(NamedTuple):
    name: str
    version: int
    settings: tuple[str, ...] = ()  # the config keys that the step reads

    @property
    def tag(self) -> str:
        """The string that identifies the step's code version in its cache keys."""
        return _LEGACY_TAGS.get((self.name, self.version), f"{self.name}-{self.version}")

    def get_keyed_settings(self, settings: BaseModel) -> dict[str, Any]:
        return _collect_keyed_values(settings, self.settings)


# TRANSLATION applies to the `local` backend.
TRANSLATION = CacheKeySpec("translation", version=2, settings=("beams",))
TRAINING = CacheKeySpec("training", version=1, settings=("training", "engine"))
SAMPLING = CacheKeySpec("sampling", version=1, settings=("generation", "engine"))
PROMPTING = CacheKeySpec("prompting", version=4, settings=("drafts", "language", "engine"))
TEST_LOSS = CacheKeySpec("test_loss", version=1, settings=("engine",))


def _collect_keyed_values(section: BaseModel, names: Iterable[str]) -> dict[str, Any]:
    values = {}
    for name in (name for name in names if name not in _NEVER_KEYED_SETTINGS):
        value = getattr(section, name)
        if isinstance(value, BaseModel):
            values[name] = _collect_keyed_values(value, type(value).model_fields)
        elif name in _ALWAYS_KEYED_SETTINGS or value != type(section).model_fields[name].default:
            values[name] = value
    return values
