"""A binary field K and, for an odd degree, its extension F = K[u]/(u^2 + u + 1).

Nothing here is fast or constant-time. The degree is a parameter, so that the tests can
enumerate small fields with the code that also describes GF(2^254).
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate
from operator import xor


def carryless_product(a: int, b: int) -> int:
    product = 0
    while b:
        lowest = b & -b
        product ^= a * lowest
        b ^= lowest
    return product


def _common_factor(a: int, b: int) -> int:
    while a and b:
        a, b = sorted((a, b))
        b ^= a << b.bit_length() - a.bit_length()
    return a | b


def image(matrix: list[int], a: int) -> int:
    """A matrix is the list of the images of 1, z, z^2 and so on."""
    return reduce(xor, (column for bit, column in enumerate(matrix) if a >> bit & 1), 0)


@dataclass(frozen=True)
class BaseField:
    """K = GF(2)[z]/(modulus). An integer stands for the polynomial with those bits."""

    modulus: int

    @cached_property
    def degree(self) -> int:
        return self.modulus.bit_length() - 1

    def reduce(self, a: int) -> int:
        """A sparse modulus takes away many terms at once."""
        while excess := a >> self.degree:
            if self._is_sparse:
                a ^= carryless_product(excess, self.modulus)
            else:
                a ^= self.modulus << excess.bit_length() - 1
        return a

    @cached_property
    def _is_sparse(self) -> bool:
        return self.modulus.bit_count() <= 5

    def is_a_field(self) -> bool:
        """Rabin's test. The degree of each factor must divide n, but divide no smaller number."""
        n = self.degree
        powers = list(accumulate(range(n), lambda x, _: self.square(x), initial=2))
        return powers[n] == 2 and all(
            _common_factor(powers[d] ^ 2, self.modulus) == 1 for d in range(1, n) if n % d == 0
        )

    def mul(self, a: int, b: int) -> int:
        return self.reduce(carryless_product(a, b))

    def square(self, a: int, times: int = 1) -> int:
        for _ in range(times):
            a = self.reduce(int(f"{a:b}", 4))  # binary digits read in base 4 move to bit 2i
        return a

    def invert(self, a: int) -> int:
        """1/a by Euclid's algorithm, and 1/0 = 0."""
        r, s, u, v = self.reduce(a), self.modulus, 1, 0
        if r == 0:
            return 0
        while r != 1:
            if r.bit_length() < s.bit_length():
                r, s, u, v = s, r, v, u
            shift = r.bit_length() - s.bit_length()
            r, u = r ^ s << shift, u ^ v << shift
        return self.reduce(u)

    def frobenius_matrix(self, times: int) -> list[int]:
        """Of so many squarings."""
        z = self.square(2, times)
        return list(accumulate([z] * (self.degree - 1), self.mul, initial=1))

    def _orbit_matrix(self, stride: int, terms: int) -> list[int]:
        """Of the sum of a^(2^(stride*i)) for i below `terms`."""
        if not terms:
            return [0] * self.degree
        half, step = (
            self._orbit_matrix(stride, terms // 2),
            self.frobenius_matrix(terms // 2 * stride),
        )
        sums = [column ^ image(step, column) for column in half]
        return [self.square(s, stride) ^ 1 << i for i, s in enumerate(sums)] if terms % 2 else sums

    @cached_property
    def _trace_mask(self) -> int:
        return sum(bit << i for i, bit in enumerate(self._orbit_matrix(1, self.degree)))

    def trace(self, a: int) -> int:
        return (self.reduce(a) & self._trace_mask).bit_count() & 1

    @cached_property
    def half_trace_matrix(self) -> list[int]:
        return self._orbit_matrix(2, (self.degree + 1) // 2)

    def half_trace(self, a: int) -> int:
        """The s of trace 0 with s^2 + s = a + trace(a)."""
        s = image(self.half_trace_matrix, self.reduce(a))
        return s ^ self.trace(s)

    def element(self, x0: int, x1: int = 0) -> Element:
        return Element(self, self.reduce(x0), self.reduce(x1))

    def extension(self) -> Iterator[Element]:
        """All of F."""
        size = 1 << self.degree
        return (Element(self, x0, x1) for x1 in range(size) for x0 in range(size))


@dataclass(frozen=True, slots=True)
class Element:
    """x0 + x1*u in F, fully reduced. An integer operand is an element of K."""

    base: BaseField
    x0: int
    x1: int

    def _lift(self, other: Element | int) -> Element:
        return self.base.element(other) if isinstance(other, int) else other

    def __bool__(self) -> bool:
        return bool(self.x0 or self.x1)

    def __add__(self, other: Element | int) -> Element:
        if not isinstance(other, Element | int):
            return NotImplemented
        b = self._lift(other)
        return Element(self.base, self.x0 ^ b.x0, self.x1 ^ b.x1)

    def __mul__(self, other: Element | int) -> Element:
        if not isinstance(other, Element | int):
            return NotImplemented
        b, mul = self._lift(other), self.base.mul
        low, high = mul(self.x0, b.x0), mul(self.x1, b.x1)
        return Element(self.base, low ^ high, low ^ mul(self.x0 ^ self.x1, b.x0 ^ b.x1))

    def __truediv__(self, other: Element | int) -> Element:
        return self * self._lift(other).invert()

    def square(self) -> Element:
        return Element(self.base, self.base.square(self.x0 ^ self.x1), self.base.square(self.x1))

    def sqrt(self) -> Element:
        x0, x1 = (self.base.square(x, self.base.degree - 1) for x in (self.x0, self.x1))
        return Element(self.base, x0 ^ x1, x1)

    def conjugate(self) -> Element:
        return Element(self.base, self.x0 ^ self.x1, self.x1)

    def invert(self) -> Element:
        conjugate = self.conjugate()
        return conjugate * self.base.invert((self * conjugate).x0)

    def trace(self) -> int:
        """Tr: the trace from F to GF(2)."""
        return self.base.trace(self.x1)

    def sgn(self) -> int:
        """The bit that tells x from x + 1."""
        return self.base.trace(self.x0)

    def half_trace(self) -> Element:
        """QS: the s with s^2 + s = self + Tr(self)*u and sgn(s) = 0."""
        s1 = self.base.half_trace(self.x1) ^ self.sgn()
        return Element(self.base, self.base.half_trace(self.x0 ^ self.base.square(s1)), s1)
