"""An LLVM IR builder with loops, pointer arithmetic and vector operations, for `kernels.py`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from llvmlite import ir

I8, I16, I32, I64 = map(ir.IntType, (8, 16, 32, 64))
FLOAT, POINTER = ir.FloatType(), ir.PointerType()

type InstructionSet = Literal["avx512_bw", "avx2", "portable"]
# The intrinsics that multiply bytes, and 16-bit integers, and add adjacent products.
_MULTIPLY_ADD_INTRINSICS = {
    "avx512_bw": ("llvm.x86.avx512.pmaddubs.w.512", "llvm.x86.avx512.pmaddw.d.512"),
    "avx2": ("llvm.x86.avx2.pmadd.ub.sw", "llvm.x86.avx2.pmadd.wd"),
}


class KernelBuilder(ir.IRBuilder):
    def __init__(
        self,
        module: ir.Module,
        name: str,
        argument_names: Sequence[str],
        instruction_set: InstructionSet,
    ) -> None:
        """Start the function `name`, whose parameter points to one int64 per `argument_names`.

        The first int64 is the task counter that `claim_tasks` increments.
        """
        function = ir.Function(module, ir.FunctionType(ir.VoidType(), [POINTER]), name)
        super().__init__(function.append_basic_block())
        (self.task_counter,) = function.args
        self.intrinsics = _MULTIPLY_ADD_INTRINSICS.get(instruction_set)
        self.vector_bytes = 64 if instruction_set == "avx512_bw" else 32
        self.arguments = {
            name: self.load(self.add_offset(self.task_counter, 8 * index), typ=I64)
            for index, name in enumerate(argument_names)
        }

    @contextmanager
    def loop(self, stop: ir.Value, step: int = 1, start: ir.Value = None) -> Iterator[ir.Value]:
        """Emit a loop over `range(start or 0, stop, step)`, which must not be empty."""
        entry, body = self.block, self.append_basic_block()
        self.branch(body)
        self.position_at_end(body)
        index = self.phi(I64)
        index.add_incoming(start or I64(0), entry)
        yield index
        next_index = self.add(index, I64(step))
        index.add_incoming(next_index, self.block)
        exit_block = self.append_basic_block()
        self.cbranch(self.icmp_signed("<", next_index, stop), body, exit_block)
        self.position_at_end(exit_block)

    @contextmanager
    def claim_tasks(self, stop: ir.Value, chunk_size: ir.Value) -> Iterator[ir.Value]:
        """Emit a loop over `range(stop)`, whose indices threads claim `chunk_size` at a time."""
        header, body, exit_block = (self.append_basic_block() for _ in range(3))
        self.branch(header)
        self.position_at_end(header)
        start = self.atomic_rmw("add", self.task_counter, chunk_size, "monotonic")
        self.cbranch(self.icmp_signed("<", start, stop), body, exit_block)
        self.position_at_end(body)
        with self.loop(self.minimum(self.add(start, chunk_size), stop), start=start) as index:
            yield index
        self.branch(header)
        self.position_at_end(exit_block)

    def index_array(self, address: ir.Value, index: ir.Value, item_bytes: int) -> ir.Value:
        return self.add_offset(self.inttoptr(address, POINTER), self.mul(index, I64(item_bytes)))

    def add_offset(self, pointer: ir.Value, byte_count: ir.Value | int) -> ir.Value:
        offset = I64(byte_count) if isinstance(byte_count, int) else byte_count
        return self.gep(pointer, [offset], source_etype=I8)

    def load_vector(self, pointer: ir.Value, element_type: ir.Type, length: int) -> ir.Value:
        return self.load(pointer, typ=ir.VectorType(element_type, length), align=1)

    def broadcast_word(self, pointer: ir.Value, element_type: ir.IntType) -> ir.Value:
        """Return a vector of `element_type` that repeats the four bytes at `pointer`."""
        words = self.splat(self.load(pointer, typ=I32), self.vector_bytes // 4)
        length = 8 * self.vector_bytes // element_type.width
        return self.bitcast(words, ir.VectorType(element_type, length))

    def prefetch(self, pointer: ir.Value) -> None:
        self.call_intrinsic("llvm.prefetch.p0", ir.VoidType(), pointer, I32(0), I32(2), I32(1))

    def splat(self, value: ir.Value, length: int) -> ir.Value:
        empty = ir.Constant(ir.VectorType(value.type, 1), None)
        return self.gather(self.insert_element(empty, value, I32(0)), [0] * length)

    def gather(self, vector: ir.Value, indices: Sequence[int]) -> ir.Value:
        mask = ir.Constant(ir.VectorType(I32, len(indices)), list(indices))
        return self.shuffle_vector(vector, vector, mask)

    def reduce(self, vector: ir.Value, combine: Callable[..., ir.Value]) -> ir.Value:
        """Reduce `vector`, whose length is a power of two, with the binary operation `combine`."""
        while (half := vector.type.count // 2) > 0:
            halves = range(half), range(half, 2 * half)
            vector = combine(*(self.gather(vector, indices) for indices in halves))
        return self.extract_element(vector, I32(0))

    def divide_rounding_up(self, dividend: ir.Value, divisor: ir.Value) -> ir.Value:
        return self.udiv(self.add(dividend, self.sub(divisor, I64(1))), divisor)

    def minimum(self, left: ir.Value, right: ir.Value) -> ir.Value:
        """Return the smaller of the integers `left` and `right`."""
        return self.select(self.icmp_signed("<", left, right), left, right)

    def maximum(self, left: ir.Value, right: ir.Value) -> ir.Value:
        """Return the elementwise larger of the floats `left` and `right`."""
        return self.select(self.fcmp_ordered(">", left, right), left, right)

    def accumulate_products(self, sums: ir.Value, unsigned: ir.Value, signed: ir.Value) -> ir.Value:
        """Multiply the bytes of `unsigned` and `signed`; add each adjacent pair to int16 `sums`."""
        if self.intrinsics:
            products = self.call_intrinsic(self.intrinsics[0], sums.type, unsigned, signed)
            sums = self.add(sums, products)
            # An empty assembly statement stops LLVM from reordering the sums, which spills them.
            return self.asm(ir.FunctionType(sums.type, [sums.type]), "", "=v,0", [sums], True)
        wide_type = ir.VectorType(I16, self.vector_bytes)
        products = self.mul(self.zext(unsigned, wide_type), self.sext(signed, wide_type))
        return self.add(sums, self.add(*self._deinterleave(products)))

    def add_adjacent(self, vector: ir.Value) -> ir.Value:
        """Return the int32 sum of each adjacent pair in the int16 `vector`."""
        wide_type = ir.VectorType(I32, vector.type.count // 2)
        if self.intrinsics:
            ones = ir.Constant(vector.type, [1] * vector.type.count)
            return self.call_intrinsic(self.intrinsics[1], wide_type, vector, ones)
        return self.add(*(self.sext(half, wide_type) for half in self._deinterleave(vector)))

    def call_vector_intrinsic(self, name: str, *vectors: ir.Value) -> ir.Value:
        """Call the LLVM intrinsic `name` on float32 `vectors`."""
        vector_type = vectors[0].type
        return self.call_intrinsic(f"llvm.{name}.v{vector_type.count}f32", vector_type, *vectors)

    def call_intrinsic(self, name: str, return_type: ir.Type, *arguments: ir.Value) -> ir.Value:
        function_type = ir.FunctionType(return_type, [argument.type for argument in arguments])
        function = self.module.globals.get(name) or ir.Function(self.module, function_type, name)
        return self.call(function, arguments)

    def _deinterleave(self, vector: ir.Value) -> list[ir.Value]:
        return [self.gather(vector, range(start, vector.type.count, 2)) for start in range(2)]
