"""A Llama-style decoder layer with few PyTorch calls, whose overhead is much of a decoding step."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from counterspeech.inference.int8.layers import concatenate_linears
from counterspeech.inference.int8.sequence import SequenceBatch


class FusedDecoderLayer:
    def __init__(self, layer: Any) -> None:
        """Share the weights of `layer`, a transformers layer whose linear layers are int8."""
        attention, mlp = layer.self_attn, layer.mlp
        self.index, self.head_dim = attention.layer_idx, attention.head_dim
        self.scale, self.has_rotation = attention.scaling, getattr(attention, "use_rope", True)
        projections = attention.q_proj, attention.k_proj, attention.v_proj
        self.head_counts = [linear.out_features // self.head_dim for linear in projections]
        self.project_heads = concatenate_linears(projections).forward
        self.project_output = attention.o_proj.forward
        self.project_gate_and_up = concatenate_linears([mlp.gate_proj, mlp.up_proj]).forward
        self.project_down = mlp.down_proj.forward
        self.attention_norm, self.mlp_norm = layer.input_layernorm, layer.post_attention_layernorm
        self.head_norms = (
            [attention.q_norm, attention.k_norm] if hasattr(attention, "q_norm") else []
        )

    def update_states(self, states: Tensor, cos: Tensor, sin: Tensor, batch: SequenceBatch) -> None:
        """Apply the layer to `states`, of shape [token, feature], in place.

        `cos` and `sin` have shape [token, 1, dim], and the first half of `sin` is negated.
        """
        heads = self.project_heads(normalize(states, self.attention_norm))
        heads = heads.view(len(states), -1, self.head_dim)
        if self.head_norms:
            for part, norm in zip(heads.split(self.head_counts, 1), self.head_norms, strict=False):
                part.copy_(normalize(part, norm))
        query_count, key_count, _ = self.head_counts
        if self.has_rotation:
            rotated = heads[:, : query_count + key_count]
            swapped = rotated.roll(self.head_dim // 2, -1)
            rotated.mul_(cos).addcmul_(swapped, sin)
        states += self.project_output(
            batch.compute_attention(self.index, heads, query_count, self.scale)
        )
        gate, up = self.project_gate_and_up(normalize(states, self.mlp_norm)).chunk(2, -1)
        states += self.project_down(functional.silu(gate, inplace=True) * up)


def normalize(states: Tensor, norm: Any) -> Tensor:
    """Apply `norm`, one of transformers' RMSNorm modules, in one call."""
    return torch.rms_norm(states, norm.weight.shape, norm.weight, norm.variance_epsilon)
