"""Erases what a call leaves behind. This is about physical registers, so it is not a formula."""

from ..kernel import Kernel
from ..x86 import isa
from ..x86.program import (
    RSP,
    SCRATCH_REGISTERS,
    File,
    Instruction,
    Loop,
    Mem,
    Node,
    Program,
    Reg,
)
from ..x86.target import Target

_BYTES_A_PASS = 256


def _wipe(name: str, depth: int) -> Kernel:
    def build(target: Target) -> Program:
        size = target.vector_bytes
        vectors = [Reg(File.VECTOR, n, isa.LANE) for n in range(target.vector_registers)]
        cursor, counter, *_ = SCRATCH_REGISTERS
        # The frame is 8 bytes more than `depth`. One store covers the top, whatever the alignment.
        stores = [Mem(cursor, offset, size) for offset in range(0, _BYTES_A_PASS, size)]
        zero = vectors[0].sized(size)
        one_pass = (
            *(Instruction(isa.VMOVDQU, store, (zero,)) for store in stores),
            Instruction(isa.ADD, cursor, (cursor, _BYTES_A_PASS)),
        )
        nodes: list[Node] = [
            *(Instruction(isa.VPXOR, reg, (reg, reg)) for reg in vectors),
            Instruction(isa.MOV, cursor, (RSP,)),
            Instruction(isa.MOV, counter.sized(4), (depth // _BYTES_A_PASS,)),
            Loop.counted_in(counter, one_pass),
            Instruction(isa.VMOVDQU, Mem(RSP, depth + 8 - size, size), (zero,)),
            *(Instruction(isa.MOV, reg.sized(4), (0,)) for reg in SCRATCH_REGISTERS),
        ]
        return Program(tuple(nodes), depth + 8)

    doc = f"Zeroes the caller-saved registers, and {depth} bytes or more below the caller's frame."
    return Kernel(name, doc, __name__, (), build)


wipe_shallow = _wipe("wipe_shallow", 512)
wipe_medium = _wipe("wipe_medium", 2304)
wipe_deep = _wipe("wipe_deep", 4096)
