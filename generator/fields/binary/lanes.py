"""Lets a formula say which operations are independent, for a target with lanes to spare."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice, starmap
from operator import add, mul
from typing import Self

from ...ir.marks import landmark, operation, says
from ...ir.packing import LANE
from ...ir.program import Reg
from ...ir.records import Record, repeat
from ...ir.trace import Trace
from ...ir.values import Vec
from ...methods import Method
from .gf254 import F, product


def side_by_side(operation: Callable[..., F], *operands: tuple[F, ...]) -> list[F]:
    """The operation on each tuple. A target with lanes to spare gives each one its own."""
    if not operands[0][0].has_spare_lanes or len(operands) == 1:
        return list(starmap(operation, operands))
    lanes = operands[0][0].trace.target.multiplier_lanes
    together, rest = operands[:lanes], operands[lanes:]
    results = operation(*map(F.of_lanes, zip(*together, strict=True)))
    return [
        *map(results.lane, range(len(together))),
        *(side_by_side(operation, *rest) if rest else ()),
    ]


@operation("sums of products in GF(2^254)")
def sums_of_products(*sums: Sequence[tuple[F, F]]) -> list[F]:
    """Side by side if there are lanes; else with one reduction for each sum."""
    if not sums[0][0][0].has_spare_lanes:
        return [reduce(add, starmap(product, terms)).reduce() for terms in sums]
    results = iter(side_by_side(mul, *(pair for terms in sums for pair in terms)))
    return [reduce(add, islice(results, len(terms))) for terms in sums]


def on_both(operation: Callable[[F], F], a: F, b: F) -> tuple[F, F]:
    """For an operation that needs no multiplier, so that any wide register has lanes for it."""
    if a.first.lanes > 1 or a.trace.target.register_bytes == LANE:
        return operation(a), operation(b)
    results = operation(F.of_lanes([a, b]))
    return results.lane(0), results.lane(1)


@dataclass(frozen=True)
class Both(Record):
    """Two elements that go through the same products and squares.

    With lanes to spare they stay in one register, since moving between lanes is slow.
    """

    held: tuple[F, ...]

    def vectors(self) -> list[Vec]:
        return [vector for element in self.held for vector in element.vectors()]

    def rebuilt(self, trace: Trace, supply: Iterator[Reg]) -> Self:
        return type(self)(tuple(element.rebuilt(trace, supply) for element in self.held))

    @staticmethod
    def of(first: F, second: F) -> Both:
        return Both((F.of_lanes([first, second]),) if first.has_spare_lanes else (first, second))

    @property
    def first(self) -> F:
        return self.held[0].lane(0) if len(self.held) == 1 else self.held[0]

    @property
    @says("take the second of two elements that lie side by side")
    def second(self) -> F:
        return self.held[0].lane(1) if len(self.held) == 1 else self.held[1]

    def __mul__(self, other: Both) -> Both:
        return Both(tuple(map(mul, self.held, other.held)))

    def square(self) -> Both:
        if len(self.held) == 1:
            return Both((self.held[0].square(),))
        return Both(on_both(F.square, *self.held))

    def plus_first(self, term: F) -> Both:
        first, *second = self.held
        return Both((first + (term if second else term.beside_zero(first.by_words)), *second))

    def with_second(self, second: F) -> Both:
        if len(self.held) == 2:
            return Both((self.held[0], second))
        return Both((self.held[0].with_lane(second),))


@landmark
def iterated(
    step: Callable[[Both, Both], tuple[Both, Both]], times: int, left: Both, right: Both
) -> tuple[Both, Both]:
    """A loop spares the micro-op cache. Written out, each step can overlap the next."""
    if times > 1 and left.trace.target.prefers(Method.DOUBLINGS_IN_A_LOOP):
        return repeat(times, (left, right), lambda state: step(*state))
    for _ in range(times):
        left, right = step(left, right)
    return left, right
