"""Spells instructions for GNU as and clang."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain

from ...ir.listing import Dialect, Framing, Listing, commented, laid_out, line
from ...ir.packing import signed
from ...ir.program import FRAME, Data, File, Form, Instruction, Mem, Operand, Program, Reg
from . import isa
from .frame import Frame
from .registers import ARGUMENTS, POOL

_WIDTHS = {8: "d", 16: "q"}


@dataclass(frozen=True)
class _Spelt:
    """An operand, for the spellings of isa.py to format."""

    operand: Operand
    is_lane: bool = False

    def __format__(self, shape: str) -> str:
        operand = self.operand
        if isinstance(operand, int):
            value = signed(operand, 64)
            number = f"{value}" if abs(value) < 1 << 16 else f"{operand:#x}"
            return f"#{number}" if shape else number if self.is_lane else "xzr"
        assert isinstance(operand, Reg)
        if operand.file is not File.VECTOR:
            return "sp" if operand == FRAME else f"x{operand.number}"
        is_whole = shape in ("d", "q") and not self.is_lane
        return f"{shape}{operand.number}" if is_whole else f"v{operand.number}.{shape}"


class _Speller:
    def __init__(self, program: Program, dialect: Dialect) -> None:
        self._dialect = dialect
        self._pool = [data for data, _ in laid_out(program.data) if not data.is_table]
        starts = accumulate((len(data.content) for data in self._pool), initial=0)
        self._offsets = dict(zip(self._pool, starts, strict=False))

    def opening(self) -> Iterator[str]:
        if self._pool:
            yield self._address(POOL, self._pool[0])

    def _address(self, register: Operand, data: Data) -> str:
        name, label = _Spelt(register), self._dialect.label_of(data)
        apple, others = (
            [line("adrp", f"{name}, {page}"), line("add", f"{name}, {name}, {offset}")]
            for page, offset in ((f"{label}@PAGE", f"{label}@PAGEOFF"), (label, f":lo12:{label}"))
        )
        either = [".ifc __APPLE__, 1", *apple, ".else", *others, ".endif"]
        return "\n".join({"macho": apple, "any": either}.get(self._dialect.format, others))

    def _place(self, mem: Mem) -> str:
        base, offset = mem.base, mem.offset
        if isinstance(base, Data):
            offset, base = offset + self._offsets[base], POOL
        return f"[{_Spelt(base)}{f', #{offset}' if offset else ''}]"

    def _move(self, to: Reg | Mem, source: Operand) -> str:
        if isinstance(to, Mem):
            return line("str", f"{_Spelt(source):{_WIDTHS[to.size]}}, {self._place(to)}")
        if isinstance(source, Mem):
            return line("ldr", f"{_Spelt(to):{_WIDTHS[source.size]}}, {self._place(source)}")
        return line("mov", f"{_Spelt(to):16b}, {_Spelt(source):16b}")

    def __call__(self, instruction: Instruction) -> str:
        row, first, last = isa.row_of(instruction), instruction.sources[0], instruction.sources[-1]
        if Form.COPY in row.form:
            return self._move(instruction.result, first)
        if row is isa.ADDRESS:
            assert isinstance(first, Mem)
            assert isinstance(first.base, Data)
            return self._address(instruction.result, first.base)
        name = isa.SELECTIONS[last] if row is isa.SELECT and isinstance(last, int) else row.name
        operands = (_Spelt(operand, "[" in row.spelling) for operand in instruction.operands)
        return line(name, row.spelling.format(*operands))


def _loop_ends(number: int, counter: Reg) -> tuple[str, list[str]]:
    """Only a number makes a label that is local in every object format."""
    name = _Spelt(counter)
    return str(number), [line("sub", f"{name}, {name}, #1"), line("cbnz", f"{name}, {number}b")]


def listing(program: Program, dialect: Dialect) -> Listing:
    frame, spell = Frame.of(program), _Speller(program, dialect)
    places = [f"{_Spelt(reg)}" for reg in ARGUMENTS]
    framing = Framing("AAPCS64", places, frame.size, [*frame.prologue()], [*frame.epilogue()])
    body = chain(spell.opening(), commented(program, dialect, spell, _loop_ends))
    return Listing(body, framing, framing)
