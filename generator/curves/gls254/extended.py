"""Pornin's complete formulas (ePrint 2022/1325), for scalar multiplication.

They work on y^2 + xy = x^3 + a*x^2 + b^2*x, onto which fourth powers map GLS254, and there on
P + T in place of P. With s = y + x^2 + a*x + b^2, a point has x = b*X/Z, s = b*S/Z^2, T = X*Z.
Z is never 0, the identity is (0, b, 1, 0), and no pair of points is a special case.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import mul
from typing import ClassVar

from ... import Each, Record, for_each, kernel
from ...fields.binary.gf254 import F
from ...fields.binary.lanes import Both, iterated, on_both, side_by_side, sums_of_products
from ...ir.marks import landmark, saying, says
from ...kernels import kernel_citing
from ...model.gls254 import CURVE, GF127
from ...promises import Reduced
from .affine import A, Point

B = CURVE.b
B_SQUARED = GF127.square(B)


@dataclass(frozen=True)
class Extended(Record):
    """A point of the group in extended coordinates: X, S, Z and T, each a gf254."""

    c_name: ClassVar[str] = "gls254_extended"
    x: F
    s: F
    z: F
    t: F

    @staticmethod
    def identity(like: Record, s: int = B) -> "Extended":
        """In as many lanes as that record has."""
        vector = like.vectors()[0]
        return Extended(*map(F(vector, vector).constant, (0, s, 1, 0)))

    def coordinates(self) -> tuple[F, ...]:
        return self.x, self.s, self.z, self.t


@dataclass(frozen=True)
class Entry(Record):
    """X and S of a point in extended coordinates with Z = 1, each a gf254."""

    c_name: ClassVar[str] = "gls254_entry"
    x: F
    s: F


def _b_square(a: F) -> F:
    return a.square().times_binomial(B)


def _sum(p: Extended, q: Extended, square: Callable[[F], F]) -> Extended:
    f, g = on_both(square, *side_by_side(mul, (p.x, q.x), (p.z, q.z)))
    ss, d, tt = side_by_side(mul, (p.s, q.s), (p.s + p.t, q.s + q.t), (p.t, q.t))
    x, z, e = d + ss, f + g, tt.times_u_plus_1()
    s, t = sums_of_products([(ss + e, g), (d + e, f)], [(x, z)])
    return Extended(x, s, z, t)


@landmark
def add(p: Extended, q: Extended) -> Extended:
    """8M + 2S."""
    return _sum(p, q, _b_square)


@landmark
def add_unscaled(p: Extended, q: Extended) -> Extended:
    """For a q whose S and T lack a factor b, as doublings leave them. Then no term needs one."""
    return _sum(p, q, F.square)


@landmark
def add_entry(p: Extended, q: Entry) -> Extended:
    """With one Z = 1: 7M + 2S."""
    f, g = _b_square(p.x * q.x), _b_square(p.z)
    e, ss = (p.t * q.x).times_u_plus_1(), p.s * q.s
    d = (p.s + p.t) * (q.s + q.x)
    x, z = d + ss, f + g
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
def w_and_t(left: Both, right: Both, z: F) -> Both:
    """w and the next T, from (y, x) and (y + d + T, z)."""
    return (left * right).plus_first(z.times_binomial(B_SQUARED) + z.times_u())


@landmark
def next_doubling(left: Both, right: Both) -> tuple[Both, Both]:
    x, z = left.second, right.second
    products = w_and_t(left, right, z)
    d = (z.times_binomial(B) + x).square()
    with saying(d, "y, x, z = w^2 + (u + 1)*T, d^2, T^2; and y + d + T = w^2 + u*T + d"):
        squares, t = products.square(), products.second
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
    left, right = iterated(next_doubling, times - 1, left, right)
    x, z = left.second, right.second
    bz = z.times_binomial(B)
    products = w_and_t(left, right.with_second(bz), z)
    w = products.first
    return Extended(bz, _b_square(w + x), x, products.second)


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
    return Point(x.fourth_root(), lam.fourth_root()).reduced()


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
def gls254_add_entries(p: Each[Entry], q: Each[Entry]) -> Each[Extended]:
    """r[i] = p[i] + q[i]."""
    return add_entries(p, q)


@kernel
def gls254_fold(p: Extended, q: Extended) -> Extended:
    """r = 2*p + q."""
    return add(double(p, 1), q)


@kernel
def gls254_double(p: Each[Extended]) -> Each[Extended]:
    """r[i] = 2*p[i]."""
    return double(p, 1)


gls254_extend_each = for_each(gls254_extend)
gls254_retract_each = for_each(gls254_retract)
gls254_fold_each = for_each(gls254_fold)
