"""A transformers model whose linear and embedding layers are replaced with int8 ones."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, GenerationConfig

from counterspeech.inference.int8.decoder_layer import FusedDecoderLayer, normalize
from counterspeech.inference.int8.kernels import BLOCK_SIZE, PANEL_WIDTH
from counterspeech.inference.int8.runtime import is_supported
from counterspeech.inference.int8.sequence import CachedSequence, SequenceBatch
from counterspeech.inference.int8.store import load_quantized_network
from counterspeech.inference.models.directory import read_config
from counterspeech.inference.models.language_model import FAST_ARCHITECTURES, LanguageModel
from counterspeech.inference.models.loading import load_shared_tokenizer
from counterspeech.inference.prompts.prompt import Tokens

_PREFILL_CHUNK_TOKENS = 256  # bounds the memory of activations and attention scores


class Int8Model(LanguageModel):
    def __init__(self, directory: Path, layer_count: int | None = None) -> None:
        """Load the chat model in `directory`, or only its first `layer_count` layers."""
        self.layer_count = layer_count
        super().__init__(directory, torch.device("cpu"), "fast", torch.float32, "chat")

    def prefill(self, sequence: CachedSequence, tokens: Tokens) -> Tensor:
        """Append `tokens` to the prompt of `sequence`, and return their hidden states."""
        hidden_states = []
        for chunk in torch.tensor(tokens).split(_PREFILL_CHUNK_TOKENS):
            positions = sequence.append_prompt_slots(len(chunk))
            hidden_states.append(self.compute_hidden_states([sequence], chunk, positions))
        return torch.cat(hidden_states)

    def compute_hidden_states(
        self, sequences: Sequence[CachedSequence], tokens: Tensor, positions: Tensor
    ) -> Tensor:
        """Run `tokens`, which fill the slots last appended to each of `sequences`, in order."""
        base_model, batch = self.network.base_model, SequenceBatch(sequences)
        states = base_model.embed_tokens(tokens)
        cos, sin = (part[0, :, None] for part in base_model.rotary_emb(states, positions[None]))
        sin[..., : sin.size(-1) // 2].neg_()
        for layer in self.layers:
            layer.update_states(states, cos, sin, batch)
        return normalize(states, base_model.norm)

    def _load_network(self, weight_dtype: torch.dtype | None) -> tuple[Any, Any]:
        network, self.cache_directory = load_quantized_network(AutoModelForCausalLM, self.directory)
        if (self.directory / "generation_config.json").exists():
            network.generation_config = GenerationConfig.from_pretrained(self.directory)
        self.layers = list(map(FusedDecoderLayer, network.base_model.layers[: self.layer_count]))
        return network, load_shared_tokenizer(self.directory)


def can_quantize(directory: Path) -> bool:
    """Return whether this computer can run the model in `directory` with int8 weights."""
    config = read_config(directory)
    model_type, activation = config.get("model_type"), config.get("hidden_act")
    if model_type not in set(FAST_ARCHITECTURES) - {"gpt2"} or activation != "silu":
        return False
    head_count = config["num_attention_heads"]
    head_dim = config.get("head_dim") or config["hidden_size"] // head_count
    sizes = config["hidden_size"], config["intermediate_size"], head_dim * head_count
    is_aligned = head_dim % PANEL_WIDTH == 0 and all(size % BLOCK_SIZE == 0 for size in sizes)
    return is_aligned and is_supported()
