"""The base classes of the back ends that run a causal LM locally: batching and scoring."""

import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, chain, islice

import torch
from tqdm import tqdm

from counterspeech.core.batching import fill_batches
from counterspeech.core.settings import Engine, Generation
from counterspeech.core.text import normalize_whitespace
from counterspeech.inference.backend import BackendConfig, Sample
from counterspeech.inference.engine.loss import compute_reply_losses
from counterspeech.inference.hardware.allocator import retain_freed_memory
from counterspeech.inference.models.language_model import Example, LanguageModel
from counterspeech.inference.models.placement import resolve_placement
from counterspeech.inference.prompts.prompt import Prompt, Tokens

logger = logging.getLogger(__name__)

# The prompt groups that `iter_samples` decodes together: as many as finish within about a minute.
_CPU_GROUP_COUNT, _GPU_GROUP_COUNT = 3, 24


class InferenceModel(LanguageModel):
    """An inference-only model. In the chat format it keeps 16-bit weights, halving their memory."""

    def _get_weight_dtype(self) -> torch.dtype | None:
        if self.prompt_format == "markers":
            return torch.float32
        return None if self.dtype == torch.float32 else self.dtype


class LocalBackend(ABC):
    destination = None

    def __init__(self, model: LanguageModel, sampling: Generation) -> None:
        """Take ownership of `model`, which can no longer be trained or saved."""
        self.model, self.sampling, self.context_length = model, sampling, model.context_length
        self.model_name = str(model.directory)

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        encoded = self.model.format.encode_prompts(prompts)
        indices = [i for i, tokens in enumerate(encoded) if len(tokens) < self.context_length]
        if skipped_count := len(prompts) - len(indices):
            logger.warning(
                f"{skipped_count} messages fill all {self.context_length} tokens of the model's "
                "context, so they get no reply."
            )
        samples = [Sample("", finished=False)] * len(prompts)
        generated = self._generate_samples([prompts[index] for index in indices], seed)
        for index, sample in tqdm(
            generated, "sampling", len(indices), mininterval=5, disable=not progress
        ):
            samples[indices[index]] = sample
        return samples

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        """Return the loss in bits of each of `replies`, including its end token.

        The loss is None if the prompt and the reply together exceed `context_length` tokens.
        """
        examples = self.model.encode_examples(prompts, replies)
        scorable = sorted({e for e in examples if e.length <= self.context_length})
        losses = dict(zip(scorable, self._compute_losses(scorable), strict=True))
        return [losses[e] / math.log(2) if e in losses else None for e in examples]

    def count_tokens(self, prompt: Prompt) -> int:
        return len(self.model.format.encode_prompts([prompt])[0])

    @abstractmethod
    def _generate_samples(
        self, prompts: Sequence[Prompt], seed: int
    ) -> Iterator[tuple[int, Sample]]:
        """Yield (index, sample) for each of `prompts`, in any order."""

    @abstractmethod
    def _compute_losses(self, examples: Sequence[Example]) -> list[float]:
        """Return the loss in nats of the reply of each of `examples`."""

    def _create_sample(self, reply: Tokens, loss: float) -> Sample:
        text = self.model.tokenizer.decode(list(reply), skip_special_tokens=True)
        finished = bool(reply) and reply[-1] in self.model.format.end_token_ids
        return Sample(normalize_whitespace(text), finished, reply, loss)


class BatchedBackend(LocalBackend):
    """A back end that decodes prompts of similar length together, one batch at a time."""

    def __init__(self, model: LanguageModel, sampling: Generation) -> None:
        retain_freed_memory()
        super().__init__(model, sampling)

    def iter_samples(
        self, prompt_groups: Iterable[Sequence[Prompt]], seed: int
    ) -> Iterator[list[Sample]]:
        group_count = _GPU_GROUP_COUNT if self.model.device.type == "cuda" else _CPU_GROUP_COUNT
        for index, groups in enumerate(batched(prompt_groups, group_count, strict=False)):
            samples = iter(self.generate(list(chain.from_iterable(groups)), seed + index))
            yield from (list(islice(samples, len(group))) for group in groups)

    def _generate_samples(
        self, prompts: Sequence[Prompt], seed: int
    ) -> Iterator[tuple[int, Sample]]:
        encoded = self.model.format.encode_prompts(prompts)
        indices = sorted(range(len(prompts)), key=lambda i: (len(encoded[i]), encoded[i]))
        rng = torch.Generator(self.model.device).manual_seed(seed)
        for batch in fill_batches(
            indices, max_count=lambda index: self._get_max_batch_size(len(encoded[index]))
        ):
            replies, losses = self._decode_batch([encoded[index] for index in batch], rng)
            yield from zip(
                batch, map(self._create_sample, replies, losses, strict=True), strict=True
            )

    def _compute_losses(self, examples: Sequence[Example]) -> list[float]:
        return compute_reply_losses(self.model, examples)

    @abstractmethod
    def _get_max_batch_size(self, prompt_length: int) -> int: ...

    @abstractmethod
    def _decode_batch(
        self, prompts: Sequence[Tokens], rng: torch.Generator
    ) -> tuple[list[Tokens], list[float]]:
        """Sample a reply to each of `prompts` with `rng`. Return the replies and losses in nats."""


def load_inference_model(config: BackendConfig, engine: Engine) -> InferenceModel:
    directory, device, dtype = resolve_placement(config)
    dtype = dtype if engine == "fast" else torch.float32
    return InferenceModel(directory, device, engine, dtype, config.prompt_format)
