"""Picks an instruction for each operation of a trace."""

from dataclasses import replace

from ...ir.packing import signed
from ...ir.program import Data, Form, GenerationError, Instruction, Mem, Op, Operand, Program
from ...ir.target import Target
from . import isa
from .features import Feature, features_of
from .isa import X86Op
from .ternary import fuse_logic


def best_instruction(target: Target, op: Op, size: int) -> X86Op | None:
    for row in isa.CHOICES.get(op, []):
        if (needed := row.features(size)) is not None and needed in features_of(target):
            return row
    return None


def _refusal(target: Target, op: Op, size: int) -> GenerationError:
    for row in reversed(isa.CHOICES.get(op, [])):
        if (needed := row.features(size)) is not None:
            missing = ", ".join((needed & ~features_of(target)).names)
            return GenerationError(f"{row.name} needs {missing}, which {target.name} lacks")
    return GenerationError(f"x86-64 has no instruction for {op.name} on {size} bytes")


def _takes_immediate(row: X86Op, position: int, value: int) -> bool:
    """Only a move takes all 64 bits. The others extend the sign of 32, if they take any."""
    if position != row.memory and not (position == 0 and Form.TIED in row.form):
        return True
    if position == row.memory and Form.IMMEDIATE not in row.form:
        return False
    return row is isa.MOV or signed(value, 32) == signed(value, 64)


def lower(program: Program, target: Target) -> Program:
    labels = program.free_labels()
    constants: dict[int, Mem] = {}

    def placed(row: X86Op, position: int, source: Operand) -> Operand:
        if not isinstance(source, int) or _takes_immediate(row, position, source):
            return source
        if source not in constants:
            constants[source] = Mem(Data(next(labels), source.to_bytes(8, "little")), 0, 8)
        return constants[source]

    def lowered(instruction: Instruction) -> Instruction:
        row = best_instruction(target, instruction.op, instruction.size)
        if row is None:
            raise _refusal(target, instruction.op, instruction.size)
        sources = tuple(placed(row, *source) for source in enumerate(instruction.sources))
        return replace(instruction, op=row, sources=sources)

    program = program.mapped(lowered)
    return program.rewritten(fuse_logic) if Feature.AVX512 in features_of(target) else program
