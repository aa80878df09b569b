"""Polynomials with integer coefficients, in numbered unknowns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import prod

Monomial = tuple[int, ...]
"""Its unknowns in order, with repeats."""


@dataclass(frozen=True)
class Polynomial:
    terms: tuple[tuple[Monomial, int], ...] = ()

    @staticmethod
    def of(terms: Iterable[tuple[Monomial, int]]) -> Polynomial:
        sums: dict[Monomial, int] = defaultdict(int)
        for monomial, coefficient in terms:
            sums[monomial] += coefficient
        return Polynomial(tuple(sorted(term for term in sums.items() if term[1])))

    @staticmethod
    def unknown(number: int) -> Polynomial:
        return Polynomial((((number,), 1),))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: Polynomial | int) -> Polynomial:
        return Polynomial.of(self.terms + _lifted(other).terms)

    def __sub__(self, other: Polynomial | int) -> Polynomial:
        return self + other * -1

    def __mul__(self, other: Polynomial | int) -> Polynomial:
        pairs = ((a, b) for a in self.terms for b in _lifted(other).terms)
        return Polynomial.of((tuple(sorted(m + n)), c * d) for (m, c), (n, d) in pairs)

    def __mod__(self, modulus: int) -> Polynomial:
        return Polynomial.of((monomial, c % modulus) for monomial, c in self.terms)

    @property
    def unknowns(self) -> list[int]:
        return sorted({unknown for monomial, _ in self.terms for unknown in monomial})

    def substituted(self, image: Callable[[int], Polynomial]) -> Polynomial:
        products = (prod(map(image, monomial), start=_lifted(c)) for monomial, c in self.terms)
        return Polynomial.of(term for product in products for term in product.terms)


def _lifted(x: Polynomial | int) -> Polynomial:
    return x if isinstance(x, Polynomial) else Polynomial.of([((), x)])
