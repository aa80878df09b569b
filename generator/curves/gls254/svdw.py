"""The Shallue-van de Woestijne map f(t, w), and what its inverses share.

Tr(g(x)) is affine in x and its twin sqrt(b)/x. So every test here is a parity, and the branch
is chosen before anything is multiplied.
"""

from dataclasses import dataclass
from typing import ClassVar

from ... import Each, Record, for_each, kernel
from ...arith.linear import Evaluator, by_masks, by_masks_in_a_loop
from ...fields.binary.gf254 import F, Mask
from ...fields.binary.parity import Parity, parities, parity_form
from ...ir.marks import landmark, saying, says
from ...kernels import kernel_citing
from ...model.binary_elligator import multipliers
from ...model.binary_field import Element
from ...model.gls254 import ELLIGATOR
from ...promises import Reduced
from .affine import SQRT_B, A, Point, Twins
from .chunk import Chunk

MULTIPLIERS = multipliers(ELLIGATOR.t0)
"""t1, t2 and t3 for t0. They lie in K."""


@dataclass(frozen=True)
class Slot(Record):
    """A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj."""

    c_name: ClassVar[str] = "gls254_slot"
    accepted: Mask
    x: F
    over_t: F


def c_of(w: F) -> F:
    return w.square() + w + A


def off_curve(x: Element, twin_x: Element) -> int:
    """Tr(g(x))."""
    return (x + A + twin_x.square()).trace()


@landmark
def lift(x: F, twin_x: F, evaluate: Evaluator) -> Twins:
    """The point of sign 0 with this x.

    QS(twin_x^2) = QS(twin_x) + twin_x + sgn(twin_x), which saves the squaring in g.
    """
    both = x + twin_x
    with saying(x, "lam = QS(both) + both + sgn(twin_x)"):
        lam = both.half_trace(evaluate) + F.of(both.x0 + twin_x.x0.trace_bit(), both.x1)
    return Twins(Point(x, lam), twin_x)


@landmark
def fixed_map(c: F, c_inverse: F, evaluate: Evaluator) -> Twins:
    """f(t0, w) from c = w^2 + w + a."""

    def rejected(t: Element) -> Parity:
        k = SQRT_B / t
        return parity_form(lambda c, inverse: off_curve(t * c, k * inverse), c, c_inverse)

    with saying(c, "masks for j = 1, 2: whether Tr(g(tj*c)) = 1, so that tj*c is no point's x"):
        not_first, not_second = parities([rejected(t) for t in MULTIPLIERS[:2]])

    @says("x = tj*c, or its twin sqrt(b)/(tj*c), for the first j that gives a point")
    def times_chosen(value: F, constants: list[Element]) -> F:
        first, second, third = (c.x1.constant(constant.x0) for constant in constants)
        return value * first.unless(not_first, second.unless(not_second, third))

    x = times_chosen(c, list(MULTIPLIERS))
    return lift(x, times_chosen(c_inverse, [SQRT_B / t for t in MULTIPLIERS]), evaluate)


@says("masks for j = 1, 2, 3: whether j gives the slot at this index")
def slot_masks(tests: list[Parity], index: Mask) -> tuple[Mask, Mask, Mask]:
    """For j = 1, 2, 3, a mask: whether j gives the entry of slots(t, x) at this index.

    With cj = x/tj, the tests are parity forms of Tr(c1), Tr(c2), Tr(g(t1*c2)) and Tr(g(t1*c3)).
    Tr(c3) needs none, because c1 + c2 + c3 = 0.
    """
    first, solvable2, reached2, reached3 = parities(tests)
    second, third = solvable2 & reached2, (first ^ solvable2) & reached3
    return (
        first.without(index),
        second.without(index ^ first),
        third.without(index ^ first ^ second),
    )


@kernel
def gls254_map_denominator(w: Each[Chunk]) -> Each[F]:
    """r[i] = c = w[i]^2 + w[i] + a, which is never 0."""
    return c_of(w.parse())


@kernel_citing(gls254_map_denominator)
def gls254_map(c: Each[F], c_inverse: Each[F]) -> Each[Reduced[Point]]:
    """r[i] = f(t0, w[i]), from gls254_map_denominator and its inverse."""
    return fixed_map(c, c_inverse, by_masks).point.reduced()


@kernel_citing(gls254_map)
def gls254_map_twins(c: Each[F], c_inverse: Each[F]) -> Each[Twins]:
    """r[i] = the point of gls254_map with its twin, not fully reduced."""
    return fixed_map(c, c_inverse, by_masks)


@kernel
def gls254_map_chunk(w: Chunk) -> Reduced[Point]:
    """r = f(t0, w)."""
    c = c_of(w.parse())
    return fixed_map(c, c.invert(), by_masks).point.reduced()


@kernel
def gls254_preimage(slot: Slot) -> Reduced[F]:
    """r = QS(x/tj + a), the entry that an accepted slot stands for."""
    return (slot.x * slot.over_t).half_trace(by_masks_in_a_loop).reduced()


gls254_preimage_each = for_each(gls254_preimage)
