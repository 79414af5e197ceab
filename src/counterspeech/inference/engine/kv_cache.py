"""A paged key-value cache: rows with equal prompts share pages, and finished rows are dropped.

Both matrix products of attention are weighted sums of table rows, which `embedding_bag` computes
without copying the table. Within a page, keys have one table row per head dimension, and values one
per token.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, pad

from counterspeech.core.batching import round_up_to_multiple
from counterspeech.inference.engine.packing import PackedBatch
from counterspeech.inference.layers.attention import build_additive_mask
from counterspeech.inference.models.language_model import Example, LanguageModel
from counterspeech.inference.prompts.prompt import Tokens

PAGE_SIZE = 32  # in tokens
NO_PAGE = -1  # left padding in the page table, for a prompt shorter than the longest


class PagedKVCache:
    def __init__(
        self, model: LanguageModel, prompts: Sequence[Tokens], max_new_tokens: int
    ) -> None:
        self.model, self.generated_count = model, 0
        index_by_prompt = {prompt: index for index, prompt in enumerate(dict.fromkeys(prompts))}
        prompt_indices = torch.tensor(
            [index_by_prompt[prompt] for prompt in prompts], device=model.device
        )
        batch = PackedBatch(model, [Example(prompt, ()) for prompt in index_by_prompt])
        batch.kv_by_layer = {}
        hidden_states = batch.compute_hidden_states()
        padded_length = round_up_to_multiple(max(map(len, prompts)), PAGE_SIZE)
        padded_indices = [
            [-1] * (padded_length - len(indices)) + indices for indices in batch.token_indices
        ]
        token_indices = torch.tensor(padded_indices, device=model.device)
        self.hidden_states = hidden_states[token_indices[prompt_indices, -1]]
        self.positions = (token_indices[prompt_indices] >= 0).sum(1)
        self.mask = build_additive_mask(token_indices[prompt_indices] >= 0, model.dtype)

        paged_indices = token_indices.view(len(index_by_prompt), -1, PAGE_SIZE)
        is_filled = paged_indices[..., -1] >= 0
        filled_indices, self.used_page_count = paged_indices[is_filled], int(is_filled.sum())
        page_ids = torch.full_like(paged_indices[..., 0], NO_PAGE).masked_scatter(
            is_filled, self._create_range(self.used_page_count)
        )
        self.page_table = page_ids[prompt_indices]
        page_capacity = (
            self.used_page_count
            + len(prompts) * round_up_to_multiple(max_new_tokens, PAGE_SIZE) // PAGE_SIZE
        )
        kv_head_count, head_dim = batch.kv_by_layer[0][0].shape[1:]
        shape = len(batch.kv_by_layer), page_capacity, kv_head_count
        self.keys = self.mask.new_empty(*shape, head_dim, PAGE_SIZE)
        self.values = self.mask.new_empty(*shape, PAGE_SIZE, head_dim)
        for layer, (keys, values) in batch.kv_by_layer.items():
            self.keys[layer, : self.used_page_count] = keys[filled_indices].permute(0, 2, 3, 1)
            self.values[layer, : self.used_page_count] = values[filled_indices].transpose(1, 2)

    def decode_next_token(self, tokens: Tensor, is_active: Tensor) -> None:
        """Drop the rows where `is_active` is False, and decode one step of the other `tokens`."""
        self.page_table, self.mask = self.page_table[is_active], self.mask[is_active]
        positions = self.positions[is_active]
        if self.generated_count % PAGE_SIZE == 0:
            self._allocate_pages()
        self.mask[:, self.generated_count % PAGE_SIZE - PAGE_SIZE] = 0
        self._compute_table_indices()
        output = self.model.network.base_model(
            tokens[is_active, None], position_ids=positions[:, None], use_cache=False, layout=self
        )
        self.hidden_states, self.positions = output.last_hidden_state[:, 0], positions + 1
        self.generated_count += 1

    def compute_attention(
        self,
        layer_index: int,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        scale: float,
        dropout_rate: float,
    ) -> Tensor:
        keys, values = self.keys[layer_index], self.values[layer_index]
        row_count, head_count, _, head_dim = query.shape
        last_pages, slot = self.page_table[:, -1], self.generated_count % PAGE_SIZE
        keys[..., slot].index_copy_(0, last_pages, key[:, :, 0].to(keys.dtype))
        values[:, :, slot].index_copy_(0, last_pages, value[:, :, 0].to(keys.dtype))
        query = query.to(keys.dtype).reshape(-1, head_dim).index_select(0, self.query_indices)
        scores = self.mask[:, None].repeat(1, head_count, 1).view(-1, PAGE_SIZE)
        products = _compute_weighted_sums(keys, self.key_rows, query * scale)
        scores.index_copy_(
            0, self.read_indices, products + scores.index_select(0, self.read_indices)
        )
        weights = (
            scores.view(row_count * head_count, -1)
            .softmax(-1)
            .view(-1, PAGE_SIZE)
            .index_select(0, self.read_indices)
        )
        output = _compute_weighted_sums(
            values, self.value_rows, weights.flatten(), self.value_offsets
        )
        return output.view(row_count, 1, head_count, head_dim)

    def _allocate_pages(self) -> None:
        start = self.used_page_count
        stop = self.used_page_count = start + len(self.page_table)
        self.keys[:, start:stop] = self.values[:, start:stop] = 0
        self.page_table = torch.cat(
            [self.page_table, start + self._create_range(len(self.page_table))[:, None]], dim=1
        )
        self.mask = pad(self.mask, (0, PAGE_SIZE), value=-torch.inf)

    def _compute_table_indices(self) -> None:
        query_head_count = self.model.network.config.num_attention_heads
        kv_head_count, head_dim = self.keys.shape[2:4]
        group_size = query_head_count // kv_head_count
        kv_head_indices = self._create_range(query_head_count) // group_size
        # A read is a (row, query head, page) triple. Reads of `NO_PAGE` are skipped.
        blocks = (self.page_table[:, None] * kv_head_count + kv_head_indices[:, None]).flatten()
        self.read_indices = torch.nonzero(blocks >= 0)[:, 0]
        self.query_indices = self.read_indices // self.page_table.size(1)
        blocks = blocks[self.read_indices, None].int()
        self.key_rows = blocks * head_dim + self._create_range(head_dim).int()
        self.value_rows = (blocks * PAGE_SIZE + self._create_range(PAGE_SIZE).int()).flatten()
        first_reads = torch.searchsorted(
            self.query_indices, self._create_range(len(self.page_table) * query_head_count)
        )
        self.value_offsets = (first_reads * PAGE_SIZE).int()

    def _create_range(self, stop: int) -> Tensor:
        return torch.arange(stop, device=self.model.device)


def get_bytes_per_token(model: LanguageModel) -> int:
    config = model.network.config
    kv_head_count = getattr(config, "num_key_value_heads", config.num_attention_heads)
    head_dim = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    return 2 * config.num_hidden_layers * kv_head_count * head_dim * model.dtype.itemsize


def _compute_weighted_sums(
    table: Tensor, row_indices: Tensor, weights: Tensor, offsets: Tensor | None = None
) -> Tensor:
    return embedding_bag(
        row_indices, table.flatten(0, -2), offsets, per_sample_weights=weights, mode="sum"
    )
