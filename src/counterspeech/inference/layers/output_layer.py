"""The projection from hidden states to logits, optimized for speed and for accuracy in bf16.

It is the largest layer of a small model.
"""

from typing import Any

import torch
from torch import Tensor

from counterspeech.core.batching import round_up_to_multiple
from counterspeech.inference.layers.prepacked import PrepackedLinear

VOCABULARY_BLOCK_SIZE = 128
CPU_CHUNK_ROWS = 32  # the number of rows of logits that fit in the CPU cache


def prepack_output_layer(weight: Tensor, dtype: torch.dtype) -> PrepackedLinear:
    """Return a decoding-only output layer that applies the centered, padded `weight` in `dtype`.

    Its bias gives the padding rows zero probability.
    """
    matrix = _center_and_pad_weight(weight.detach(), dtype)
    bias = torch.zeros(len(matrix), device=weight.device)
    bias[len(weight) :] = torch.finfo(torch.bfloat16).min
    return PrepackedLinear(matrix, bias, dtype)


class OutputLoss(torch.autograd.Function):
    """Fused output layer and cross-entropy that overwrites the logits with their gradients."""

    @staticmethod
    def forward(
        ctx: Any, hidden_states: Tensor, weight: Tensor, targets: Tensor, dtype: torch.dtype
    ) -> Tensor:
        hidden_states, matrix = hidden_states.to(dtype), _center_and_pad_weight(weight, dtype)
        buffer = hidden_states @ matrix.T
        buffer[:, len(weight) :] = -torch.inf
        losses = []
        chunk_rows = len(buffer) if buffer.is_cuda else CPU_CHUNK_ROWS
        for logits, target in zip(
            buffer.split(chunk_rows), targets[:, None].split(chunk_rows), strict=True
        ):
            probabilities = logits.softmax(-1, dtype=torch.float32)
            target_probabilities = probabilities.gather(1, target)
            losses.append(-target_probabilities[:, 0].clamp_min(1e-37).log())
            if ctx.needs_input_grad[0]:
                logits.copy_(probabilities.scatter_(1, target, target_probabilities - 1))
        ctx.save_for_backward(hidden_states, matrix, buffer)
        ctx.vocabulary_size = len(weight)
        return torch.cat(losses)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor | None, None, None]:
        hidden_states, matrix, buffer = ctx.saved_tensors
        scale = gradients[0][:, None]
        weight_gradient = None
        if ctx.needs_input_grad[1]:  # False under LoRA, which freezes `weight`
            weight_gradient = (buffer.T @ (hidden_states * scale).to(hidden_states.dtype))[
                : ctx.vocabulary_size
            ].float()
        return (buffer @ matrix) * scale, weight_gradient, None, None


def _center_and_pad_weight(weight: Tensor, dtype: torch.dtype) -> Tensor:
    """Subtract the mean row from `weight`; zero-pad to a multiple of `VOCABULARY_BLOCK_SIZE` rows.

    The mean is estimated from a strided sample of rows. Padding speeds up matrix multiplication.
    Centering does not change the probabilities. Without it, GPT-2's logits are near -100, where
    consecutive bf16 values are 0.5 apart.
    """
    padded = weight.new_empty(
        round_up_to_multiple(len(weight), VOCABULARY_BLOCK_SIZE), weight.size(1), dtype=dtype
    )
    sampled_rows = weight[:: max(1, len(weight) // 1024)]
    mean = sampled_rows.mean(0, dtype=torch.promote_types(weight.dtype, dtype))
    for padded_chunk, weight_chunk in zip(padded.split(1024), weight.split(1024), strict=True):
        padded_chunk[: len(weight_chunk)] = weight_chunk - mean
    padded[len(weight) :] = 0
    return padded
