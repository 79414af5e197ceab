"""Linear and embedding layers with 8-bit weights.

Weights and inputs are both rotated by a Hadamard matrix, block by block. The rotation leaves their
product unchanged and spreads outliers, so that rounding loses less.
"""

import mmap
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from counterspeech.inference.int8.kernels import (
    BLOCK_SIZE,
    FEATURES_PER_STEP,
    MAX_WEIGHT_NORM,
    PANEL_WIDTH,
    WEIGHT_OFFSET,
)
from counterspeech.inference.int8.runtime import compile_kernels

_CHUNK_ROWS = 8 * PANEL_WIDTH  # rows that are quantized at a time, to stay in the CPU cache


class QuantizedWeight(NamedTuple):
    panels: Tensor  # uint8, of shape [panel, step, output feature, input feature]
    scales: Tensor  # one per output feature, padded to a multiple of `PANEL_WIDTH`


class Int8Linear(nn.Module):
    def __init__(self, weight: QuantizedWeight, bias: Tensor | None, out_features: int) -> None:
        super().__init__()
        self.quantized_weight, self.bias_vector, self.out_features = weight, bias, out_features
        self.is_resident = False

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.is_resident:
            # A write turns each page of the private file mapping into anonymous memory. Kernels
            # that reclaim idle file pages otherwise unmap the weights between two forward passes.
            self.quantized_weight.panels.view(-1)[:: mmap.PAGESIZE].add_(0)
            self.is_resident = True
        outputs = compile_kernels().multiply(inputs, *self.quantized_weight)
        if outputs.size(-1) != self.out_features:
            outputs = outputs[..., : self.out_features]
        return outputs if self.bias_vector is None else outputs + self.bias_vector


class Int8Embedding(nn.Module):
    def __init__(self, weight: QuantizedWeight) -> None:
        super().__init__()
        self.quantized_weight = weight

    def forward(self, tokens: Tensor) -> Tensor:
        panels, scales = self.quantized_weight
        rows = panels[tokens // PANEL_WIDTH, :, tokens % PANEL_WIDTH].flatten(-2).float()
        return _rotate_blocks((rows - WEIGHT_OFFSET) * scales[tokens, None])


def concatenate_linears(linears: Sequence[Int8Linear]) -> Int8Linear:
    """Return one layer with the outputs of all `linears`, whose panels are adjacent in memory."""
    panels, scales = zip(*(linear.quantized_weight for linear in linears), strict=True)
    if any(a.data_ptr() + a.nbytes != b.data_ptr() for a, b in pairwise(panels)):
        raise ValueError("The panels of `linears` are not adjacent in memory.")
    shape = sum(map(len, panels)), *panels[0].shape[1:]
    weight = QuantizedWeight(panels[0].as_strided(shape, panels[0].stride()), torch.cat(scales))
    biases = [linear.bias_vector for linear in linears if linear.bias_vector is not None]
    return Int8Linear(weight, torch.cat(biases) if biases else None, len(weight.scales))


def quantize_weight(weight: Tensor) -> QuantizedWeight:
    """Quantize `weight`, of shape [output features, a multiple of `BLOCK_SIZE`], row by row."""
    panel_count, step_count = -(-len(weight) // PANEL_WIDTH), weight.size(1) // FEATURES_PER_STEP
    panels = torch.empty(panel_count, step_count, PANEL_WIDTH, FEATURES_PER_STEP, dtype=torch.uint8)
    scales = []
    for chunk, target in zip(
        weight.detach().split(_CHUNK_ROWS), panels.split(_CHUNK_ROWS // PANEL_WIDTH), strict=True
    ):
        rows = functional.pad(chunk.float(), (0, 0, 0, -len(chunk) % PANEL_WIDTH))
        # The kernel's rotation of the inputs is unnormalized, so this one is normalized twice.
        rows = _rotate_blocks(rows).div_(BLOCK_SIZE)
        lane_norms = (rows.square().view(len(rows), -1, BLOCK_SIZE) @ _create_lane_mask()).sqrt()
        scale = torch.maximum(
            lane_norms.amax((1, 2)) / MAX_WEIGHT_NORM, rows.abs().amax(1) / (WEIGHT_OFFSET - 1)
        ).clamp_min(1e-30)
        integers = rows.div_(scale[:, None]).round_().add_(WEIGHT_OFFSET).to(torch.uint8)
        steps = integers.view(torch.int32).view(-1, PANEL_WIDTH, step_count)
        target.view(torch.int32)[..., 0] = steps.mT
        scales.append(scale)
    return QuantizedWeight(panels, torch.cat(scales))


def _rotate_blocks(rows: Tensor) -> Tensor:
    return (rows.reshape(-1, BLOCK_SIZE) @ _create_hadamard_matrix()).view(rows.shape)


@cache
def _create_hadamard_matrix() -> Tensor:
    indices = range(BLOCK_SIZE)
    return torch.tensor([[(-1.0) ** (i & j).bit_count() for j in indices] for i in indices])


@cache
def _create_lane_mask() -> Tensor:
    return functional.one_hot(torch.arange(BLOCK_SIZE) // 2 % 2).float()
