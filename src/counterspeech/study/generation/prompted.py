"""Adapters from the `drafting` package to `Generator`, for evaluating prompted systems."""

import random
from collections.abc import Sequence

from counterspeech.classifiers.encoder import load_encoder
from counterspeech.classifiers.groups import find_attacked_groups, mask_slurs
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.pairs import Pair, group_indices_by_occurrence
from counterspeech.drafting.config import DraftConfig
from counterspeech.drafting.drafter import Drafter
from counterspeech.drafting.examples import ExampleIndex, encode_pairs
from counterspeech.drafting.writer import load_writer
from counterspeech.inference.backend import Sample
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.study.generation.generator import GeneratorInputs


class PromptedGenerator:
    """Generates one unvalidated sample per prompt, with few-shot examples from `inputs.gold`."""

    def __init__(self, inputs: GeneratorInputs) -> None:
        self.config = _build_draft_config(inputs)
        self.writer = load_writer(self.config)

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        return self.writer.backend.generate(self._add_examples(prompts), seed, progress)

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        return self.writer.backend.score(self._add_examples(prompts), replies)

    def _add_examples(self, prompts: Sequence[Prompt]) -> list[Prompt]:
        examples = self._find_examples([prompt.message for prompt in prompts])
        return [
            self.writer.fit_prompt(self._build_prompt(prompt.message, prompt_examples)) or prompt
            for prompt, prompt_examples in zip(prompts, examples, strict=True)
        ]

    def _build_prompt(self, message: str, examples: tuple[Pair, ...]) -> Prompt:
        return Prompt(
            mask_slurs(message),
            tuple(
                pair._replace(
                    message=mask_slurs(pair.message),
                    target=_format_target(pair.message),
                    knowledge=(),
                )
                for pair in examples
            ),
            style=self.config.settings.style or "",
            target=_format_target(message),
            language=self.config.language,
        )

    def _find_examples(self, messages: list[str]) -> list[tuple[Pair, ...]]:
        gold, language = self.config.pairs, get_language_code(self.config.language)
        if not gold:
            return [()] * len(messages)
        encode = load_encoder()
        index = ExampleIndex([encode_pairs(gold, encode)], encode)
        return [neighbours.examples for neighbours in index.find_neighbours(messages, language)]


class FirstDraftGenerator:
    """Generates the top-ranked draft of `reply --pairs GOLD --triage quick --draft-harmless`."""

    def __init__(self, inputs: GeneratorInputs) -> None:
        self.drafter = Drafter(config=_build_draft_config(inputs))

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        """Return an independently sampled draft for each of `prompts`.

        `Drafter.draft_all` deduplicates messages, so each repeated occurrence of a message is
        drafted in a separate call, with a distinct seed derived from `seed`.
        """
        first_drafts = {}
        for occurrence, indices in enumerate(
            group_indices_by_occurrence(prompt.message for prompt in prompts)
        ):
            messages = [prompts[index].message for index in indices]
            occurrence_seed = random.Random(f"{seed} {occurrence}").getrandbits(30)
            suggestions = self.drafter.draft_all(
                messages, 1, occurrence_seed, progress, draft_harmless=True
            )
            for index, suggestion in zip(indices, suggestions, strict=True):
                first_drafts[index] = suggestion.first_draft.text
        return [Sample(first_drafts[index]) for index in range(len(prompts))]


def _format_target(message: str) -> str:
    return " and ".join(find_attacked_groups(message))


def _build_draft_config(inputs: GeneratorInputs) -> DraftConfig:
    settings = inputs.settings
    overrides: dict[str, object] = {"timeout": inputs.timeout, "facts": [], "context": []}
    overrides["triage"] = "quick"  # so that a study needs no model other than its writer
    if inputs.model:
        overrides["model"] = str(inputs.model.get_verified_path())
    draft_settings = settings.drafts.model_copy(update=overrides)
    return DraftConfig(
        draft_settings, settings.language, inputs.gold, None, settings.engine, inputs.device
    )
