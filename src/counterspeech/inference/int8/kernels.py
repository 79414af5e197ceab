"""The LLVM IR of the int8 linear layer's two kernels: input quantization and matrix product.

An x86 processor multiplies bytes into 16-bit sums. Other libraries widen each sum to 32 bits at
once, which takes a second multiplication. These kernels accumulate a whole block in 16 bits first,
which nearly doubles the throughput. The sums cannot overflow: each covers one *lane* of a block,
and by the Cauchy-Schwarz inequality its magnitude is at most the product of the lane's input norm
and weight norm, which quantization limits.

A block is `BLOCK_SIZE` consecutive input features. Feature `k` is in lane `k // 2 % 2`.
"""

from collections.abc import Sequence

from llvmlite import ir

from counterspeech.inference.int8.builder import (
    FLOAT,
    I8,
    I16,
    I32,
    I64,
    InstructionSet,
    KernelBuilder,
)

BLOCK_SIZE = 64
PANEL_WIDTH, TILE_HEIGHT = 16, 4  # the output features and rows that fit in registers
FEATURES_PER_STEP = 4  # one multiplication covers this many features of several output features
WEIGHT_OFFSET = 128  # weights are stored unsigned
# Rounding adds at most sqrt(32) / 2 to a lane's norm: (146 + 2.83) * (217 + 2.83) < 2**15.
MAX_INPUT_NORM, MAX_WEIGHT_NORM = 146, 217
# The x86 instruction saturates if two adjacent products exceed 2**15: 255 * (127 + 1) does not.
MAX_INPUT_PAIR_SUM = 127
# A quantized block is its int8 values, two int16 offset corrections and a float32 scale.
QUANTIZED_BLOCK_BYTES = BLOCK_SIZE + 8
# Both kernels take a pointer to an int64 array of these fields. Threads claim work from the first.
ARGUMENT_NAMES = (
    *("next_task", "row_count", "block_count", "panel_count", "panels_per_task"),
    *("inputs", "quantized_inputs", "weights", "weight_scales", "outputs"),
)

_STEP_BYTES = FEATURES_PER_STEP * PANEL_WIDTH  # of weights: one cache line
_STEPS_PER_BLOCK = BLOCK_SIZE // FEATURES_PER_STEP


def build_module(instruction_set: InstructionSet) -> ir.Module:
    """Return a module with the functions `quantize` and `multiply`.

    Their results are identical for every `instruction_set`.
    """
    module = ir.Module()
    _emit_quantize(KernelBuilder(module, "quantize", ARGUMENT_NAMES, instruction_set))
    _emit_multiply(KernelBuilder(module, "multiply", ARGUMENT_NAMES, instruction_set))
    return module


def _emit_quantize(b: KernelBuilder) -> None:
    """Rotate each block of `inputs` by the Hadamard matrix and round it into `quantized_inputs`."""
    indices = range(BLOCK_SIZE)
    lanes = [[index for index in indices if index // 2 % 2 == lane] for lane in range(2)]
    with (
        b.claim_tasks(b.arguments["row_count"], I64(1)) as row,
        b.loop(b.arguments["block_count"]) as block,
    ):
        block_index = b.add(b.mul(row, b.arguments["block_count"]), block)
        source = b.index_array(b.arguments["inputs"], block_index, 4 * BLOCK_SIZE)
        values = b.load_vector(source, FLOAT, BLOCK_SIZE)
        for stride in (1 << bit for bit in range(BLOCK_SIZE.bit_length() - 1)):
            signs = ir.Constant(values.type, [-1.0 if i & stride else 1.0 for i in indices])
            values = b.fadd(b.fmul(values, signs), b.gather(values, [i ^ stride for i in indices]))

        magnitudes, squares = b.call_vector_intrinsic("fabs", values), b.fmul(values, values)
        pair_sums = b.fadd(*(b.gather(magnitudes, indices[start::2]) for start in range(2)))
        scale = b.fmul(b.reduce(pair_sums, b.maximum), FLOAT(1 / MAX_INPUT_PAIR_SUM))
        for lane in lanes:
            squared_norm = b.reduce(b.gather(squares, lane), b.fadd)
            norm = b.call_intrinsic("llvm.sqrt.f32", FLOAT, squared_norm)
            scale = b.maximum(scale, b.fmul(norm, FLOAT(1 / MAX_INPUT_NORM)))
        reciprocal = b.fdiv(FLOAT(1), b.maximum(scale, FLOAT(1e-30)))
        scaled = b.call_vector_intrinsic("rint", b.fmul(values, b.splat(reciprocal, BLOCK_SIZE)))
        integers = b.fptosi(scaled, ir.VectorType(I32, BLOCK_SIZE))

        target = b.index_array(b.arguments["quantized_inputs"], block_index, QUANTIZED_BLOCK_BYTES)
        b.store(b.trunc(integers, ir.VectorType(I8, BLOCK_SIZE)), target, align=1)
        for index, lane in enumerate(lanes):
            correction = b.mul(b.reduce(b.gather(integers, lane), b.add), I32(-WEIGHT_OFFSET))
            b.store(b.trunc(correction, I16), b.add_offset(target, BLOCK_SIZE + 2 * index))
        b.store(scale, b.add_offset(target, BLOCK_SIZE + 4))
    b.ret_void()


def _emit_multiply(b: KernelBuilder) -> None:
    """Multiply `quantized_inputs` by `weights` into `outputs`, one tile of one panel at a time."""
    row_count, block_count, panel_count = (b.arguments[name] for name in ARGUMENT_NAMES[1:4])
    row_bytes = b.mul(block_count, I64(QUANTIZED_BLOCK_BYTES))
    panel_bytes = b.mul(block_count, I64(BLOCK_SIZE * PANEL_WIDTH))
    # The next panel is prefetched evenly over all tiles, so that reading overlaps with computing.
    tile_count = b.divide_rounding_up(row_count, I64(TILE_HEIGHT))
    prefetch_stride = b.divide_rounding_up(I64(_STEP_BYTES), tile_count)
    vector_width = b.vector_bytes // FEATURES_PER_STEP  # output features per vector
    zero = ir.Constant(ir.VectorType(FLOAT, vector_width), None)
    totals = [
        [b.alloca(zero.type) for _ in range(PANEL_WIDTH // vector_width)]
        for _ in range(TILE_HEIGHT)
    ]
    with (
        b.claim_tasks(panel_count, b.arguments["panels_per_task"]) as panel,
        b.loop(row_count, TILE_HEIGHT) as first_row,
    ):
        # Rows beyond the last one repeat it, and store the same values again.
        last_row = b.sub(row_count, I64(1))
        rows = [b.minimum(b.add(first_row, I64(i)), last_row) for i in range(TILE_HEIGHT)]
        for row_totals in totals:
            for total in row_totals:
                b.store(zero, total)
        with b.loop(block_count) as block:
            weight_index = b.add(b.mul(panel, block_count), block)
            weights = b.index_array(b.arguments["weights"], weight_index, BLOCK_SIZE * PANEL_WIDTH)
            first_input = b.index_array(
                b.arguments["quantized_inputs"], block, QUANTIZED_BLOCK_BYTES
            )
            inputs = [b.add_offset(first_input, b.mul(row, row_bytes)) for row in rows]
            next_panel = b.add(b.arguments["weights"], b.mul(b.add(panel, I64(1)), panel_bytes))
            tile = b.udiv(first_row, I64(TILE_HEIGHT))
            first_step = b.mul(b.add(b.mul(tile, block_count), block), I64(_STEPS_PER_BLOCK))
            prefetch_start = b.index_array(next_panel, b.mul(first_step, prefetch_stride), 1)
            _emit_block_product(b, weights, inputs, totals, prefetch_start, prefetch_stride)
        weight_scales = b.index_array(b.arguments["weight_scales"], panel, 4 * PANEL_WIDTH)
        for row, row_totals in zip(rows, totals, strict=True):
            output_index = b.add(b.mul(row, panel_count), panel)
            outputs = b.index_array(b.arguments["outputs"], output_index, 4 * PANEL_WIDTH)
            for index, total in enumerate(row_totals):
                start = index * b.vector_bytes
                scales = b.load_vector(b.add_offset(weight_scales, start), FLOAT, vector_width)
                b.store(b.fmul(b.load(total), scales), b.add_offset(outputs, start), align=4)
    b.ret_void()


def _emit_block_product(
    b: KernelBuilder,
    weights: ir.Value,
    inputs: Sequence[ir.Value],
    totals: Sequence[Sequence[ir.Value]],
    prefetch_pointer: ir.Value,
    prefetch_stride: ir.Value,
) -> None:
    """Add the product of one block of `weights` and of each of `inputs` to `totals`."""
    # A sum starts at the correction for `WEIGHT_OFFSET`, and may wrap around until it is complete.
    sums = [
        [b.broadcast_word(b.add_offset(row, BLOCK_SIZE), I16)] * len(row_totals)
        for row, row_totals in zip(inputs, totals, strict=True)
    ]
    for feature in range(0, BLOCK_SIZE, FEATURES_PER_STEP):
        step_weights = b.add_offset(weights, feature * PANEL_WIDTH)
        b.prefetch(prefetch_pointer)
        prefetch_pointer = b.add_offset(prefetch_pointer, prefetch_stride)
        vectors = [
            b.load_vector(b.add_offset(step_weights, start), I8, b.vector_bytes)
            for start in range(0, _STEP_BYTES, b.vector_bytes)
        ]
        for row, row_sums in zip(inputs, sums, strict=True):
            values = b.broadcast_word(b.add_offset(row, feature), I8)
            for index, vector in enumerate(vectors):
                row_sums[index] = b.accumulate_products(row_sums[index], vector, values)
    for row, row_sums, row_totals in zip(inputs, sums, totals, strict=True):
        scale = b.splat(b.load(b.add_offset(row, BLOCK_SIZE + 4), typ=FLOAT), b.vector_bytes // 4)
        for lane_sums, total in zip(row_sums, row_totals, strict=True):
            products = b.sitofp(b.add_adjacent(lane_sums), scale.type)
            b.store(b.call_vector_intrinsic("fma", products, scale, b.load(total)), total)
