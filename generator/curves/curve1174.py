"""Curve1174: x^2 + y^2 = 1 - 1174*x^2*y^2. Every formula is complete on it."""

from ..fields.prime_kernels import P1174
from ..kernel import kernel
from ..records import Bits
from . import edwards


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
    return p.double()


@kernel
def curve1174_add(p: Point, q: Extended, subtract: Bits) -> Point:
    """r = p + q on Curve1174, or p - q if bit 0 of subtract is set."""
    return p.add(q, 1174, subtract)


@kernel
def curve1174_add_entry(p: Point, q: Entry, subtract: Bits) -> Point:
    """r = p + q on Curve1174, or p - q if bit 0 of subtract is set."""
    return p.add_entry(q, subtract)
