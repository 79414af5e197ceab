"""Prefill prompts, reusing the keys and values of their prefixes.

A prompt is always computed in the same three segments, so a cache hit changes no result:

1. The instruction. It holds no user's text, and is kept on disk.
2. The few-shot examples. The most recent are kept in memory, for retries and for other facts.
3. The rest.
"""

from contextlib import suppress
from functools import lru_cache
from itertools import takewhile

import torch
from torch import Tensor

from counterspeech.core.digests import compute_digest
from counterspeech.inference.int8.model import Int8Model
from counterspeech.inference.int8.sequence import CachedSequence
from counterspeech.inference.prompts.prompt import Prompt, Tokens
from counterspeech.io.atomic import atomic_write


class PrefixCache:
    def __init__(self, model: Int8Model) -> None:
        self.model = model
        self.load_instruction = lru_cache(maxsize=4)(self._load_instruction)
        self.compute_examples = lru_cache(maxsize=1)(self._compute_examples)

    def prefill(self, prompt: Prompt) -> tuple[CachedSequence, Tensor]:
        """Return the KV cache of `prompt`, and the hidden states of its third segment."""
        bare = Prompt(
            "",
            language=prompt.language,
            instruction=prompt.instruction,
            is_verbatim=prompt.is_verbatim,
        )
        tokens, *templates = self.model.format.encode_prompts(
            [prompt, bare, bare._replace(examples=prompt.examples)]
        )
        instruction_length, prefix_length = (
            _count_common_tokens(tokens[:-1], template) for template in templates
        )
        sequence = CachedSequence(
            self.compute_examples(tokens[:prefix_length], instruction_length)
            if prefix_length > instruction_length
            else self.load_instruction(tokens[:instruction_length])
        )
        return sequence, self.model.prefill(sequence, tokens[len(sequence.owners) :])

    def _compute_examples(self, tokens: Tokens, instruction_length: int) -> list[Tensor]:
        sequence = CachedSequence(self.load_instruction(tokens[:instruction_length]))
        self.model.prefill(sequence, tokens[instruction_length:])
        return sequence.copy_layers()

    def _load_instruction(self, tokens: Tokens) -> list[Tensor]:
        if not tokens:
            return []
        key = compute_digest(tokens, self.model.layer_count, torch.__version__)
        path = self.model.cache_directory / f"prefix-{key}.pt"
        if path.exists():
            return torch.load(path)
        sequence = CachedSequence()
        self.model.prefill(sequence, tokens)
        layers = sequence.copy_layers()
        # The file only saves time, so a full disk is no error. torch raises RuntimeError for one.
        with suppress(OSError, RuntimeError), atomic_write(path) as temporary_path:
            torch.save(layers, temporary_path)
        return layers


def _count_common_tokens(left: Tokens, right: Tokens) -> int:
    return sum(takewhile(bool, map(int.__eq__, left, right, strict=False)))
