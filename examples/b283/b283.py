"""The group law of NIST's curve B-283, y^2 + x*y = x^3 + x^2 + b, in lambda coordinates."""

from dataclasses import dataclass

from gharial import BinaryElement, Record, Steps, for_each, kernel, repeat, select


class F(BinaryElement, modulus="z^283 + z^12 + z^7 + z^5 + 1"):
    pass


A = 1


@dataclass(frozen=True)
class Point(Record):
    """A point of odd order as x and lambda = x + y/x. The identity is all zeros."""

    x: F
    lam: F


def identity(like: F) -> Point:
    return Point(like.constant(0), like.constant(0))


def doubled(p: Point) -> Point:
    x = p.lam.square() + p.lam + A
    twice = Point(x, p.x.square() / x + p.lam.square() + A + 1)
    return select(p.x.is_zero(), p, twice)


@kernel
def b283_double(p: Point, times: Steps) -> Point:
    """r = 2^times * p."""
    return repeat(times, (p,), lambda state: (doubled(state[0]),))[0]


@kernel
def b283_add(p: Point, q: Point) -> Point:
    """r = p + q, for any two points. The chord and the tangent share one inversion."""
    same_x, slope = (p.x + q.x).is_zero(), p.lam + q.lam
    gap, tangent_x = (p.x + q.x).square(), p.lam.square() + p.lam + A
    inverse = select(same_x, tangent_x, slope * gap).invert()

    c = q.x * slope
    chord = Point(p.x * c * slope * inverse, (c + gap).square() * inverse + p.lam + 1)
    tangent = Point(tangent_x, p.x.square() * inverse + p.lam.square() + A + 1)
    total = select(same_x, select(slope.is_zero(), tangent, identity(p.x)), chord)
    return select(p.x.is_zero(), q, select(q.x.is_zero(), p, total))


b283_add_each = for_each(b283_add)
