"""Aligns a frame further than the stack is. A wide vector across two cache lines is slow.

A spare register points into the frame, and the stack pointer stays put. So no unwinder has to know,
and neither has Go.
"""

from dataclasses import replace

from ...ir.packing import LANE
from ...ir.program import FRAME, Instruction, Mem, Operand, Program, explained
from . import isa
from .registers import CALLEE_SAVED_REGISTERS, SCRATCH_REGISTERS


def with_aligned_frame(program: Program) -> Program | None:
    """The calling conventions see to 16 bytes."""
    alignment = program.frame_alignment
    if alignment <= LANE:
        return program
    used = {*program.written, *program.arguments}
    base = next((r for r in (*SCRATCH_REGISTERS, *CALLEE_SAVED_REGISTERS) if r not in used), None)
    if base is None:
        return None

    def moved(operand: Operand) -> Operand:
        is_in_frame = isinstance(operand, Mem) and operand.base == FRAME
        return replace(operand, base=base) if is_in_frame and isinstance(operand, Mem) else operand

    def rebased(instruction: Instruction) -> Instruction:
        result, *sources = map(moved, instruction.operands)
        assert not isinstance(result, int)
        return replace(instruction, result=result, sources=tuple(sources))

    slack = alignment - 8
    start = explained(
        f"the frame, aligned to {alignment} bytes",
        Instruction(isa.LEA, base, (Mem(FRAME, slack, 8),)),
        Instruction(isa.AND, base, (base, -alignment)),
    )
    nodes = (*start, *program.mapped(rebased).nodes)
    return replace(program, nodes=nodes, frame=program.frame + slack, frame_base=base)
