"""Bounded integers and the linear facts between them, with Z3 to draw conclusions.

Z3 takes each product of unknowns for a further unknown, so all its questions are linear.
"""

from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

import z3

from .polynomial import Monomial, Polynomial
from .solver import MOST_WORK, is_impossible


@dataclass
class _Unknown:
    least: int
    most: int
    expansion: Polynomial
    """In unknowns that are inputs or quotients."""


class Unknowns:
    def __init__(self) -> None:
        self.most_work = MOST_WORK
        self._unknowns: list[_Unknown] = []
        self._quotients: dict[tuple[Polynomial, int], Polynomial] = {}
        self._fields: dict[tuple[Polynomial, int, int], Polynomial] = {}
        self._differences: dict[Polynomial, Polynomial] = {}
        self._monomials: dict[Monomial, Any] = {(): z3.IntVal(1)}
        self._solver = z3.SimpleSolver()
        self._pending: list[tuple[Polynomial, Polynomial, int, int]] = []

    def new(self, least: int, most: int, equal_to: Polynomial | None = None) -> Polynomial:
        if least == most:
            return Polynomial() + least
        unknown = Polynomial.unknown(len(self._unknowns))
        expansion = unknown if equal_to is None else self.expanded(equal_to)
        self._unknowns.append(_Unknown(least, most, expansion))
        if equal_to is not None:
            self.assume(unknown - equal_to, 0, 0)
        return unknown

    def without_differences(self, f: Polynomial) -> Polynomial:
        """Multiplied out, a difference would have a looser range than as one unknown."""
        if all(coefficient > 0 for _, coefficient in f.terms):
            return f
        if f not in self._differences:
            self._differences[f] = self.new(*self.range(f), f)
        return self._differences[f]

    def assume(
        self, f: Polynomial, least: int, most: int, unless: Polynomial | None = None
    ) -> None:
        self._pending.append((f, unless or Polynomial(), least, most))

    def expanded(self, f: Polynomial) -> Polynomial:
        whole = f.substituted(lambda number: self._unknowns[number].expansion)
        return Polynomial.of((self._without_repeated_bits(m), c) for m, c in whole.terms)

    def _without_repeated_bits(self, monomial: Monomial) -> Monomial:
        def is_bit(number: int) -> bool:
            return self._unknowns[number].least >= 0 and self._unknowns[number].most <= 1

        return tuple(x for i, x in enumerate(monomial) if x not in monomial[:i] or not is_bit(x))

    def range(self, f: Polynomial) -> tuple[int, int]:
        """From the ranges of its unknowns alone."""
        least = most = 0
        for monomial, coefficient in f.terms:
            ends = ((self._unknowns[x].least, self._unknowns[x].most) for x in monomial)
            corners = [coefficient * prod(corner) for corner in product(*ends)]
            least, most = least + min(corners), most + max(corners)
        return least, most

    def quotient(self, f: Polynomial, bits: int) -> Polynomial:
        """floor(f/2^bits). Once that is only the sign of f, further bits change nothing."""
        least, most = self.range(f)
        if least < 0:
            bits = min(bits, max(~least, most).bit_length())
        if not bits:
            return f
        whole = dict(f.terms).get((), 0) >> bits  # Without it, more quotients are the same.
        f -= whole << bits
        if (f, bits) not in self._quotients:
            q = self._quotients[f, bits] = self.new((least >> bits) - whole, (most >> bits) - whole)
            self.assume(f - q * 2**bits, 0, 2**bits - 1)
        return self._quotients[f, bits] + whole

    def bits(self, f: Polynomial, start: int, end: int) -> Polynomial:
        """Those bits of f in two's complement, as a number."""
        if (f, start, end) not in self._fields:
            field = self.quotient(f, start) - self.quotient(f, end) * 2 ** (end - start)
            least, most = self.range(field)
            if least < 0 or most >> end - start:
                field = self.new(max(least, 0), min(most, 2 ** (end - start) - 1), field)
            self._fields[f, start, end] = field
        return self._fields[f, start, end]

    def _for_z3(self, f: Polynomial) -> Any:
        for monomial, _ in f.terms:
            if monomial not in self._monomials:
                self._monomials[monomial] = z3.Int(str(monomial))
                alone = Polynomial(((monomial, 1),))
                self.assume(alone, *self.range(alone))
                if len(monomial) > 1:
                    self.assume(alone - self.expanded(alone), 0, 0)
        return z3.Sum([self._monomials[m] * c for m, c in f.terms] or [z3.IntVal(0)])

    def _is_impossible(self, event: Any) -> bool:
        while self._pending:
            f, unless, least, most = self._pending.pop()
            fact = z3.And(self._for_z3(f) >= least, self._for_z3(f) <= most)
            self._solver.add(z3.Or(fact, self._for_z3(unless) != 0) if unless else fact)
        return is_impossible(self._solver, event, most_work=self.most_work)

    def is_within(self, f: Polynomial, least: int, most: int) -> bool:
        low, high = self.range(f)
        return (low >= least or self._is_impossible(self._for_z3(f) < least)) and (
            high <= most or self._is_impossible(self._for_z3(f) > most)
        )

    def tighten(self, f: Polynomial) -> None:
        """If f is one unknown, finds the least power of two that it cannot reach."""
        if f.unknowns and f == Polynomial.unknown(f.unknowns[0]):
            unknown = self._unknowns[f.unknowns[0]]
            while unknown.most and self.is_within(f, unknown.least, unknown.most >> 1):
                unknown.most >>= 1

    def _only_value(self, number: int) -> int | None:
        f = Polynomial.unknown(number)
        unknown = self._unknowns[number]
        for value in (0, -1, 1):
            if unknown.least <= value <= unknown.most and self.is_within(f, value, value):
                self.assume(f, value, value)
                return value
        return None

    def is_multiple(self, f: Polynomial, modulus: int, inputs: int) -> bool:
        """Carries cancel from limb to limb. What is left are the dropped ones, which must be fixed.

        So many of the first unknowns are known not to be.
        """
        rest = self.expanded(f) % modulus
        for number in rest.unknowns:
            if number >= inputs and (value := self._only_value(number)) is not None:
                images = {number: Polynomial() + value}
                rest = rest.substituted(lambda x: images.get(x, Polynomial.unknown(x))) % modulus  # noqa: B023
        return not rest or self._is_impossible(self._for_z3(f) % modulus != 0)

    def __len__(self) -> int:
        return len(self._unknowns)
