"""The units 1, -1, psi and -psi, by which a digit differs from one in a table or a bucket.

A digit is (p + q*psi)/(1 + psi) for odd p and q, so it is never 0. As psi^2 = -1, every digit is a
unit times one whose p and q are positive.
"""

from __future__ import annotations

from dataclasses import dataclass

from ... import Record
from ...fields.binary.gf254 import F, Mask
from ...ir.marks import says
from .extended import Entry, Extended


def psi_of_entry(p: Entry) -> Entry:
    x = p.x.conjugate()
    return Entry(x, p.s.conjugate() + x.times_u_plus_1())


def psi(p: Extended) -> Extended:
    t = p.t.conjugate()
    return Extended(p.x.conjugate(), p.s.conjugate() + t.times_u_plus_1(), p.z.conjugate(), t)


def negative(p: Extended) -> Extended:
    return Extended(p.x, p.s + p.t, p.z, p.t)


_TIMES_A_UNIT = "apply psi where the signs of A and B differ, and negate where B's is minus"


@dataclass(frozen=True)
class Unit(Record):
    """One of 1, -1, psi and -psi."""

    has_psi: Mask
    is_negative: Mask

    @staticmethod
    @says("the unit of a digit with these signs")
    def of(a_is_positive: Mask, b_is_positive: Mask) -> Unit:
        return Unit(a_is_positive ^ b_is_positive, ~b_is_positive)

    def _s_and_t(self, s: F, t: F) -> tuple[F, F]:
        t = t.conjugate_if(self.has_psi)
        s = s.conjugate_if(self.has_psi) + (t.times_u_plus_1() & self.has_psi)
        return s + (t & self.is_negative), t

    @says(_TIMES_A_UNIT)
    def times_entry(self, p: Entry) -> Entry:
        s, x = self._s_and_t(p.s, p.x)
        return Entry(x, s)

    @says(_TIMES_A_UNIT)
    def times(self, p: Extended) -> Extended:
        s, t = self._s_and_t(p.s, p.t)
        return Extended(p.x.conjugate_if(self.has_psi), s, p.z.conjugate_if(self.has_psi), t)
