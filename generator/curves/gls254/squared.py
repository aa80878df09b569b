"""Elligator Squared: a point as the sum of two outputs of the map."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from ... import Each, Record, for_each, kernel
from ...arith.linear import Evaluator, by_lookups_vartime, by_masks_in_a_loop
from ...fields.binary.gf254 import F, invert_both
from ...fields.binary.parity import Parity, parity_form
from ...ir.marks import saying, says
from ...kernels import kernel_citing
from ...model.binary_field import Element
from ...promises import Reduced
from .affine import A, Fraction, Point, Twins, add_distinct, chord, sum_within_coset
from .chunk import Chunk
from .svdw import MULTIPLIERS, Slot, c_of, fixed_map, slot_masks


@dataclass(frozen=True)
class Summands(Record):
    """Two gls254_twins."""

    c_name: ClassVar[str] = "gls254_summands"
    p: Twins
    q: Twins

    @staticmethod
    def of(v1: Chunk, v2: Chunk, evaluate: Evaluator) -> Summands:
        c1, c2 = c_of(v1.parse()), c_of(v2.parse())
        inverse1, inverse2 = invert_both(c1, c2, evaluate)
        return Summands(fixed_map(c1, inverse1, evaluate), fixed_map(c2, inverse2, evaluate))

    @says("add T to p if exactly one of p and q lies in the group")
    def cleared(self) -> tuple[Point, Point]:
        """Two points whose sum is clear(p + q). Adding T to the sum would take an inversion."""
        return self.p.swapped(self.p.in_group() ^ self.q.in_group()).point, self.q.point


@kernel
def gls254_squared_decode(v1: Chunk, v2: Chunk) -> Reduced[Point]:
    """r = clear(f(t0, v1) + f(t0, v2)); all zeros for the identity."""
    total = sum_within_coset(*Summands.of(v1, v2, by_masks_in_a_loop).cleared())
    return total.resolve(total.denominator.invert(by_masks_in_a_loop)).reduced()


@kernel_citing(gls254_squared_decode)
def gls254_squared_decode_vartime(v1: Chunk, v2: Chunk) -> Reduced[Point]:
    """As gls254_squared_decode, but a doubling or the identity gives some r with x = 0."""
    p, q = Summands.of(v1, v2, by_lookups_vartime).cleared()
    return add_distinct(p, q, by_lookups_vartime).reduced()


@kernel
def gls254_squared_sum(summands: Each[Summands]) -> Each[Fraction]:
    """r[i] = clear(p + q) for the two points of summands[i]. The identity resolves to zeros."""
    return sum_within_coset(*summands.cleared())


@kernel
def gls254_squared_denominator(p: Point, mapped: Each[Point]) -> Each[F]:
    """r[i] = the denominator of p - mapped[i]: 0 if they share their x or differ by T."""
    return chord(p, -mapped).denominator


@kernel_citing(gls254_squared_denominator)
def gls254_squared_slot(
    p: Point, mapped: Each[Point], inverse: Each[F], v1: Each[Chunk]
) -> Each[Slot]:
    """r[i] = the outcome of the candidate v1[i] for the point p.

    mapped[i] is f(t0, v1[i]), and inverse[i] inverts gls254_squared_denominator. A denominator
    of 0 gives x = 0, which has no slots.
    """
    q = chord(p, -mapped).resolve(inverse)
    x, y_over_x = q.x, q.lam + q.x
    t1, t2, t3 = MULTIPLIERS

    def solvable(t: Element) -> Parity:
        k = t.invert()
        return parity_form(lambda x: (k * x).trace(), x)

    def reached(t: Element) -> Parity:
        """Tr(g(k*x)). The curve's equation gives b/x^2 without an inversion."""
        k, scale = t1 / t, (t / t1).square()
        return parity_form(
            lambda x, s: (k * x + A + scale * (s.square() + s + x + A)).trace(), x, y_over_x
        )

    with saying(x, "the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))"):
        tests = [solvable(t1), solvable(t2), reached(t2), reached(t3)]
    first, second, third = slot_masks(tests, v1.spare(1))
    over_tj = F.one_of((first, second, third), [t.invert() for t in MULTIPLIERS])
    return Slot((first ^ (second ^ third)).without(y_over_x.sgn_mask()), x, over_tj)


gls254_squared_denominator_each = for_each(gls254_squared_denominator)
gls254_squared_slot_each = for_each(gls254_squared_slot)
