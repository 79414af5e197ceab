"""The `Generator` and `ScoringGenerator` protocols. Every inference `Backend` satisfies both."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Settings
from counterspeech.inference.backend import Sample
from counterspeech.inference.models.directory import ModelDirectory
from counterspeech.inference.prompts.prompt import Prompt


class GeneratorInputs(NamedTuple):
    """The inputs that a study passes to a system's generator factory."""

    model: ModelDirectory | None
    gold: list[Pair]  # the run's gold subset, if `System.reads_gold` is set
    settings: Settings  # restricted to the settings in `System.cache_key`
    device: str
    timeout: float = 300  # seconds to wait for a chat server's response


class Generator(Protocol):
    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        """Return one sample for each of `prompts`, deterministically for a given `seed`."""


@runtime_checkable
class ScoringGenerator(Protocol):
    """A generator that can also compute its model's loss on reference replies."""

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        """Return the loss of each of `replies` given its prompt, or None if it is unavailable.

        The loss includes the end-of-sequence token.
        """
