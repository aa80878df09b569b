"""The addition law of a*x^2 + y^2 = 1 + d*x^2*y^2, against each layout of a point."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from ...model.edwards_curve import Curve
from ..refusal import require
from .evaluation import Invocation, Statement, with_condition
from .functions import Function, FunctionField, require_equal


@dataclass(frozen=True)
class Point:
    """(x, y), with two scales that are never 0. Each method is a layout."""

    x: Function
    y: Function
    s: Function
    t: Function
    a: Function
    d: Function

    def completed(self) -> list[Function]:
        return [self.x * self.s, self.t, self.s, self.y * self.t]

    def extended(self) -> list[Function]:
        return [c * self.s * self.t for c in (self.x, self.y, self.x * self.y, 1)]

    def lanes(self) -> list[Function]:
        x, y, t, z = self.extended()
        return [x, y, z, t]

    def addend(self) -> list[Function]:
        x, y, t, z = self.extended()
        return [y - x, y + x, 2 * z, 2 * self.d * t]

    def entry(self) -> list[Function]:
        x, y, half = self.x, self.y, self.x.field.half
        return [*((x, y) if self.a + 1 else ((y - x) * half, (y + x) * half)), self.d * x * y]


Layout = Callable[[Point], list[Function]]


def _points(curve: Curve[Any]) -> tuple[FunctionField, Point, Point]:
    field = FunctionField(curve.p, "x1 y1 s1 t1 x2 y2 s2 t2")
    a, d, over_d = (
        field.constant(c.real) + field.root * c.imag
        for c in (curve.a, curve.d, curve.divide(1, curve.d))
    )
    p, q = (Point(x, y, s, t, a, d) for x, y, s, t in (field.variables[:4], field.variables[4:]))
    field.vanishes(*((a * r.x**2 + r.y**2 - 1) * over_d - r.x**2 * r.y**2 for r in (p, q)))
    return field, p, q


def _require_point(found: list[Function], layout: Layout, wanted: Point, *operands: Point) -> None:
    """The scales of the wanted point are the law's denominators. The result's may differ from
    them only by units, so they vanish nowhere else."""
    field = wanted.x.field
    at_identity = {c: n for p in operands for c, n in ((p.x, 0), (p.y, 1))}
    exact = layout(wanted)
    # A completed point has a scale for x and one for y. Any other has only that of Z.
    only_z = (0, 1, 2, 3) if layout is Point.extended else (0, 1, 3, 2)
    for group in [(0, 2), (3, 1)] if layout is Point.completed else [only_z]:
        unit = field.at(found[group[-1]], at_identity) / field.at(exact[group[-1]], at_identity)
        require(unit and field.is_unit(unit), "a denominator of its result may be 0")
        require_equal(
            [found[i] for i in group], [exact[i] * unit for i in group], "the right point"
        )


def _sum(p: Point, q: Point, sign: int = 1) -> Point:
    x2 = q.x * sign
    m = p.d * p.x * x2 * p.y * q.y
    x, y = (p.x * q.y + p.y * x2) / (1 + m), (p.y * q.y - p.a * p.x * x2) / (1 - m)
    return Point(x, y, 1 + m, 1 - m, p.a, p.d)


def conversion(curve: Curve[Any], before: Layout, after: Layout) -> Statement:
    def statement(call: Invocation) -> None:
        field, p, _ = _points(curve)
        _require_point(field.run(call, *before(p)), after, p, p)

    return statement


def doubling(curve: Curve[Any], layout: Layout) -> Statement:
    def statement(call: Invocation) -> None:
        field, p, _ = _points(curve)
        _require_point(field.run(call, *layout(p)), layout, _sum(p, p), p)

    return statement


def addition(
    curve: Curve[Any], first: Layout, second: Layout, subtract_bit: int | None = None
) -> Statement:
    """That bit of a third operand asks for the difference."""

    def statement(call: Invocation) -> None:
        field, p, q = _points(curve)
        for bits in product((0, 1), repeat=subtract_bit is not None):
            asked = call if subtract_bit is None else with_condition(call, subtract_bit)
            found = field.run(asked, *first(p), *second(q), *bits)
            _require_point(found, first, _sum(p, q, 1 - 2 * sum(bits)), p, q)

    return statement
