"""The instruction list. Registers are virtual until allocation, and physical after it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, IntEnum, auto
from functools import cached_property
from itertools import count
from typing import Any


class GenerationError(Exception):
    """The generator refuses a kernel, because it could not make it right."""


class NotInLanesError(GenerationError):
    """An operation has no form for several items at once, so its batch takes one at a time."""


class Unknown:
    """A value of a kernel. It exists only when that runs, so Python can decide nothing by it."""

    def __bool__(self) -> bool:
        raise GenerationError("Python cannot branch on a value of the kernel; use select()")

    def __eq__(self, _: object) -> bool:
        raise GenerationError("Python cannot compare values of the kernel; use (a + b).is_zero()")

    def __hash__(self) -> int:
        return id(self)


class File(IntEnum):
    GENERAL = auto()
    VECTOR = auto()
    MASK = auto()  # only a compiler uses these, and only a wipe names them
    FRAME = auto()  # holds only the pointer to the kernel's stack frame
    CARRY = auto()  # each flag is a file of one register
    SECOND_CARRY = auto()


@dataclass(frozen=True)
class Reg:
    """The low `size` bytes of a register."""

    file: File
    number: int
    size: int = 8

    def sized(self, size: int) -> Reg:
        return Reg(self.file, self.number, size)

    @property
    def is_flag(self) -> bool:
        return self.file >= File.CARRY


FRAME = Reg(File.FRAME, -1)


@dataclass(frozen=True)
class Data:
    """Read-only bytes that travel with the kernel."""

    name: str
    content: bytes
    is_table: bool = False
    """A table is large, and its name is unique among all kernels, so that they can share it."""
    is_indexed: bool = False
    """The operands choose which of its entries are read."""

    @property
    def shared_name(self) -> str:
        return f"gharial_table_{self.name}"


@dataclass(frozen=True)
class Mem:
    base: Reg | Data
    offset: int
    size: int
    index: Reg | None = None


Operand = Reg | Mem | int
Sources = tuple[Operand, ...]


def registers_in(operand: Operand) -> Iterator[Reg]:
    parts = (operand.base, operand.index) if isinstance(operand, Mem) else (operand,)
    return (part for part in parts if isinstance(part, Reg) and part.file is not File.FRAME)


def rename(mem: Mem, physical: Callable[[Reg], Reg]) -> Mem:
    is_virtual = isinstance(mem.base, Reg) and mem.base != FRAME
    base = physical(mem.base) if is_virtual and isinstance(mem.base, Reg) else mem.base
    return Mem(base, mem.offset, mem.size, mem.index and physical(mem.index))


class Form(Flag):
    PLAIN = 0
    LANEWISE = auto()  # the meaning describes one lane
    COMMUTES = auto()  # the first two sources may change places
    COPY = auto()  # a load, a store or a move
    ADDRESS = auto()  # it takes the address of its source, and does not read there
    TIED = auto()  # the result overwrites the first source
    IMMEDIATE = auto()  # the source that may be in memory may be an immediate too


class Unit(Enum):
    """What an instruction competes for, as far as the scheduler cares."""

    SIMPLE = auto()
    CARRYLESS_MULTIPLIER = auto()
    WIDE_MULTIPLIER = auto()


@dataclass(frozen=True, eq=False)
class Op:
    """An operation of the trace or, after lowering, an instruction of an architecture."""

    name: str
    meaning: Callable[..., int]
    """The result from the sources, as unsigned integers.

    It is cut to the result's size. What lies above 64 bits goes to the extra results, if any.
    """
    form: Form = Form.PLAIN
    memory: int | None = None
    """Which source may be in memory."""
    reordered: Callable[[Sources], Iterable[Sources]] | None = None
    """Other arrangements of the sources that give the same result."""

    # Only instructions have these.
    latency: int = 1
    unit: Unit = Unit.SIMPLE
    clobbers: tuple[File, ...] = ()
    """The flags that do not survive it."""
    pinned_source: Reg | None = None
    """The one register in which it takes its first source."""
    pinned_results: tuple[Reg, ...] = ()

    def arrangements(self, sources: Sources) -> Iterator[Sources]:
        yield sources
        if Form.COMMUTES in self.form:
            yield (sources[1], sources[0], *sources[2:])
        if self.reordered:
            yield from self.reordered(sources)


@dataclass(frozen=True)
class Statement:
    """One run of a statement of a formula. The generated file has a comment for it."""

    number: int
    text: str
    is_operation: bool = False
    """Whether it is a field operation, whose text knows nothing of the formula's names."""


@dataclass(frozen=True, eq=False)
class Mark:
    """A call that has just ended. See marks.py."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    result: Any
    place: str
    is_operation: bool
    """Otherwise it is a landmark."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Marker(Op):
    """It holds a mark's place in the trace. Nothing reads its result, so pruning drops it."""

    mark: Mark


@dataclass(frozen=True)
class Instruction:
    op: Op
    result: Reg | Mem
    sources: Sources
    extra: tuple[Reg, ...] = ()
    """Further results: flags, or the high word of a product."""
    origin: tuple[Statement, ...] = field(default=(), compare=False)
    """The statements that were running when it was recorded, outermost first."""

    @property
    def operands(self) -> Sources:
        return (self.result, *self.sources)

    @cached_property
    def reads(self) -> list[Reg]:
        operands = self.operands if isinstance(self.result, Mem) else self.sources
        return [reg for operand in operands for reg in registers_in(operand)]

    @property
    def writes(self) -> list[Reg]:
        return [self.result, *self.extra] if isinstance(self.result, Reg) else []

    @property
    def reads_writable_memory(self) -> bool:
        return any(isinstance(s, Mem) and isinstance(s.base, Reg) for s in self.sources)

    @property
    def is_vector_load(self) -> bool:
        is_vector = isinstance(self.result, Reg) and self.result.file is File.VECTOR
        return is_vector and Form.COPY in self.op.form and isinstance(self.sources[0], Mem)

    @property
    def moves_one_word(self) -> bool:
        """Between memory and the low half of a vector."""
        sizes = {operand.size for operand in self.operands if not isinstance(operand, int)}
        return Form.COPY in self.op.form and sizes == {8, 16}

    @property
    def is_constant_load(self) -> bool:
        """Such a value is never spilled: it is read again from where it came."""
        return self.is_vector_load and not self.reads_writable_memory

    @cached_property
    def size(self) -> int:
        return max(operand.size for operand in self.operands if not isinstance(operand, int))


def explained(text: str, *code: Instruction) -> list[Instruction]:
    """For instructions that no formula stands behind."""
    return [replace(instruction, origin=(Statement(0, text),)) for instruction in code]


@dataclass(frozen=True)
class Carried:
    """A value that changes from one pass of a loop to the next."""

    current: Reg
    initial: Reg
    following: Reg
    final: Reg


@dataclass(frozen=True)
class Loop:
    """Runs `body` as many times as the counter says, which is at least once. No flag survives."""

    counter: Carried
    carried: tuple[Carried, ...]
    body: tuple[Node, ...]

    @staticmethod
    def counted_in(counter: Reg, body: Iterable[Node]) -> Loop:
        """A loop on physical registers, which carry their values by themselves."""
        return Loop(Carried(counter, counter, counter, counter), (), tuple(body))

    @property
    def variables(self) -> tuple[Carried, ...]:
        return (self.counter, *self.carried)

    @property
    def writes(self) -> list[Reg]:
        return [variable.final for variable in self.variables]

    @property
    def outputs(self) -> list[Reg]:
        """What the body hands to the next pass."""
        return [variable.following for variable in self.carried]

    @cached_property
    def invariants(self) -> list[Reg]:
        """The values from outside that the body reads."""
        inside = {reg.number for node in self.body for reg in node.writes}
        inside |= {variable.current.number for variable in self.variables}
        reads = [reg for node in self.body for reg in node.reads] + self.outputs
        return [reg for reg in reads if reg.number not in inside]

    @property
    def reads(self) -> list[Reg]:
        return [variable.initial for variable in self.variables] + self.invariants


Node = Instruction | Loop


def instructions(nodes: Iterable[Node]) -> Iterator[Instruction]:
    for node in nodes:
        yield from instructions(node.body) if isinstance(node, Loop) else (node,)


Rewrite = Callable[[Sequence[Node], Sequence[Reg]], Iterable[Node]]
"""Takes a block, and the registers that are read after it. Gives the new block."""


@dataclass(frozen=True)
class Program:
    """The body of a function."""

    nodes: tuple[Node, ...]
    frame: int = 0
    """Bytes that it takes from the stack, below the return address and the saved registers."""
    arguments: tuple[Reg, ...] = ()
    assumptions: tuple[str, ...] = ()
    """The bounds that the formula claims and the generator does not derive."""
    frame_base: Reg = FRAME
    """What its frame is reached through."""

    def rewritten(self, rewrite: Rewrite) -> Program:
        """With the rewrite applied to the body of each loop, and then to what is around it."""

        def block(nodes: Sequence[Node], needed: Sequence[Reg]) -> tuple[Node, ...]:
            inner = [
                replace(node, body=block(node.body, node.outputs))
                if isinstance(node, Loop)
                else node
                for node in nodes
            ]
            return tuple(rewrite(inner, needed))

        return replace(self, nodes=block(self.nodes, ()))

    def mapped(self, function: Callable[[Instruction], Instruction]) -> Program:
        return self.rewritten(
            lambda nodes, _: (n if isinstance(n, Loop) else function(n) for n in nodes)
        )

    @cached_property
    def written(self) -> set[Reg]:
        return {reg.sized(8) for i in instructions(self.nodes) for reg in i.writes}

    @cached_property
    def operands(self) -> list[Operand]:
        return [operand for i in instructions(self.nodes) for operand in i.operands]

    @property
    def frame_alignment(self) -> int:
        """The size of the widest thing in the frame."""
        places = (o for o in self.operands if isinstance(o, Mem) and o.base == self.frame_base)
        return max((place.size for place in places), default=0)

    @property
    def data(self) -> list[Data]:
        bases = (operand.base for operand in self.operands if isinstance(operand, Mem))
        return list(dict.fromkeys(base for base in bases if isinstance(base, Data)))

    def free_labels(self) -> Iterator[str]:
        """Names for further constants."""
        taken = {data.name for data in self.data}
        return (label for number in count() if (label := f"c{number}") not in taken)

    @property
    def indexes_tables(self) -> bool:
        """Whether the operands choose which entries of a table are read."""
        return any(data.is_indexed for data in self.data)

    @cached_property
    def vectors(self) -> list[Reg]:
        return [o for o in self.operands if isinstance(o, Reg) and o.file is File.VECTOR]
