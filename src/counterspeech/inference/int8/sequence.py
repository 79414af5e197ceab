"""The KV cache of one prompt and all its samples, and the attention layout over several of them."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from counterspeech.core.batching import round_up_to_multiple
from counterspeech.inference.layers.attention import build_additive_mask, compute_attention

_PROMPT, _DISCARDED = -1, -2  # the owners of slots that every sample, and none, attends to
_GROWTH_SLOTS = 64


class CachedSequence:
    """A list of slots: the prompt's tokens, then each step's token of every unfinished sample."""

    def __init__(self, layers: Sequence[Tensor] = ()) -> None:
        """Start from `layers`, the `copy_layers()` of a prefix of the prompt."""
        # Each tensor has shape [key or value, KV head, slot, dim].
        self.layers = dict(enumerate(layers))
        self.owners = torch.full((layers[0].size(2) if layers else 0,), _PROMPT)
        self.mask = torch.empty(0, 0)  # of the slots last appended, over all slots

    def copy_layers(self) -> list[Tensor]:
        return [layer[:, :, : len(self.owners)].clone() for layer in self.layers.values()]

    def count_bytes(self) -> int:
        return sum(layer.nbytes for layer in self.layers.values())

    def append_prompt_slots(self, count: int) -> Tensor:
        """Append `count` slots to the prompt, and return their positions."""
        self.append_slots(torch.full((count,), _PROMPT))
        return torch.arange(len(self.owners) - count, len(self.owners))

    def append_slots(self, owners: Tensor) -> None:
        """Append one slot for each sample index in `owners`."""
        self.owners = torch.cat([self.owners, owners])
        is_visible = (self.owners == owners[:, None]) | (self.owners == _PROMPT)
        self.mask = build_additive_mask(
            is_visible.tril(len(self.owners) - len(owners)), torch.float32
        )

    def discard_slots(self, owner: int, count: int) -> None:
        """Hide the last `count` slots of the sample `owner` from all later tokens."""
        if count:
            self.owners[torch.nonzero(self.owners == owner)[-count:]] = _DISCARDED

    def store_and_get_layer(self, layer_index: int, keys_and_values: Tensor) -> Tensor:
        """Write `keys_and_values` to the slots last appended, and return all slots."""
        slot_count, new_count = len(self.owners), keys_and_values.size(2)
        layer = self.layers.get(layer_index, keys_and_values[:, :, :0])
        if layer.size(2) < slot_count:  # The copy also leaves a shared prefix unmodified.
            added_count = round_up_to_multiple(slot_count, _GROWTH_SLOTS) - layer.size(2)
            layer = self.layers[layer_index] = functional.pad(layer, (0, 0, 0, added_count))
        layer[:, :, slot_count - new_count : slot_count] = keys_and_values
        return layer[:, :, :slot_count]


class SequenceBatch:
    """The new tokens of each of `sequences`, in order."""

    def __init__(self, sequences: Sequence[CachedSequence]) -> None:
        self.sequences = sequences
        self.token_counts = [len(sequence.mask) for sequence in sequences]

    def compute_attention(
        self, layer_index: int, heads: Tensor, query_count: int, scale: float
    ) -> Tensor:
        """Cache the keys and values in `heads`, and return the attention output of each token.

        `heads` has shape [token, head, dim]: `query_count` query heads, then keys, then values.
        """
        outputs = []
        for sequence, part in zip(self.sequences, heads.split(self.token_counts), strict=True):
            part = part.transpose(0, 1)
            layer = sequence.store_and_get_layer(
                layer_index, part[query_count:].unflatten(0, (2, -1))
            )
            queries = part[None, :query_count]
            output = compute_attention(queries, layer[:1], layer[1:], sequence.mask, scale)
            outputs.append(output[0].transpose(0, 1))
        return torch.cat(outputs).flatten(1)
