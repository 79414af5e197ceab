"""Speculative decoding of several replies to each of several prompts, one step at a time."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

import torch
from torch import Tensor
from torch.nn import functional

from counterspeech.core.settings import Generation
from counterspeech.inference.engine.sampling import sample_nucleus
from counterspeech.inference.int8.model import Int8Model
from counterspeech.inference.int8.prefix_cache import PrefixCache
from counterspeech.inference.int8.sequence import CachedSequence
from counterspeech.inference.int8.speculation import NgramGuesser
from counterspeech.inference.layers.output_layer import VOCABULARY_BLOCK_SIZE
from counterspeech.inference.prompts.prompt import Prompt

# A step with up to this many tokens is limited by reading the weights, so guesses fill it for free.
FREE_TOKEN_COUNT = 8


@dataclass
class Reply:
    rng: torch.Generator
    tokens: list[int] = field(default_factory=list)
    loss: float = 0.0
    guesses: list[int] = field(default_factory=list)  # that followed `tokens` in the last step
    # The hidden states after `tokens`, and after each of `guesses`. None if the reply has ended.
    hidden_states: Tensor | None = None


class Request:
    """The replies to one prompt, which share its KV cache."""

    def __init__(self, prompt: Prompt, reply_count: int, rng: random.Random) -> None:
        self.prompt, self.prompt_length, self.has_started = prompt, 0, False
        self.replies = [
            Reply(torch.Generator().manual_seed(rng.getrandbits(63))) for _ in range(reply_count)
        ]
        self.sequence, self.guesser = CachedSequence(), NgramGuesser(())

    def list_unfinished(self) -> list[tuple[int, Reply]]:
        return [item for item in enumerate(self.replies) if item[1].hidden_states is not None]

    def is_complete(self) -> bool:
        return self.has_started and not self.list_unfinished()


class Decoder:
    def __init__(self, model: Int8Model, sampling: Generation) -> None:
        self.model, self.sampling, self.prefix_cache = model, sampling, PrefixCache(model)

    @torch.inference_mode()
    def start_request(self, request: Request) -> Request:
        (tokens,) = self.model.format.encode_prompts([request.prompt])
        request.prompt_length, request.has_started = len(tokens), True
        if len(tokens) < self.model.context_length:
            request.sequence, hidden_states = self.prefix_cache.prefill(request.prompt)
            request.guesser = NgramGuesser(tokens)
            for reply in request.replies:
                reply.hidden_states = hidden_states[-1:].clone()
        return request

    @torch.inference_mode()
    def decode_step(self, requests: Sequence[Request]) -> None:
        """Extend each unfinished reply of `requests`, then run the model on its last token."""
        rows = [(request, *item) for request in requests for item in request.list_unfinished()]
        hidden_states = [cast(Tensor, reply.hidden_states) for *_, reply in rows]
        logits = self.model.network.get_output_embeddings()(torch.cat(hidden_states))
        if padding := -logits.size(1) % VOCABULARY_BLOCK_SIZE:
            logits = functional.pad(logits, (0, padding), value=-torch.inf)
        for row, reply_logits in zip(
            rows, logits.split(list(map(len, hidden_states))), strict=True
        ):
            self._extend_reply(*row, reply_logits)
        for request in requests:
            if request.is_complete():
                request.sequence = CachedSequence()  # frees the KV cache
        if running := [request for request in requests if not request.is_complete()]:
            self._compute_next_states(running)

    def _extend_reply(self, request: Request, index: int, reply: Reply, logits: Tensor) -> None:
        """Sample from each row of `logits`, for as long as the samples equal `reply.guesses`."""
        top_p, temperature = self.sampling.top_p, self.sampling.temperature
        max_length = min(
            self.sampling.max_tokens, self.model.context_length - request.prompt_length
        )
        for row, guess in enumerate([*reply.guesses, None]):
            tokens, losses = sample_nucleus(logits[row : row + 1], top_p, reply.rng, temperature)
            reply.tokens.append(token := int(tokens))
            reply.loss += float(losses)
            request.guesser.record_last_token(reply.tokens)
            if token in self.model.format.end_token_ids or len(reply.tokens) == max_length:
                reply.hidden_states = None
                return
            if token != guess:
                request.sequence.discard_slots(index, len(reply.guesses) - row)
                return

    def _compute_next_states(self, requests: Sequence[Request]) -> None:
        replies = [reply for request in requests for _, reply in request.list_unfinished()]
        spare_count = max(0, FREE_TOKEN_COUNT - len(replies))
        remaining_count = len(replies)
        tokens: list[int] = []
        positions: list[int] = []
        for request in requests:
            owners = []
            for index, reply in request.list_unfinished():
                guess_count = -(-spare_count // remaining_count)
                reply.guesses = request.guesser.guess_tokens(reply.tokens, guess_count)
                spare_count, remaining_count = spare_count - len(reply.guesses), remaining_count - 1
                start = request.prompt_length + len(reply.tokens) - 1
                tokens += [reply.tokens[-1], *reply.guesses]
                positions += range(start, start + 1 + len(reply.guesses))
                owners += [index] * (1 + len(reply.guesses))
            request.sequence.append_slots(torch.tensor(owners))
        hidden_states = self.model.compute_hidden_states(
            [request.sequence for request in requests],
            torch.tensor(tokens),
            torch.tensor(positions),
        )
        token_counts = [1 + len(reply.guesses) for reply in replies]
        for reply, states in zip(replies, hidden_states.split(token_counts), strict=True):
            reply.hidden_states = states
