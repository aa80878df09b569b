"""The GLS endomorphism, the splitting of scalars that it allows, and extended coordinates."""

from functools import cache
from math import isqrt

from .binary_curve import Point
from .binary_field import Element
from .gls254 import CURVE, GENERATOR, GF127, ORDER, to_bytes
from .lattice import Lattice


def psi(p: Point) -> Point:
    """On the group this is multiplication by a square root of -1."""
    return Point.from_lambda(p.x.conjugate(), p.lam.conjugate() + CURVE.a)


@cache
def eigenvalue() -> int:
    roots = (pow(base, (ORDER - 1) // 4, ORDER) for base in range(2, 100))
    root = next(root for root in roots if root * root % ORDER == ORDER - 1)
    (mu,) = (m for m in (root, ORDER - root) if CURVE.multiply(m, GENERATOR) == psi(GENERATOR))
    return mu


@cache
def lattice() -> Lattice:
    """By Cornacchia's algorithm."""
    larger, e = ORDER, eigenvalue()
    while e * e > ORDER:
        larger, e = e, larger % e
    f = isqrt(ORDER - e * e)
    return Lattice(e, f) if (e + f * eigenvalue()) % ORDER == 0 else Lattice(f, e)


def windows(width: int) -> int:
    """How many signed digits, from -2^(width - 1) to 2^(width - 1) - 1, cover every half."""
    count, largest = 0, 0
    while largest < lattice().half_bound():
        count, largest = count + 1, (largest << width) + (1 << width - 1) - 1
    return count


def extended(p: Point | None) -> tuple[Element, Element]:
    """X and S, for Z = 1, in the coordinates of curves/gls254/extended.py."""
    if p is None:
        return GF127.element(0), GF127.element(CURVE.b)
    x = p.x.square().square().invert() * CURVE.b
    return x, x * (p.lam.square().square() + CURVE.a + 1)


def signs(scalar: int) -> tuple[int, int]:
    """The bits of odd A and B with scalar*(1 + mu) = A + B*mu, as the kernel finds them."""
    k0, k1 = lattice().split(scalar)
    if (k0 + k1) % 2 == 0:
        k0, k1 = k0 - lattice().e, k1 - lattice().f
    return (k0 - k1 + 2**128) // 2, (k0 + k1 + 2**128) // 2


def tooth_sums(start: int, teeth: int) -> list[int]:
    """The positive sums of so many powers of 16, each with a sign, from 16^start up.

    Bit t of the index makes power t negative. A power below 1 is left out.
    """
    *lower, top = (16**n if n >= 0 else 0 for n in range(start, start + teeth))
    indices = range(1 << teeth - 1)
    return [top + sum(-x if i >> t & 1 else x for t, x in enumerate(lower)) for i in indices]


def comb_row(start: int, teeth: int) -> list[bytes]:
    """(p + q*psi)/(1 + psi) times the generator, for all tooth_sums p and q. p changes fastest."""
    base = CURVE.multiply(pow(1 + eigenvalue(), -1, ORDER), GENERATOR)
    points = [CURVE.multiply(n, base) for n in tooth_sums(start, teeth)]
    return [to_bytes(*extended(CURVE.add(p, psi(q)))) for q in points if q for p in points]
