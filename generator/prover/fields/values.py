"""Numerals, which are bits that stand for an element of a field, and algebra on what they mean."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import count
from typing import Any, Generic, Protocol, Self, TypeVar

from ..terms import TRUE, Term
from .binary import Binary

TRINOMIAL = Binary(1 << 127 | 1 << 63 | 1)
MERSENNE = 2**127 - 1


class Kind(Enum):
    POLYNOMIAL = auto()  # in z over GF(2)
    PARITY = auto()  # 1 if an odd number of its bits is set; a condition has a single bit
    UNSIGNED = auto()
    SIGNED = auto()  # each limb is in two's complement


@dataclass(frozen=True)
class Numeral:
    kind: Kind
    limbs: tuple[Term, ...]
    starts: tuple[int, ...] = ()
    """Limb i counts 2^starts[i] times."""
    most: tuple[int, ...] = field(default=(), compare=False)
    """What is claimed of the size of each limb or, if there is only one number, of the whole."""

    @property
    def is_constant(self) -> bool:
        return all(limb.is_constant for limb in self.limbs)

    def placed(self) -> list[tuple[int, Term]]:
        """Each limb with its first bit. Without starts, they are words that follow one another."""
        return list(zip(self.starts or count(0, 64), self.limbs, strict=False))

    def with_limbs(self, limbs: list[Term]) -> Numeral:
        return replace(self, limbs=tuple(limbs))


def sources(term: Term) -> Iterator[Term]:
    """The terms whose bits it only moves or copies, or the one bit that it negates."""
    if term.op in ("slice", "concat", "fill") or (term.op == "xor" and term.args[1] is TRUE):
        for arg in term.args:
            yield from sources(arg)
    elif not term.is_constant:
        yield term


@dataclass(frozen=True)
class Value:
    """An element of a field, as an expression. A condition is the element 0 or 1.

    Besides `numeral`, `plain`, `constant`, `+`, `-` and `*`, there are `inverse`, with 1/0 = 0,
    `is_zero` and `is_non_square`; and in a binary field `frobenius`, `trace` and `half_trace`.
    An `entry` has the bits of an index, as many as its detail says, and then the entries.
    """

    op: str
    args: tuple[Value, ...] = ()
    detail: Any = None

    def _with(self, op: str, other: Value | int) -> Value:
        if not isinstance(other, Value | int):
            return NotImplemented
        return Value(op, (self, lifted(other)))

    def __add__(self, other: Value | int) -> Value:
        return self._with("+", other)

    def __sub__(self, other: Value | int) -> Value:
        return self._with("-", other)

    def __mul__(self, other: Value | int) -> Value:
        return self._with("*", other)

    def __neg__(self) -> Value:
        return lifted(0) - self

    def frobenius(self, times: int) -> Value:
        """To the power 2^times."""
        return Value("frobenius", (self,), times)

    def trace(self) -> Value:
        return Value("trace", (self,))

    def half_trace(self) -> Value:
        """The sum of its powers 4^i, for i up to half the degree."""
        return Value("half_trace", (self,))

    def is_zero(self) -> Value:
        return Value("is_zero", (self,))

    def nodes(self) -> Iterator[Value]:
        yield self
        for arg in self.args:
            yield from arg.nodes()

    def numerals(self) -> list[Numeral]:
        return [node.detail for node in self.nodes() if node.op == "numeral"]

    def map(self, function: Callable[[Numeral], Any]) -> Value:
        if isinstance(self.detail, Numeral):
            return Value(self.op, (), function(self.detail))
        return Value(self.op, tuple(arg.map(function) for arg in self.args), self.detail)


def lifted(x: Value | Numeral | int) -> Value:
    if isinstance(x, Value):
        return x
    return Value("constant" if isinstance(x, int) else "numeral", (), x)


def condition(bit: Term) -> Value:
    return lifted(Numeral(Kind.PARITY, (bit,)))


def plain(bit: Term) -> Value:
    """A condition on raw input, which a proof must look into and not take as given."""
    return Value("plain", (), Numeral(Kind.PARITY, (bit,)))


class Ring(Protocol):
    def __add__(self, other: Any, /) -> Self: ...
    def __sub__(self, other: Any, /) -> Self: ...
    def __mul__(self, other: Any, /) -> Self: ...


R = TypeVar("R", bound=Ring)


def choice(bit: Any, if_set: R, otherwise: R) -> R:
    change: R = (if_set - otherwise) * bit
    return otherwise + change


@dataclass(frozen=True)
class Complex(Generic[R]):
    """real + imaginary*i, with i^2 = -1."""

    real: R
    imaginary: R

    def parts(self) -> tuple[R, R]:
        return self.real, self.imaginary

    def __add__(self, other: Complex[R]) -> Complex[R]:
        return Complex(self.real + other.real, self.imaginary + other.imaginary)

    def __sub__(self, other: Complex[R]) -> Complex[R]:
        return Complex(self.real - other.real, self.imaginary - other.imaginary)

    def __mul__(self, other: Complex[Any] | R | int) -> Complex[R]:
        if not isinstance(other, Complex):
            return Complex(self.real * other, self.imaginary * other)
        (a, b), (c, d) = self.parts(), other.parts()
        return Complex(a * c - b * d, a * d + b * c)


@dataclass(frozen=True)
class Quadratic:
    """x0 + x1*u in GF(2^254), with u^2 = u + 1. An operand may be anything with an x0 and an x1."""

    x0: Value
    x1: Value

    def parts(self) -> tuple[Value, Value]:
        return self.x0, self.x1

    def __add__(self, other: Any) -> Quadratic:
        if isinstance(other, Value | int):
            return Quadratic(self.x0 + other, self.x1)
        return Quadratic(self.x0 + other.x0, self.x1 + other.x1)

    def __mul__(self, other: Any) -> Quadratic:
        if isinstance(other, Value | int):
            return Quadratic(self.x0 * other, self.x1 * other)
        high = self.x1 * other.x1
        return Quadratic(self.x0 * other.x0 + high, self.x0 * other.x1 + self.x1 * other.x0 + high)

    __sub__ = __radd__ = __add__
    __rmul__ = __mul__

    def square(self) -> Quadratic:
        return Quadratic((self.x0 + self.x1).frobenius(1), self.x1.frobenius(1))

    def conjugate(self) -> Quadratic:
        return Quadratic(self.x0 + self.x1, self.x1)

    def trace(self) -> Value:
        """To GF(2). The trace to GF(2^127) is x1."""
        return self.x1.trace()

    def half_trace(self) -> Quadratic:
        """The s with s^2 + s = self + Tr(self)*u, and whose x0 has the trace 0."""

        def root(a: Value) -> Value:
            return a.half_trace() + a.half_trace().trace()

        s1 = root(self.x1) + self.x0.trace()
        return Quadratic(root(self.x0 + s1.frobenius(1)), s1)
