"""Spells instructions in Intel syntax, for NASM and for GNU as."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ...ir.listing import Dialect, Framing, Listing, commented, line
from ...ir.packing import LANE, signed
from ...ir.program import Data, Form, Instruction, Mem, Operand, Program, Reg
from .convention import PAGE, SYSTEM_V, WINDOWS, Frame, frame
from .isa import CLEAR, MOV, MOVZX, MUL, MULX, VMOVDQU, is_evex, row_of
from .registers import register_name

_RIP = {"nasm": "rel ", "gas": "rip + "}
_QWORD = {"nasm": "qword ", "gas": "qword ptr "}


def _operand(operand: Operand, dialect: Dialect) -> str:
    if isinstance(operand, int):
        return str(signed(operand, 64))
    if isinstance(operand, Reg):
        return register_name(operand)
    return f"[{' + '.join(_address_terms(operand, dialect))}]".replace("+ -", "- ")


def _address_terms(mem: Mem, dialect: Dialect) -> Iterator[str]:
    if isinstance(mem.base, Data):
        yield f"{_RIP[dialect.name]}{dialect.label_of(mem.base)}"
    else:
        yield register_name(mem.base)
    if mem.index:
        yield register_name(mem.index)
    if mem.offset:
        yield str(mem.offset)


def spelt_operands(instruction: Instruction) -> list[Operand]:
    """Flags go unsaid, and so do the fixed registers of a multiplication."""
    op, result, sources = instruction.op, instruction.result, instruction.sources
    if isinstance(result, Reg):  # writing 32 bits of a register zeroes the others
        if op is CLEAR:
            return [result.sized(4)] * 2
        if op is MOV and isinstance(sources[0], int) and 0 <= sources[0] < 1 << 32:
            return [result.sized(4), *sources]
        if op is MOVZX and isinstance(sources[0], Reg):
            return [result.sized(4), sources[0].sized(1)]
    if op is MUL:
        return [sources[1]]
    if op is MULX:
        return [*instruction.extra, result, sources[1]]
    operands = sources if Form.TIED in op.form else instruction.operands
    return [o for o in operands if not (isinstance(o, Reg) and o.is_flag)]


def mnemonic(instruction: Instruction) -> str:
    if instruction.op is VMOVDQU and instruction.moves_one_word:
        return "vmovq"
    return (is_evex(instruction) and row_of(instruction).evex_name) or instruction.op.name


def _instruction(instruction: Instruction, dialect: Dialect) -> str:
    operands = spelt_operands(instruction)
    width = "" if any(isinstance(o, Reg) for o in operands) else _QWORD[dialect.name]
    return line(mnemonic(instruction), width + ", ".join(_operand(o, dialect) for o in operands))


@dataclass(frozen=True, eq=False)
class Step:
    """An instruction of the prologue or the epilogue, with what an unwinder must know of it."""

    line: str
    depth: int = 0
    """After it, from rsp to just above the return address; 0 if rsp has not moved."""
    pushed: str = ""
    vector: str = ""
    number: int = 0
    offset: int = 0
    allocated: int = 0

    @property
    def is_recorded(self) -> bool:
        return bool(self.depth or self.vector)

    @property
    def depth_in_leb128(self) -> str:
        *lower, top = (
            f"{self.depth} >> {at}" if at else f"{self.depth}"
            for at in range(0, self.depth.bit_length(), 7)
        )
        return ", ".join([*(f"{group} & 0x7f | 0x80" for group in lower), top])

    @property
    def dwarf_number(self) -> int:
        return 6 if self.pushed == "rbp" else self.number


def _allocation(frame: Frame, dialect: Dialect) -> Iterator[Step]:
    """It touches each page in turn, so that it cannot step over the stack's guard."""
    pages, rest = divmod(frame.size, PAGE)
    if frame.convention.is_strict:
        yield from (Step(line("mov", f"rax, [rsp - {PAGE * (i + 1)}]")) for i in range(pages))
        rest = frame.size
    else:
        for i in range(pages):
            yield Step(line("sub", f"rsp, {PAGE}"), frame.depth + 8 - frame.size + PAGE * (i + 1))
            yield Step(line("mov", f"{_QWORD[dialect.name]}[rsp], 0"))
    if rest:
        yield Step(line("sub", f"rsp, {rest}"), frame.depth + 8, allocated=rest)


def _prologue(frame: Frame, dialect: Dialect) -> Iterator[Step]:
    for index, reg in enumerate(frame.pushed):
        name = register_name(reg)
        yield Step(line("push", name), 16 + 8 * index, pushed=name, number=reg.number)
    yield from _allocation(frame, dialect)
    for reg, slot in frame.vectors.items():
        name = register_name(reg)
        saving = line("vmovaps", f"{_operand(slot, dialect)}, {name}")
        yield Step(saving, vector=name, number=reg.number, offset=slot.offset)


def _epilogue(frame: Frame, dialect: Dialect) -> Iterator[Step]:
    for reg, slot in frame.vectors.items():
        yield Step(line("vmovaps", f"{register_name(reg)}, {_operand(slot, dialect)}"))
    if frame.size:
        yield Step(line("add", f"rsp, {frame.size}"), 8 + 8 * len(frame.pushed))
    for index, reg in reversed(list(enumerate(frame.pushed))):
        yield Step(line("pop", register_name(reg)), 8 + 8 * index)


def _framing(frame: Frame, dialect: Dialect) -> Framing:
    moves = [Instruction(MOV, to, (source,)) for to, source in frame.argument_moves()]
    return Framing(
        frame.convention.name,
        [*map(register_name, frame.convention.arguments), *["stack"] * frame.arguments],
        frame.depth,
        list(_prologue(frame, dialect)),
        list(_epilogue(frame, dialect)),
        [_instruction(move, dialect) for move in moves],
    )


def dirties_upper_halves(program: Program) -> bool:
    """Unless vzeroupper follows, they slow down the caller's SSE code."""
    return any(reg.size > LANE for reg in program.vectors)


def _body(program: Program, dialect: Dialect) -> Iterator[str]:
    def loop_ends(number: int, counter: Reg) -> tuple[str, list[str]]:
        label = target = dialect.label(f"loop{number}")
        if dialect.format == "any":
            # Only a number is local in every format, and clang would read 1b as a binary one.
            label, target = f"{20 + number}", f"{20 + number}b"
        return label, [line("dec", register_name(counter)), line("jnz", target)]

    yield from commented(program, dialect, partial(_instruction, dialect=dialect), loop_ends)
    if dirties_upper_halves(program):
        yield line("vzeroupper")


def listing(program: Program, dialect: Dialect, arguments: int) -> Listing:
    framings = (_framing(frame(program, c, arguments), dialect) for c in (SYSTEM_V, WINDOWS))
    return Listing(_body(program, dialect), *framings)
