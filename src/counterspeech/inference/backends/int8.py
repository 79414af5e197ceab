"""The `int8` back end: continuous batching with 8-bit weights on a CPU."""

import random
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from counterspeech.core.arrays import FloatArray
from counterspeech.core.digests import compute_digest
from counterspeech.core.settings import Generation
from counterspeech.inference.backend import BackendConfig, Sample
from counterspeech.inference.backends.local import LocalBackend
from counterspeech.inference.hardware.allocator import release_freed_memory
from counterspeech.inference.int8.decoder import Decoder, Request
from counterspeech.inference.int8.model import Int8Model
from counterspeech.inference.int8.sequence import CachedSequence
from counterspeech.inference.models.language_model import Example
from counterspeech.inference.models.placement import resolve_placement
from counterspeech.inference.prompts.prompt import Prompt, Tokens

TARGET_REPLY_COUNT = 12  # no further prompt starts while this many replies are unfinished
MAX_CACHE_BYTES = 200 * 10**6  # nor while the KV caches exceed this


class Int8Backend(LocalBackend):
    model: Int8Model

    def __init__(self, model: Int8Model, sampling: Generation) -> None:
        super().__init__(model, sampling)
        self.decoder = Decoder(model, sampling)

    def iter_samples(
        self, prompt_groups: Iterable[Sequence[Prompt]], seed: int
    ) -> Iterator[list[Sample]]:
        rng, remaining_groups = random.Random(seed), iter(prompt_groups)
        groups: deque[tuple[Sequence[Prompt], dict[Prompt, Request]]] = deque()
        waiting: deque[Request] = deque()
        running: list[Request] = []
        while True:
            while groups and all(request.is_complete() for request in groups[0][1].values()):
                yield self._collect_samples(*groups.popleft())
            running = [request for request in running if not request.is_complete()]
            if self._has_capacity(running):
                if waiting:
                    release_freed_memory()  # KV caches grow by copying, which fragments the heap
                    running.append(self.decoder.start_request(waiting.popleft()))
                    continue
                if (prompts := next(remaining_groups, None)) is not None:
                    requests = {
                        prompt: Request(prompt, count, rng)
                        for prompt, count in Counter(prompts).items()
                    }
                    groups.append((prompts, requests))
                    waiting.extend(requests.values())
                    continue
            if not running:
                return
            self.decoder.decode_step(running)

    @torch.inference_mode()
    def embed(self, prompt: Prompt) -> FloatArray:
        """Return the hidden states of the tokens of `prompt` that follow its fixed prefix."""
        return self.decoder.prefix_cache.prefill(prompt)[1].numpy()

    def compute_weight_digest(self) -> str:
        return compute_digest([layer.mlp_norm.weight.tolist() for layer in self.model.layers])

    def _generate_samples(
        self, prompts: Sequence[Prompt], seed: int
    ) -> Iterator[tuple[int, Sample]]:
        indices_by_prompt: dict[Prompt, list[int]] = {}
        for index, prompt in enumerate(prompts):
            indices_by_prompt.setdefault(prompt, []).append(index)
        groups = ([prompt] * len(indices) for prompt, indices in indices_by_prompt.items())
        for indices, samples in zip(
            indices_by_prompt.values(), self.iter_samples(groups, seed), strict=True
        ):
            yield from zip(indices, samples, strict=True)

    @torch.inference_mode()
    def _compute_losses(self, examples: Sequence[Example]) -> list[float]:
        losses = []
        for prompt, reply in examples:
            logits = self.compute_reply_logits(prompt, reply)
            losses.append(functional.cross_entropy(logits, torch.tensor(reply), reduction="sum"))
        return list(map(float, losses))

    def compute_reply_logits(self, prompt: Tokens, reply: Tokens) -> Tensor:
        hidden_states = self.model.prefill(CachedSequence(), prompt + reply[:-1])
        return self.model.network.get_output_embeddings()(hidden_states[-len(reply) :])

    def _has_capacity(self, running: Sequence[Request]) -> bool:
        return (
            sum(len(request.list_unfinished()) for request in running) < TARGET_REPLY_COUNT
            and sum(request.sequence.count_bytes() for request in running) < MAX_CACHE_BYTES
        )

    def _collect_samples(
        self, prompts: Sequence[Prompt], requests: dict[Prompt, Request]
    ) -> list[Sample]:
        replies_by_prompt = {prompt: iter(request.replies) for prompt, request in requests.items()}
        replies = (next(replies_by_prompt[prompt]) for prompt in prompts)
        return [self._create_sample(tuple(reply.tokens), reply.loss) for reply in replies]


def load_int8_backend(config: BackendConfig) -> Int8Backend:
    directory, _, _ = resolve_placement(config._replace(device="cpu"))
    return Int8Backend(Int8Model(directory, config.layer_count), config.sampling)
