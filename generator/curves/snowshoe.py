"""Snowshoe itself: y^2 - u*x^2 = 1 + 109*u*x^2*y^2. snowshoe_lanes.py multiplies by scalars."""

from .. import kernel
from ..fields.mersenne127.gaussian import Gaussian
from . import edwards


class Point(edwards.Point[Gaussian]):
    element = Gaussian


class Entry(edwards.Entry[Gaussian]):
    element = Gaussian


@kernel
def snowshoe_double(p: Point) -> Point:
    """r = 2p on Snowshoe, for any affine point p."""
    y, x, z = p.g * p.h, p.e * p.f, p.f * p.g
    xx, zz, both, yy = x.square(), z.square(), (x + y).square(), y.square()
    uxx = xx.times_u()
    g, h = yy - uxx, yy + uxx
    return Point(both - (xx + yy), zz.doubled() - g, g, h)
