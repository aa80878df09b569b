"""A variable-base product from left to right, by signed digits of four bits.

It takes fewer products than the buckets, so it serves wherever the multiplier is the limit.
"""

from dataclasses import dataclass
from typing import ClassVar

from ... import Each, Record, kernel, repeat
from ...arith.scan import Digit, Nibbles, entries_by_size
from ...ir.marks import saying
from ...ir.records import Spilled
from ...model.gls254_scalars import windows
from .extended import B, Entry, Extended, add, add_entries, double
from .units import psi_of_entry

WIDTH = 4


@dataclass(frozen=True)
class Multiples(Record):
    """P to 8P, each a gls254_entry."""

    c_name: ClassVar[str] = "gls254_multiples"
    once: Entry
    twice: Entry
    times3: Entry
    times4: Entry
    times5: Entry
    times6: Entry
    times7: Entry
    times8: Entry


@dataclass(frozen=True)
class Halves(Record):
    """k0 and k1, each as signed_nibbles."""

    c_name: ClassVar[str] = "gls254_halves"
    k0: Nibbles
    k1: Nibbles


def _signed(p: Entry, digit: Digit) -> Entry:
    """The identity is (0, b), and the negative of (X, S) is (X, S + X)."""
    return Entry(p.x, p.s.plus_if(digit.is_zero(), B) + (p.x & digit.is_negative()))


@kernel
def gls254_walk(multiples: Each[Multiples], halves: Each[Halves]) -> Each[Extended]:
    """r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i]."""
    with saying(halves, "copy the table and the digits to the stack"):
        table, left = Spilled(multiples), Spilled(halves)

    def next_term() -> Extended:
        """One scan serves a digit of each half."""
        k0, k1 = left.get().k0, left.get().k1
        digits, rest = (k0.top(), k1.top()), Halves(k0.rest(), k1.rest())
        p, q = map(_signed, entries_by_size(table.pointer, Entry, 1 << WIDTH - 1, *digits), digits)
        with saying(rest, "keep the other digits"):
            left.set(rest)
        return add_entries(p, psi_of_entry(q))

    def window(state: tuple[Extended]) -> tuple[Extended]:
        """The term does not wait for the doublings."""
        return (add(double(state[0], WIDTH), next_term()),)

    return repeat(windows(WIDTH) - 1, (next_term(),), window)[0]
