"""K = GF(2)[z]/(z^127 + z^63 + 1), one element to a lane.

Arithmetic is modulo z times that trinomial, z^128 + z^64 + z, whose terms fall on word
boundaries. Any 128 bits are an element, and only `reduced` reduces fully.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from ...arith.bits import bit_mask, interleave_bits, reverse_bits, zero_mask
from ...arith.linear import Evaluator, LinearMap, by_lookups_vartime, by_masks
from ...ir.marks import landmark, operation, says
from ...ir.packing import LANE, join, repeated
from ...ir.records import Record
from ...ir.values import ONES, Vec, bit_matrix, select
from ...methods import Method
from ...model.gls254 import GF127
from .inversion import inverse

_SHORTEST_RUN_BY_TABLE = 8
"""Fewer squarings than this finish sooner one by one."""

_LONGEST_RUN = 64
_HIGH_WORD = ONES << 64 & ONES


@dataclass(frozen=True)
class K(Record):
    """A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1."""

    c_name: ClassVar[str] = "gf127"
    field_name = "the tower of GF(2^127) and GF(2^254)"
    bits: Vec

    @staticmethod
    @operation("1 where the mask is set, or else 0")
    def of_condition(mask: Vec) -> K:
        return K(mask & 1)

    def constant(self, value: int) -> K:
        return K(self.bits.constant(value))

    @property
    def has_spare_lanes(self) -> bool:
        return self.bits.lanes == 1 < self.trace.target.multiplier_lanes

    @operation("a sum in GF(2^127)")
    def __add__(self, other: K) -> K:
        return K(self.bits ^ other.bits)

    @operation("keep an element where the mask is set")
    def __and__(self, mask: Vec) -> K:
        return K(self.bits & mask)

    @operation("a product in GF(2^127)")
    def __mul__(self, other: K) -> K:
        return product(self, other).reduce()

    @operation("a square in GF(2^127)")
    def square(self) -> K:
        if not self.trace.target.prefers(Method.FEWEST_CARRYLESS_PRODUCTS):
            return wide_square(self).reduce()
        return K(square_pair(self.bits, self.bits.swap64())[0])

    @operation("a square in GF(2^127), by spreading each nibble over a byte")
    def square_by_nibbles(self) -> K:
        """It spares the multiplier, and is sooner done. The terms are those of Wide.reduce."""
        even, odd = (
            bit_matrix([0x11 << i // 2 if i % 2 == parity else 0 for i in range(8)])
            for parity in range(2)
        )

        def spread(doubled_bytes: Vec, *matrices: int) -> Vec:
            nibbles = doubled_bytes & repeated(0xF00F, 16)
            return nibbles.map_bytes_by(nibbles.constant(join(matrices, 64)))

        x = self.bits
        low, high = x.zip_low(x, 8), x.zip_high(x, 8)
        high_swapped = x.lookup(join((8 + (i // 2 + 4) % 8 for i in range(LANE)), 8))
        return K(
            spread(low, even, even)
            ^ spread(high, odd, even ^ odd)
            ^ spread(high_swapped, odd, even)
        )

    @operation("a product with 1 + z^n")
    def times_binomial(self, binomial: int) -> K:
        """The bits that leave the high word come back as z^64 + z."""
        n, x = binomial.bit_length() - 1, self.bits
        assert binomial == 1 + 2**n < 2**63
        leaving = x.shift_right(64 - n)
        arriving = leaving.swap64().add(leaving.down64(), 64)
        return K((x ^ (leaving & _HIGH_WORD)) ^ x.shift_left(n) ^ arriving)

    @operation("a run of squarings in GF(2^127)")
    def frobenius(self, times: int, evaluate: Evaluator) -> K:
        """This to the power 2^times."""
        if times < _SHORTEST_RUN_BY_TABLE:
            return self.square().frobenius(times - 1, evaluate) if times else self
        is_short = times < _LONGEST_RUN and evaluate is by_lookups_vartime
        if is_short and self.trace.target.prefers(Method.MASKS_FOR_SHORT_RUNS):
            evaluate = by_masks
        return K(evaluate(frobenius_map(times), self.bits))

    @landmark
    def invert(self, evaluate: Evaluator = by_masks) -> K:
        """1/x, and 1/0 = 0."""
        return inverse(self, GF127.degree, lambda x, run: x.frobenius(run, evaluate))

    def times_each(self, a: K, b: K) -> tuple[K, K]:
        if not self.has_spare_lanes:
            return a * self, b * self
        both = K(Vec.of_lanes([a.bits, b.bits])) * K(self.bits.widen(2 * LANE))
        return K(both.bits.lane(0)), K(both.bits.lane(1))

    @operation("reduce fully, by z^127 = z^63 + 1")
    def reduced(self) -> K:
        return K(self.bits ^ (bit_mask(self.bits, 127) & GF127.modulus))

    @operation("a mask: whether an element is 0")
    def is_zero(self) -> Vec:
        return zero_mask(self.reduced().bits)

    @operation("the trace from GF(2^127) to GF(2)")
    def trace_bit(self) -> K:
        """The trace to GF(2), as 0 or 1. Of all the powers up to z^127, only the ends have one."""
        return K((self.bits ^ self.bits.down64().shift_right(63)) & 1)

    def dual(self) -> Vec:
        """The mask for which the trace of self * x is the parity of mask & x.

        Below z^254, the powers with a trace are 1, z^127 and z^191.
        """
        bits = self.reduced().bits
        mirrored = reverse_bits(bits)
        return mirrored ^ mirrored.up64() ^ (bits & 1)

    @operation("choose between two elements by a mask")
    def unless(self, mask: Vec, other: K) -> K:
        """This, or `other` where the mask is set."""
        return K(select(mask, other.bits, self.bits))


@cache
def frobenius_map(times: int) -> LinearMap:
    return LinearMap(f"frobenius{times}", lambda x: GF127.square(x, times))


@dataclass(frozen=True)
class Wide:
    """low + middle*z^64 + high*z^128. Wide values add, so a sum of products is reduced once."""

    low: Vec
    middle: Vec | None
    high: Vec

    def __add__(self, square: Wide) -> Wide:
        assert square.middle is None
        return Wide(self.low ^ square.low, self.middle, self.high ^ square.high)

    @says("r = t mod (z^128 + z^64 + z)")
    def reduce(self) -> K:
        """With words c0 to c3 and t = c2 + c3, the result is (c0, c1 + t) + z*(t, c3)."""
        if self.middle is None:  # a square has no odd bits, so none crosses between words
            top = self.high ^ self.high.down64()
            return K(self.low ^ top.shift_left(1) ^ top.up64())
        # The top bit of t is that of `high`, since a product of words has only 127 bits.
        both = self.high ^ self.middle
        top = self.high ^ both.down64()
        early = self.low ^ (both & _HIGH_WORD)
        return K(early ^ (both ^ self.high.shift_right(63)).up64() ^ top.shift_left(1))


def product(a: K, b: K) -> Wide:
    x, y = a.bits, b.bits
    if a.trace.target.prefers(Method.FEWEST_CARRYLESS_PRODUCTS):
        high, low = x.high * y.high, x.low * y.low
        return Wide(low, (x ^ x.swap64()).low * (y ^ y.swap64()).low ^ (low ^ high), high)
    middle, high = x.low * y.high ^ x.high * y.low, x.high * y.high
    return Wide(x.low * y.low, middle, high)


def wide_square(a: K) -> Wide:
    high = a.bits.high * a.bits.high
    return Wide(a.bits.low * a.bits.low, None, high)


def square_pair(low: Vec, high: Vec) -> tuple[Vec, Vec]:
    """The squares of two elements, from their low and their high words.

    Reducing before the bits are spread leaves one word of even bits and one of odd bits.
    """
    odd = high ^ high.shift_right(32)
    even = low ^ odd.shift_left(32)
    if not even.trace.target.prefers(Method.SPREAD_BY_PRODUCTS):
        return interleave_bits(even, odd)
    words = (even.low, odd.low), (even.high, odd.high)
    first, second = (e * e ^ (o * o).shift_left(1) for e, o in words)
    return first, second
