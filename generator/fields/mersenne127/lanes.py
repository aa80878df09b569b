"""Four elements of GF(p)[i] at once, for p = 2^127 - 1."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import add
from random import Random
from typing import Self

from ...ir import operations
from ...ir.marks import operation
from ...ir.packing import LANE, join
from ...ir.program import GenerationError, Reg
from ...ir.records import Bits, Record
from ...ir.target import Target
from ...ir.trace import Trace
from ...ir.values import Pointer, Vec
from ...model.snowshoe import Element
from . import signed_limbs
from .gaussian import Gaussian
from .signed_limbs import CARRIED_MOST, LIMBS, Limbs, limb_of

_LIMB_BYTES = 32


def _vector_bytes(trace: Trace) -> int:
    return min(trace.target.register_bytes, _LIMB_BYTES)


def _byte_indices(element: int | None) -> int:
    """What `lookup` takes to fetch that element from its own lane, or zero."""
    return -1 if element is None else join(range(element % 2 * 8, element % 2 * 8 + 8), 8)


def _negated(limb: Vec, mask: Vec) -> Vec:
    return (limb ^ mask).sub(mask, 32)


@dataclass(frozen=True)
class FourGaussians(Record):
    """Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.

    The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 + 2^13
    in size.
    """

    c_name = "gaussian_lanes"
    blocks: Sequence[Limbs]
    """The limbs of all four. In 128-bit registers, there is a block for each two of them."""

    # As a record

    @classmethod
    def size(cls) -> int:
        return LIMBS * _LIMB_BYTES

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return 1

    @classmethod
    def sample(cls, rng: Random) -> bytes:
        limbs = (rng.randint(-CARRIED_MOST, CARRIED_MOST) for _ in range(cls.size() // 4))
        return join(limbs, 32).to_bytes(cls.size(), "little")

    def vectors(self) -> list[Vec]:
        limbs = [limb for limbs in zip(*self.blocks, strict=True) for limb in limbs]
        if any(limb.most > CARRIED_MOST for limb in limbs):
            raise GenerationError("a limb could pass the size that the layout allows")
        return [limb.vec for limb in limbs]

    @property
    def _like(self) -> Vec:
        return self.blocks[0][0].vec

    @classmethod
    def from_registers(cls, trace: Trace, supply: Iterator[Reg]) -> Self:
        count = _LIMB_BYTES // _vector_bytes(trace)
        limbs = [limb_of(Vec(trace, next(supply))) for _ in range(LIMBS * count)]
        return cls([limbs[block::count] for block in range(count)])

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        size = _vector_bytes(pointer.trace)
        loads = ((pointer + at).load(size).reg for at in range(0, cls.size(), size))
        return cls.from_registers(pointer.trace, loads)

    def store(self, pointer: Pointer) -> None:
        for index, vector in enumerate(self.vectors()):
            (pointer + vector.size * index).store(vector)

    @classmethod
    @operation("cut four elements into limbs, an element to a lane")
    def of(cls, *elements: Gaussian) -> Self:
        parts = [part.in_vector() for x in elements for part in (x.real, x.imaginary)]
        blocks = [parts[:4], parts[4:]]
        if _vector_bytes(elements[0].trace) > LANE:
            blocks = [[Vec.of_lanes(pair) for pair in zip(*blocks, strict=True)]]
        return cls([signed_limbs.from_whole(block) for block in blocks])

    @classmethod
    def constant(cls, trace: Trace, *elements: Element) -> Self:
        parts = (signed_limbs.of_integer(part) for x in elements for part in (x.real, x.imag))
        words = join((word for limb in zip(*parts, strict=True) for word in limb), 32)
        return cls.load(Pointer.to_constant(trace, words, cls.size()))

    @operation("carry and join the limbs, and store four elements")
    def store_gaussians(self, pointer: Pointer) -> None:
        for number, block in enumerate(self.blocks):
            for index, part in enumerate(signed_limbs.to_whole(block)):
                for lane in range(part.lanes):
                    (pointer + LANE * (index + 4 * (number + lane))).store(part.lane(lane))

    # Moving between elements

    def _constants(self, *words: int) -> list[Vec]:
        """From 64 bits for each element, a vector for each block."""
        lanes, like = [join(words[:2], 64), join(words[2:], 64)], self._like
        return [like.constant(*lanes)] if like.lanes > 1 else list(map(like.constant, lanes))

    def _each_limb(self, function: Callable[[Vec, Vec], Vec], operands: Sequence[Vec]) -> Self:
        pairs = zip(self.blocks, operands, strict=True)
        return type(self)(
            [[replace(x, vec=function(x.vec, y)) for x in block] for block, y in pairs]
        )

    def pick(self, *order: int | None) -> Self:
        """Element i is element order[i]. If all stay in their halves, None gives a zero."""
        if all(source is None or source // 2 == i // 2 for i, source in enumerate(order)):
            return self._each_limb(Vec.lookup, self._constants(*map(_byte_indices, order)))
        a, b, c, d = (source for source in order if source is not None)
        if len(self.blocks) == 1:
            return type(self)(
                [[x.moved(lambda v: v.shuffle64(a, b, c, d)) for x in self.blocks[0]]]
            )

        def block(*two: int) -> Limbs:
            words = [2 * (source % 2) + part for source in two for part in range(2)]
            pairs = zip(*(self.blocks[source // 2] for source in two), strict=True)
            return [
                limb_of(x.vec.shuffle32_with(y.vec, *words), max(x.most, y.most)) for x, y in pairs
            ]

        return type(self)([block(a, b), block(c, d)])

    @operation("each element times 1, 0 or -1")
    def signed(self, *signs: int) -> Self:
        kept = self._each_limb(Vec.__and__, self._constants(*(-abs(sign) for sign in signs)))
        if -1 not in signs:
            return kept
        if not self._like.can(operations.WITH_SIGN32):
            masks = self._constants(*(min(sign, 0) for sign in signs))
            return (kept if 0 in signs else self)._each_limb(_negated, masks)
        return self._each_limb(Vec.signed32, self._constants(*(join([s, s], 32) for s in signs)))

    @operation("negate the addend if bit 0 is set")
    def negated_addend(self, condition: Bits) -> Self:
        """If bit 0 is set, the first two change places and the last its sign."""
        bit = condition.to_vector().shuffle32(0, 0, 0, 0).widen(self._like.size)
        mask = bit.shift_left(31, 32).sign32()
        across = _byte_indices(0) ^ _byte_indices(1)
        own, flips = (
            self._constants(*map(_byte_indices, range(4))),
            self._constants(across, across, 0, 0),
        )
        swapped = self._each_limb(
            Vec.lookup, [mask & b ^ a for a, b in zip(own, flips, strict=True)]
        )
        return swapped._each_limb(_negated, [mask & last for last in self._constants(0, 0, 0, -1)])

    # Arithmetic

    @operation("four sums in GF(p)[i]")
    def __add__(self, other: Self) -> Self:
        pairs = zip(self.blocks, other.blocks, strict=True)
        return type(self)([list(map(add, a, b)) for a, b in pairs])

    @operation("four products in GF(p)[i]")
    def __mul__(self, other: Self) -> Self:
        return type(self)(list(map(signed_limbs.product, self.blocks, other.blocks)))

    @operation("four squares in GF(p)[i]")
    def square(self) -> Self:
        return type(self)(list(map(signed_limbs.square, self.blocks)))
