"""Inference-only linear layers whose weights are reordered once for the fastest kernel."""

from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.pytorch_utils import Conv1D

from counterspeech.inference.hardware.allocator import release_pages

_MAX_THREADS = 8  # each thread holds a float32 copy of one layer


class PrepackedLinear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None, dtype: torch.dtype) -> None:
        super().__init__()
        self.compute_dtype = dtype
        self.packed_weight = weight.detach().to(dtype).contiguous()
        self.bias_vector = None if bias is None else bias.detach().to(dtype)
        if _has_x86_kernels(weight):
            self.packed_weight = torch.ops.mkldnn._reorder_linear_weight(self.packed_weight, 64)

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = inputs.to(self.compute_dtype)
        if not self.packed_weight.is_mkldnn:
            return functional.linear(inputs, self.packed_weight, self.bias_vector)
        return torch.ops.mkldnn._linear_pointwise(
            inputs, self.packed_weight, self.bias_vector, "none", [], ""
        )


class Float16WeightLinear(nn.Module):
    """A linear layer that computes in float32 from float16 weights, for a CPU without bf16.

    Decoding is limited by memory bandwidth, so reading half the bytes doubles its speed.
    """

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        bias_vector = None if bias is None else bias.detach().float()
        self.packed_parameters = torch.ops.quantized.linear_prepack_fp16(
            weight.detach().float(), bias_vector
        )

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.ops.quantized.linear_dynamic_fp16(inputs.float(), self.packed_parameters)


def prepack_weights(network: nn.Module, dtype: torch.dtype, is_untied: bool = False) -> None:
    """Replace the linear layers of `network` with prepacked ones that compute in `dtype`.

    Normalization layers and the residual stream use float32, as in training. At most
    `_MAX_THREADS` layers are converted at a time, so the model is never in memory twice.
    `is_untied` states that nothing else reads the linear layers' weights, so they can be released.
    """

    def prepack_layer(name: str) -> None:
        layer = network.get_submodule(name)
        if isinstance(layer, nn.Linear | Conv1D):
            network.set_submodule(name, _prepack_linear(layer, dtype, is_untied))
        elif isinstance(layer, nn.Embedding):
            layer.register_forward_hook(lambda module, inputs, output: output.float())
        elif not list(layer.children()):
            layer.float()

    with ThreadPoolExecutor(min(torch.get_num_threads(), _MAX_THREADS)) as executor:
        list(executor.map(prepack_layer, [name for name, _ in network.named_modules()]))


def _prepack_linear(layer: nn.Linear | Conv1D, dtype: torch.dtype, is_untied: bool) -> nn.Module:
    weight = layer.weight.T if isinstance(layer, Conv1D) else layer.weight
    is_half = weight.itemsize == 2 and _has_x86_kernels(weight)
    prepacked: nn.Module = (
        Float16WeightLinear(weight, layer.bias)
        if is_half and dtype == torch.float32
        else PrepackedLinear(weight, layer.bias, dtype)
    )
    # 16-bit weights are memory-mapped from their file, so a tied layer can still read them.
    if is_half or (is_untied and _has_x86_kernels(weight)):
        release_pages(weight.data_ptr(), weight.nbytes)
    return prepacked


def _has_x86_kernels(weight: Tensor) -> bool:
    has_kernels = torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx2")
    return weight.device.type == "cpu" and bool(has_kernels)
