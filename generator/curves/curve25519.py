"""Additions on edwards25519, the Edwards form of Curve25519."""

from collections.abc import Callable

from .. import P25519, Bits, Each, kernel
from ..arith.natural import Carry
from ..fields.pseudo_mersenne.conditions import Conditions
from ..model.prime_curves import CURVE25519
from . import edwards
from .edwards import swapped

TWO_D = 2 * CURVE25519.curve.d % CURVE25519.curve.p


class Point(edwards.Point[P25519]):
    element = P25519


class Entry(edwards.Entry[P25519]):
    element = P25519


def _add_entry(p: Point, q: Entry, subtract: Callable[[], Carry]) -> Point:
    a = p.extended()
    qx, qy = swapped(q.x, q.y, subtract())
    minus, plus, dtt = (a.y - a.x) * qx, (a.y + a.x) * qy, a.t * q.dxy
    e, h = plus - minus, plus + minus
    f, g = a.z - dtt, a.z + dtt
    return Point(e, *swapped(f, g, subtract()), h)


@kernel
def curve25519_add_entry(p: Point, q: Entry, subtract: Bits) -> Point:
    """r = p + q on edwards25519, or p - q if bit 0 of subtract is set. It is complete."""
    return _add_entry(p, q, lambda: Carry.of_bit(subtract, 0))


@kernel
def curve25519_add_entry_each(
    p: Each[Point], q: Each[Entry], subtract: Each[Conditions]
) -> Each[Point]:
    """r[i] = p[i] + q[i] on edwards25519, or p[i] - q[i] if the top bit of subtract[i] is set."""
    return _add_entry(p, q, subtract.first)


@kernel
def curve25519_add_each(p: Each[Point], q: Each[Point]) -> Each[Point]:
    """r[i] = p[i] + q[i] on edwards25519. It is complete."""
    a, b = p.extended(), q.extended()
    minus, plus = (a.y - a.x) * (b.y - b.x), (a.y + a.x) * (b.y + b.x)
    dtt, zz = a.t * b.t * a.t.constant(TWO_D), a.z * (b.z + b.z)
    return Point(plus - minus, zz - dtt, zz + dtt, plus + minus)
