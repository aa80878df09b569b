"""Constant-time table scans. One scan serves a digit of each half of the scalar."""

from dataclasses import dataclass
from itertools import starmap
from typing import Annotated, ClassVar

from ...arith.scan import Digit, Table, entries_by_size, entries_by_slices
from ...ir.records import Array, Bits, Length, Record, Results
from ...kernel import kernel
from ...promises import Within
from .extended import B, Entry, Pair

VARIABLE_WIDTH = 4
BASE_WIDTH = 6

_Digit = Annotated[Bits, Within(-8, 8)]
_FourDigits = Annotated[Bits, Within(-32, 32, low_bytes=4)]


@dataclass(frozen=True)
class Slice(Record):
    """Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
    where a word has 32 bits."""

    c_name: ClassVar[str] = "gls254_slice"
    words: Entry


def _psi(p: Entry) -> Entry:
    x = p.x.conjugate()
    return Entry(x, p.s.conjugate() + x.times_u_plus_1())


def _signed(p: Entry, digit: Digit) -> Entry:
    """The identity is (0, b), and the negative of (X, S) is (X, S + X)."""
    return Entry(p.x, p.s.plus_if(digit.is_zero(), B) + (p.x & digit.is_negative()))


def scan(table: Table, width: int, *digits: Digit) -> Pair:
    p, q = map(_signed, entries_by_size(table, Entry, 1 << width - 1, *digits), digits)
    return Pair(p, _psi(q))


@kernel
def gls254_lookup(table: Annotated[Array[Entry], Length(8)], first: _Digit, second: _Digit) -> Pair:
    """r = (first*P, second*psi(P)). The table holds P to 8P."""
    return scan(table.pointer(), VARIABLE_WIDTH, Digit.of(first), Digit.of(second))


@kernel
def gls254_lookup_comb(
    r: Annotated[Results[Pair], Length(2)],
    table: Annotated[Array[Slice], Length(32)],
    digits: _FourDigits,
) -> None:
    """r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.

    a, b, c and d are the low bytes of digits, lowest first.
    """
    found = entries_by_slices(table.pointer(), Entry, 1 << BASE_WIDTH - 1, digits)
    a, b, c, d = starmap(_signed, found)
    r[0] = Pair(a, _psi(b))
    r[1] = Pair(c, _psi(d))
