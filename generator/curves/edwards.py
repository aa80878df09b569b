"""Points of a*x^2 + y^2 = 1 + d*x^2*y^2, for the formulas of Hisil, Wong, Carter and Dawson (2008).

A formula stops before its last products, and the next one makes those that it needs. So a doubling
never pays for the product that only an addition reads.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

from .. import Bits, Record
from ..arith.natural import Carry
from ..fields.pseudo_mersenne.residue import Residue
from ..ir.marks import says
from ..ir.records import Compound

E = TypeVar("E", bound=Record)
R = TypeVar("R", bound=Residue)


@dataclass(frozen=True)
class Extended(Compound[E]):
    """X, Y, T and Z of the point (X/Z, Y/Z), with T = X*Y/Z."""

    c_name = "edwards_extended"
    x: E
    y: E
    t: E
    z: E


@dataclass(frozen=True)
class Entry(Compound[E]):
    """An affine point, ready to be added: x, y and d*x*y.

    Where a = -1, (y - x)/2 and (y + x)/2 stand in the places of x and y.
    """

    c_name = "edwards_entry"
    x: E
    y: E
    dxy: E


@dataclass(frozen=True)
class Point(Compound[E]):
    """E, F, G and H of the point (E/G, H/F) on an Edwards curve."""

    c_name = "edwards_point"
    e: E
    f: E
    g: E
    h: E

    def extended(self: Point[R]) -> Extended[R]:
        return Extended(self.e * self.f, self.g * self.h, self.e * self.h, self.f * self.g)


def negated(value: R, condition: Bits) -> R:
    negative = -value
    return value.unless(Carry.of_bit(condition, 0), negative)


@says("exchange two elements if the secret bit is set")
def swapped(a: R, b: R, swap: Carry) -> tuple[R, R]:
    return a.unless(swap, b), b.unless(swap, a)
