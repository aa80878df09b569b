"""A program as text: what every instruction set's assembly has in common."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from textwrap import wrap

from .packing import LANE
from .program import Data, Form, Instruction, Loop, Mem, Node, Program, Reg, Statement


@dataclass(frozen=True)
class Dialect:
    """How one assembler, for one object format, spells the things around the instructions."""

    name: str
    suffix: str
    comment: str
    local: str
    """What keeps a label local."""
    format: str = "elf"
    owner: str = ""
    """The name that local labels carry, so that any kernels can share a file."""
    shares_tables: bool = False

    def label(self, name: str = "") -> str:
        return f"{self.local}{self.owner}_{name}"

    def label_of(self, data: Data) -> str:
        return data.shared_name if self.shares(data) else self.label(data.name)

    def shares(self, data: Data) -> bool:
        return self.shares_tables and data.is_table


@dataclass(frozen=True)
class Framing:
    """What one calling convention puts around the body of a function."""

    convention: str
    argument_places: Sequence[str]
    stack_bytes: int
    prologue: Sequence[object]
    epilogue: Sequence[object]
    arrivals: Sequence[str] = ()
    """After the prologue, these move the arguments to where the body wants them."""


@dataclass(frozen=True)
class Listing:
    """A whole function, for the templates of its architecture to place."""

    body: Iterator[str]
    """It is spelt only when it is read, which can be done once."""
    usual: Framing
    windows: Framing

    def framing(self, format: str) -> Framing:
        return self.windows if format == "coff" else self.usual


def laid_out(data: Iterable[Data]) -> list[tuple[Data, int]]:
    """Each with its alignment. The largest is first, so that aligning them wastes nothing."""
    ordered = sorted(data, key=lambda d: -len(d.content))
    return [(d, min(len(d.content) & -len(d.content), 4 * LANE)) for d in ordered]


def line(mnemonic: str, operands: str = "") -> str:
    return f"    {mnemonic:<12} {operands}".rstrip()


def commented(
    program: Program,
    dialect: Dialect,
    spell: Callable[[Instruction], str],
    loop_ends: Callable[[int, Reg], tuple[str, list[str]]],
) -> Iterator[str]:
    """`loop_ends` gives the label and the closing lines of a loop, by its number and counter."""
    numbers, commentary = count(1), _Commentary(dialect.comment, spell, program.frame_base)

    def lines(nodes: Sequence[Node]) -> Iterator[str]:
        for _, group in groupby(nodes, type):
            run = list(group)
            yield from commentary.lines([node for node in run if isinstance(node, Instruction)])
            for loop in (node for node in run if isinstance(node, Loop)):
                label, closing = loop_ends(next(numbers), loop.counter.current)
                yield from (f"{label}:", *lines(loop.body), *closing)

    return lines(program.nodes)


def _traffic(instruction: Instruction, frame: Reg) -> str:
    """What to call a move that the allocator added between a register and the stack."""
    on_stack = [isinstance(o, Mem) and o.base == frame for o in instruction.operands]
    if instruction.origin or Form.COPY not in instruction.op.form or not any(on_stack):
        return ""
    return "spill" if on_stack[0] else "reload"


class _Commentary:
    """A statement's text stands above its instructions. Any that strayed carry its number."""

    _SHORTEST_RUN = 4
    """So many strays in a row get the text again."""

    def __init__(self, comment: str, spell: Callable[[Instruction], str], frame: Reg) -> None:
        self._comment, self._spell, self._frame = comment, spell, frame
        self._numbers: dict[Statement, int] = {}

    def lines(self, code: Sequence[Instruction]) -> Iterator[str]:
        comment, above = self._comment, None
        for statement, pairs in groupby(zip(_owners(code), code, strict=True), lambda x: x[0]):
            run = [instruction for _, instruction in pairs]
            is_new = statement not in self._numbers
            if statement and statement != above and (is_new or len(run) >= self._SHORTEST_RUN):
                above = statement
                number = self._numbers.setdefault(statement, len(self._numbers) + 1)
                start = f"    {comment} "
                text = f"{number}: {statement.text}"
                yield from wrap(text, 100, initial_indent=start, subsequent_indent=start + "    ")
            for instruction in run:
                stray = self._numbers[statement] if statement and statement != above else ""
                text, note = self._spell(instruction), _traffic(instruction, self._frame) or stray
                yield f"{text:<59} {comment} {note}" if note and "\n" not in text else text


def _owners(code: Sequence[Instruction]) -> list[Statement | None]:
    """A load or a move belongs to the statement that it makes way for, which is the next."""
    owners: list[Statement | None] = [None]
    for instruction in reversed(code):
        owners.append(instruction.origin[0] if instruction.origin else owners[-1])
    return owners[:0:-1]
