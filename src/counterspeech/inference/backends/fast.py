"""The `fast` back end: decoding with a paged KV cache and prepacked weights."""

from collections.abc import Sequence

import torch

from counterspeech.core.settings import Generation
from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.backends.local import BatchedBackend, load_inference_model
from counterspeech.inference.backends.stock import StockBackend
from counterspeech.inference.engine import verification
from counterspeech.inference.engine.kv_cache import PagedKVCache, get_bytes_per_token
from counterspeech.inference.engine.sampling import sample_nucleus
from counterspeech.inference.layers.output_layer import prepack_output_layer
from counterspeech.inference.layers.prepacked import prepack_weights
from counterspeech.inference.models.language_model import Example, LanguageModel
from counterspeech.inference.prompts.prompt import Tokens

MAX_BATCH_SIZE = 768
# The KV cache's size if every reply reaches `max_tokens`. On a CPU, unused pages are not resident.
MAX_CACHE_BYTES = 4 * 10**9


class FastBackend(BatchedBackend):
    def __init__(self, model: LanguageModel, sampling: Generation) -> None:
        super().__init__(model, sampling)
        self.needs_verification = verification.needs_verification(model)
        self.end_token_ids = torch.tensor(model.format.end_token_ids, device=model.device)
        weight = model.network.get_output_embeddings().weight
        self.output_layer = prepack_output_layer(weight, model.dtype)
        prepack_weights(model.network.base_model, model.dtype)
        self.max_cache_bytes = MAX_CACHE_BYTES
        if model.device.type == "cuda":
            # Use total memory, not free memory, so that a seed reproduces the same batches.
            total_bytes = torch.cuda.get_device_properties(model.device).total_memory
            self.max_cache_bytes = min(MAX_CACHE_BYTES, total_bytes // 8)

    def _get_max_batch_size(self, prompt_length: int) -> int:
        row_bytes = get_bytes_per_token(self.model) * (prompt_length + self.sampling.max_tokens)
        return min(MAX_BATCH_SIZE, self.max_cache_bytes // row_bytes)

    def _decode_batch(
        self, prompts: Sequence[Tokens], rng: torch.Generator
    ) -> tuple[list[Tokens], list[float]]:
        replies, losses = self._sample_replies(prompts, rng)
        if self.needs_verification:
            examples = list(map(Example, prompts, replies, strict=True))
            verification.verify_decoding(self.model, examples, losses)
            self.needs_verification = False
        return replies, losses

    @torch.inference_mode()
    def _sample_replies(
        self, prompts: Sequence[Tokens], rng: torch.Generator
    ) -> tuple[list[Tokens], list[float]]:
        model, sampling = self.model, self.sampling
        max_new_tokens = min(sampling.max_tokens, model.context_length)
        cache = PagedKVCache(model, prompts, max_new_tokens)
        replies: list[list[int]] = [[] for _ in prompts]
        active_rows = torch.arange(len(prompts), device=model.device)
        losses = torch.zeros(len(prompts), device=model.device)
        for generated_count in range(1, max_new_tokens + 1):
            logits = self.output_layer(cache.hidden_states)
            tokens, token_losses = sample_nucleus(logits, sampling.top_p, rng, sampling.temperature)
            losses[active_rows] += token_losses
            for row, token in zip(active_rows.tolist(), tokens.tolist(), strict=True):
                replies[row].append(token)
            is_within_context = cache.positions + 1 < model.context_length
            is_active = ~torch.isin(tokens, self.end_token_ids) & is_within_context
            if generated_count == max_new_tokens or not is_active.any():
                break
            active_rows = active_rows[is_active]
            cache.decode_next_token(tokens, is_active)
        return list(map(tuple, replies)), losses.tolist()


def create_local_backend(model: LanguageModel, sampling: Generation) -> BatchedBackend:
    """Return a `FastBackend` if `model.is_fast`, and a `StockBackend` otherwise."""
    return (FastBackend if model.is_fast else StockBackend)(model, sampling)


def load_fast_backend(config: BackendConfig) -> BatchedBackend:
    return create_local_backend(load_inference_model(config, "fast"), config.sampling)
