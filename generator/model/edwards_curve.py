"""Twisted Edwards curves in affine coordinates, and the tables of their fixed-base products."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from .snowshoe import Element

N = TypeVar("N", int, "Element")

COMB_WIDTH, COMB_ROWS = 5, 51
COMB_ENTRIES = 1 << COMB_WIDTH - 1


@dataclass(frozen=True)
class Curve(Generic[N]):
    """a*x^2 + y^2 = 1 + d*x^2*y^2, in a field of characteristic p."""

    p: int
    a: N
    d: N

    @property
    def identity(self) -> tuple[N, N]:
        return self.a * 0, self.a * 0 + 1

    def divide(self, numerator: N, denominator: N) -> N:
        return numerator * pow(denominator, -1, self.p) % self.p

    def contains(self, point: tuple[N, N]) -> bool:
        x, y = point
        return not (self.a * x * x + y * y - 1 - self.d * x * x * y * y) % self.p

    def negate(self, point: tuple[N, N]) -> tuple[N, N]:
        return -point[0] % self.p, point[1]

    def add(self, first: tuple[N, N], second: tuple[N, N]) -> tuple[N, N]:
        (x1, y1), (x2, y2) = first, second
        m = self.d * x1 * x2 * y1 * y2
        return self.divide(x1 * y2 + y1 * x2, 1 + m), self.divide(y1 * y2 - self.a * x1 * x2, 1 - m)

    def multiply(self, scalar: int, point: tuple[N, N]) -> tuple[N, N]:
        result = self.identity
        for bit in f"{scalar:b}":
            result = self.add(result, result)
            result = self.add(result, point) if bit == "1" else result
        return result

    def odd_multiples(self, point: tuple[N, N], count: int) -> list[tuple[N, N]]:
        multiples, double = [point], self.add(point, point)
        while len(multiples) < count:
            multiples.append(self.add(multiples[-1], double))
        return multiples


@dataclass(frozen=True)
class Group(Generic[N]):
    name: str
    curve: Curve[N]
    base: tuple[N, N]
    torsion: tuple[N, N]
    """Public keys get a multiple of it, by the secret key modulo the cofactor."""
    cofactor: int
    forced_bits: int
    """Those that are set in every scalar."""
    constants: dict[str, N]
    integers: dict[str, int]

    def to_bytes(self, value: N) -> bytes:
        reduced = value % self.curve.p
        return reduced.to_bytes(32, "little") if isinstance(reduced, int) else bytes(reduced)

    def entry(self, point: tuple[N, N]) -> list[N]:
        """The Entry of curves/edwards.py."""
        (x, y), curve = point, self.curve
        if (curve.a + 1) % curve.p:
            return [x, y, curve.d * x * y]
        half = pow(2, -1, curve.p)
        return [(y - x) * half, (y + x) * half, curve.d * x * y]

    def comb(self) -> Iterator[list[tuple[N, N]]]:
        """The rows that src/prime/comb.h describes."""
        curve = self.curve
        shifts = range(COMB_WIDTH - 2, COMB_WIDTH * (COMB_ROWS - 1), COMB_WIDTH)
        bias = sum((1 << COMB_WIDTH) - 1 << shift for shift in shifts)
        start = curve.multiply(self.forced_bits + bias, self.base)
        yield [
            curve.add(
                curve.add(start, curve.multiply(j - low, self.base)),
                curve.multiply(low, self.torsion),
            )
            for j, low in ((j, j % self.cofactor) for j in range(COMB_ENTRIES))
        ]
        unit = curve.multiply(1 << shifts[0], self.base)
        for _ in shifts:
            yield (row := curve.odd_multiples(unit, COMB_ENTRIES))
            unit = curve.add(row[-1], unit)
