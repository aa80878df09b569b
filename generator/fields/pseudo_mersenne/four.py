"""Four residues of one formula, which move between their lanes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...arith.bounded import Bounded
from ...ir.marks import operation, says
from ...ir.packing import join
from ...ir.records import Bits, Record
from ...ir.values import Vec
from .lanes import LIMBS, Residues

_ONES = (1 << 64) - 1


def _words(like: Vec, *values: int) -> Vec:
    """A constant of four 64-bit words."""
    return like.constant(join(values[:2], 64), join(values[2:], 64))


@dataclass(frozen=True)
class BitQueue(Record):
    """Secret bits, which a loop takes one at a time from the top."""

    copies: Vec

    @staticmethod
    @says("copy the secret bits to every word")
    def of(bits: Bits) -> BitQueue:
        return BitQueue(bits.to_vector().shuffle32(0, 1, 0, 1).widen(32))

    @says("move the next bit to the top")
    def rest(self) -> BitQueue:
        return BitQueue(self.copies.shift_left(1))


class FourResidues(Residues):
    def _constant(self, *values: int) -> Bounded:
        return Bounded(_words(self.limbs[0].vec, *values), max(values))

    def constants(self, *values: int) -> FourResidues:
        """Four small integers."""
        return FourResidues((self._constant(*values), *[self._constant(0, 0, 0, 0)] * (LIMBS - 1)))

    def _moved(self, function: Callable[[Vec], Vec]) -> FourResidues:
        return FourResidues(tuple(limb.moved(function) for limb in self.limbs))

    def neighbours(self) -> FourResidues:
        """(b, a, d, c)."""
        return self._moved(Vec.swap64)

    @operation("choose a pair of lanes by the top bit")
    def pair_beside(self, bits: BitQueue, *rest: int) -> FourResidues:
        """(c, d) if the first bit is set, or else (a, b); and then the two lanes that are named."""
        like = bits.copies
        order = like.shift_right(62) & _words(like, 2, 2, 0, 0) ^ _words(like, 0, 1, *rest)
        return self._moved(lambda vec: vec.gather64(order))

    def only(self, *lanes: int) -> FourResidues:
        """Zero in the other lanes."""
        return self._moved(lambda vec: vec & self._mask(lanes))

    def with_lanes(self, other: FourResidues, *lanes: int) -> FourResidues:
        return self.masked(self._mask(lanes), other)

    def _mask(self, lanes: Sequence[int]) -> Vec:
        return self._constant(*(_ONES if lane in lanes else 0 for lane in range(4))).vec

    @operation("(a + b, a - b, c + d, c - d) from the lanes (a, b, c, d)")
    def sums_and_differences(self) -> FourResidues:
        """A multiple of the prime keeps each limb positive."""

        def one(limb: Bounded, bias: int) -> Bounded:
            assert bias >= limb.most
            complemented = limb.vec ^ self._mask((1, 3))
            signed = complemented.add(self._constant(0, bias + 1, 0, bias + 1).vec, 64)
            return Bounded(signed, bias) + limb.moved(Vec.swap64)

        return FourResidues(tuple(map(one, self.limbs, self.bias())))
