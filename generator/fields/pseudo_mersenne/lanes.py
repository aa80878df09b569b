"""Several residues modulo 2^255 - 19 at once: five limbs of 51 bits, with a vector for each limb.

They have the methods of a single residue, so the same formulas work on them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Self

from ...arith.bounded import Bounded
from ...arith.gather import gather_words, scatter_words
from ...arith.natural import Carry
from ...arith.word import Word
from ...ir.marks import operation
from ...ir.packing import repeated, split
from ...ir.program import NotInLanesError, Reg
from ...ir.target import Target
from ...ir.trace import Trace
from ...ir.values import LanePointer, Pointer, Vec, regrouped, select
from ...methods import Method
from ..element import OddElement

WIDTH, LIMBS, FACTOR_BITS = 51, 5, 52
WRAP = 19
_PRIME = (1 << WIDTH * LIMBS) - WRAP
_MASK, _FACTOR_MOST = (1 << WIDTH) - 1, (1 << FACTOR_BITS) - 1
_STARTS, _WORD_STARTS = range(0, 257, WIDTH), range(0, 257, 64)


def residue_lanes(target: Target) -> int:
    return target.register_bytes // 8 if target.prefers(Method.RESIDUES_IN_LANES) else 1


@dataclass(frozen=True)
class Residues(OddElement):
    field_name = f"GF(2^{WIDTH * LIMBS} - {WRAP})"
    limbs: tuple[Bounded, ...]

    @classmethod
    def of_factors(cls, vectors: Iterable[Vec]) -> Self:
        return cls(tuple(Bounded(vector, _FACTOR_MOST) for vector in vectors))

    # As a record

    @classmethod
    def size(cls) -> int:
        """Of eight, as they lie in a kernel's own frame."""
        return 64 * LIMBS

    def registers(self) -> list[Reg]:
        return [limb.vec.reg for limb in self.as_factor().limbs]

    @classmethod
    def from_registers(cls, trace: Trace, supply: Iterator[Reg]) -> Self:
        return cls.of_factors([Vec(trace, next(supply)) for _ in range(LIMBS)])

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        if isinstance(pointer, LanePointer):
            return cls.gather(pointer.places)
        return cls.of_factors((pointer + 64 * i).view(64) for i in range(LIMBS))

    def store(self, pointer: Pointer) -> None:
        if isinstance(pointer, LanePointer):
            self.scatter(pointer.places)
            return
        for i, limb in enumerate(self.as_factor().limbs):
            (pointer + 64 * i).store(limb.vec)

    @classmethod
    @operation("load a residue into each lane, as five limbs of 51 bits")
    def gather(cls, places: Sequence[Pointer]) -> Self:
        *lower, top = regrouped(gather_words(places, 4), _WORD_STARTS, _STARTS, 64)
        return cls.of_factors([*(limb & repeated(_MASK, 64) for limb in lower), top])

    @operation("store the residue of each lane, as four words")
    def scatter(self, places: Sequence[Pointer]) -> None:
        top, *rest = self.carried().limbs
        exact = []
        for limb in rest:
            low, carry = top.parts(WIDTH)
            exact.append(low.vec)
            top = limb + carry
        exact.append(top.fitting("the top limb", FACTOR_BITS))
        scatter_words(places, list(regrouped(exact, _STARTS, _WORD_STARTS, 64)))

    def _word(self, value: int) -> Bounded:
        return Bounded(self.limbs[0].vec.constant(repeated(value, 64)), value)

    def constant(self, value: int) -> Self:
        return type(self)(tuple(map(self._word, split(value % _PRIME, WIDTH, WIDTH * LIMBS))))

    def unless(self, condition: Carry, other: Self) -> Self:
        """A condition in a vector is a mask. One in a flag holds for all the lanes."""
        mask = Vec(self.trace, condition.flag)
        if condition.flag.is_flag:
            word = Word.of(self.trace, 0).unless(condition, Word.of(self.trace, -1))
            mask = word.to_vector().shuffle32(0, 0, 0, 0).widen(self.limbs[0].vec.size)
        return self.masked(mask, other)

    @operation("choose between two residues in each lane")
    def masked(self, mask: Vec, other: Self) -> Self:
        pairs = zip(self.limbs, other.limbs, strict=True)
        chosen = (
            Bounded(select(mask, b.vec.loaded(), a.vec), max(a.most, b.most)) for a, b in pairs
        )
        return type(self)(tuple(chosen))

    def _one_at_a_time(self) -> Self:
        raise NotInLanesError("only a single residue has this operation")

    invert = reduced = __neg__ = _one_at_a_time

    # Sums

    @operation("a sum in each lane")
    def __add__(self, other: Self) -> Self:
        return type(self)(tuple(map(add, self.limbs, other.limbs)))

    def bias(self) -> list[int]:
        """The limbs of a multiple of the prime, none of which is below this one's."""
        shift = max(limb.most for limb in self.limbs).bit_length() - WIDTH + 1
        return [limb << shift for limb in split(_PRIME, WIDTH, WIDTH * LIMBS)]

    @operation("a difference in each lane")
    def __sub__(self, other: Self) -> Self:
        def one(a: Bounded, b: Bounded, bias: int) -> Bounded:
            assert bias >= b.most
            raised = a + self._word(bias)
            return Bounded(raised.vec.sub(b.vec, 64), raised.most)

        return type(self)(tuple(map(one, self.limbs, other.limbs, other.bias())))

    @operation("move all five carries at once, which leaves limbs of at most 52 bits")
    def carried(self) -> Self:
        lows, carries = zip(*(limb.parts(WIDTH) for limb in self.limbs), strict=True)
        first = lows[0].plus_product52(carries[-1], self._word(WRAP), high=False)
        return type(self)((first, *map(add, lows[1:], carries)))

    def as_factor(self) -> Self:
        return self.carried() if any(limb.most > _FACTOR_MOST for limb in self.limbs) else self

    # Products. The high half of one starts at bit 52, so in the next column it counts twice.

    def _folded(self, columns: Sequence[Bounded]) -> Self:
        pairs = zip(columns[:LIMBS], columns[LIMBS:], strict=True)
        return type(self)(tuple(high.times(WRAP) + low for low, high in pairs))

    @operation("a product in each lane")
    def __mul__(self, other: Self) -> Self:
        a, b = self.as_factor().limbs, other.as_factor().limbs

        def half(column: int, high: bool) -> list[Bounded]:
            total, pairs = self._word(0), _pairs(column)
            for i, j in pairs:
                total = total.plus_product52(a[i], b[j], high)
            return [total << 1 if high else total] if pairs else []

        columns = [reduce(add, half(n, False) + half(n - 1, True)) for n in range(2 * LIMBS)]
        return self._folded(columns)

    @operation("a square in each lane")
    def square(self) -> Self:
        """Each column by Horner's rule, since high halves and cross terms count twice."""
        a = self.as_factor().limbs

        def column(n: int) -> Bounded:
            halves = [(i, j, True) for i, j in _pairs(n - 1) if i <= j]
            halves += [(i, j, False) for i, j in _pairs(n) if i <= j]
            total = self._word(0)
            for doublings in (2, 1, 0):
                total = total << 1 if total.most else total
                for i, j, high in halves:
                    if [high, i < j].count(True) == doublings:
                        total = total.plus_product52(a[i], a[j], high)
            return total

        return self._folded([column(n) for n in range(2 * LIMBS)])

    @operation("add a small multiple in each lane")
    def plus_multiple(self, factor: int, other: Self) -> Self:
        b, k = other.as_factor().limbs, self._word(factor)
        *highs, top = (self._word(0).plus_product52(limb, k, high=True) for limb in b)
        lows = [x.plus_product52(y, k, high=False) for x, y in zip(self.limbs, b, strict=True)]
        first = lows[0].plus_product52(top, self._word(2 * WRAP), high=False)
        return type(self)(
            (first, *(low + (high << 1) for low, high in zip(lows[1:], highs, strict=True)))
        )


def _pairs(column: int) -> list[tuple[int, int]]:
    return [(i, column - i) for i in range(LIMBS) if 0 <= column - i < LIMBS]
