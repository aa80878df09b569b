"""The curve -x^2 + y^2 = 1 + d*x^2*y^2 that model/snowshoe_isogeny.py maps Snowshoe to.

Its formulas are complete, and each is two rounds of four products (Hisil, Wong, Carter and Dawson,
2008). A point is X, Y, Z and T, with T = X*Y/Z. An addend is Y - X, Y + X, 2Z and 2d*T.
"""

from typing import Annotated

from .. import Bits, kernel
from ..arith.scan import copy_entry
from ..fields.mersenne127.gaussian import Gaussian
from ..fields.mersenne127.lanes import FourGaussians
from ..ir.marks import saying, says
from ..ir.records import Array, Length, Results
from ..kernels import kernel_citing
from ..model.snowshoe import Element
from ..model.snowshoe_isogeny import ISOGENOUS
from ..promises import Within
from .snowshoe import Entry, Point


@says("(Y - X, Y + X, Z, T)")
def _spread(p: FourGaussians) -> FourGaussians:
    return p.signed(-1, 1, 1, 1) + p.pick(1, 0, None, None)


@says("(X, Y, Z, T) = (E*F, G*H, F*G, H*E)")
def _multiplied(egfh: FourGaussians) -> FourGaussians:
    return egfh * egfh.pick(2, 3, 1, 0)


def _sum(p: FourGaussians, addend: FourGaussians, subtract: Bits) -> FourGaussians:
    with saying(p, "(A, B, D, C) = (Y - X, Y + X, Z, T) times the signed addend, lane by lane"):
        products = _spread(p) * addend.negated_addend(subtract)
    with saying(p, "(E, H, G, F) = (B - A, B + A, D + C, D - C)"):
        ehgf = products.signed(-1, 1, 1, -1) + products.pick(1, 0, 3, 2)
    with saying(p, "(X, Y, Z, T) = (E*F, G*H, F*G, H*E)"):
        return ehgf.pick(0, 2, 3, 1) * ehgf.pick(3, 1, 2, 0)


@kernel
def snowshoe_lanes_enter(p: Point) -> FourGaussians:
    """r = X, Y, Z and T of p."""
    return _multiplied(FourGaussians.of(p.e, p.g, p.f, p.h))


@kernel
def snowshoe_lanes_leave(r: Results[Point], p: FourGaussians) -> None:
    """r[0] = the point with that X, Y, Z and T."""
    p.pick(0, 2, 2, 1).store_gaussians(r.pointer())


@kernel
def snowshoe_lanes_prepare(p: FourGaussians) -> FourGaussians:
    """r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend."""
    factors = (Element(1), Element(1), Element(2), 2 * ISOGENOUS.d)
    return _spread(p) * FourGaussians.constant(p.trace, *factors)


@kernel
def snowshoe_lanes_double(p: FourGaussians) -> FourGaussians:
    """r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe."""
    with saying(p, "((X + Y)^2, Y^2, Z^2, X^2)"):
        squares = (p.pick(0, 1, 2, 0) + p.pick(1, None, None, None)).square()
    with saying(p, "(E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)"):
        egfh = squares + squares.signed(0, 0, 1, 0)
        egfh += squares.pick(3, 3, 3, 3).signed(-1, -1, 1, 0)
        egfh += squares.pick(1, 1, 1, 1).signed(-1, 0, -1, 1)
    return _multiplied(egfh)


@kernel_citing(snowshoe_lanes_prepare)
def snowshoe_lanes_add(p: FourGaussians, q: FourGaussians, subtract: Bits) -> FourGaussians:
    """r = p + q, or p - q if bit 0 of subtract is set. q comes from snowshoe_lanes_prepare."""
    return _sum(p, q, subtract)


@kernel_citing(snowshoe_lanes_double)
def snowshoe_lanes_add_entry(p: FourGaussians, q: Entry, subtract: Bits) -> FourGaussians:
    """r = p + q, or p - q if bit 0 of subtract is set, on the curve of snowshoe_lanes_double."""
    return _sum(p, FourGaussians.of(q.x, q.y, Gaussian.one(p.trace), q.dxy), subtract)


@kernel
def snowshoe_lanes_scan(
    r: Results[FourGaussians],
    table: Annotated[Array[FourGaussians], Length(8)],
    index: Annotated[Bits, Within(0, 7)],
) -> None:
    """r[0] = table[index]."""
    copy_entry(r, table, 8, index)
