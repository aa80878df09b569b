"""The group law of GLS254, in lambda-affine coordinates and in Pornin's extended ones."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from typing import TypeVar

from ...model.gls254 import CURVE
from ..fields.values import TRINOMIAL, Ring
from .evaluation import Invocation, Statement, with_condition
from .functions import Function, FunctionField, require_equal
from .weierstrass import Point, chord, tangent

# Lambda-affine coordinates. The twin of x is sqrt(b)/x, the x of P + T.

Twins = tuple[Function, Function, Function]
SQRT_B = CURVE.torsion.y.x0


def two_points(more: str = "") -> tuple[FunctionField, Twins, Twins]:
    field = FunctionField(TRINOMIAL, f"l1 l2 x1 x2 w1 w2 {more}")
    l1, l2, x1, x2, w1, w2 = field.variables[:6]
    for x, lam, twin in (x1, l1, w1), (x2, l2, w2):
        field.vanishes(lam**2 + lam + field.root + x**2 + twin**2, x * twin + SQRT_B)
    return field, (x1, l1, w1), (x2, l2, w2)


def from_lambda(x: Function, lam: Function, *_: Function) -> Point:
    return Point(x, (lam + x) * x)


def to_lambda(p: Point) -> list[Function]:
    return [p.x, p.x + p.y / p.x]


def settle_trace(f: Function, trace: Function | int) -> None:
    """The trace from GF(2^254) to GF(2^127) is x1."""
    f.field.settle("trace", f.field.parts(f)[1:], trace)


def is_not_zero(f: Function, first: Function, second: Function) -> None:
    """The two variables say whether each of its parts is 0."""
    for part, is_zero in zip(f.field.parts(f), (first, second), strict=True):
        f.field.settle("is_zero", [part], is_zero)
    f.field.vanishes(first * second)


def plus_torsion(p: Twins) -> Twins:
    return p[2], p[1] + 1, p[0]


def torsion_sum(bit: int) -> Statement:
    """That bit of the third operand asks for it."""

    def statement(call: Invocation) -> None:
        field, p, _ = two_points()
        total = chord(from_lambda(*p), Point(field.constant(0), field.constant(SQRT_B)))
        require_equal(to_lambda(total), plus_torsion(p)[:2], "p + T")
        for asked, wanted in enumerate((p, plus_torsion(p))):
            found = field.run(with_condition(call, bit), *p[:2], 1 / p[0], asked)
            require_equal(found, wanted, "the point or its twin")

    return statement


def affine_sum(call: Invocation) -> None:
    field, p, q = two_points()
    found = field.run(call, *p[:2], *q[:2])
    require_equal(found, to_lambda(chord(from_lambda(*p), from_lambda(*q))), "the sum")


def cleared_sums(more: str = "") -> Iterator[tuple[FunctionField, Twins, Twins, list[Function]]]:
    """Each case of p and q, with clear(p + q), which is zeros for the identity.

    If the traces of the two x differ, p gives way to p + T. The sum is then in the group.
    """
    for traces, case in product(product((0, 1), repeat=2), ("chord", "tangent", "identity")):
        field, p, q = two_points(f"a b c d {more}")
        moved = plus_torsion(p) if traces[0] != traces[1] else p
        a, b, *either = field.variables[6:10]
        if case == "chord":
            is_not_zero(moved[0] + q[0], a, b)
            for part, is_zero in zip(field.parts(moved[1] + q[1]), either, strict=True):
                field.settle("is_zero", [part], is_zero)
            total = to_lambda(chord(from_lambda(*moved), from_lambda(*q)))
        else:
            q = moved[0], moved[1] + 1 if case == "identity" else moved[1], moved[2]
            total = to_lambda(tangent(from_lambda(*q))) if case == "tangent" else [a * 0, a * 0]
        settle_trace(p[0], traces[0])
        settle_trace(q[0], traces[1])
        yield field, p, q, total


def cleared_sum(call: Invocation) -> None:
    """As a fraction."""
    for field, p, q, total in cleared_sums():
        d, n, s, o = field.run(call, *p, *q)
        require_equal([n / d, s**2 / d + o] if d else [d, o], total, "the sum")


def equation(call: Invocation) -> None:
    field = FunctionField(TRINOMIAL, "x l")
    x, y = from_lambda(*field.variables)
    wanted = y**2 + x * y + x**3 + field.root * x**2 + CURVE.b
    require_equal(field.run(call, *field.variables), [wanted], "the curve's equation")


def resolution(call: Invocation) -> None:
    field = FunctionField(TRINOMIAL, "d n s o")
    d, n, s, o = field.variables
    require_equal(field.run(call, d, n, s, o, 1 / d), [n / d, s**2 / d + o], "that point")


# Extended coordinates hold R = P + N on y^2 + xy = x^3 + u*x^2 + b^2*x, where N = (0, 0).


def _extended_points() -> tuple[FunctionField, list[Point], list[Function]]:
    """Their variables are x/b and y/b, so that no layout needs a fraction. Each has a scale."""
    field = FunctionField(TRINOMIAL, "y1 y2 x1 x2 z1 z2")
    y1, y2, x1, x2, *scales = field.variables
    pairs, b = ((x1, y1), (x2, y2)), CURVE.b
    field.vanishes(*(y**2 + x * y + x**3 * b + field.root * x**2 + x * b for x, y in pairs))
    p, q = (Point(x * b, y * b) for x, y in pairs)
    require_equal(plus_n(p), chord(p, Point(x1 * 0, x1 * 0)), "p + N")
    return field, [p, q], scales


def _over_b(f: Function) -> Function:
    return f.field.exact_quotient(f, CURVE.b)


def extended(p: Point, z: Function) -> list[Function]:
    b = z.field.constant(CURVE.b)
    s = p.y + p.x**2 + z.field.root * p.x + b**2
    return [_over_b(p.x) * z, _over_b(s) * z**2, z, _over_b(p.x) * z**2]


def plus_n(p: Point) -> Point:
    """What the chord through N gives, in a form that stays small."""
    ratio = p.x.field.constant(CURVE.b) ** 2 / p.x
    return Point(ratio, ratio * (1 + p.y / p.x))


def _half_doubled(p: Point, k: Function) -> list[Function]:
    """What passes from one doubling to the next, for a point whose Z^2 is k."""
    b = k.field.constant(CURVE.b)
    y, d, t = (p.y + b**2) * k, (p.x + b) ** 2 * k, p.x * k
    return [y, d**2, y + d + t, t**2]


def twice(p: Point) -> Point:
    return tangent(p, p.x.field.constant(CURVE.b) ** 2)


def _require_sum(found: list[Function], p: Point, q: Point, scale: Function) -> None:
    """Z is 0 only if x1*x2 = b^2. Then Q + N would be P or -P, but it lies in the other coset."""
    z = (_over_b(p.x) * _over_b(q.x) + 1) ** 2 * scale**2 * CURVE.b
    require_equal(found, extended(plus_n(chord(p, q)), z), "the sum")


def extended_sum(call: Invocation) -> None:
    field, (p, q), (z1, z2) = _extended_points()
    _require_sum(field.run(call, *extended(p, z1), *extended(q, z2)), p, q, z1 * z2)


def sum_of_entries(call: Invocation) -> None:
    field, (p, q), _ = _extended_points()
    one = field.constant(1)
    _require_sum(field.run(call, *extended(p, one)[:2], *extended(q, one)[:2]), p, q, one)


def sum_with_entry(call: Invocation) -> None:
    field, (p, q), (z, _) = _extended_points()
    _require_sum(field.run(call, *extended(p, z), *extended(q, field.constant(1))[:2]), p, q, z)


def unscaled_sum(call: Invocation) -> None:
    """Its second point has an S and a T that are b times too small."""
    field, (p, q), (z1, z2) = _extended_points()
    x, s, z, t = extended(q, z2 * CURVE.b)
    found = field.run(call, *extended(p, z1), x, _over_b(s), z, _over_b(t))
    z = (_over_b(p.x) * _over_b(q.x) + 1) ** 2 * (z1 * z2 * CURVE.b) ** 2
    require_equal(found, extended(plus_n(chord(p, q)), z), "the sum")


def first_doubling(call: Invocation) -> None:
    field, (p, _), (z, _) = _extended_points()
    found = field.run(call, *extended(p, z))
    require_equal(found, _half_doubled(p, z**2 / CURVE.b), "the start of a doubling")


def next_doubling(call: Invocation) -> None:
    field, (p, _), (k, _) = _extended_points()
    found = field.run(call, *_half_doubled(p, k))
    require_equal(found, _half_doubled(twice(p), (p.x * k) ** 4), "twice the point")


def last_doubling(call: Invocation) -> None:
    """Z is 0 only if x = b, which would be a point of order 4."""
    field, (p, _), (k, _) = _extended_points()
    found = field.run(call, *_half_doubled(p, k))
    z = ((p.x + CURVE.b) ** 2 * k) ** 2
    require_equal(found, extended(plus_n(twice(p)), z), "twice the point")


def _image(p: Twins) -> Point:
    """Fourth powers map GLS254 onto the other curve."""
    x, y = from_lambda(*p)
    return plus_n(Point(x**4, y**4 + x.field.constant(CURVE.b) ** 2))


def identity(z: Function) -> list[Function]:
    return extended(Point(z * 0, z * 0), z)


def extension(call: Invocation) -> None:
    field, p, _ = two_points("a b")
    is_not_zero(p[0], *field.variables[-2:])
    require_equal(field.run(call, *p[:2]), extended(_image(p), p[0] ** 4), "the same point")
    require_equal(field.run(call, 0, 0), identity(field.constant(1)), "the identity")


def retraction(call: Invocation) -> None:
    field, p, _ = two_points("a b z1")
    *tests, z = field.variables[-3:]
    point = extended(_image(p), z)
    is_not_zero(point[3], *tests)
    for part in (*field.all_parts(*p[:2]), z * 0):
        field.settle("frobenius 125", [part**4], part)
    require_equal(field.run(call, *point, 1 / point[3]), p[:2], "the same point")
    require_equal(field.run(call, *identity(z), 0), [0, 0], "the identity")


def normalization(call: Invocation) -> None:
    field, (p, q), (z1, z2) = _extended_points()
    found = field.run(call, *extended(p, z1), *extended(q, z2), 1 / (z1 * z2))
    require_equal(found, extended(p, field.constant(1))[:2], "the same point")


_Part = TypeVar("_Part", bound=Ring)


def units(p: Sequence[_Part]) -> list[list[_Part]]:
    """p, psi(p), -p and -psi(p), from both parts of each coordinate. An entry's T is its X."""

    def psi(q: Sequence[_Part]) -> list[_Part]:
        image = [part for x0, x1 in zip(q[::2], q[1::2], strict=True) for part in (x0 + x1, x1)]
        t0, t1 = image[6:] or image[:2]
        image[2:4] = image[2] + t0 + t1, image[3] + t0  # S gains (u + 1)*T.
        return image

    return list(accumulate(range(3), lambda q, _: psi(q), initial=list(p)))


@cache
def check_units() -> None:
    field, (p, _), (z, _) = _extended_points()
    x, y = map(field.conjugate, p)
    _, turned, negative, _ = units(field.all_parts(*extended(p, z)))
    require_equal(
        turned, field.all_parts(*extended(Point(x, y + field.root * x), field.conjugate(z))), "psi"
    )
    require_equal(negative, field.all_parts(*extended(Point(p.x, p.y + p.x), z)), "the negative")
