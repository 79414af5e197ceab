"""A causal language model with its tokenizer and prompt format, for inference and training."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import nn
from transformers import AutoModelForCausalLM
from transformers.activations import NewGELUActivation

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Engine
from counterspeech.inference.hardware.devices import get_fastest_dtype
from counterspeech.inference.layers.attention import ATTENTION_IMPLEMENTATION
from counterspeech.inference.layers.dropout import PooledDropout
from counterspeech.inference.models.directory import PRETRAINING_LENGTH_KEY, get_pretraining_length
from counterspeech.inference.models.loading import load_pretrained
from counterspeech.inference.prompts.chat import ChatFormat
from counterspeech.inference.prompts.markers import MarkerFormat
from counterspeech.inference.prompts.prompt import (
    Prompt,
    PromptFormat,
    PromptFormatName,
    Tokens,
    build_prompt,
)

# Architectures whose attention and output layer the fast engine reproduces. Tests cover each.
FAST_ARCHITECTURES = ("gpt2", "llama", "mistral", "qwen2", "qwen3", "smollm3")


class Example(NamedTuple):
    prompt: Tokens
    reply: Tokens

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.reply)


class LanguageModel:
    def __init__(
        self,
        directory: Path,
        device: torch.device,
        engine: Engine = "fast",
        dtype: torch.dtype | None = None,
        prompt_format: PromptFormatName = "markers",
    ) -> None:
        """Load the model in `directory`.

        `dtype` is the compute dtype. It defaults to the fastest one on `device` for the `fast`
        engine, and to float32 for the `stock` engine, which is transformers' own code.
        """
        self.directory, self.device, self.prompt_format = directory, device, prompt_format
        self.dtype = dtype or (get_fastest_dtype(device) if engine == "fast" else torch.float32)
        weight_dtype = self._get_weight_dtype()
        self.network, self.tokenizer = self._load_network(weight_dtype)
        self.format: PromptFormat = (
            self._create_chat_format() if prompt_format == "chat" else self._create_marker_format()
        )
        config = self.network.config
        config.output_attentions = False
        self.context_length: int = getattr(config, "max_position_embeddings", None) or 2048
        if pretraining_length := get_pretraining_length(directory):
            self.context_length = min(self.context_length, pretraining_length)
            setattr(config, PRETRAINING_LENGTH_KEY, pretraining_length)
        if config.model_type in FAST_ARCHITECTURES:
            # Sliding-window attention equals full attention within the window.
            window = getattr(config, "sliding_window", 0) or self.context_length
            self.context_length = min(self.context_length, window)
        self.is_fast = engine == "fast" and config.model_type in FAST_ARCHITECTURES
        if self.is_fast:
            self._install_fast_layers()
        elif weight_dtype is None:
            self.network.float()
        self.network.to(device).eval()

    def encode_examples(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[Example]:
        encoded = self.format.encode_prompts(prompts), self.format.encode_replies(replies)
        return list(map(Example, *encoded, strict=True))

    def encode_pairs(self, pairs: Sequence[Pair]) -> list[Example]:
        return self.encode_examples(list(map(build_prompt, pairs)), [pair.reply for pair in pairs])

    def create_autocast_context(self) -> torch.autocast:
        enabled = self.dtype != torch.float32
        return torch.autocast(self.device.type, torch.bfloat16, enabled=enabled)

    def _load_network(self, weight_dtype: torch.dtype | None) -> tuple[Any, Any]:
        return load_pretrained(AutoModelForCausalLM, self.directory, weight_dtype)

    def _get_weight_dtype(self) -> torch.dtype | None:
        """Return the dtype to load the weights in, or None to keep the stored one."""
        return torch.float32

    def _create_chat_format(self) -> ChatFormat:
        if not self.tokenizer.chat_template:
            raise UserError(
                f"The model in {self.directory} has no chat template. Choose an instruction model, "
                "or tune this one with `training.format: markers` and draft with --checkpoint."
            )
        return ChatFormat(self.tokenizer, self.network.generation_config.eos_token_id)

    def _create_marker_format(self) -> MarkerFormat:
        embedding_count = self.network.get_input_embeddings().num_embeddings
        trained_token_count = min(len(self.tokenizer), embedding_count)
        marker_format = MarkerFormat(self.tokenizer)
        self._add_embeddings(trained_token_count)
        return marker_format

    def _add_embeddings(self, trained_token_count: int) -> None:
        """Add input and output embeddings for the token IDs from `trained_token_count` onwards.

        Each is the mean trained embedding plus Gaussian noise at 0.1 times the standard deviation
        of the first 1,000 trained embeddings.
        """
        if trained_token_count == len(self.tokenizer):
            return
        self.network.resize_token_embeddings(len(self.tokenizer), mean_resizing=False)
        rng = torch.Generator().manual_seed(0)
        for layer in (self.network.get_input_embeddings(), self.network.get_output_embeddings()):
            trained_rows, added_rows = (
                layer.weight.data[:trained_token_count],
                layer.weight.data[trained_token_count:],
            )
            added_rows.copy_(
                trained_rows.mean(0)
                + 0.1 * trained_rows[:1000].std() * torch.randn(added_rows.shape, generator=rng)
            )

    def _install_fast_layers(self) -> None:
        """Replace attention, GELU and dropout. The saved weights and config are unaffected."""
        self.network.set_attn_implementation(ATTENTION_IMPLEMENTATION)
        for name, layer in list(self.network.named_modules()):
            if isinstance(layer, NewGELUActivation):
                self.network.set_submodule(name, nn.GELU(approximate="tanh"))
            elif isinstance(layer, nn.Dropout):
                self.network.set_submodule(name, PooledDropout(layer.p))
