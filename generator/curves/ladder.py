"""The Montgomery ladder of X25519."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .. import P25519, Bits, Each, Steps, kernel, repeat
from ..arith.natural import Carry
from ..fields.pseudo_mersenne.conditions import Conditions
from ..fields.pseudo_mersenne.eight import BitQueue, EightResidues
from ..fields.pseudo_mersenne.lanes import residue_lanes
from ..ir.marks import landmark, saying
from ..ir.records import Array, Compound, Results, repeat_in_frame
from ..model.prime_curves import MONTGOMERY_A

A24 = (MONTGOMERY_A - 2) // 4


@dataclass(frozen=True)
class Rungs(Compound[P25519]):
    """Two points (X : Z) of Curve25519, each as X + Z and then X - Z."""

    c_name = "curve25519_rungs"
    element = P25519
    first_sum: P25519
    first_difference: P25519
    second_sum: P25519
    second_difference: P25519

    @landmark
    def climb(self, u: P25519, swap: Carry) -> Rungs:
        """The sum is the same in either order, so only the point to double is selected."""
        a = self.first_sum.unless(swap, self.second_sum)
        b = self.first_difference.unless(swap, self.second_difference)
        da = self.second_difference * self.first_sum
        cb = self.second_sum * self.first_difference
        aa, bb = a.square(), b.square()
        plus, minus, e = da + cb, da - cb, aa - bb
        w = minus.square()
        scaled = aa.plus_multiple(A24, e)
        x3, x2 = plus.square(), aa * bb
        z3, z2 = u * w, e * scaled
        second_sum, second_difference = x3 + z3, x3 - z3
        first_sum, first_difference = x2 + z2, x2 - z2
        return Rungs(first_sum, first_difference, second_sum, second_difference)


@landmark
def _climb_in_lanes(rungs: EightResidues, swaps: BitQueue) -> EightResidues:
    """Rungs.climb as two rounds of products. The lanes are (a, b, c, d, u*c, u*d).

    With u*c and u*d at hand, no product has to wait for another but across the rounds.
    """
    chosen = (0, 1, 6, 7)
    with saying(swaps, "(aa, bb, da, cb, u*da, u*cb, aa, bb), with the chosen point's squares"):
        left = rungs.picked_by(swaps, chosen, 0, 1, 3, 2, 5, 4, 0, 1)
        first = left * rungs.picked_by(swaps, chosen, 0, 1, 0, 1, 0, 1, 0, 1)
    with saying(swaps, "(aa, e, p, m, u*p, u*m, bb, aa): e = aa - bb, p = da + cb, m = da - cb"):
        sums = first.sums_and_differences()
        mixed = sums.with_lanes(first.with_lanes(first.neighbours(), 6, 7), 0, 6, 7)
    with saying(swaps, f"the last lane becomes aa + {A24}*e"):
        mixed = mixed.plus_multiple_in(7, A24, sums).carried()
    with saying(
        swaps,
        "(x2, z2, x3, z3, u*x3, u*z3), of which the last four are products of p, m, u*p and u*m",
    ):
        second = mixed.picked(0, 1, 2, 3, 2, 5, 0, 0) * mixed.picked(6, 7, 2, 5, 4, 5, 0, 0)
    with saying(swaps, "the next rungs are the sum and the difference of each x and its z"):
        return second.sums_and_differences().carried()


def _ladder_in_lanes(
    r: Array[Rungs], p: Array[Rungs], u: Array[P25519], swaps: Bits, steps: Steps | int
) -> None:
    a, b, c, d = Rungs.places(p.pointer())
    rungs = EightResidues.gather([a, b, c, d, c, d, c, d])
    with saying(u, "(a, b, c, d, u*c, u*d)"):
        rungs = rungs.with_lanes(rungs * EightResidues.gather([u.pointer()] * 8), 4, 5)

    def one_step(state: tuple[BitQueue, EightResidues]) -> tuple[BitQueue, EightResidues]:
        bits, rungs = state
        return bits.rest(), _climb_in_lanes(rungs, bits)

    repeat(steps, (BitQueue.of(swaps), rungs), one_step)[1].scatter(Rungs.places(r.pointer()))


def ladder(
    r: Array[Rungs], p: Array[Rungs], u: Array[P25519], swaps: Bits, steps: Steps | int
) -> None:
    if residue_lanes(r.trace.target) > 1:
        _ladder_in_lanes(r, p, u, swaps, steps)
        return
    if r is not p:
        r[0] = p[0]
    difference = u[0].in_registers()

    def one_step(state: tuple[Bits]) -> tuple[Bits]:
        with saying(r, "swap = the top bit; the others move up"):
            swap, rest = Carry.shifted_out(state[0])
        r[0] = r[0].climb(difference, swap)
        return (Bits(rest.trace, rest.reg),)

    repeat(steps, (swaps,), one_step)


@kernel
def curve25519_ladder(
    r: Results[Rungs], p: Array[Rungs], u: Array[P25519], swaps: Bits, steps: Steps
) -> None:
    """r[0] = p[0] after so many steps of the ladder. Its points differ by one whose u is u[0].

    Each step takes the top bit of swaps, and moves the others up. The first point becomes twice
    the second if that bit is set, or else twice itself. The second becomes the sum of both.
    """
    ladder(r, p, u, swaps, steps)


@kernel
def curve25519_ladder_each(p: Each[Rungs], u: Each[P25519], swaps: Each[Conditions]) -> Each[Rungs]:
    """r[i] = p[i] after 255 steps of the ladder. Its points differ by one whose u is u[i].

    Each step takes the next bit of swaps[i]. The first point becomes twice the second if that bit
    is set, or else twice itself. The second becomes the sum of both.
    """

    def one_step(*state: Any) -> list[Any]:
        *rungs, conditions, difference = state
        return [*Rungs(*rungs).climb(difference, conditions.first()).elements(), conditions.rest()]

    return Rungs(*repeat_in_frame(255, [*p.elements(), swaps, u], one_step)[:4])
