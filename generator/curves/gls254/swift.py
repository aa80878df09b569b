"""The swift encoding: one map, whose parameter t varies too. compact is swift with t = t0.

With e = t + t^2 and d = 1 + e, the multipliers are t/d, (1 + t)/d and e/d.
"""

from dataclasses import dataclass
from typing import ClassVar

from ... import Each, Record, for_each, kernel
from ...arith.linear import Evaluator, by_masks, by_masks_in_a_loop
from ...fields.binary.gf254 import F, invert_both
from ...fields.binary.parity import Parity, trace_form
from ...ir.marks import saying, says
from ...kernels import kernel_citing
from ...model.gls254 import ELLIGATOR
from ...promises import Reduced
from .affine import SQRT_B, Point, Twins
from .chunk import Chunk
from .svdw import Slot, c_of, lift, slot_masks


@dataclass(frozen=True)
class String(Record):
    """Two gls254_chunk, t and w. A t in GF(4) means t0."""

    c_name: ClassVar[str] = "gls254_string"
    first: Chunk
    second: Chunk

    @says("t, w = the halves without their spare bits, with t0 for a t in GF(4)")
    def parse(self) -> tuple[F, F]:
        t = self.first.parse()
        return t.unless(t.in_gf4(), t.constant(ELLIGATOR.t0)), self.second.parse()


@dataclass(frozen=True)
class Divisors(Record):
    """d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a."""

    c_name: ClassVar[str] = "gls254_divisors"
    d: F
    ec: F


def _divisors(t: F, w: F) -> Divisors:
    e, c = t.square() + t, c_of(w)
    return Divisors(e + 1, e * c)


def _point(t: F, w: F, over_d: F, over_ec: F, evaluate: Evaluator) -> Point:
    e, c = t.square() + t, c_of(w)
    c_over_d = c * over_d
    twin3 = (e + 1) * e.x0.constant(SQRT_B.x0) * over_ec
    x1, twin2 = t * c_over_d, t * twin3
    x2, x3, twin1 = x1 + c_over_d, c + c_over_d, twin2 + twin3

    # x is on the curve when Tr(x + twin) = 1.
    fits1, fits2 = (x1 + twin1).trace_mask(), (x2 + twin2).trace_mask()
    x = x3.unless(fits2, x2).unless(fits1, x1)
    twin = twin3.unless(fits2, twin2).unless(fits1, twin1)

    found = lift(x, twin, evaluate)
    point = found.swapped(~found.in_group()).point
    return Point(point.x, point.lam.plus_if(w.sgn_mask())).reduced()


@kernel
def gls254_swift_decode(first: Chunk, second: Chunk) -> Reduced[Point]:
    """r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0."""
    t, w = String(first, second).parse()
    divisors = _divisors(t, w)
    inverses = invert_both(divisors.d, divisors.ec, by_masks_in_a_loop)
    return _point(t, w, *inverses, by_masks_in_a_loop)


@kernel_citing(gls254_swift_decode)
def gls254_swift_divisors(string: Each[String]) -> Each[Divisors]:
    """r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0."""
    return _divisors(*string.parse())


@kernel_citing(gls254_swift_decode, gls254_swift_divisors)
def gls254_swift_point(string: Each[String], inverses: Each[Divisors]) -> Each[Reduced[Point]]:
    """r[i] = gls254_swift_decode of string[i].

    inverses[i] holds the inverses of gls254_swift_divisors.
    """
    return _point(*string.parse(), inverses.d, inverses.ec, by_masks)


@kernel
def gls254_swift_denominator(candidate: Each[Chunk]) -> Each[F]:
    """r[i] = t + t^2 for the candidate t."""
    t = candidate.parse()
    return t.square() + t


@kernel_citing(gls254_swift_denominator)
def gls254_swift_slot(p: Twins, candidate: Each[Chunk], inverse: Each[F]) -> Each[Slot]:
    """r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator."""
    t, x, twin = candidate.parse(), p.point.x, p.twin_x
    over_t_plus_1 = t * inverse
    over_t = over_t_plus_1 + inverse
    over_t1, over_t2 = over_t + t + 1, over_t_plus_1 + t

    def reached(k: F, over_k: F) -> Parity:
        """Tr(g(k*x)) = Tr(k*x) + 1 + Tr(twin/k)."""
        return trace_form(x, k) ^ trace_form(twin, over_k) ^ 1

    with saying(x, "the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))"):
        tests = [trace_form(x, over_t1), trace_form(x, over_t2)]
        tests += [reached(over_t_plus_1 + 1, over_t + 1), reached(over_t_plus_1, t + 1)]
    first, second, third = slot_masks(tests, candidate.spare(0))
    over_tj = (over_t1 & (first ^ third)) + (over_t2 & (second ^ third))
    return Slot((first ^ third ^ second).without(t.in_gf4()), x, over_tj)


gls254_swift_slot_each = for_each(gls254_swift_slot)
