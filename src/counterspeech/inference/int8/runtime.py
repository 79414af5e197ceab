"""Compile the kernels for this processor, and run them on PyTorch's OpenMP threads.

A second thread pool would compete with PyTorch's, whose idle threads spin.
"""

import ctypes
from functools import cache
from typing import Any

import torch
from llvmlite import binding as llvm
from torch import Tensor

from counterspeech.inference.int8 import kernels
from counterspeech.inference.int8.builder import InstructionSet

_TASKS_PER_THREAD = 2  # More would balance uneven cores better, and waste more prefetches.


class CompiledKernels:
    def __init__(self, instruction_set: InstructionSet) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        llvm.initialize_native_asmparser()
        machine = llvm.Target.from_default_triple().create_target_machine(
            llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten(), opt=3, jit=True
        )
        module = llvm.parse_assembly(str(kernels.build_module(instruction_set)))
        self.engine = llvm.create_mcjit_compiler(module, machine)  # owns the machine code
        self.engine.finalize_object()
        self.addresses = [
            self.engine.get_function_address(name) for name in ("quantize", "multiply")
        ]

    def multiply(self, inputs: Tensor, weights: Tensor, weight_scales: Tensor) -> Tensor:
        """Return the float32 product of `inputs` and the matrix that `quantize_weight` packed."""
        panel_count, step_count = weights.shape[:2]
        feature_count = step_count * kernels.FEATURES_PER_STEP
        if inputs.size(-1) != feature_count or not inputs.numel():
            raise ValueError(f"inputs of shape {inputs.shape} need {feature_count} features.")
        inputs = inputs.float().contiguous()
        row_count, block_count = (
            inputs.numel() // feature_count,
            feature_count // kernels.BLOCK_SIZE,
        )
        quantized_inputs = torch.empty(
            row_count * block_count * kernels.QUANTIZED_BLOCK_BYTES, dtype=torch.uint8
        )
        outputs = inputs.new_empty(*inputs.shape[:-1], panel_count * kernels.PANEL_WIDTH)
        tensors = inputs, quantized_inputs, weights, weight_scales, outputs
        thread_count = torch.get_num_threads()
        panels_per_task = -(-panel_count // (_TASKS_PER_THREAD * thread_count))
        arguments = (ctypes.c_int64 * len(kernels.ARGUMENT_NAMES))(
            0, row_count, block_count, panel_count, panels_per_task, *map(Tensor.data_ptr, tensors)
        )
        for address in self.addresses:
            arguments[0] = 0
            _find_parallel_function()(address, arguments, thread_count, 0)
        return outputs


def is_supported() -> bool:
    """Return whether this computer has AVX2 or NEON, and PyTorch's OpenMP library is callable."""
    capabilities = torch.cpu.get_capabilities()
    has_vectors = capabilities.get("avx2") or capabilities.get("neon")
    return bool(has_vectors and _find_parallel_function())


def list_instruction_sets() -> list[InstructionSet]:
    """Return the instruction sets that this processor can run, fastest first."""
    x86_sets: list[InstructionSet] = ["avx512_bw", "avx2"]
    return [*(name for name in x86_sets if torch.cpu.get_capabilities().get(name)), "portable"]


@cache
def compile_kernels() -> CompiledKernels:
    return CompiledKernels(list_instruction_sets()[0])


@cache
def _find_parallel_function() -> Any:
    """Return `GOMP_parallel(function, argument, thread_count, flags)`, or None if it is absent."""
    function = getattr(ctypes.CDLL(torch._C.__file__), "GOMP_parallel", None)
    if function:
        function.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint, ctypes.c_uint]
        function.restype = None
    return function
