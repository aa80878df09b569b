"""x86-64, as the passes see it."""

from collections.abc import Iterator, Sequence

from ...ir.listing import Dialect, Listing
from ...ir.program import File, Instruction, Op, Program, Reg, instructions
from ...ir.target import Architecture, Target
from . import alignment, emit, isa, lower, registers, wipe
from .features import Feature, features_of
from .isa import is_evex, row_of


class _X86(Architecture):
    name, folder, dialects = "x86-64", "x86", ("nasm", "gas")
    languages = ("go", "rust")
    c_condition = "defined(__x86_64__) && !defined(__ILP32__)"
    argument_registers = registers.ARGUMENT_REGISTERS

    def offers(self, target: Target, op: Op, size: int) -> bool:
        return lower.best_instruction(target, op, size) is not None

    def lower(self, program: Program, target: Target) -> Program:
        return lower.lower(program, target)

    def move(self, file: File) -> Op:
        return isa.VMOVDQU if file is File.VECTOR else isa.MOV

    def registers(self, target: Target, file: File) -> Sequence[Reg]:
        saved = registers.CALLEE_SAVED_REGISTERS if file is File.GENERAL else ()
        return (*self.scratch_registers(target, file), *saved)

    def scratch_registers(self, target: Target, file: File) -> Sequence[Reg]:
        if file is File.GENERAL:
            return registers.SCRATCH_REGISTERS
        return registers.vector_registers(target.vector_registers)

    def register_class(self, target: Target, instruction: Instruction) -> Sequence[Reg]:
        needed = row_of(instruction).features(instruction.size, evex=True)
        has_evex = needed is not None and needed in features_of(target)
        return self.registers(target, File.VECTOR)[: None if has_evex else registers.VEX_REGISTERS]

    def with_aligned_frame(self, program: Program) -> Program | None:
        return alignment.with_aligned_frame(program)

    def objections(self, target: Target, instruction: Instruction) -> Iterator[str]:
        needed = row_of(instruction).features(instruction.size, is_evex(instruction))
        if needed is None:
            yield "cannot have the registers of AVX-512"
        elif missing := needed & ~features_of(target):
            yield f"needs {', '.join(missing.names)}, which {target.name} lacks"
        vectors = (r for r in (*instruction.reads, *instruction.writes) if r.file is File.VECTOR)
        for reg in vectors:
            if reg.number >= target.vector_registers or reg.size > target.register_bytes:
                yield f"names {registers.register_name(reg)}, which {target.name} does not use"

    def needs(self, program: Program) -> list[str]:
        needed = Feature.BASELINE
        for i in instructions(program.nodes):
            needed |= row_of(i).features(i.size, is_evex(i)) or Feature.BASELINE
        return needed.names

    def extensions(self, feature: str) -> Sequence[str]:
        parts = ("F", "VL", "BW", "DQ") if feature == Feature.AVX512.name else ("",)
        return [feature + part for part in parts]

    def wipe_registers(self, target: Target) -> Program:
        return wipe.wipe_registers(target)

    def listing(self, program: Program, dialect: Dialect, arguments: int) -> Listing:
        return emit.listing(program, dialect, arguments)


X86 = _X86()
