"""The inverse and the quadratic character together, by Bernstein and Yang's divsteps (2019).

A step takes (f, g) to (g, (g - f)/2) if g is odd and delta > 0, and else to (f, (g + f)/2) or
(f, g/2). From delta = 1/2, g is 0 after 590 steps, for any 0 <= g <= f < 2^256 (Wuille, 2021).

The Jacobi symbol (g | f) follows along, after Hamburg (2021). It flips whenever the new f is 3 or
5 modulo 8, whenever bit 1 of f comes on, and whenever f turns negative. Steps see only low bits, so
they cannot see that last event. They count it for a stand-in instead: the f that the same steps
give from (f, g) = (epsilon, 1), for a tiny epsilon > 0. Each step is a linear map of determinant
1/2, so as vectors in the plane the true pair and the stand-in keep their order of angle, less than
half a turn apart. Their counts therefore differ by at most one, and the signs of both f at the
start and at the end say whether they do.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from operator import add
from typing import NamedTuple, TypeVar

from ...arith.natural import Carry, Natural, total
from ...arith.word import Word
from ...ir.marks import landmark, operation, says
from ...ir.records import repeat
from ...ir.values import Pointer
from .residue import Residue

_STEPS, _RUNS, _BATCHES = 15, 4, 10
_BATCH = _STEPS * _RUNS
_FIELD = 20
"""In a run, one word holds the low bits of f and its row of the matrix, in fields this wide."""
_SIGNED_LIMBS = 5
_SIGNED_ONES = (1 << 64 * _SIGNED_LIMBS) - 1
_SMALL_ENTRIES = f"no entry of the matrix of {_BATCH} divsteps passes 2^{_BATCH} in size"

E = TypeVar("E", bound=Residue)


class _Matrix(NamedTuple):
    """n steps take (f, g) to (u*f + v*g, q*f + r*g)/2^n. No entry passes 2^n in size."""

    u: Word
    v: Word
    q: Word
    r: Word

    @says("f, g = u*f + v*g, q*f + r*g, on one word of each")
    def times(self, f: Word, g: Word) -> tuple[Word, Word]:
        return self.u * f + self.v * g, self.q * f + self.r * g

    @says("the matrix of the batch so far, after this run")
    @landmark
    def after(self, earlier: _Matrix) -> _Matrix:
        (u, q), (v, r) = self.times(earlier.u, earlier.q), self.times(earlier.v, earlier.r)
        return _Matrix(u, v, q, r)

    def stand_in(self) -> Word:
        """It has the sign of u*epsilon + v, the f that the stand-in ends with."""
        return self.v + (self.u >> 63)


@says("correct the count of flips of the Jacobi symbol")
def _missed_flip(before: Word, after: Word, stand_in: Word) -> Word:
    """In the top bit: whether f turned negative once more, or less, than the stand-in did."""
    return (before ^ after) & (after ^ stand_in)


@says("a divstep, on f and g packed with their rows of the matrix")
@landmark
def _step(half_f: Word, g: Word, zeta: Word, zero: Word) -> tuple[Word, Word, Word]:
    """On (f - 1)/2, g and zeta = -delta - 1/2."""
    positive = zeta >> 63
    addend = half_f ^ positive
    half_g, odd = g.halved()
    addend, swap = addend.only_if(odd, zero), positive.only_if(odd, zero)
    g = half_g.plus(addend, odd)
    zeta = (zeta ^ swap) + -1
    half_f = half_f.unless(Carry.shifted_out(swap)[0], half_g)
    return half_f, g, zeta


@says("a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix")
@landmark
def _run(f: Word, g: Word, zeta: Word) -> tuple[_Matrix, Word, Word]:
    """The matrix, zeta, and in a top bit the flips of the stand-in."""
    low = (1 << _STEPS + 2) - 1
    half_f = ((f & low) >> 1) + (1 << _FIELD + _STEPS - 1)
    g = (g & low) + (1 << 2 * _FIELD + _STEPS)
    every = kept = zero = Word.of(f.trace, 0)
    for _ in range(_STEPS):
        previous = half_f
        half_f, g, zeta = _step(half_f, g, zeta, zero)
        every, kept = every ^ half_f, kept ^ (previous & half_f)

    def row(packed: Word, start: int) -> tuple[Word, Word]:
        """The two signed fields from that bit up. Rounding undoes the borrows from below."""
        end = start + _FIELD
        first, second = (packed + 2 ** (at - 1) for at in (start, end))
        return (first << (64 - end)) >> (64 - _FIELD), second >> end

    flips = every ^ kept ^ every << 62 ^ kept << 63
    return _Matrix(*row(half_f, _FIELD - 1), *row(g, _FIELD)), zeta, flips


@landmark
def _batch(f: Word, g: Word, zeta: Word, flips: Word) -> tuple[_Matrix, Word, Word]:
    def one_run(state: tuple[Word, ...]) -> tuple[Word, ...]:
        f, g, zeta, flips, *entries = state
        matrix, zeta, own_flips = _run(f, g, zeta)
        f, g = (value >> _STEPS for value in matrix.times(f, g))
        earlier = _Matrix(*entries)
        whole = matrix.after(earlier)
        missed = _missed_flip(earlier.stand_in(), whole.stand_in(), matrix.stand_in())
        return f, g, zeta, flips ^ own_flips ^ missed, *whole

    start = (f, g, zeta, flips, *(Word.of(f.trace, entry) for entry in (1, 0, 0, 1)))
    _, _, zeta, flips, *entries = repeat(_RUNS, start, one_run)
    return _Matrix(*entries), zeta, flips


@landmark
def _shifted(value: Natural) -> Natural:
    """A signed multiple of 2^_BATCH, divided by that."""
    words = [Word.of(value.trace, limb) for limb in value.limbs[:_SIGNED_LIMBS]]
    lower = [low.top_bits(64 - _BATCH) ^ high << 64 - _BATCH for low, high in pairwise(words)]
    return value.like((word.reg for word in (*lower, words[-1] >> _BATCH)), _SIGNED_ONES)


@says(f"f, g = (u*f + v*g)/2^{_BATCH}, (q*f + r*g)/2^{_BATCH}")
@landmark
def _update_integers(matrix: _Matrix, places: Sequence[Pointer]) -> None:
    """(u*f + v*g)/2^n = ((u + 2^n)*f + (v + 2^n)*g)/2^n - (f + g), with no negative factor."""
    f, g = (Natural.at(place, _SIGNED_ONES) for place in places)
    both = (f + g).below(_SIGNED_LIMBS)

    def row(u: Word, v: Word) -> Natural:
        a, b = (
            (entry + (1 << _BATCH)).unsigned().assuming(2 << _BATCH, _SMALL_ENTRIES)
            for entry in (u, v)
        )
        return _shifted(total(a * f, *g.row(b))).wrapping_sub(both, _SIGNED_LIMBS)[0]

    for result, place in zip((row(*matrix[:2]), row(*matrix[2:])), places, strict=True):
        result.store(place, _SIGNED_LIMBS)


def _coefficient(field: type[E], place: Pointer) -> E:
    return field(Natural.at(place, (1 << field.k) + (1 << 192)))


@says("d, e = u*d + v*e, q*d + r*e modulo the prime")
@landmark
def _update_coefficients(matrix: _Matrix, field: type[E], places: Sequence[Pointer]) -> None:
    """Both rows share their code, since no test could reach the rare carries of a second copy."""
    first, second = (_coefficient(field, place) for place in places)
    d, e = ((x.in_registers(), -x) for x in (first, second))

    def term(entry: Word, plus: E, minus: E) -> tuple[Natural, Natural]:
        sign = entry >> 63
        size = ((entry + sign) ^ sign).unsigned().assuming(1 << _BATCH, _SMALL_ENTRIES)
        return plus.unless(Carry.shifted_out(sign)[0], minus).value.row(size)

    def one_row(state: tuple[Word, ...]) -> tuple[Word, ...]:
        u, v, q, r = state
        result = first.of_wide(total(add(*term(u, *d)), *term(v, *e)))
        assert result.value.most <= first.value.most
        second.store(places[0])
        result.store(places[1])
        return q, r, q, r

    repeat(2, tuple(matrix), one_row)


@operation("the inverse and the quadratic character, by divsteps")
def invert(a: E) -> tuple[E, Natural]:
    """1/a or 0, and 1 if a is a non-square or else 0."""
    trace, field, size = a.trace, type(a), 8 * _SIGNED_LIMBS
    memory = Pointer.to_scratch(trace, 4 * size)
    f, g, d, e = (memory + size * i for i in range(4))
    # Modulo the prime, f = d*a and g = e*a, but for a power of two that is 1 at the end.
    a.reduced().value.store(g, _SIGNED_LIMBS)
    for place, value in (
        (f, field.prime()),
        (d, 0),
        (e, pow(2, -_BATCH * _BATCHES, field.prime())),
    ):
        Natural.of(trace, value).store(place, _SIGNED_LIMBS)

    def word(place: Pointer, index: int) -> Word:
        return Word.of(trace, Natural.at(place, _SIGNED_ONES).limbs[index])

    def one_batch(state: tuple[Word, Word]) -> tuple[Word, Word]:
        matrix, zeta, flips = _batch(word(f, 0), word(g, 0), *state)
        before = word(f, -1)
        _update_integers(matrix, (f, g))
        flips ^= _missed_flip(before, word(f, -1), matrix.stand_in())
        _update_coefficients(matrix, field, (d, e))
        return zeta, flips

    start = Word.of(trace, -1), Word.of(trace, 0)
    _, flips = repeat(_BATCHES, start, one_batch)
    inverse = _coefficient(field, d)  # or its negative, if f is -1
    negative = -inverse
    inverse = inverse.unless(Carry.shifted_out(word(f, -1))[0], negative)
    return inverse, Carry.shifted_out(flips)[0].times(1)
