"""The curve a*x^2 + y^2 = 1 + d*x^2*y^2, by the formulas of Hisil, Wong, Carter and Dawson (2008).

A formula stops before its last products, and the next one makes those that it needs. So a doubling
never pays for the product that only an addition reads.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self, TypeVar

from ..fields.field import Field
from ..fields.natural import Carry
from ..records import Bits, Compound

E = TypeVar("E", bound=Field)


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

    def extended(self) -> Extended[E]:
        return Extended(self.e * self.f, self.g * self.h, self.e * self.h, self.f * self.g)

    # For a = 1

    def double(self) -> Self:
        p = self.extended()
        xx, yy, zz = p.x.square(), p.y.square(), p.z.square()
        both, g = (p.x + p.y).square(), yy + xx
        return type(self)(both - g, zz + zz - g, g, yy - xx)

    def add_entry(self, q: Entry[E], subtract: Bits) -> Self:
        x, p = negated(q.x, subtract), self.extended()
        return self._sum(*_cross(p.x, p.y, x, q.y), p.z, negated(p.t * q.dxy, subtract))

    def add(self, q: Extended[E], minus_d: int, subtract: Bits) -> Self:
        x, p = negated(q.x, subtract), self.extended()
        tt, zz = negated(p.t * q.t, subtract), p.z * q.z
        minus_dtt = tt.times(minus_d)
        e, h = _cross(p.x, p.y, x, q.y)
        return type(self)(e, zz + minus_dtt, zz - minus_dtt, h)

    def _sum(self, e: E, h: E, zz: E, dtt: E) -> Self:
        return type(self)(e, zz - dtt, zz + dtt, h)

    # For a = -1, where adding takes one product fewer

    def add_twisted_entry(self, q: Entry[E], subtract: Bits) -> Self:
        p = self.extended()
        qx, qy = swapped(q.x, q.y, subtract)
        minus, plus, dtt = (p.y - p.x) * qx, (p.y + p.x) * qy, p.t * q.dxy
        e, h = plus - minus, plus + minus
        return type(self)(e, *swapped(p.z - dtt, p.z + dtt, subtract), h)


def _cross(x1: E, y1: E, x2: E, y2: E) -> tuple[E, E]:
    """x1*y2 + y1*x2 and y1*y2 - x1*x2."""
    xx, yy = x1 * x2, y1 * y2
    return (x1 + y1) * (x2 + y2) - (xx + yy), yy - xx


def negated(value: E, condition: Bits) -> E:
    negative = -value
    return value.unless(Carry.of_bit(condition, 0), negative)


def swapped(a: E, b: E, condition: Bits) -> tuple[E, E]:
    swap = Carry.of_bit(condition, 0)
    return a.unless(swap, b), b.unless(swap, a)
