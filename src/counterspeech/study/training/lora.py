"""LoRA training with peft. Adapters are merged afterwards, so checkpoints do not require peft."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.tuners import lora
from torch import Tensor
from torch.nn import functional


@contextmanager
def attach_adapter(
    network: Any, rank: int, seed: int, fused_dtype: torch.dtype | None
) -> Iterator[None]:
    """Attach a LoRA adapter of `rank` to each linear layer of `network`, and merge it on exit.

    Within the context, only the adapters are trainable. `seed` determines their initial weights.
    `fused_dtype` is the compute dtype of the `fast` engine's fused forward pass. If it is None,
    peft's forward pass is used.
    """
    torch.manual_seed(seed)
    config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear")
    with warnings.catch_warnings(action="ignore"):  # peft warns of GPT-2's transposed weights
        peft_model = get_peft_model(network, config)
    if fused_dtype:
        for layer in peft_model.modules():
            if isinstance(layer, lora.Linear):
                layer.forward = partial(_run_fused_forward, layer, fused_dtype)  # type: ignore[method-assign]
    yield
    peft_model.merge_and_unload().requires_grad_()


def _run_fused_forward(layer: Any, dtype: torch.dtype, inputs: Tensor) -> Tensor:
    base, (name,) = layer.get_base_layer(), layer.active_adapters
    weight = base.weight.T if layer.fan_in_fan_out else base.weight
    down, up = layer.lora_A[name].weight, layer.lora_B[name].weight * layer.scaling[name]
    tensors = (inputs.flatten(0, -2), weight, base.bias, down, up)
    result = _AdaptedLinear.apply(
        *(tensor if tensor is None else tensor.to(dtype) for tensor in tensors)
    )
    return result.unflatten(0, inputs.shape[:-1])


class _AdaptedLinear(torch.autograd.Function):
    """A fused linear and LoRA layer. In-place `addmm_` avoids peft's 3 extra output passes."""

    @staticmethod
    def forward(
        ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor | None, down: Tensor, up: Tensor
    ) -> Tensor:
        low_rank = inputs @ down.T
        ctx.save_for_backward(inputs, weight, down, up, low_rank)
        return functional.linear(inputs, weight, bias).addmm_(low_rank, up.T)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None, Tensor, Tensor]:
        inputs, weight, down, up, low_rank = ctx.saved_tensors
        low_rank_gradient = gradients[0] @ up
        input_gradient = (gradients[0] @ weight).addmm_(low_rank_gradient, down)
        return (
            input_gradient,
            None,
            None,
            low_rank_gradient.T @ inputs,
            (low_rank.T @ gradients[0]).T,
        )
