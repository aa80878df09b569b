"""The types that a kernel's annotations may use, and counted loops over them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import accumulate, count
from random import Random
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    Self,
    TypeVar,
    cast,
    get_type_hints,
)

from . import operations as ops
from .marks import is_traced, says, trace_of
from .packing import LANE
from .program import FRAME, Data, GenerationError, Op, Reg, Unknown
from .target import Target
from .trace import Trace
from .values import Gpr, LanePointer, Pointer, Vec


@dataclass(frozen=True, eq=False)
class Record(Unknown):
    """A value with a layout in memory: its fields in order, each a Vec or another Record.

    The docstring of a subclass describes that layout to users of the kernels.
    """

    c_name: ClassVar[str]
    field_name: ClassVar[str] = ""
    """Of an element."""
    is_chosen_by_a_flag: ClassVar[bool] = False
    """Otherwise `unless` takes a mask."""
    is_stored_reduced: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not hasattr(cls, "c_name"):
            cls.c_name = cls.__name__.lower()

    @classmethod
    @cache
    def has_only_records(cls) -> bool:
        """Then each of them loads and stores itself."""
        if not cls.field_name and not fields(cls):
            raise GenerationError(f"{cls.__name__} needs fields, and @dataclass(frozen=True)")
        return not cls.field_name and cls.parts() == cls.field_types()

    @classmethod
    def fields_within(cls) -> list[type[Record]]:
        """The type of each element that it holds."""
        if not cls.has_only_records():
            return [cls]
        return [element for kind in cls.field_types() for element in kind.fields_within()]

    @classmethod
    def field_types(cls) -> list[Any]:
        hints = get_type_hints(cls)
        return [hints[field.name] for field in fields(cls)]

    @classmethod
    def parts(cls) -> list[type[Record]]:
        """The types that the description of this one refers to."""
        return [k for k in cls.field_types() if isinstance(k, type) and issubclass(k, Record)]

    @classmethod
    def size(cls) -> int:
        return sum(LANE if kind is Vec else kind.size() for kind in cls.field_types())

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        """How many of these a batch works on at once."""
        kinds = cls.field_types()
        return min(target.batch_lanes if kind is Vec else kind.lanes_on(target) for kind in kinds)

    @classmethod
    def sample(cls, rng: Random) -> bytes:
        """Any bytes that the layout allows, with many words of zeros and of ones."""
        if cls.has_only_records():
            return b"".join(kind.sample(rng) for kind in cls.field_types())
        words = range(cls.size() // 8)
        return b"".join(rng.choice([bytes(8), b"\xff" * 8, *[rng.randbytes(8)] * 4]) for _ in words)

    @classmethod
    def from_vectors(cls, vectors: Iterator[Vec]) -> Self:
        kinds = cls.field_types()
        return cls(*(next(vectors) if k is Vec else k.from_vectors(vectors) for k in kinds))

    def vectors(self) -> list[Vec]:
        return [v for x in self.elements() for v in ([x] if isinstance(x, Vec) else x.vectors())]

    def elements(self) -> list[Any]:
        return [getattr(self, field.name) for field in fields(self)]

    @property
    def vector_bytes(self) -> int:
        return self.vectors()[0].size

    @property
    def trace(self) -> Trace:
        return trace_of(self)

    def registers(self) -> list[Reg]:
        """Where it is, for a loop to carry."""
        if self.has_only_records():
            return [reg for value in self.elements() for reg in value.registers()]
        return [vector.reg for vector in self.vectors()]

    @classmethod
    def from_registers(cls, trace: Trace, supply: Iterator[Reg]) -> Self:
        return cls.from_vectors(Vec(trace, reg) for reg in supply)

    def rebuilt(self, trace: Trace, supply: Iterator[Reg]) -> Self:
        """A value of this shape, in the registers in which a loop carries it."""
        if self.has_only_records():
            return type(self)(*(value.rebuilt(trace, supply) for value in self.elements()))
        return self.from_registers(trace, supply)

    def in_registers(self) -> Self:
        """A copy that a later store cannot change."""
        if self.has_only_records():
            return type(self)(*(value.in_registers() for value in self.elements()))
        return self

    @classmethod
    def places(cls, pointer: Pointer) -> list[Pointer]:
        """Where each of its records is."""
        sizes = [kind.size() for kind in cls.field_types()]
        return [pointer + at for at in accumulate(sizes[:-1], initial=0)]

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        if cls.has_only_records():
            pairs = zip(cls.field_types(), cls.places(pointer), strict=True)
            return cls(*(kind.load(place) for kind, place in pairs))
        return cls.from_vectors((pointer + at).load() for at in range(0, cls.size(), LANE))

    def map(self, function: Callable[[Vec], Vec]) -> Self:
        return self.from_vectors(map(function, self.vectors()))

    def zipped(self, function: Callable[..., Vec], *others: Self) -> Self:
        """The function on the vectors that have the same place in each of the records."""
        return self.from_vectors(map(function, self.vectors(), *(x.vectors() for x in others)))

    @classmethod
    def of_lanes(cls, lanes: Sequence[Self]) -> Self:
        return lanes[0].zipped(lambda *each: Vec.of_lanes(each), *lanes[1:])

    def lane(self, index: int) -> Self:
        return self.map(lambda vector: vector.lane(index))

    def alternate_lanes(self, other: Self, first: int) -> Self:
        """Every second lane of this, and then of the other."""
        return self.zipped(lambda a, b: a.alternate_lanes(b, first), other)

    def store(self, pointer: Pointer) -> None:
        if self.has_only_records():
            for value, place in zip(self.elements(), self.places(pointer), strict=True):
                value.store(place)
            return
        for index, vector in enumerate(self.vectors()):
            (pointer + LANE * index).store(vector)


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Compound(Record, Generic[R]):
    """A record whose fields are all of one type, `element`."""

    element: ClassVar[type[Record]]

    @classmethod
    def field_types(cls) -> list[Any]:
        return [cls.element for _ in fields(cls)]


@dataclass(frozen=True)
class Array(Generic[R]):
    """A pointer to records, for a kernel that does its own loads. `Length` says to how many."""

    kind: type[R]
    address: Gpr
    offset: int = 0

    @classmethod
    def in_frame(cls, value: R) -> Self:
        """One record on the stack, which starts with that value."""
        place = Pointer.to_scratch(value.trace, value.size())
        value.store(place)
        return cls(type(value), Gpr(value.trace, FRAME), place.offset)

    @classmethod
    def of_table(cls, kind: type[R], trace: Trace, name: str, content: bytes) -> Self:
        """Constant records, which all the kernels of the library share."""
        return cls(kind, Gpr.address(trace, Data(name, content, is_table=True)))

    @property
    def trace(self) -> Trace:
        return self.address.trace

    def pointer(self, index: int = 0) -> Pointer:
        return Pointer(self.trace, self.address.reg, self.offset + index * self.kind.size())

    def __getitem__(self, index: int) -> R:
        return self.kind.load(self.pointer(index))

    def __setitem__(self, index: int, value: R) -> None:
        with self.trace.origins.saying(f"store {self.kind.c_name} {index}"):
            value.store(self.pointer(index))

    @says("the place of each lane's item")
    def in_lanes(self, lanes: int, left: Gpr) -> Pointer:
        """Lane j has record j, or the last one if only j or fewer are left."""
        return self.at([0, *((left + -1).at_most(j) for j in range(1, lanes))])

    def spread(self, places: range, count: Gpr) -> Pointer:
        """Place j of BATCH has record j*count/BATCH. That covers them and never passes the last."""
        return self.at([(count * j) >> (BATCH.bit_length() - 1) if j else 0 for j in places])

    def at(self, indices: Sequence[Gpr | int]) -> Pointer:
        """Lane j has record indices[j]."""
        if len(indices) == 1 and isinstance(indices[0], int):
            return self.pointer(indices[0])
        distances = tuple(index * self.kind.size() for index in indices)
        return LanePointer(self.trace, self.address.reg, self.offset, distances=distances)

    def __add__(self, records: int) -> Self:
        return replace(self, address=self.address + records * self.kind.size())


class Results(Array[R]):
    """An Array that the kernel writes."""


class Spilled(Generic[R]):
    """A record that lives in the frame with all its lanes, since registers cannot hold it."""

    def __init__(self, value: R) -> None:
        vectors = value.vectors()
        self._kind, self._width = type(value), vectors[0].size
        self.pointer = Pointer.to_scratch(value.trace, self._width * len(vectors))
        self.set(value)

    def get(self) -> R:
        """Each part is read where it is used, so it must be used before the next `set`."""
        places = (self.pointer + at for at in count(0, self._width))
        return self._kind.from_vectors(place.view(self._width) for place in places)

    def set(self, value: R) -> None:
        for index, vector in enumerate(value.vectors()):
            (self.pointer + index * self._width).store(vector)


@dataclass(frozen=True)
class Length:
    """Annotates an Array that has more than one record."""

    records: int
    is_per_count: bool = False
    """Whether it has so many for each unit of the kernel's count."""

    def given(self, count: int) -> int:
        return self.records * count if self.is_per_count else self.records


BATCH = 4


class Count(Unknown, Gpr):
    """A public number of records, at least 1."""

    most = BATCH


class Steps(Count):
    """A public number of repetitions, at least 1."""

    most = 64


class Bits(Unknown, Gpr):
    """A secret integer of 64 bits."""

    def bit(self, index: int) -> Bit:
        """A condition."""
        return Bit(self, _below_64(index))

    def _with(self, op: Op, other: Gpr | int) -> Bits:
        return Bits(self.trace, self._apply(op, other).reg)

    def __xor__(self, other: Bits) -> Bits:
        return self._with(ops.WORD_XOR, Gpr(other.trace, other.reg))

    def __lshift__(self, count: int) -> Bits:
        return self._with(ops.WORD_SHIFT_LEFT, count) if _below_64(count) else self

    def __rshift__(self, count: int) -> Bits:
        return self._with(ops.WORD_SHIFT_RIGHT, count) if _below_64(count) else self


@dataclass(frozen=True, eq=False)
class Bit(Unknown):
    word: Bits
    index: int


def _below_64(number: int) -> int:
    if not isinstance(number, int) or number not in range(64):
        raise GenerationError("Bits takes a plain integer from 0 to 63 here")
    return number


EACH = "each"
Each = Annotated[R, EACH]
"""Makes a kernel a batch: the argument is an array, and the formula runs once an element."""


Carriable = Record | Array[Any] | Vec | Gpr
State = TypeVar("State", bound=tuple[Carriable, ...])


def repeat(passes: Gpr | int, state: State, body: Callable[[State], State]) -> State:
    """A counted loop: replace `state` with `body(state)`, `passes` times."""
    if not isinstance(state, tuple) or isinstance(passes, Bits):
        raise GenerationError("repeat takes a public count, a tuple and a function")
    if isinstance(passes, int) and not (passes > 0 and is_traced(state)):
        for _ in range(passes):  # The values of a proof are not traced.
            state = body(state)
        return state
    if isinstance(passes, int):
        _registers(state[0])  # any change of its layout comes before the count takes a register
        passes = Gpr.immediate(state[0].trace, passes)
    trace = passes.trace

    def flatten(values: State) -> list[Reg]:
        if not isinstance(values, tuple) or [*map(_kind, values)] != [*map(_kind, state)]:
            raise GenerationError("the body of a loop must return a tuple like the one it takes")
        return [reg for value in values for reg in _registers(value)]

    def rebuild(registers: list[Reg]) -> State:
        supply = iter(registers)
        return cast(State, tuple(_rebuilt(value, trace, supply) for value in state))

    return rebuild(trace.loop(passes.reg, flatten(state), lambda r: flatten(body(rebuild(r)))))


def _kind(value: Carriable) -> object:
    if not isinstance(value, Record):
        return isinstance(value, Vec)
    return [*map(_kind, value.elements())] if value.has_only_records() else value.field_name


def repeat_on(passes: Gpr, body: Callable[[], None]) -> None:
    """A loop that carries nothing in registers."""

    def one_pass(nothing: tuple[()]) -> tuple[()]:
        body()
        return nothing

    repeat(passes, (), one_pass)


def repeat_by_halves(
    trace: Trace, passes: int, levels: int, body: Callable[[], None], then: Callable[[], None]
) -> None:
    """Levels of a tree: each has half the passes of the one before, and `then` ends it."""

    def one_level(state: tuple[Gpr]) -> tuple[Gpr]:
        repeat_on(state[0], body)
        then()
        return (state[0] >> 1,)

    repeat(levels, (Gpr.immediate(trace, passes),), one_level)


def repeat_in_frame(
    passes: int, state: Sequence[Record], body: Callable[..., Sequence[Record]]
) -> list[Any]:
    """For a state that registers cannot hold. `body` returns new values for its first parts."""
    trace = state[0].trace
    places = [Pointer.to_scratch(trace, value.size()) for value in state]

    def save(values: Sequence[Record]) -> None:
        for value, place in zip(values, places, strict=False):
            value.store(place)

    def saved() -> list[Any]:
        return [value.load(place) for value, place in zip(state, places, strict=True)]

    save(state)
    repeat_on(Gpr.immediate(trace, passes), lambda: save(body(*saved())))
    return saved()


def _registers(value: Carriable) -> list[Reg]:
    if isinstance(value, Record):
        return value.registers()
    return [value.address.reg if isinstance(value, Array) else value.reg]


def _rebuilt(like: Carriable, trace: Trace, supply: Iterator[Reg]) -> Carriable:
    if isinstance(like, Record):
        return like.rebuilt(trace, supply)
    if isinstance(like, Array):
        return replace(like, address=Gpr(trace, next(supply)))
    return type(like)(trace, next(supply))
