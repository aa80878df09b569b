"""Spells instructions in Intel syntax, for NASM and for GNU as."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from .isa import LANE, Form
from .program import GENERAL_NAMES, Data, File, Instruction, Loop, Mem, Node, Operand, Program, Reg


@dataclass(frozen=True)
class Dialect:
    template: str
    suffix: str
    comment: str
    label: str
    """The prefix that keeps a label out of the symbol table's globals."""
    rip: str


DIALECTS = {
    "nasm": Dialect("kernel.asm.j2", ".asm", ";", "..@", "rel "),
    "gas": Dialect("kernel.S.j2", ".S", "//", ".L", "rip + "),
}


def register_name(reg: Reg) -> str:
    if reg.file is File.VECTOR:
        return f"{'xyz'[reg.size // 32]}mm{reg.number}"
    name = GENERAL_NAMES[reg.number]
    if reg.number >= 8:
        return name + {8: "", 4: "d", 1: "b"}[reg.size]
    return {8: name, 4: "e" + name[1:], 1: name[1:].removesuffix("x") + "l"}[reg.size]


def _operand(operand: Operand, dialect: Dialect) -> str:
    if isinstance(operand, int):
        return str(operand)
    if isinstance(operand, Reg):
        return register_name(operand)
    return f"[{' + '.join(_address_terms(operand, dialect))}]".replace("+ -", "- ")


def _address_terms(mem: Mem, dialect: Dialect) -> Iterator[str]:
    if isinstance(mem.base, Data):
        yield f"{dialect.rip}{dialect.label}{mem.base.name}"
    else:
        yield register_name(mem.base)
    if mem.index:
        yield register_name(mem.index)
    if mem.offset:
        yield str(mem.offset)


def _line(mnemonic: str, operands: str = "") -> str:
    return f"    {mnemonic:<12} {operands}".rstrip()


def _instruction(instruction: Instruction, dialect: Dialect) -> str:
    operands = (
        instruction.operands[1:] if Form.TIED in instruction.op.form else instruction.operands
    )
    mnemonic = (instruction.is_evex and instruction.op.evex_mnemonic) or instruction.op.mnemonic
    line = _line(mnemonic, ", ".join(_operand(o, dialect) for o in operands))
    return f"{line:<59} {dialect.comment} {instruction.note}" if instruction.note else line


def body(program: Program, dialect: Dialect) -> list[str]:
    """The lines between the making of the stack frame and its release."""
    labels = count(1)

    def lines(nodes: Sequence[Node]) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, Loop):
                label = f"{dialect.label}loop{next(labels)}"
                yield f"{label}:"
                yield from lines(node.body)
                yield _line("dec", register_name(node.counter.current))
                yield _line("jnz", label)
            else:
                yield _instruction(node, dialect)

    # Dirty upper halves would slow down the caller's SSE code.
    wide = any(reg.size > LANE for reg in program.vectors)
    return [*lines(program.nodes), *([_line("vzeroupper")] if wide else [])]
