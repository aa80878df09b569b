"""Eight residues of one formula, which move between their lanes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...arith.bounded import Bounded
from ...ir.marks import operation, says
from ...ir.packing import join
from ...ir.records import Bits, Record
from ...ir.values import Vec
from .lanes import FACTOR_BITS, LIMBS, WRAP, Residues

_LANES = range(8)
_ONES = (1 << 64) - 1


def _words(like: Vec, values: Sequence[int]) -> Vec:
    """A constant of eight 64-bit words."""
    return like.constant(*(join(values[at : at + 2], 64) for at in _LANES[::2]))


def _in_lanes(value: int, lanes: Sequence[int]) -> list[int]:
    return [value if lane in lanes else 0 for lane in _LANES]


@dataclass(frozen=True)
class BitQueue(Record):
    """Secret bits, which a loop takes one at a time from the top."""

    copies: Vec

    @staticmethod
    @says("copy the secret bits to every word")
    def of(bits: Bits) -> BitQueue:
        return BitQueue(bits.to_vector().shuffle32(0, 1, 0, 1).widen(64))

    @says("move the next bit to the top")
    def rest(self) -> BitQueue:
        return BitQueue(self.copies.shift_left(1))


class EightResidues(Residues):
    def _constant(self, value: int, lanes: Sequence[int]) -> Bounded:
        """Zero in the other lanes."""
        return Bounded(_words(self.limbs[0].vec, _in_lanes(value, lanes)), value)

    def _moved(self, function: Callable[[Vec], Vec]) -> EightResidues:
        return EightResidues(tuple(limb.moved(function) for limb in self.limbs))

    def neighbours(self) -> EightResidues:
        """(b, a, d, c) and so on."""
        return self._moved(Vec.swap64)

    def picked(self, *order: int) -> EightResidues:
        """Lane i of the result is lane order[i]."""
        return self._moved(lambda vec: vec.gather64(_words(vec, order)))

    @operation("pick lanes, some of them by the top bit")
    def picked_by(self, bits: BitQueue, moving: Sequence[int], *order: int) -> EightResidues:
        """The same, but if the first bit is set, the moving lanes come from two further on."""
        assert all(order[lane] < 2 for lane in moving)
        like = bits.copies
        indices = like.shift_right(62) & self._constant(2, moving).vec ^ _words(like, order)
        return self._moved(lambda vec: vec.gather64(indices))

    def with_lanes(self, other: EightResidues, *lanes: int) -> EightResidues:
        return self.masked(self._constant(_ONES, lanes).vec, other)

    @operation("(a + b, a - b, c + d, c - d) from the lanes (a, b, c, d), and so on")
    def sums_and_differences(self) -> EightResidues:
        """A multiple of the prime keeps each limb positive."""

        def one(limb: Bounded, bias: int) -> Bounded:
            assert bias >= limb.most
            complemented = limb.vec ^ self._constant(_ONES, _LANES[1::2]).vec
            signed = complemented.add(self._constant(bias + 1, _LANES[1::2]).vec, 64)
            return Bounded(signed, bias) + limb.moved(Vec.swap64)

        return EightResidues(tuple(map(one, self.limbs, self.bias())))

    @operation("add a small multiple in one lane")
    def plus_multiple_in(self, lane: int, factor: int, other: EightResidues) -> EightResidues:
        """The other's limbs need no carry first: what passes 52 bits is multiplied by itself."""
        k, zero = self._constant(factor, [lane]), self._word(0)
        lows, highs = [], []
        for own, limb in zip(self.limbs, other.limbs, strict=True):
            low, excess = Bounded(limb.vec, 2**FACTOR_BITS - 1), limb.parts(FACTOR_BITS)[1]
            lows.append(own.plus_product52(low, k, high=False))
            highs.append(
                zero.plus_product52(low, k, high=True).plus_product52(excess, k, high=False)
            )
        first = lows[0].plus_product52(highs[-1], self._word(2 * WRAP), high=False)
        return EightResidues((first, *(lows[i] + (highs[i - 1] << 1) for i in range(1, LIMBS))))
