"""The `classifier` back end: a text-pair classifier that generates and scores class labels."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification

from counterspeech.core.batching import batch_by_length
from counterspeech.inference.backend import BackendConfig, Sample
from counterspeech.inference.int8.runtime import is_supported
from counterspeech.inference.int8.store import load_quantized_network
from counterspeech.inference.layers.deberta import shorten_relative_attention
from counterspeech.inference.models.loading import load_pretrained, load_tokenizer
from counterspeech.inference.models.placement import resolve_placement
from counterspeech.inference.prompts.prompt import Prompt

BATCH_TOKENS = 1536


class ClassifierBackend:
    context_length = 512  # longer inputs are truncated
    destination = None

    def __init__(self, config: BackendConfig) -> None:
        directory, device, dtype = resolve_placement(config)
        self.model_name = str(directory)
        if config.dtype == "int8" and device.type == "cpu" and is_supported():
            self.network, _ = load_quantized_network(AutoModelForSequenceClassification, directory)
            self.tokenizer = load_tokenizer(directory)
        else:
            self.network, self.tokenizer = _load_float_network(directory, device, dtype)
        shorten_relative_attention(self.network)

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        """Return the most probable label for each of `prompts`. `seed` is unused."""
        losses, label_ids = self._compute_label_losses(prompts), self.network.config.label2id
        return [
            Sample(min(label_ids, key=lambda label: losses[prompt][label_ids[label]]))
            for prompt in prompts
        ]

    def score(self, prompts: Sequence[Prompt], replies: Sequence[str]) -> list[float | None]:
        """Return the loss in bits of each class label in `replies`, given its prompt.

        Duplicates in `prompts` are evaluated once.
        """
        losses, label_ids = self._compute_label_losses(prompts), self.network.config.label2id
        return [
            losses[prompt][label_ids[label]] for prompt, label in zip(prompts, replies, strict=True)
        ]

    def count_tokens(self, prompt: Prompt) -> int:
        return len(self.tokenizer(prompt.message, prompt.hypothesis)["input_ids"])

    @torch.inference_mode()
    def _compute_label_losses(self, prompts: Sequence[Prompt]) -> dict[Prompt, list[float]]:
        """Map each of `prompts` to its labels' negative log-probabilities, in bits."""
        tokens = {
            prompt: self.tokenizer(
                prompt.message, prompt.hypothesis, truncation=True, max_length=self.context_length
            )["input_ids"]
            for prompt in dict.fromkeys(prompts)
        }
        losses: dict[Prompt, list[float]] = {}
        lengths = {prompt: len(ids) for prompt, ids in tokens.items()}
        for batch in batch_by_length(lengths, BATCH_TOKENS):
            encodings = {"input_ids": [tokens[prompt] for prompt in batch]}
            inputs = self.tokenizer.pad(encodings, return_tensors="pt").to(self.network.device)
            bits = self.network(**inputs).logits.double().log_softmax(-1) / -math.log(2)
            losses.update(zip(batch, bits.tolist(), strict=True))
        return losses


def _load_float_network(
    directory: Path, device: torch.device, dtype: torch.dtype
) -> tuple[Any, Any]:
    network, tokenizer = load_pretrained(AutoModelForSequenceClassification, directory, dtype=None)
    # The embeddings are most of a multilingual model. Unconverted, they stay memory-mapped, and
    # only the rows in use are resident.
    embeddings = network.get_input_embeddings()
    stored_weight = embeddings.weight.data
    embeddings.weight.data = stored_weight[:0]
    network.to(dtype)
    embeddings.weight.data = stored_weight
    embeddings.register_forward_hook(lambda module, inputs, output: output.to(dtype))
    return network.to(device).eval(), tokenizer
