"""Pack a batch of examples into one row of tokens, so that a shared prompt is computed once.

A group is a prompt followed by its replies. Each reply attends to the prompt and to itself, at
the positions that it would have unpacked. Only attention splits the row into padded blocks.

In the chat format, all prompts start with the same instruction. This common prefix is computed
once for the row, and is prepended to every block.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

import torch
from torch import Tensor

from counterspeech.core.batching import round_up_to_multiple
from counterspeech.inference.layers.attention import build_additive_mask, compute_attention
from counterspeech.inference.models.language_model import Example, LanguageModel
from counterspeech.inference.prompts.prompt import Tokens

MAX_GROUP_TOKENS = 160  # the cost of attention is quadratic in this value
SHAPE_STEP = 64  # sizes round up to this, as the CPU library caches one kernel per shape
_BLOCK_WIDTH_STEP = 32
_NO_REPLY, _PADDING_GROUP, _PREFIX_GROUP = -1, -1, -2


class PackedBatch:
    def __init__(self, model: LanguageModel, examples: Sequence[Example]) -> None:
        self.model = model
        # For each example, the indices of its tokens in the packed row.
        self.token_indices: list[list[int]] = [[] for _ in examples]
        self.kv_by_layer: dict[int, tuple[Tensor, Tensor]] | None = None
        prefix = _find_common_prefix(examples) if model.prompt_format == "chat" else ()
        prefix_indices = range(len(prefix))
        # Each entry is (token, position, group id, reply id). A reply's id is its example's index.
        entries = [
            (token, position, _PREFIX_GROUP, _NO_REPLY) for position, token in enumerate(prefix)
        ]
        spans = []
        groups = _group_examples(examples, len(prefix))
        for group_id, (prompt, example_indices) in enumerate(groups):
            start = len(entries)
            entries += [
                (token, position, group_id, _NO_REPLY)
                for position, token in enumerate(prompt)
                if position not in prefix_indices
            ]
            prompt_indices = [*prefix_indices, *range(start, len(entries))]
            for example_index in example_indices:
                # A reply's last token is only a target, never an input.
                reply = examples[example_index].reply[:-1]
                self.token_indices[example_index] = [
                    *prompt_indices,
                    *range(len(entries), len(entries) + len(reply)),
                ]
                entries += [
                    (token, position, group_id, example_index)
                    for position, token in enumerate(reply, len(prompt))
                ]
            spans.append(range(start, len(entries)))
        padding_length = round_up_to_multiple(len(entries) + 1, SHAPE_STEP) - len(entries)
        entries += [(0, 0, _PADDING_GROUP, _NO_REPLY)] * padding_length

        self.tokens, self.positions, group_ids, reply_ids = torch.tensor(
            entries, device=model.device
        ).T
        blocks = [
            [*prefix_indices, *block]
            for block in _pack_blocks(spans, padding_index=len(entries) - 1)
        ]
        self.blocks = torch.tensor(blocks, device=model.device)
        block_groups, block_replies = group_ids[self.blocks], reply_ids[self.blocks]
        is_visible = (block_groups[:, :, None] == block_groups[:, None]) & (
            (block_replies[:, :, None] == block_replies[:, None])
            | (block_replies[:, None] == _NO_REPLY)
        )
        is_visible[:, :, : len(prefix)] = True
        self.mask = build_additive_mask(is_visible.tril()[:, None], model.dtype)
        is_output = block_groups != _PADDING_GROUP
        is_output[1:, : len(prefix)] = False
        slots = torch.nonzero(is_output.flatten())[:, 0]
        self.output_indices = torch.zeros_like(self.tokens).index_put_(
            (self.blocks.flatten()[slots],), slots
        )

    def compute_hidden_states(self) -> Tensor:
        with self.model.create_autocast_context():
            output = self.model.network.base_model(
                self.tokens[None], position_ids=self.positions[None], use_cache=False, layout=self
            )
        return output.last_hidden_state[0]

    def compute_attention(
        self,
        layer_index: int,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        scale: float,
        dropout_rate: float,
    ) -> Tensor:
        query, key, value = (
            x.squeeze(0).transpose(0, 1).to(self.mask.dtype) for x in (query, key, value)
        )
        if self.kv_by_layer is not None:
            self.kv_by_layer[layer_index] = key, value
        query, key, value = (
            x.index_select(0, self.blocks.flatten()).unflatten(0, self.blocks.shape).transpose(1, 2)
            for x in (query, key, value)
        )
        output = compute_attention(query, key, value, self.mask, scale, dropout_rate)
        return output.transpose(1, 2).flatten(0, 1).index_select(0, self.output_indices)[None]


def _find_common_prefix(examples: Sequence[Example]) -> Tokens:
    """Return the longest common prefix of the prompts of `examples`, without their last tokens."""
    columns = zip(*(example.prompt[:-1] for example in examples), strict=False)
    return tuple(column[0] for column in takewhile(lambda tokens: len(set(tokens)) == 1, columns))


def _group_examples(
    examples: Sequence[Example], prefix_length: int
) -> Iterator[tuple[Tokens, list[int]]]:
    """Group `examples` by prompt, and yield (prompt, example indices) for each group.

    A group is split when its token count would exceed `prefix_length + MAX_GROUP_TOKENS`.
    """
    indices_by_prompt = defaultdict(list)
    for index, example in enumerate(examples):
        indices_by_prompt[example.prompt].append(index)
    for prompt, indices in indices_by_prompt.items():
        example_indices: list[int] = []
        token_count = len(prompt)
        for index in indices:
            if (
                example_indices
                and token_count + len(examples[index].reply) > prefix_length + MAX_GROUP_TOKENS
            ):
                yield prompt, example_indices
                example_indices, token_count = [], len(prompt)
            example_indices.append(index)
            token_count += len(examples[index].reply)
        yield prompt, example_indices


def _pack_blocks(spans: Sequence[range], padding_index: int) -> list[list[int]]:
    """Pack `spans` into equal-width blocks by first-fit decreasing, padded with `padding_index`."""
    width = round_up_to_multiple(max(map(len, spans)), _BLOCK_WIDTH_STEP)
    blocks: list[list[int]] = []
    for span in sorted(spans, key=len, reverse=True):
        block = next((block for block in blocks if len(block) + len(span) <= width), None)
        if block is None:
            blocks.append(block := [])
        block += span
    return [block + [padding_index] * (width - len(block)) for block in blocks]
