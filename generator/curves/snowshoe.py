"""Snowshoe: -u*x^2 + y^2 = 1 + 109*u*x^2*y^2. The formulas hold on the group of prime order."""

from dataclasses import dataclass

from ..fields.gaussian import Gaussian
from ..kernel import kernel
from ..model.snowshoe import D_OVER_U
from ..records import Bits, Compound
from . import edwards
from .edwards import negated, swapped


class Point(edwards.Point[Gaussian]):
    element = Gaussian


class Entry(edwards.Entry[Gaussian]):
    element = Gaussian


@dataclass(frozen=True)
class Addend(Compound[Gaussian]):
    """X, Y, d*T and Z of the point (X/Z, Y/Z), with T = X*Y/Z."""

    c_name = "snowshoe_addend"
    element = Gaussian
    x: Gaussian
    y: Gaussian
    dt: Gaussian
    z: Gaussian


@kernel
def snowshoe_prepare(p: Point) -> Addend:
    """r = p, ready to be added."""
    q = p.extended()
    return Addend(q.x, q.y, q.t.times(D_OVER_U).times_u(), q.z)


@kernel
def snowshoe_double(p: Point) -> Point:
    """r = 2p on Snowshoe, for any affine point p."""
    y, x, z = p.g * p.h, p.e * p.f, p.f * p.g
    xx, zz, both, yy = x.square(), z.square(), (x + y).square(), y.square()
    uxx = xx.times_u()
    g, h = yy - uxx, yy + uxx
    return Point(both - (xx + yy), zz.doubled() - g, g, h)


def _sum(p: Point, q: Entry, z: Gaussian | None, subtract: Bits) -> Point:
    qx = negated(q.x, subtract)
    y, x, t, zz = p.g * p.h, p.e * p.f, p.e * p.h, p.f * p.g
    xx, yy, both = x * qx, y * q.y, (x + y) * (qx + q.y)
    dtt, zz = t * q.dxy, zz * z if z else zz
    e, h = both - (xx + yy), yy + xx.times_u()
    return Point(e, *swapped(zz - dtt, zz + dtt, subtract), h)


@kernel
def snowshoe_add(p: Point, q: Addend, subtract: Bits) -> Point:
    """r = p + q on Snowshoe, or p - q if bit 0 of subtract is set. Both have odd order."""
    return _sum(p, Entry(q.x, q.y, q.dt), q.z, subtract)


@kernel
def snowshoe_add_entry(p: Point, q: Entry, subtract: Bits) -> Point:
    """r = p + q on Snowshoe, or p - q if bit 0 of subtract is set. Both have odd order."""
    return _sum(p, q, None, subtract)
