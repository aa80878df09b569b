"""F = K[u]/(u^2 + u + 1), one element to a lane of two registers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import mul
from typing import ClassVar, Self

from ...arith.bits import bit_mask, deinterleave_bits, zero_mask
from ...arith.linear import Evaluator, LinearMap, by_masks
from ...ir import operations
from ...ir.marks import operation, saying, says
from ...ir.packing import LANE, repeated
from ...ir.records import Record
from ...ir.target import Target
from ...ir.values import ONES, Half, Vec, select, transpose, xor
from ...methods import Method
from ...model.binary_field import Element
from ...model.gls254 import GF127
from . import gf127
from .gf127 import K

Mask = Vec
"""A condition, as a lane of ones or of zeros."""

U = GF127.element(0, 1)

QUARTIC_ROOT = LinearMap("quartic_root", lambda y: GF127.half_trace(GF127.half_trace(y)))
"""The s in K of trace 0 with s^4 + s = y + trace(y)."""


@dataclass(frozen=True)
class F(Record):
    """x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127."""

    c_name: ClassVar[str] = "gf254"
    field_name = K.field_name

    # The registers hold either (x0, x1) or, `by_words`, (both low words, both high words).
    # The second form lets one reduction serve x0 and x1 (Aardal and Aranha). An operation
    # leaves its result in whichever form is cheaper, and the next converts only if it must.
    first: Vec
    second: Vec
    by_words: bool = False

    @classmethod
    def parts(cls) -> list[type[Record]]:
        return [K]

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return target.batch_lanes

    @classmethod
    def size(cls) -> int:
        return 2 * LANE

    @classmethod
    def from_vectors(cls, vectors: Iterator[Vec]) -> Self:
        return cls(next(vectors), next(vectors))

    @staticmethod
    def of(x0: K, x1: K) -> F:
        return F(x0.bits, x1.bits)

    @classmethod
    def of_lanes(cls, lanes: Sequence[F]) -> F:
        by_words = 2 * sum(lane.by_words for lane in lanes) >= len(lanes)
        first, second = map(Vec.of_lanes, zip(*(x._form(by_words) for x in lanes), strict=True))
        return F(first, second, by_words)

    @staticmethod
    @operation("the constant of GF(2^127) whose mask is set, or 0 if none is")
    def one_of(masks: Sequence[Mask], constants: Sequence[Element]) -> F:
        x0 = xor([mask & constant.x0 for mask, constant in zip(masks, constants, strict=True)])
        return F(x0, x0.constant(0))

    @property
    def has_spare_lanes(self) -> bool:
        return K(self.first).has_spare_lanes

    def lane(self, index: int) -> F:
        return F(self.first.lane(index), self.second.lane(index), self.by_words)

    def beside_zero(self, by_words: bool) -> F:
        """This in the first of two lanes, in that form."""
        first, second = (Vec.of_lanes([v, v.constant(0)]) for v in self._form(by_words))
        return F(first, second, by_words)

    def with_lane(self, other: F) -> F:
        """Of two lanes: the first stays, and the other is replaced."""
        pairs = zip((self.first, self.second), other._form(self.by_words), strict=True)
        first, second = (Vec.of_lanes([old.lane(0), new]) for old, new in pairs)
        return F(first, second, self.by_words)

    def _form(self, by_words: bool) -> tuple[Vec, Vec]:
        pair = self.first, self.second
        return pair if by_words == self.by_words else transpose(*pair)

    def vectors(self) -> list[Vec]:
        return list(self._form(by_words=False))

    def in_registers(self) -> F:
        return F(*self._form(by_words=False))

    @property
    def x0(self) -> K:
        return K(self.vectors()[0])

    @property
    def x1(self) -> K:
        return K(self.vectors()[1])

    def _bits_of(self, value: Element | int) -> tuple[int, int]:
        """A constant, laid out as this value is."""
        x0, x1 = (value, 0) if isinstance(value, int) else (value.x0, value.x1)
        if not self.by_words:
            return x0, x1
        (high0, low0), (high1, low1) = divmod(x0, 1 << 64), divmod(x1, 1 << 64)
        return low0 | low1 << 64, high0 | high1 << 64

    def constant(self, value: Element | int) -> F:
        first, second = map(self.first.constant, self._bits_of(value))
        return F(first, second, self.by_words)

    @operation("a sum in GF(2^254)")
    def __add__(self, other: F | Element | int) -> F:
        if isinstance(other, F):
            first, second = other._form(self.by_words)
            return F(self.first ^ first, self.second ^ second, self.by_words)
        pairs = zip((self.first, self.second), self._bits_of(other), strict=True)
        first, second = (vector ^ bits if bits else vector for vector, bits in pairs)
        return F(first, second, self.by_words)

    @operation("add a constant where the mask is set")
    def plus_if(self, mask: Mask, constant: int = 1) -> F:
        """This plus a polynomial of degree below 64, where the mask is set."""
        return F(self.first ^ (mask & constant), self.second, self.by_words)

    @operation("keep an element where the mask is set")
    def __and__(self, mask: Mask) -> F:
        return F(self.first & mask, self.second & mask, self.by_words)

    @operation("choose between two elements by a mask")
    def unless(self, mask: Mask, other: F) -> F:
        """This, or `other` where the mask is set."""
        first, second = other._form(self.by_words)
        if self.trace.target.prefers(Method.SELECT_BY_BLEND):
            return F(
                self.first.blended(mask, first), self.second.blended(mask, second), self.by_words
            )
        return F(select(mask, first, self.first), select(mask, second, self.second), self.by_words)

    @operation("a product in GF(2^254)")
    def __mul__(self, other: F | K) -> F:
        lanes_needed = 2 if isinstance(other, K) else 3
        fits = self.has_spare_lanes and lanes_needed <= self.trace.target.multiplier_lanes
        if fits and self.trace.target.prefers(Method.LONE_PRODUCT_IN_LANES):
            return _product_in_lanes(self, other)
        return product(self, other).reduce()

    @operation("a square in GF(2^254)")
    def square(self) -> F:
        x0, x1 = gf127.square_pair(*self._form(by_words=True))
        return F(x0 ^ x1, x1)

    @operation("a fourth root in GF(2^254)")
    def fourth_root(self) -> F:
        """Undoes square_pair twice. As u^4 = u, x0 and x1 do not mix."""
        root = self
        for _ in range(2):
            even, odd = transpose(*map(deinterleave_bits, root.vectors()))
            root = F(even ^ odd.shift_left(32), odd ^ odd.shift_right(32), by_words=True)
        return root

    def conjugate(self) -> F:
        return F.of(self.x0 + self.x1, self.x1)

    def conjugate_if(self, mask: Mask) -> F:
        return F.of(self.x0 + (self.x1 & mask), self.x1)

    def times_u(self) -> F:
        return F.of(self.x1, self.x0 + self.x1)

    def times_u_plus_1(self) -> F:
        return F.of(self.x0 + self.x1, self.x0)

    @operation("a product with 1 + z^n")
    def times_binomial(self, binomial: int) -> F:
        """The product with 1 + z^n, for n below 64."""
        n = binomial.bit_length() - 1
        assert binomial == 1 + 2**n < 2**64
        low, high = self._form(by_words=True)
        overflow = high.shift_right(64 - n)
        return F(
            (low ^ low.shift_left(n)) ^ overflow.shift_left(1),
            (high ^ high.shift_left(n)) ^ (low.shift_right(64 - n) ^ overflow),
            by_words=True,
        )

    @operation("the norm: an element times its conjugate")
    def norm(self) -> K:
        return (gf127.product(self.x0, self.x1) + gf127.wide_square(self.x0 + self.x1)).reduce()

    def invert(self, evaluate: Evaluator = by_masks) -> F:
        """1/x, and 1/0 = 0."""
        a = self
        conjugate, x = a.conjugate(), a.norm()
        return conjugate * x.invert(evaluate)

    @operation("a half-trace")
    def half_trace(self, evaluate: Evaluator = by_masks) -> F:
        """QS: the s with s^2 + s = c + Tr(c)*u and sgn(s) = 0.

        That is two equations in K. Eliminating s1 leaves s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c),
        so one matrix gives s0, and s1 follows from it.
        """
        both = self.x0 + self.x1
        with saying(self, "QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)"):
            s0 = K(evaluate(QUARTIC_ROOT, (both.square() + self.x0).bits))
        with saying(self, "s1 = c0 + c1 + Tr(c) + s0 + s0^2"):
            return F.of(s0, both + self.x1.trace_bit() + s0 + s0.square())

    @operation("reduce fully, by z^127 = z^63 + 1")
    def reduced(self) -> F:
        if not self.by_words:
            return F.of(self.x0.reduced(), self.x1.reduced())
        top = self.second & repeated(1 << 63, 64)
        return F(self.first ^ top ^ self.second.shift_right(63), self.second ^ top, by_words=True)

    @operation("a mask: whether Tr is 1")
    def trace_mask(self) -> Mask:
        return bit_mask(self.x1.trace_bit().bits, 0)

    @operation("a mask: whether sgn is 1")
    def sgn_mask(self) -> Mask:
        return bit_mask(self.x0.trace_bit().bits, 0)

    @operation("a mask: whether an element is 0")
    def is_zero(self) -> Mask:
        canonical = self.reduced()
        return zero_mask(canonical.first | canonical.second)

    @operation("a mask: whether an element lies in GF(4)")
    def in_gf4(self) -> Mask:
        """For a fully reduced element."""
        return zero_mask((self.x0.bits | self.x1.bits) & ONES - 1)

    @says("a mask from the spare bit on top of a half")
    def top_bit(self, half: int) -> Mask:
        """Whether x0, or for 1 whether x1, has a term z^127."""
        return bit_mask(self.vectors()[half], 127)

    @operation("clear the spare bit on top of each half")
    def without_top_bits(self) -> F:
        return F.of(*(K(half & ONES >> 1) for half in self.vectors()))


def invert_both(a: F, b: F, evaluate: Evaluator = by_masks) -> tuple[F, F]:
    """1/a and 1/b from one inversion in K. Neither may be zero."""
    norm_a, norm_b = a.norm(), b.norm()
    early_a, early_b = a.conjugate() * norm_b, b.conjugate() * norm_a
    inverse = (norm_a * norm_b).invert(evaluate)
    over_a, over_b = early_a * inverse, early_b * inverse
    return over_a, over_b


@dataclass(frozen=True)
class Wide:
    """An unreduced element: for x0 and for x1, the three word products of Karatsuba's method.

    Wide values add, so a sum of products is reduced once.
    """

    x0: Sequence[Vec]
    x1: Sequence[Vec]

    def __add__(self, other: Wide) -> Wide:
        return Wide(_sum(self.x0, other.x0), _sum(self.x1, other.x1))

    @says("r = t mod (z^128 + z^64 + z)")
    def reduce(self) -> F:
        """Karatsuba's recombination and the reduction in one, since most of their terms cancel."""
        (low0, low1), (high0, high1), (cross0, cross1) = map(transpose, self.x0, self.x1)
        top = low1 ^ high0 ^ cross1
        upper = low0 ^ high1.shift_left(1) ^ (cross0 ^ cross1)
        return F(low0 ^ top.shift_left(1), upper ^ top.shift_right(63), by_words=True)


def _sum(a: Sequence[Vec], b: Sequence[Vec]) -> list[Vec]:
    return [x ^ y for x, y in zip(a, b, strict=True)]


def _word_sums(a: Vec, b: Vec) -> Vec:
    """The sum of the two words of a, and then that of b."""
    target = a.trace.target  # Intel's shuffles share their port with its multiplier; blends do not
    if target.offers(operations.BLEND[16], target.register_bytes):
        return a.with_high_word(b) ^ a.shuffle32_with(b, 2, 3, 0, 1)
    return a.zip_low(b) ^ a.zip_high(b)


def _karatsuba_words(a: F, sums: Sequence[Half]) -> list[Sequence[Half]]:
    """The low word, the high word and their sum: of x0, of x1 and of x0 + x1.

    `sums` adds up the two words of a's first vector, of its second, and of their sum.
    """
    vectors = a.first, a.second, a.first ^ a.second
    grid = [(vector.low, vector.high, total) for vector, total in zip(vectors, sums, strict=True)]
    return list(zip(*grid, strict=True)) if a.by_words else list(grid)


def _own_words(a: F) -> list[Sequence[Half]]:
    """Each is in the same half of its vector as for any other element of that form."""
    sums = xor(a._form(not a.by_words))
    return _karatsuba_words(a, [sums.low, sums.high, (sums ^ sums.swap64()).low])


def _sparse_product(a: F, b: K) -> Wide:
    """Karatsuba's method on the words alone. If a is by words, `sums` goes unused."""
    sums = _word_sums(a.first, a.second)
    x0, x1, _ = _karatsuba_words(a, [sums.low, sums.high, sums.low])
    factors = b.bits.low, b.bits.high, (b.bits ^ b.bits.swap64()).low
    return Wide(list(map(mul, x0, factors)), list(map(mul, x1, factors)))


@says("t = the product, unreduced, by Karatsuba's method")
def product(a: F, b: F | K) -> Wide:
    """Nine carry-less multiplications, or six if b is in K."""
    if isinstance(b, K):
        return _sparse_product(a, b)
    if a.trace.target.prefers(Method.LIKE_HALVES):
        left, right = map(_own_words, (a, F(*b._form(a.by_words), a.by_words)))
    else:
        first, second = _word_sums(a.first, b.first), _word_sums(a.second, b.second)
        sums = first, second, first ^ second
        left = _karatsuba_words(a, [vector.low for vector in sums])
        right = _karatsuba_words(b, [vector.high for vector in sums])
    x0, x1 = [], []
    for word in range(3):
        low, high, both = (x[word] * y[word] for x, y in zip(left, right, strict=True))
        x0.append(low ^ high)
        x1.append(low ^ both)
    return Wide(x0, x1)


def _product_in_lanes(a: F, b: F | K) -> F:
    """The two or three products in K side by side: four multiplications in all."""
    if isinstance(b, K):
        left, right = [a.x0, a.x1], [b, b]
    else:
        left, right = ([x.x0, x.x1, x.x0 + x.x1] for x in (a, b))
    x, y = (K(Vec.of_lanes([part.bits for part in parts])) for parts in (left, right))
    first, second, *both = map((x * y).bits.lane, range(len(left)))
    return F(first ^ second, first ^ both[0]) if both else F(first, second)
