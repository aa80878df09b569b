"""Curve1174: x^2 + y^2 = 1 - 1174*x^2*y^2. Every formula is complete on it."""

from .. import P1174, Bits, kernel
from . import edwards
from .edwards import negated


class Point(edwards.Point[P1174]):
    element = P1174


class Extended(edwards.Extended[P1174]):
    element = P1174


class Entry(edwards.Entry[P1174]):
    element = P1174


@kernel
def curve1174_extend(p: Point) -> Extended:
    """r = p, on Curve1174."""
    return Extended(*p.extended().elements())


@kernel
def curve1174_double(p: Point) -> Point:
    """r = 2p on Curve1174."""
    a = p.extended()
    xx, yy, zz = a.x.square(), a.y.square(), a.z.square()
    both, g = (a.x + a.y).square(), yy + xx
    return Point(both - g, zz + zz - g, g, yy - xx)


def _cross(x1: P1174, y1: P1174, x2: P1174, y2: P1174) -> tuple[P1174, P1174]:
    """x1*y2 + y1*x2 and y1*y2 - x1*x2."""
    xx, yy = x1 * x2, y1 * y2
    return (x1 + y1) * (x2 + y2) - (xx + yy), yy - xx


@kernel
def curve1174_add(p: Point, q: Extended, subtract: Bits) -> Point:
    """r = p + q on Curve1174, or p - q if bit 0 of subtract is set."""
    x, a = negated(q.x, subtract), p.extended()
    tt, zz = negated(a.t * q.t, subtract), a.z * q.z
    minus_dtt = tt.times(1174)
    e, h = _cross(a.x, a.y, x, q.y)
    return Point(e, zz + minus_dtt, zz - minus_dtt, h)


@kernel
def curve1174_add_entry(p: Point, q: Entry, subtract: Bits) -> Point:
    """r = p + q on Curve1174, or p - q if bit 0 of subtract is set."""
    x, a = negated(q.x, subtract), p.extended()
    e, h = _cross(a.x, a.y, x, q.y)
    dtt = negated(a.t * q.dxy, subtract)
    return Point(e, a.z - dtt, a.z + dtt, h)
