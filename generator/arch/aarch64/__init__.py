"""AArch64, as the passes see it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...ir.listing import Dialect, Listing
from ...ir.program import File, Instruction, Mem, Op, Program, Reg, instructions
from ...ir.target import Architecture, Target
from . import emit, isa, lower, registers, wipe
from .features import Feature


class _AArch64(Architecture):
    name, folder, dialects = "AArch64", "aarch64", ("gas",)
    languages = ("rust",)
    c_condition = "defined(__AARCH64EL__) && !defined(__ILP32__)"
    argument_registers = registers.ARGUMENTS

    def offers(self, target: Target, op: Op, size: int) -> bool:
        return lower.offers(op, size)

    def lower(self, program: Program, target: Target) -> Program:
        return lower.lower(program)

    def move(self, file: File) -> Op:
        return isa.MOVE_VECTOR if file is File.VECTOR else isa.MOVE_WORD

    def registers(self, target: Target, file: File) -> Sequence[Reg]:
        return (*registers.SCRATCH[file], *registers.SAVED[file])

    def scratch_registers(self, target: Target, file: File) -> Sequence[Reg]:
        return registers.SCRATCH[file]

    def register_class(self, target: Target, instruction: Instruction) -> Sequence[Reg]:
        return self.registers(target, File.VECTOR)

    def with_aligned_frame(self, program: Program) -> Program | None:
        return replace(program, frame=program.frame + -program.frame % 16)

    def objections(self, target: Target, instruction: Instruction) -> Iterator[str]:
        assert isinstance(target.features, Feature)
        if missing := isa.row_of(instruction).needs & ~target.features:
            yield f"needs {', '.join(missing.names)}, which {target.name} lacks"
        for mem in (operand for operand in instruction.operands if isinstance(operand, Mem)):
            if mem.index or not isa.reaches(mem):
                yield f"cannot reach {mem.offset} bytes past its base"

    def needs(self, program: Program) -> list[str]:
        needed = Feature.BASELINE
        for instruction in instructions(program.nodes):
            needed |= isa.row_of(instruction).needs
        return needed.names

    def wipe_registers(self, target: Target) -> Program:
        return wipe.wipe_registers()

    def listing(self, program: Program, dialect: Dialect, arguments: int) -> Listing:
        return emit.listing(program, dialect)


AARCH64 = _AArch64()
