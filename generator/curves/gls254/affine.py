"""Points in lambda-affine coordinates, lambda = x + y/x."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, ClassVar

from ... import Bits, Each, Record, for_each, kernel
from ...arith.bits import bit_mask, low_bit_mask
from ...arith.linear import Evaluator, by_lookups_vartime, by_masks
from ...fields.binary.gf254 import F, Mask
from ...ir.marks import says
from ...kernels import exported_kernel
from ...model.gls254 import CURVE
from ...promises import FullyReduced, Reduced
from .chunk import Chunk

A = CURVE.a
SQRT_B = CURVE.torsion.y


@dataclass(frozen=True)
class Point(Record):
    """x then lambda = x + y/x, each a gf254."""

    c_name: ClassVar[str] = "gls254_point"
    x: F
    lam: F

    def __neg__(self) -> Point:
        return Point(self.x, self.lam + 1)

    def reduced(self) -> Point:
        return Point(self.x.reduced(), self.lam.reduced())


@dataclass(frozen=True)
class Twins(Record):
    """A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x."""

    c_name: ClassVar[str] = "gls254_twins"
    point: Point
    twin_x: F

    @says("add T where the mask is set: x and its twin change places, and lambda gains 1")
    def swapped(self, mask: Mask) -> Twins:
        x, twin_x = self.point.x, self.twin_x
        point = Point(x.unless(mask, twin_x), self.point.lam.plus_if(mask))
        return Twins(point, twin_x.unless(mask, x))

    def in_group(self) -> Mask:
        """Whether the order of P is odd."""
        return self.point.x.trace_mask()


@dataclass(frozen=True)
class Fraction(Record):
    """A point that lacks only an inversion: d, n, s and o, each a gf254.

    Its x is n/d, and its lambda is s^2/d + o.
    """

    c_name: ClassVar[str] = "gls254_fraction"
    denominator: F
    x: F
    slope: F
    offset: F

    def resolve(self, inverse: F) -> Point:
        return Point(self.x * inverse, self.slope.square() * inverse + self.offset)


def chord(p: Point, q: Point) -> Fraction:
    """P + Q. The denominator is 0 if they share their x or add up to T, and only then."""
    dx_squared, d_lambda = (p.x + q.x).square(), p.lam + q.lam
    denominator, m = dx_squared * d_lambda, q.x * d_lambda
    return Fraction(denominator, p.x * d_lambda * m, dx_squared + m, p.lam + 1)


def sum_within_coset(p: Point, q: Point) -> Fraction:
    """P + Q for any two points that are both in the group or both outside it.

    Their sum cannot be T, which leaves a doubling or the identity as special cases.
    """
    general, same_x = chord(p, q), (p.x + q.x).is_zero()
    doubling = same_x & (p.lam + q.lam).is_zero()
    doubled_x = p.lam.square() + p.lam + A
    return Fraction(
        general.denominator.unless(doubling, doubled_x),
        general.x.unless(doubling, doubled_x.square()),
        general.slope.unless(doubling, doubled_x + p.x),
        general.offset & (doubling | ~same_x),
    )


def add_distinct(p: Point, q: Point, evaluate: Evaluator) -> Point:
    total = chord(p, q)
    return total.resolve(total.denominator.invert(evaluate))


@exported_kernel
def gls254_add(p: Point, q: Point) -> Point:
    """r = p + q, not fully reduced. They must differ in x, and their sum must not be T."""
    return add_distinct(p, q, by_masks)


@exported_kernel
def gls254_add_vartime(p: Point, q: Point) -> Point:
    """r = p + q, not fully reduced. They must differ in x, and their sum must not be T."""
    return add_distinct(p, q, by_lookups_vartime)


@kernel
def gls254_equation(p: Point) -> Reduced[F]:
    """r = (lambda^2 + lambda + a)*x^2 + x^4 + b: 0 if p is on the curve."""
    return (((p.lam + p.x).square() + p.lam + A) * p.x.square() + CURVE.b).reduced()


gls254_equation_each = for_each(gls254_equation)


@kernel
def gls254_resolve(p: Each[Fraction], inverse: Each[F]) -> Each[Reduced[Point]]:
    """r[i] = p[i], given the inverse of its d."""
    return p.resolve(inverse).reduced()


def _twins(p: Point, x_inverse: F) -> Twins:
    return Twins(p, (x_inverse * x_inverse.x0.constant(SQRT_B.x0)).reduced())


@kernel
def gls254_add_torsion(
    p: Point, x_inverse: F, bit: Bits
) -> Annotated[Twins, FullyReduced(provided="p")]:
    """r = p + T if bit 0 of `bit` is set, else p."""
    return _twins(p, x_inverse).swapped(low_bit_mask(bit))


@kernel
def gls254_add_torsion_each(
    p: Each[Point], x_inverse: Each[F], header: Each[Chunk]
) -> Each[Annotated[Twins, FullyReduced(provided="p")]]:
    """r[i] = p[i] + T if bit 4 of header[i] is set, else p[i]."""
    return _twins(p, x_inverse).swapped(bit_mask(header.raw.x0.bits, 4))
