"""A faster DeBERTa attention for short inputs, with unchanged results."""

import copy
from typing import Any

from torch import Tensor, nn
from transformers.models.deberta_v2.modeling_deberta_v2 import DisentangledSelfAttention


class _ShortSpanAttention(DisentangledSelfAttention):
    def disentangled_attention_bias(
        self, query: Tensor, key: Tensor, positions: Tensor, embeddings: Tensor, scale_factor: int
    ) -> Any:
        """Project only the relative positions that occur in `query`, instead of all of them."""
        narrowed = copy.copy(self)
        narrowed.pos_ebd_size = min(self.pos_ebd_size, query.size(-2))
        embeddings = embeddings[self.pos_ebd_size - narrowed.pos_ebd_size :]
        return DisentangledSelfAttention.disentangled_attention_bias(
            narrowed, query, key, positions, embeddings, scale_factor
        )


def shorten_relative_attention(network: nn.Module) -> None:
    """Speed up the DeBERTa attention layers of `network`, if it has any."""
    for layer in network.modules():
        if type(layer) is DisentangledSelfAttention:
            layer.__class__ = _ShortSpanAttention
