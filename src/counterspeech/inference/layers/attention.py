"""An attention implementation for transformers' models that delegates to a `TokenLayout`."""

from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AttentionInterface

from counterspeech.inference.layers.dropout import apply_dropout

ATTENTION_IMPLEMENTATION = "counterspeech"


class TokenLayout(Protocol):
    """The attention pattern of a batch, passed to the network's forward pass as `layout=`."""

    def compute_attention(
        self,
        layer_index: int,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        scale: float,
        dropout_rate: float,
    ) -> Tensor:
        """Attend from `query` to `key` and `value`, of shape [batch, head, token, dim].

        The result has shape [batch, token, head, dim].
        """


def compute_attention(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor, scale: float, dropout_rate: float = 0.0
) -> Tensor:
    """Compute scaled dot-product attention of `query`, `key` and `value` with an additive `mask`.

    A GPU uses the fused SDPA kernel. A CPU uses explicit matrix products, which are faster there.
    """
    if query.is_cuda:
        return functional.scaled_dot_product_attention(
            query,
            key,
            value,
            mask,
            dropout_rate,
            scale=scale,
            enable_gqa=key.size(1) != query.size(1),
        )
    batch_size, head_count, token_count, head_dim = query.shape
    # Query heads that share a key head become additional rows of one matrix product.
    grouped_query = query.reshape(batch_size, key.size(1), -1, head_dim)
    scores = torch.add(
        mask, (grouped_query @ key.mT).view(batch_size, head_count, token_count, -1), alpha=scale
    )
    weights = apply_dropout(scores.softmax(-1), dropout_rate).view(*grouped_query.shape[:3], -1)
    return (weights @ value).view(query.shape)


def build_additive_mask(is_visible: Tensor, dtype: torch.dtype) -> Tensor:
    return torch.zeros_like(is_visible, dtype=dtype).masked_fill_(~is_visible, -torch.inf)


def _dispatch_to_layout(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _mask: Any, **options: Any
) -> tuple[Tensor, None]:
    layout: TokenLayout = options["layout"]
    scale, dropout_rate = options["scaling"], options["dropout"]
    return layout.compute_attention(module.layer_idx, query, key, value, scale, dropout_rate), None


AttentionInterface.register(ATTENTION_IMPLEMENTATION, _dispatch_to_layout)
