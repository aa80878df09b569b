"""model/lattice.py, on the words of a secret scalar."""

from functools import reduce
from operator import add

from ..arith.natural import Natural
from ..arith.word import Word
from ..ir.marks import landmark, says, trace_of
from ..ir.values import Pointer
from ..model.lattice import ROUNDING_BITS, Lattice
from .integer import Integer

_HALF_WORDS = 2


@says("c, d = k*e/order and k*f/order, rounded")
def quotients(k: Natural, lattice: Lattice) -> list[Natural]:
    half = Natural.of(k.trace, 1 << ROUNDING_BITS - 1)
    products = (Natural.of(k.trace, x) * k for x in lattice.reciprocals())
    return [(product + half).above(ROUNDING_BITS // 64) for product in products]


@says("add 1 to a quotient if a half would be even")
def plus_one_if_even(quotient: Natural, *others: Natural) -> Natural:
    """That is, if its sum with the others is even."""
    lowest = (Word.of(quotient.trace, x.limbs[0]) for x in (quotient, *others))
    bit = (reduce(add, lowest) + 1) & 1
    return quotient + quotient.like([bit.reg], 1)


@landmark
def lattice_point(c: Natural, d: Natural) -> tuple[Natural, Natural]:
    """It shows a proof which c*(e, f) + d*(f, -e) is taken from the scalar."""
    return c, d


@says("a sum of multiples, whose upper words cancel")
def combination(bias: int, length: int, *terms: tuple[int, Natural]) -> Natural:
    """Modulo 2^(64*length)."""
    trace = trace_of(terms)
    total = Natural.of(trace, bias)
    for factor, x in terms:
        term = Natural.of(trace, abs(factor)) * x.below(length)
        step = total.wrapping_add if factor > 0 else total.wrapping_sub
        total = step(term.below(length), length)[0]
    return total


def halves(k: Natural, c: Natural, d: Natural, lattice: Lattice, bias: int) -> list[Natural]:
    """k0 and k1, each plus the bias, modulo 2^128."""
    e, f = lattice.e, lattice.f
    return [
        combination(bias, _HALF_WORDS, (1, k), (-e, c), (-f, d)),
        combination(bias, _HALF_WORDS, (e, d), (-f, c)),
    ]


@says("halve it, rounding down")
@landmark
def halved(x: Natural) -> Natural:
    """The two low words of that."""
    return Integer.of_words([Integer(x).bits(64 * i + 1, 64) for i in range(_HALF_WORDS)]).value


@says("store the two halves")
def store_halves(pointer: Pointer, both: list[Natural]) -> None:
    for index, half in enumerate(both):
        half.store(pointer + 8 * _HALF_WORDS * index, _HALF_WORDS)
