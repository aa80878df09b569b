"""The doublings of one point, on the Weierstrass curve where extended.double does its own.

A point there is x, z and w, with T = x*z. The identity has z = w = 0. A doubling is

    d = (x + b*z)^2      y = w^2 + (u + 1)*T
    x' = d^2             z' = T^2             w' = y*(y + d + T) + (u + b^2)*z'

In extended coordinates the point is (b*z, (w + x)^2, x, T), but for a factor b in S and in T.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ... import Record
from ...fields.binary.gf127 import K
from ...fields.binary.gf254 import F, U
from ...fields.binary.lanes import Both
from ...fields.binary.triples import gathered, times_u, triple
from ...ir.marks import landmark, saying, says
from .affine import A, Point
from .extended import B_SQUARED, B, Extended, next_doubling, w_and_t


@landmark
def chain_from(p: Point) -> InPairs | InTriples:
    """For a point that is valid or all zeros."""
    identity, xx = p.x.is_zero(), p.x.square()
    x = xx.square()
    w = xx * (p.lam.square() + A) + x
    kind = InTriples if p.trace.target.multiplier_lanes >= 3 else InPairs
    return kind.of(x.plus_if(identity), x.constant(1) & ~identity, w)


@dataclass(frozen=True)
class InPairs(Record):
    """(y, x) and (y + d + T, z), so that the two products of a doubling go side by side."""

    left: Both
    right: Both

    @staticmethod
    @says("z is 1, or 0 as w is. So y = z and the other factor is w + u + B^2")
    def of(x: F, z: F, w: F) -> InPairs:
        return InPairs(Both.of(z, x), Both.of(w + (U + B_SQUARED), z))

    @landmark
    def doubled(self) -> InPairs:
        return InPairs(*next_doubling(self.left, self.right))

    @staticmethod
    @landmark
    def side_by_side(points: Sequence[InPairs]) -> Extended:
        products = [w_and_t(p.left, p.right, p.right.second) for p in points]
        with saying(points, "give each point that is kept a lane"):
            x = F.of_lanes([p.left.second for p in points])
            bz = F.of_lanes([p.right.second.times_binomial(B) for p in points])
            w = F.of_lanes([both.first for both in products])
            t = F.of_lanes([both.second for both in products])
        return Extended(bz, (w + x).square(), x, t)


@dataclass(frozen=True)
class InTriples(Record):
    """Each element is a triple. Its conjugations alternate, and so cost nothing."""

    x: K
    z: K
    w: K

    @staticmethod
    @says("spread x, z and w over three lanes each")
    def of(*elements: F) -> InTriples:
        return InTriples(*map(triple, elements))

    @says("t = conj(T) = u*p + u^2*p and u*t, for the products p of the lanes of x and z")
    def _t_and_ut(self) -> tuple[K, K]:
        p = self.x * self.z
        return times_u(p, 1) + times_u(p, 2), p + times_u(p, 2)

    @landmark
    def doubled(self) -> InTriples:
        """Here d, t and y are the conjugates of d, T and y."""
        t, ut = self._t_and_ut()
        d = (self.x + self.z.times_binomial(B)).square_by_nibbles()
        y = self.w.square_by_nibbles() + ut
        z, x = t.square_by_nibbles(), d.square_by_nibbles()
        q = y * (y + (d + t))
        with saying(q, "w = u*(q + z) + u^2*q + B^2*z"):
            return InTriples(x, z, times_u(q + z, 1) + times_u(q, 2) + z.times_binomial(B_SQUARED))

    @staticmethod
    @landmark
    def side_by_side(points: Sequence[InTriples]) -> Extended:
        scaled = [p.z.times_binomial(B) for p in points]
        conjugates = [p._t_and_ut()[0] for p in points]
        with saying(points, "give each point that is kept a lane"):
            x, w = gathered([p.x for p in points]), gathered([p.w for p in points])
            bz, t = gathered(scaled), gathered(conjugates, conjugated=True)
        return Extended(bz, (w + x).square(), x, t)
