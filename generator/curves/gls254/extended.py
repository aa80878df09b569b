"""Pornin's complete formulas (ePrint 2022/1325), for scalar multiplication.

They work on y^2 + xy = x^3 + a*x^2 + b^2*x, onto which fourth powers map GLS254, and there on
P + T in place of P. With s = y + x^2 + a*x + b^2, a point has x = b*X/Z, s = b*S/Z^2, T = X*Z.
Z is never 0, the identity is (0, b, 1, 0), and no pair of points is a special case.
"""

from dataclasses import dataclass
from operator import mul
from typing import ClassVar

from ...fields.binary.gf254 import F
from ...fields.binary.lanes import Both, iterated, on_both, side_by_side, sums_of_products
from ...ir.marks import landmark, saying, says
from ...ir.records import Each, Record
from ...kernel import for_each, kernel, kernel_citing
from ...model.gls254 import CURVE, GF127
from ...promises import Reduced
from .affine import A, Point

B = CURVE.b


@dataclass(frozen=True)
class Extended(Record):
    """A point of the group in extended coordinates: X, S, Z and T, each a gf254."""

    c_name: ClassVar[str] = "gls254_extended"
    x: F
    s: F
    z: F
    t: F


@dataclass(frozen=True)
class Entry(Record):
    """X and S of a point in extended coordinates with Z = 1, each a gf254."""

    c_name: ClassVar[str] = "gls254_entry"
    x: F
    s: F


@dataclass(frozen=True)
class Pair(Record):
    """Two gls254_entry."""

    c_name: ClassVar[str] = "gls254_pair"
    p: Entry
    q: Entry


def _b_square(a: F) -> F:
    return a.square().times_binomial(B)


@landmark
def add(p: Extended, q: Extended) -> Extended:
    """8M + 2S."""
    f, g = on_both(_b_square, *side_by_side(mul, (p.x, q.x), (p.z, q.z)))
    ss, d, tt = side_by_side(mul, (p.s, q.s), (p.s + p.t, q.s + q.t), (p.t, q.t))
    x, z, e = d + ss, f + g, tt.times_u_plus_1()
    s, t = sums_of_products([(ss + e, g), (d + e, f)], [(x, z)])
    return Extended(x, s, z, t)


@landmark
def add_entries(p: Entry, q: Entry) -> Extended:
    """The same with both Z = 1: 5M + 1S."""
    xx, ss = p.x * q.x, p.s * q.s
    f, e = _b_square(xx), xx.times_u_plus_1()
    d = (p.s + p.x) * (q.s + q.x)
    x, z = d + ss, f + B
    return Extended(x, (d + e) * f + (ss + e).times_binomial(B), z, x * z)


@says("w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T")
def _products(left: Both, right: Both, z: F) -> Both:
    """w and the next T, from (y, x) and (y + d + T, z)."""
    return (left * right).plus_first(z.times_binomial(GF127.square(B)) + z.times_u())


@landmark
def _doubled(left: Both, right: Both) -> tuple[Both, Both]:
    x, z = left.second, right.second
    w_and_t = _products(left, right, z)
    d = (z.times_binomial(B) + x).square()
    with saying(d, "y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d"):
        squares, t = w_and_t.square(), w_and_t.second
        left = squares.plus_first(t.times_u_plus_1()).with_second(d.square())
        return left, squares.plus_first(t.times_u() + d)


@landmark
def double(p: Extended, times: int) -> Extended:
    """2M + 4S each time, and 1S more.

    The doublings take place on the Weierstrass curve with x = X/Z, y = Y/Z^2 and T = X*Z, where
    the identity is (X, 0, 0, 0). There d = (X + b*Z)^2 is all that the next step needs of X and Z.
    """
    d, b_x2 = on_both(_b_square, p.x + p.z, p.x)
    y = b_x2 + (p.s + p.t.times_u())
    z, x = on_both(F.square, p.t, d)
    with saying(d, "pair y with x, and y + d + T with z"):
        left, right = Both.of(y, x), Both.of(y + d + p.t, z)
    left, right = iterated(_doubled, times - 1, left, right)
    x, z = left.second, right.second
    bz = z.times_binomial(B)
    w_and_t = _products(left, right.with_second(bz), z)
    w = w_and_t.first
    return Extended(bz, _b_square(w + x), x, w_and_t.second)


@kernel
def gls254_extend(p: Point) -> Extended:
    """r = p, which is valid or all zeros."""
    identity = p.x.is_zero()
    x, lam = p.x.square().square(), p.lam.square().square()
    s = (x * (lam + (A + 1))).plus_if(identity).times_binomial(B)
    return Extended(x.constant(B) & ~identity, s, x.plus_if(identity), x.times_binomial(B))


@kernel
def gls254_retract(p: Extended, t_inverse: F) -> Reduced[Point]:
    """r = p, given 1/T; all zeros for the identity."""
    x = _b_square(p.z) * t_inverse
    lam = p.s * t_inverse + (A + 1)
    lam &= ~p.t.is_zero()
    return Point(x.fourth_root(), lam.fourth_root()).canonical()


@kernel
def gls254_z_product(p: Each[Extended], q: Each[Extended]) -> Each[F]:
    """r[i] = the product of the Z of p[i] and of q[i]."""
    return p.z * q.z


@kernel_citing(gls254_z_product)
def gls254_normalize(p: Each[Extended], q: Each[Extended], inverse: Each[F]) -> Each[Entry]:
    """r[i] = p[i], given the inverse of gls254_z_product."""
    over_z = q.z * inverse
    return Entry(p.x * over_z, p.s * over_z.square())


@kernel
def gls254_sum(p: Extended, q: Extended) -> Extended:
    """r = p + q."""
    return add(p, q)


@kernel
def gls254_add_extended(p: Each[Extended], q: Each[Extended]) -> Each[Extended]:
    """r[i] = p[i] + q[i]."""
    return add(p, q)


@kernel
def gls254_add_pair(pair: Each[Pair]) -> Each[Extended]:
    """r[i] = the sum of the two points of pair[i]."""
    return add_entries(pair.p, pair.q)


@kernel
def gls254_double(p: Each[Extended]) -> Each[Extended]:
    """r[i] = 2*p[i]."""
    return double(p, 1)


gls254_extend_each = for_each(gls254_extend)
gls254_retract_each = for_each(gls254_retract)
