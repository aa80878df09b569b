"""The values that formulas compute with. Using an operator records an instruction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Self

from . import operations as ops
from .packing import LANE, join, repeated
from .program import Data, File, GenerationError, Mem, Op, Operand, Reg, Unknown
from .trace import Trace

ONES = (1 << 128) - 1


def bit_matrix(rows: Sequence[int]) -> int:
    """Eight rows of eight bits, as `map_bytes_by` takes them."""
    return join(rows[::-1], 8)


@dataclass(frozen=True, eq=False)
class Vec(Unknown):
    """One, two or four lanes. An integer operand is a constant, the same in every lane."""

    trace: Trace
    operand: Reg | Mem

    @property
    def size(self) -> int:
        return self.operand.size

    @property
    def lanes(self) -> int:
        return self.size // LANE

    @property
    def reg(self) -> Reg:
        return self.trace.in_register(self.operand)

    def loaded(self) -> Vec:
        return Vec(self.trace, self.reg)

    def can(self, op: Op) -> bool:
        """Whether the target offers that operation at this width."""
        return self.trace.target.offers(op, self.size)

    def constant(self, *lanes: int) -> Vec:
        """A constant as wide as this value, from one lane or from all of them."""
        content = b"".join(lane.to_bytes(LANE, "little") for lane in lanes)
        return Vec(self.trace, self.trace.constant(content * (self.lanes // len(lanes))))

    def _operand(self, value: Vec | int) -> Reg | Mem:
        return (self.constant(value) if isinstance(value, int) else value).operand

    def _apply(self, op: Op, *rest: Operand) -> Vec:
        sizes = {operand.size for operand in rest if not isinstance(operand, int)}
        if sizes - {self.size} and op not in ops.INSERT.values():
            raise GenerationError(f"{op.name} has operands of different widths")
        return Vec(self.trace, self.trace.compute(op, File.VECTOR, self.size, self.operand, *rest))

    def __xor__(self, other: Vec | int) -> Vec:
        return self._apply(ops.XOR, self._operand(other))

    def __and__(self, other: Vec | int) -> Vec:
        return self._apply(ops.AND, self._operand(other))

    def __or__(self, other: Vec | int) -> Vec:
        return self._apply(ops.OR, self._operand(other))

    def __invert__(self) -> Vec:
        return self ^ ONES

    def without(self, mask: Vec) -> Vec:
        return mask._apply(ops.AND_NOT, self.operand)

    def add(self, other: Vec | int, bits: int) -> Vec:
        return self._apply(ops.ADD[bits], self._operand(other))

    def sub(self, other: Vec, bits: int) -> Vec:
        return self._apply(ops.SUBTRACT[bits], other.operand)

    def signed32(self, signs: Vec) -> Vec:
        """Each 32-bit word times 1, 0 or -1."""
        return self._apply(ops.WITH_SIGN32, signs.operand)

    def signed_product32(self, other: Vec) -> Vec:
        """Of the low halves of each 64-bit word."""
        return self._apply(ops.SIGNED_PRODUCT32, other.operand)

    def plus_product52(self, a: Vec, b: Vec, high: bool) -> Vec:
        """Adds the low or high 52 bits of the product of the low 52 bits of each word."""
        op = ops.ADD_HIGH_PRODUCT52 if high else ops.ADD_LOW_PRODUCT52
        return self._apply(op, a.operand, b.operand)

    def absolute32(self) -> Vec:
        return self._apply(ops.ABSOLUTE32)

    def equals(self, other: Vec | int, bits: int) -> Vec:
        """All ones in each word that is the same in both."""
        return self._apply(ops.EQUAL[bits], self._operand(other))

    def shift_left(self, count: int, bits: int = 64) -> Vec:
        if count == 1:  # more ports can add than shift
            return self.add(self, bits)
        return self._apply(ops.SHIFT_LEFT[bits], count)

    def shift_right(self, count: int, bits: int = 64) -> Vec:
        return self._apply(ops.SHIFT_RIGHT[bits], count)

    def shift_signed32(self, count: int) -> Vec:
        return self._apply(ops.SHIFT_SIGNED32, count)

    def sign32(self) -> Vec:
        """Each 32-bit word filled with its top bit."""
        return self.shift_signed32(31)

    def rotate32(self, count: int) -> Vec:
        """Each 32-bit word rotated left."""
        if self.can(ops.ROTATE[32]):
            return self._apply(ops.ROTATE[32], count)
        if count % 8:
            return self.shift_left(count, 32) | self.shift_right(32 - count, 32)
        sources = (word + (i - count // 8) % 4 for word in range(0, LANE, 4) for i in range(4))
        return self.lookup(join(sources, 8))

    def rotate64(self, count: int) -> Vec:
        return self._apply(ops.ROTATE[64], count)

    def shuffle32(self, *order: int) -> Vec:
        """Word i of the result is word order[i]."""
        return self if order == (0, 1, 2, 3) else self._apply(ops.SHUFFLE32, join(order, 2))

    def shuffle32_with(self, other: Vec, *order: int) -> Vec:
        """Like shuffle32, but the last two words come from the other."""
        if other.operand == self.operand:
            return self.shuffle32(*order)
        return self._apply(ops.SHUFFLE32_OF_TWO, other.operand, join(order, 2))

    def shuffle64(self, *order: int) -> Vec:
        """Of four words: word i of the result is word order[i]."""
        return self._apply(ops.SHUFFLE_FOUR_WORDS, join(order, 2))

    def swap64(self) -> Vec:
        return self.shuffle32(2, 3, 0, 1)

    def rotate_bytes(self, count: int) -> Vec:
        """Byte i of the result is byte i + count."""
        return self.followed_by(self, count) if count else self

    def followed_by(self, higher: Vec, dropped: int) -> Vec:
        """Without so many low bytes, and filled up with those of the other."""
        return higher._apply(ops.SLIDE_BYTES, self.operand, dropped)

    def with_high_word(self, other: Vec) -> Vec:
        """The low word of this, and the high word of the other."""
        bits, mask = (32, 0xCC) if self.trace.target.offers(ops.BLEND[32], LANE) else (16, 0xF0)
        return self._apply(ops.BLEND[bits], other.operand, mask)

    def blended(self, mask: Vec, other: Vec) -> Vec:
        """The other's byte wherever that of the mask has its top bit set."""
        return self._apply(ops.SELECT_BYTES, other.operand, mask.operand)

    def lookup(self, indices: Vec | int) -> Vec:
        """Byte i of the result is byte indices[i]. The table is a register, so nothing leaks."""
        return self._apply(ops.LOOK_UP, self._operand(indices))

    def map_bytes(self, *rows: Sequence[int]) -> Vec:
        """Bit i of each byte becomes the parity of byte & rows[i]; lanes may differ."""
        return self.map_bytes_by(self.constant(*(repeated(bit_matrix(r), 64) for r in rows)))

    def map_bytes_by(self, matrices: Vec) -> Vec:
        """The bytes of each 64-bit word go through the bit_matrix in that word."""
        return self._apply(ops.MAP_BYTES, matrices.operand, 0)

    def gather_bytes(self, indices: Iterable[int]) -> Vec:
        """Of four lanes: byte i of the result is byte indices[i]."""
        return Vec(self.trace, self.trace.constant(bytes(indices)))._apply(
            ops.GATHER_BYTES, self.operand
        )

    def gather64(self, indices: Vec) -> Vec:
        """Of eight words: word i of the result is word indices[i]."""
        return indices._apply(ops.GATHER_EIGHT_WORDS, self.operand)

    def gather64_with(self, other: Vec, indices: Vec) -> Vec:
        """The same, of these eight words and then the other's."""
        return self._apply(ops.GATHER_FROM_SIXTEEN, indices.operand, other.operand)

    def zip_low(self, other: Vec | int, bits: int = 64) -> Vec:
        """The words of the two low halves, alternating."""
        return self._apply(ops.ZIP_LOW[bits], self._operand(other))

    def zip_high(self, other: Vec | int, bits: int = 64) -> Vec:
        return self._apply(ops.ZIP_HIGH[bits], self._operand(other))

    def up64(self) -> Vec:
        """The low word moved up, over zero. On AMD this takes half the time of a byte shift."""
        return self.constant(0).zip_low(self)

    def down64(self) -> Vec:
        return self.zip_high(0)

    @property
    def low(self) -> Half:
        return Half(self, 0)

    @property
    def high(self) -> Half:
        return Half(self, 1)

    def _part(self, index: int, size: int) -> Vec:
        if index == 0:
            return Vec(self.trace, self.reg.sized(size))
        op = ops.EXTRACT[size]
        return Vec(self.trace, self.trace.compute(op, File.VECTOR, size, self.reg, index))

    def _with_part(self, index: int, part: Vec, size: int) -> Vec:
        op = ops.INSERT[part.size]
        return self.padded(size)._apply(op, part.operand, index)

    def lane(self, index: int) -> Vec:
        return self._part(index, LANE)

    @staticmethod
    def of_lanes(lanes: Sequence[Vec]) -> Vec:
        """With three, the fourth lane holds anything."""
        if len(lanes) > 4 or any(lane.size != LANE for lane in lanes):
            raise GenerationError("a vector is made of up to four single lanes")
        whole, last = lanes[0], lanes[-1].trace.definition(lanes[-1].operand)
        if (
            len(lanes) == 2
            and last
            and last.op is ops.EXTRACT[LANE]
            and isinstance(whole.operand, Reg)
        ):
            rejoined = whole.operand.sized(2 * LANE)
            if last.sources == (rejoined, 1):  # they have only just been taken apart
                return Vec(whole.trace, rejoined)
        for index, lane in enumerate(lanes[1:], 1):
            whole = whole._with_part(index, lane, LANE << index.bit_length())
        return whole

    def padded(self, size: int) -> Vec:
        """In a wider register, whose further lanes hold anything."""
        return Vec(self.trace, self.reg.sized(size))

    def widen(self, size: int) -> Vec:
        """The lanes repeated to fill `size` bytes."""
        if self.size > size:
            raise GenerationError(f"{self.size} bytes cannot be widened to {size}")
        return self if self.size == size else self._with_part(1, self, 2 * self.size).widen(size)

    def shuffle_lanes(self, *order: int) -> Vec:
        """Of four lanes: lane i of the result is lane order[i]."""
        return self.shuffle_lanes_with(self, *order)

    def shuffle_lanes_with(self, other: Vec, *order: int) -> Vec:
        """Like shuffle_lanes, but the last two lanes come from the other."""
        return self._apply(ops.SHUFFLE_FOUR_LANES, other.operand, join(order, 2))

    def alternate_lanes(self, other: Vec, first: int) -> Vec:
        """Every second lane of this and then of the other, from lane 0 or from lane 1."""
        if self.lanes == 2:
            return self._apply(ops.PICK_TWO_LANES, other.operand, join([first, first + 2], 4))
        return self.shuffle_lanes_with(other, *[first, first + 2] * 2)

    def swap_lanes(self, distance: int = 1) -> Vec:
        """Lane i of the result is lane i xor distance."""
        if self.lanes == 2:
            return self._apply(ops.PICK_TWO_LANES, self.operand, 1)
        return self.shuffle_lanes(*(i ^ distance for i in range(4)))

    def fold_lanes(self) -> Vec:
        """The exclusive or of all lanes."""
        return xor([self.lane(index) for index in range(self.lanes)])


@dataclass(frozen=True)
class Half:
    """The low or high 64 bits of each lane."""

    vec: Vec
    index: int

    def __mul__(self, other: Half) -> Vec:
        """The carry-less product."""
        if isinstance(self.vec.operand, Mem) and isinstance(other.vec.operand, Reg):
            return other * self
        return self.vec._apply(
            ops.CARRYLESS_PRODUCT, other.vec.operand, self.index | other.index << 4
        )

    def to_general(self) -> Gpr:
        op, *rest = (ops.WORD_AT, 1) if self.index else (ops.LOW_WORD,)
        trace = self.vec.trace
        return Gpr(trace, trace.compute(op, File.GENERAL, 8, self.vec.reg, *rest))


@dataclass(frozen=True)
class Gpr:
    """A 64-bit integer or pointer in a general register."""

    trace: Trace
    reg: Reg

    @staticmethod
    def immediate(trace: Trace, value: int) -> Gpr:
        return Gpr(trace, trace.compute(ops.COPY_WORD, File.GENERAL, 8, value))

    @staticmethod
    def address(trace: Trace, data: Data) -> Gpr:
        return Gpr(trace, trace.compute(ops.ADDRESS, File.GENERAL, 8, Mem(data, 0, 8)))

    def _apply(self, op: Op, other: Gpr | int) -> Gpr:
        operand = other.reg if isinstance(other, Gpr) else other
        return Gpr(self.trace, self.trace.compute(op, File.GENERAL, 8, self.reg, operand))

    def __add__(self, other: Gpr | int) -> Gpr:
        return self._apply(ops.WORD_ADD, other)

    def __mul__(self, factor: int) -> Gpr:
        return self._apply(ops.WORD_MULTIPLE, factor)

    def __rshift__(self, count: int) -> Gpr:
        return self._apply(ops.WORD_SHIFT_RIGHT, count)

    def at_most(self, bound: int) -> Gpr:
        """The smaller of the two, for a small integer."""
        excess = self + -bound
        return excess._apply(ops.WORD_AND, excess._apply(ops.WORD_SHIFT_SIGNED, 63)) + bound

    def groups_of(self, size: int) -> Gpr:
        """How many groups so many things fill, for a size that is a power of two."""
        return (self + (size - 1)) >> (size.bit_length() - 1) if size > 1 else self

    def low_byte(self) -> Gpr:
        return Gpr(self.trace, self.trace.compute(ops.LOW_BYTE, File.GENERAL, 8, self.reg))

    def to_vector(self) -> Vec:
        """Its low word is this. Its high word differs between targets."""
        op = ops.FROM_WORD if self.trace.target.offers(ops.FROM_WORD, LANE) else ops.FROM_WORD_TWICE
        return Vec(self.trace, self.trace.compute(op, File.VECTOR, LANE, self.reg))


@dataclass(frozen=True)
class Pointer:
    trace: Trace
    base: Reg | Data
    offset: int = 0
    index: Gpr | None = None
    """So many bytes further."""

    @staticmethod
    def to_constant(trace: Trace, value: int, size: int) -> Pointer:
        return Pointer(trace, trace.constant(value.to_bytes(size, "little")).base)

    @staticmethod
    def to_scratch(trace: Trace, size: int) -> Pointer:
        place = trace.scratch(size)
        return Pointer(trace, place.base, place.offset)

    def __add__(self, offset: int) -> Self:
        return replace(self, offset=self.offset + offset)

    def _place(self, size: int) -> Mem:
        return Mem(self.base, self.offset, size, self.index.reg if self.index else None)

    def view(self, size: int = LANE) -> Vec:
        """Memory as an operand: it is read by whatever uses it, and takes no register."""
        return Vec(self.trace, self._place(size))

    def load(self, size: int = LANE) -> Vec:
        """A single word is followed by zeros."""
        place, width = self._place(size), max(size, LANE)
        return Vec(self.trace, self.trace.compute(ops.COPY_VECTOR, File.VECTOR, width, place))

    def store_word(self, value: Vec) -> None:
        """The low one."""
        self.trace.store(ops.COPY_VECTOR, self._place(8), value.reg)

    def store(self, value: Vec) -> None:
        self.trace.store(ops.COPY_VECTOR, self._place(value.size), value.reg)

    def store_lane(self, value: Vec, lane: int) -> None:
        if lane:
            self.trace.store(ops.EXTRACT[LANE], self._place(LANE), value.reg, lane)
        else:
            self.store(value.lane(0))


@dataclass(frozen=True)
class LanePointer(Pointer):
    """A place for each item, so many bytes past the base."""

    distances: tuple[Gpr | int, ...] = ()

    @property
    def places(self) -> list[Pointer]:
        start = Pointer(self.trace, self.base, self.offset)
        return [
            start + d if isinstance(d, int) else replace(start, index=d) for d in self.distances
        ]

    def load(self, size: int = LANE) -> Vec:
        return Vec.of_lanes([p.view(size) if size >= LANE else p.load(size) for p in self.places])

    def store_word(self, value: Vec) -> None:
        for lane, place in enumerate(self.places):
            place.store_word(value.lane(lane))

    def store(self, value: Vec) -> None:
        for lane, place in enumerate(self.places):
            place.store_lane(value, lane)


def xor(terms: Sequence[Vec]) -> Vec:
    """The sum of the terms, as a balanced tree."""
    middle = len(terms) // 2
    return xor(terms[:middle]) ^ xor(terms[middle:]) if middle else terms[0]


def select(mask: Vec, if_set: Vec, otherwise: Vec) -> Vec:
    return otherwise ^ (mask & (if_set ^ otherwise))


def transpose(a: Vec, b: Vec) -> tuple[Vec, Vec]:
    """The two low words, and the two high words. Transposing back costs nothing."""
    low, high = a.trace.definition(a.operand), a.trace.definition(b.operand)
    if low and high and (low.op, high.op) == (ops.ZIP_LOW[64], ops.ZIP_HIGH[64]):
        first, second = low.sources
        unchanged = low.sources == high.sources and low.result == a.operand
        if unchanged and isinstance(first, Reg) and isinstance(second, Reg):
            return Vec(a.trace, first), Vec(a.trace, second)
    return a.zip_low(b), a.zip_high(b)


def regrouped(
    pieces: Sequence[Vec], starts: Sequence[int], new_starts: Sequence[int], bits: int
) -> Iterator[Vec]:
    """The same integers, cut at other bits, in words of so many bits.

    Both lists end where their last piece does. The top of each new piece holds stray bits.
    """

    def moved(x: Vec, by: int) -> Vec:
        return x.shift_left(by, bits) if by > 0 else x.shift_right(-by, bits) if by else x

    for start, end in pairwise(new_starts):
        spans = zip(pieces, pairwise(starts), strict=False)
        yield reduce(or_, (moved(x, a - start) for x, (a, b) in spans if a < end and start < b))
