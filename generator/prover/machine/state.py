"""What the object's machine and the trace's have in common: cells, memory and a log of accesses."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...kernels import Kernel
from ..refusal import RefusalError, require, saying
from ..terms import Term, base_and_offset, cone, constant, load, variable
from .vectors import Vector

DATA_ADDRESS = 1 << 24
STACK, ALIGNED = "stack", "aligned frame"


class Argument(NamedTuple):
    """Names the variable in an argument's register."""

    name: str


class Place(NamedTuple):
    """So many bytes into a parameter. As a variable's name, it is what that word held on entry."""

    parameter: str
    offset: int


class Access(NamedTuple):
    """Of a parameter's memory, or of a table at an address that moves."""

    base: Term
    offset: int
    size: int
    stored: Vector | None
    where: object


@dataclass(eq=False)
class Loop:
    """A loop, as the proof of its induction leaves it."""

    count: Term
    depth: int
    initial: dict[Term, Term] = field(default_factory=dict)
    following: dict[Term, Term] = field(default_factory=dict)
    """For each variable of a pass, its value in the first pass and in the next."""
    finals: dict[Term, Term] = field(default_factory=dict)
    """For each variable after the loop, the term of the last pass that it stands for."""
    log: Log = field(default_factory=list)


Log = list[list[Access] | Loop]
"""Each list is the accesses of one straight run."""


def variables_behind(terms: Iterable[Term], loops: Sequence[Loop]) -> set[Term]:
    """Those that the terms depend on, in this pass or through earlier ones."""
    roots = set(terms)
    while True:
        found = {term for term in cone(roots) if term.op == "variable"}
        tables = (table for x in loops for table in (x.initial, x.following, x.finals))
        more = {table[term] for table in tables for term in found & table.keys()}
        if more <= roots:
            return found
        roots |= more


class Machine(ABC):
    """Its cells are words of registers and of memory. One that was never written is a variable.

    Only the stack and the parameters of a fixed size have cells. A load from a parameter whose
    size depends on a count is a term of its own, and a store there is only logged.
    """

    def __init__(self, kernel: Kernel, data: bytes) -> None:
        self.data = data
        self.cells: dict[Hashable, Term] = {}
        self.accesses: list[Access] = []
        self.moment: Hashable = None
        self.where: object = None
        self.arguments = [variable(Argument(p.name)) for p in kernel.parameters]
        self._fixed = {
            argument: p.name
            for argument, p in zip(self.arguments, kernel.parameters, strict=True)
            if p.is_pointer and not p.length.is_per_count
        }
        self.stack = variable((STACK, self))
        self.aligned = variable((ALIGNED, self))
        """An address in the frame that has been rounded down."""

    def on_entry(self, cell: Hashable) -> Term:
        return variable(cell if isinstance(cell, Place) else (cell, self))

    def __getitem__(self, cell: Hashable) -> Term:
        return self.cells.get(cell) or self.on_entry(cell)

    def check_stack_access(self, part: str, offset: int, size: int) -> None:  # noqa: B027
        """The trace may use its frame as it likes."""

    def _cells_at(self, address: Term, size: int, stored: Vector | None) -> list[Hashable]:
        base, offset = base_and_offset(address)
        require(offset % 8 == 0 and size % 8 == 0, "it does not access whole words")
        if part := {self.stack: STACK, self.aligned: ALIGNED}.get(base):
            self.check_stack_access(part, offset, size)
            return [(part, at) for at in range(offset, offset + size, 8)]
        self.accesses.append(Access(base, offset, size, stored, self.where))
        return self.places(base, offset, size)

    def places(self, base: Term, offset: int, size: int) -> list[Hashable]:
        """The cells of an access, or none unless it is in a parameter of a fixed size."""
        offsets = range(offset, offset + size, 8) if base in self._fixed else ()
        return [Place(self._fixed[base], at) for at in offsets]

    def load(self, address: Term, size: int) -> Vector:
        if address.is_constant:
            return constants_at(self.data, address.detail, size)
        if cells := self._cells_at(address, size, None):
            return tuple(self[cell] for cell in cells)
        return tuple(load(address + at, self.moment) for at in range(0, size, 8))

    def store(self, address: Term, value: Vector) -> None:
        cells = self._cells_at(address, 8 * len(value), value)
        self.cells.update(zip(cells, value, strict=False))

    def moving_stores(self) -> list[Access]:
        return [a for a in self.accesses if a.stored and a.base not in self._fixed]

    @abstractmethod
    def execute(self, instruction: Any) -> None: ...

    def run(self, instructions: Sequence[Any]) -> None:
        try:
            for self.where in instructions:
                self.execute(self.where)
        except RefusalError as error:
            raise RefusalError(f"at {self.where}: {error}") from error


def constants_at(data: bytes, address: int, size: int) -> Vector:
    start = address - DATA_ADDRESS
    require(0 <= start <= len(data) - size, "it reads outside its constants")
    words = (data[at : at + 8] for at in range(start, start + size, 8))
    return tuple(constant(int.from_bytes(word, "little")) for word in words)


class Processor(Machine):
    """A machine that runs an object."""

    argument_registers: Sequence[str]
    saved: Sequence[Hashable]
    """The cells that belong to the caller."""
    scratch: Sequence[Hashable]
    stack_pointer: str

    def __init__(self, kernel: Kernel, data: bytes) -> None:
        super().__init__(kernel, data)
        self.cells.update(zip(self.argument_registers, self.arguments, strict=False))
        self.cells[self.stack_pointer] = self.stack
        self.lowest = 0
        """The stack pointer at its lowest, as an offset from `stack`."""
        self.flags: dict[str, Term] = {}
        """Those whose values are known."""
        self.tested: Term | None = None
        """The last branch is taken unless this is 0."""
        self.makers: dict[Term, object] = {}
        self._rounded: tuple[int, int] | None = None
        """The least and the most that `aligned` can be, as offsets from `stack`."""
        self._aligned_end, self._unaligned_start = -(2**63), 0

    def write(self, cell: Hashable, value: Term) -> None:
        if cell == self.stack_pointer:
            base, offset = base_and_offset(value)
            require(base is self.stack and offset <= 0, "it loses the stack pointer")
            before = self._height()
            require(offset >= before or before == self.lowest, "the frame grows after it shrank")
            self.lowest = min(self.lowest, offset)
        self.cells[cell] = value
        self.makers.setdefault(value, self.where)

    def _height(self) -> int:
        base, offset = base_and_offset(self[self.stack_pointer])
        require(base is self.stack, "a loop moves the stack pointer")
        return offset

    def rounded_down(self, offset: int, alignment: int) -> Term:
        """That address in the frame, given only that the stack is aligned to words."""
        require(self._rounded is None and offset % 8 == 0, "it cannot align its frame like this")
        self._rounded = offset - (alignment - 8), offset
        return self.aligned

    def check_stack_access(self, part: str, offset: int, size: int) -> None:
        """Once the frame is aligned, all that is reached through the stack pointer lies above."""
        start, end = offset, offset + size
        if self._rounded and part == ALIGNED:
            start, end = start + self._rounded[0], end + self._rounded[1]
            self._aligned_end = max(self._aligned_end, end)
        elif self._rounded:
            self._unaligned_start = min(self._unaligned_start, start)
        require(self._height() <= start and end <= 0, "it reaches outside its own frame")
        require(self._aligned_end <= self._unaligned_start, "two parts of its frame may overlap")

    def flag(self, name: str) -> Term:
        require(name in self.flags, f"it reads the {name} flag, whose value is unknown")
        return self.flags[name]

    def check_return(self) -> None:
        with saying(f"at {self.where}"):
            require(self._height() == 0, "it returns with the stack pointer moved")
            for cell in self.saved:
                if self[cell] is not self.on_entry(cell):
                    culprit = self.makers.get(self[cell], "an earlier instruction")
                    raise RefusalError(f"the caller's {cell} holds the result of {culprit}")
