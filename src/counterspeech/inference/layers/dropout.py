"""Dropout with a cached mask: on a CPU, sampling a mask is slower than the preceding layer."""

from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

_POOL_SIZE = 1 << 23


class PooledDropout(nn.Dropout):
    def forward(self, input: Tensor) -> Tensor:
        return apply_dropout(input, self.p if self.training else 0.0)


def apply_dropout(values: Tensor, rate: float) -> Tensor:
    """Apply dropout with probability `rate` to `values`.

    On a CPU, for up to 3/4 of `_POOL_SIZE` elements, the mask is a slice of a cached mask at a
    random offset.
    """
    if rate == 0 or values.device.type != "cpu" or values.numel() > _POOL_SIZE * 3 // 4:
        return functional.dropout(values, rate, training=rate > 0)
    start = int(torch.randint(_POOL_SIZE - values.numel(), ()))
    return values * _get_mask_pool(rate, values.dtype)[start : start + values.numel()].view_as(
        values
    )


@cache
def _get_mask_pool(rate: float, dtype: torch.dtype) -> Tensor:
    uniform_samples = torch.rand(_POOL_SIZE, generator=torch.Generator().manual_seed(0))
    return ((uniform_samples >= rate) / (1 - rate)).to(dtype)
