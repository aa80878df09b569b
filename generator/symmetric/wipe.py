"""Erases what a call leaves behind. This is about physical registers, so it is not a formula."""

from ..kernel import Kernel
from ..x86 import isa
from ..x86.program import (
    RSP,
    SCRATCH_REGISTERS,
    Carried,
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
            Loop(Carried(counter, counter, counter), (), one_pass),
            Instruction(isa.VMOVDQU, Mem(RSP, depth + 8 - size, size), (zero,)),
            *(Instruction(isa.MOV, reg.sized(4), (0,)) for reg in SCRATCH_REGISTERS),
        ]
        return Program(tuple(nodes), depth + 8)

    doc = f"Zeroes every caller-saved register, and {depth} bytes below the caller's stack frame."
    return Kernel(name, doc, __name__, (), build)


wipe_1k = _wipe("wipe_1k", 1024)
wipe_3k = _wipe("wipe_3k", 3072)
wipe_6k = _wipe("wipe_6k", 6144)
