"""The steps of scalar multiplication that double."""

from dataclasses import dataclass
from typing import ClassVar

from ...arith.scan import Nibbles, table_in_frame
from ...ir.records import Each, Record, repeat
from ...kernel import for_each, kernel
from ...model.gls254_scalars import windows
from .extended import Entry, Extended, add, add_entries, double
from .lookup import BASE_WIDTH, VARIABLE_WIDTH, scan


@dataclass(frozen=True)
class Combs(Record):
    """Two gls254_extended: the sums of the even digits of a scalar, and of the odd ones."""

    c_name: ClassVar[str] = "gls254_combs"
    even: Extended
    odd: Extended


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


@kernel
def gls254_window(p: Extended, q: Extended) -> Extended:
    """r = 16*p + q."""
    return add(double(p, VARIABLE_WIDTH), q)


@kernel
def gls254_fold(combs: Combs) -> Extended:
    """r = 64*odd + even."""
    return add(double(combs.odd, BASE_WIDTH), combs.even)


gls254_fold_each = for_each(gls254_fold)


@kernel
def gls254_walk(multiples: Each[Multiples], halves: Each[Halves]) -> Each[Extended]:
    """r[i] = k0*P + k1*psi(P), for the P of multiples[i] and the k0 and k1 of halves[i]."""
    table = table_in_frame(multiples)

    def term(digits: Halves) -> Extended:
        pair = scan(table, VARIABLE_WIDTH, digits.k0.top(), digits.k1.top())
        return add_entries(pair.p, pair.q)

    def window(state: tuple[Extended, Halves]) -> tuple[Extended, Halves]:
        total, digits = state[0], Halves(state[1].k0.rest(), state[1].k1.rest())
        return add(double(total, VARIABLE_WIDTH), term(digits)), digits

    return repeat(windows(VARIABLE_WIDTH) - 1, (term(halves), halves), window)[0]
