"""Rational functions on curves, computed by FLINT. An identity between them holds at every point.

An element of a quadratic extension and its conjugate are two separate variables, so a formula of
the extension comes out free of conjugates, though the kernel computes with the two parts.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flint import fmpz_mod_mpoly_ctx

from ..fields.binary import Binary
from ..fields.values import MERSENNE, Numeral, Value
from ..refusal import RefusalError, require
from .evaluation import Evaluation, Invocation, elements


@dataclass(frozen=True, eq=False)
class Function:
    field: FunctionField
    numerator: Any
    denominator: Any

    def _new(self, numerator: Any, denominator: Any) -> Function:
        """A denominator is not reduced, so that it keeps its factors."""
        return Function(self.field, self.field.reduced(numerator), denominator)

    def __add__(self, other: Function | int) -> Function:
        b = self.field.lifted(other)
        if self.denominator == b.denominator:
            return Function(self.field, self.numerator + b.numerator, self.denominator)
        common = self.denominator.gcd(b.denominator)
        ours, theirs = self.denominator / common, b.denominator / common
        return self._new(self.numerator * theirs + b.numerator * ours, self.denominator * theirs)

    def __mul__(self, other: Function | int) -> Function:
        b = self.field.lifted(other)
        return self._new(self.numerator * b.numerator, self.denominator * b.denominator)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Function:
        return Function(self.field, -self.numerator, self.denominator)

    def __sub__(self, other: Function | int) -> Function:
        return self + -self.field.lifted(other)

    def __rsub__(self, other: int) -> Function:
        return -self + other

    def __truediv__(self, other: Function | int) -> Function:
        b = self.field.lifted(other)
        require(b, "it divides by 0")
        return self * Function(self.field, b.denominator, b.numerator)

    def __rtruediv__(self, other: int) -> Function:
        return self.field.lifted(other) / self

    def __pow__(self, exponent: int) -> Function:
        return self._new(self.numerator**exponent, self.denominator**exponent)

    def __bool__(self) -> bool:
        return not self.field.reduced(self.numerator).is_zero()

    def without_denominator(self) -> Function:
        """Its numerator in lowest terms."""
        numerator = self.numerator / self.numerator.gcd(self.denominator)
        return Function(self.field, numerator, numerator**0)

    def composed(self, images: Sequence[Any]) -> Function:
        return self._new(self.numerator.compose(*images), self.denominator.compose(*images))


class FunctionField:
    """The first variables are the first to be eliminated. In a binary field, an integer is a
    polynomial in z."""

    def __init__(self, modulus: int, names: str) -> None:
        self._is_binary, self._names = isinstance(modulus, Binary), names.split()
        self._characteristic = 2 if self._is_binary else modulus
        every = (*self._names, *(f"{name}_conjugate" for name in self._names), "root", "z")
        self._ring = fmpz_mod_mpoly_ctx.get(every, modulus=self._characteristic, ordering="lex")
        *unknowns, root, self._z = self._ring.gens()
        self._one, count = self._ring.constant(1), len(self._names)
        self._relations = [root * root + root + 1, self._in_z(modulus)] if self._is_binary else []
        if modulus == MERSENNE:
            self._relations.append(root * root + 1)
        self.variables = [Function(self, x, self._one) for x in unknowns[:count]]
        self.root = Function(self, root, self._one)
        """u or i."""
        other_root = root + 1 if self._is_binary else -root
        self._conjugates = [*unknowns[count:], *unknowns[:count], other_root, self._z]
        self._facts: list[tuple[str, list[Function], list[Function]]] = []
        self._free: dict[str, list[Function]] = {}

    def _in_z(self, number: int) -> Any:
        return sum((self._z**i for i in range(number.bit_length()) if number >> i & 1), 0 * self._z)

    def constant(self, number: int) -> Function:
        value = (
            self._in_z(number)
            if self._is_binary
            else self._ring.constant(number % self._characteristic)
        )
        return Function(self, self.reduced(value), self._one)

    @property
    def half(self) -> Function:
        return self.constant(self._characteristic // 2 + 1)

    def exact_quotient(self, f: Function, number: int) -> Function:
        """f/number, with no new denominator if it divides."""
        quotient, rest = divmod(f.numerator, self.constant(number).numerator)
        return Function(self, quotient, f.denominator) if rest.is_zero() else f / number

    def lifted(self, x: Function | int) -> Function:
        return self.constant(x) if isinstance(x, int) else x

    def reduced(self, polynomial: Any) -> Any:
        while True:
            before = polynomial
            for relation in self._relations[::-1]:
                polynomial %= relation
            if polynomial == before:
                return polynomial

    def vanishes(self, *functions: Function) -> None:
        """From now on. For `reduced` to be unique, no leading monomials may share a variable."""
        self._relations += [g.numerator for f in functions for g in (f, self.conjugate(f))]

    def conjugate(self, f: Function) -> Function:
        return f.composed(self._conjugates)

    def at(self, f: Function, values: dict[Function, int]) -> Function:
        fixed = {str(x.numerator): self.constant(value).numerator for x, value in values.items()}
        value = f.composed([fixed.get(str(x), x) for x in self._ring.gens()])
        require(not self.reduced(value.denominator).is_zero(), "it divides by 0")
        return value

    def is_unit(self, f: Function) -> bool:
        """Whether it is a nonzero constant times a product of variables."""
        return all(
            len({m[:-2] for m in part.monoms()}) == 1 for part in (f.numerator, f.denominator)
        )

    def parts(self, f: Function) -> tuple[Function, Function]:
        """x0 and x1 of f = x0 + x1*root."""
        scale = self.constant(1) if self._is_binary else self.root * (self._characteristic // 2)
        x1 = (f - self.conjugate(f)) * scale
        return f - x1 * self.root, x1

    def settle(self, op: str, operands: Sequence[Function], *results: Function | int) -> None:
        """Says what a test or a named part gives on these operands, in the case at hand."""
        self._facts.append((op, list(operands), list(map(self.lifted, results))))

    def settle_freely(self, op: str, variables: Sequence[Function]) -> None:
        """Each such test that is not settled gets the next of these variables."""
        self._free[op] = list(variables)

    def all_parts(self, *functions: Function) -> list[Function]:
        return [part for f in functions for part in self.parts(f)]

    def apply(self, value: Value, *operands: Function) -> Function:
        f = operands[0]
        for op, known, results in self._facts:
            is_like = op == value.op or op == f"{value.op} {value.detail}"
            if is_like and not any(a - b for a, b in zip(known, operands, strict=True)):
                return results[value.detail if len(results) > 1 else 0]
        if self._free.get(value.op):
            return self._free[value.op].pop()
        if value.op == "inverse":
            return 1 / f if f else f
        if value.op == "frobenius":
            return Function(
                self, *(self._inflated(x, value.detail) for x in (f.numerator, f.denominator))
            )
        require(
            value.op == "is_zero" and (not f or self._is_constant(f)),
            f"its statement does not settle a {value.op}",
        )
        return self.constant(not f)

    def _is_constant(self, f: Function) -> bool:
        return not any(d for part in (f.numerator, f.denominator) for d in part.degrees()[:-2])

    def _inflated(self, polynomial: Any, times: int) -> Any:
        monomials = (tuple(int(e) << times for e in m) for m in polynomial.monoms())
        return self.reduced(self._ring.from_dict(dict.fromkeys(monomials, 1)))

    def of_input(self, _: Numeral) -> Function:
        raise RefusalError("a formula uses more than its operands")

    def run(self, call: Invocation, *operands: Function | int) -> list[Function]:
        """The elements of its result, for these elements of its operands."""
        pairs: list[tuple[Value, Function]] = []
        for element, f in zip(elements(call.operands), map(self.lifted, operands), strict=True):
            if isinstance(element, Value):
                pairs.append((element, f))
            else:
                pairs += zip(element.parts(), self.parts(f), strict=True)
        given = {value.detail: f for value, f in pairs}
        require(len(given) == len(pairs), "two operands of a formula are the same")
        evaluate = Evaluation(call.program, self, given)
        return [
            evaluate(x)
            if isinstance(x, Value)
            else evaluate(x.parts()[0]) + self.root * evaluate(x.parts()[1])
            for x in elements(call.result)
        ]


def require_equal(found: Sequence[Function], wanted: Sequence[Function | int], what: str) -> None:
    require(not any(a - b for a, b in zip(found, wanted, strict=True)), f"its result is not {what}")
