"""Products and remainders of polynomials over GF(2). Each takes the target's cheapest way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import combinations, product
from operator import xor as plus
from typing import Any

from ..ir.packing import repeated, split
from ..ir.values import Half, Vec, xor
from .bits import spread_bits
from .columns import Columns
from .estimate import Supply, cycles

_MOST_SHIFTED_TERMS = 24
"""A constant with more is not worth trying by shifts."""

_chosen: dict[object, int] = {}


def _cheapest(task: object, ways: Sequence[Callable[..., Columns]], *operands: Columns) -> Columns:
    """Each way is tried once for each task, target and shape of the operands."""
    like = next(iter(operands[0].terms.values()))
    key = task, like.trace.target, like.size, *((*x.terms, x.start, x.end) for x in operands)

    def cost(index: int) -> float:
        def trial(supply: Supply) -> Any:
            blanks = (Columns({at: supply() for at in x.terms}, x.start, x.end) for x in operands)
            return ways[index](*blanks).terms.values()

        return cycles(like.trace.target, like.size, trial).typical

    if key not in _chosen:
        _chosen[key] = min(range(len(ways)), key=cost)
    return ways[_chosen[key]](*operands)


# Products of two polynomials


@dataclass(frozen=True, eq=False)
class _Digit:
    """Two words of a factor, or its odd last one."""

    words: Vec
    high: Half | None
    total: Vec
    """Its low word is the sum of both."""

    @staticmethod
    def all_of(x: Columns) -> list[_Digit]:
        whole = [_Digit(pair, pair.high, pair ^ pair.swap64()) for pair in x.pairs()]
        last = whole[-1].words
        return [*whole[:-1], _Digit(last, None, last)] if x.end % 2 else whole

    def __add__(self, higher: _Digit) -> _Digit:
        words = self.words ^ higher.words
        return _Digit(words, words.high if higher.high else self.high, self.total ^ higher.total)


_Parts = tuple[list[Vec], list[Vec], list[Vec]]
"""The terms of the low, the middle and the high product of two digits."""


def _digit_product(x: _Digit, y: _Digit, by_sums: bool) -> _Parts:
    """By sums, the middle still has the other two within it. A reduction waits for the top."""
    high = [x.high * y.high] if x.high and y.high else []
    crossing = [a.words.low * b.high for a, b in ((x, y), (y, x)) if b.high]
    middle = [x.total.low * y.total.low] if by_sums else crossing
    return [x.words.low * y.words.low], middle, high


def _product(a: Columns, b: Columns, digits_by_sums: bool, words_by_sums: bool) -> Columns:
    """Karatsuba's method, at either level, trades a product for sums:

    x_i*y_j + x_j*y_i = (x_i + x_j)*(y_i + y_j) + x_i*y_i + x_j*y_j
    """
    xs, ys = _Digit.all_of(a), _Digit.all_of(b)
    count, times = len(xs), partial(_digit_product, by_sums=words_by_sums)
    own = list(map(times, xs, ys))

    def digit_of_result(at: int) -> Iterator[_Parts]:
        pairs = [(i, j) for i, j in combinations(range(count), 2) if i + j == at]
        if digits_by_sums:  # The sums of the lowest ones, and of the highest, build on each other.
            run = own[: at + 1] if at < count else own[: at - count : -1]
            low, middle, high = ([v for parts in run for v in parts[k]] for k in range(3))
            yield _running_sum(low), _running_sum(middle), _running_sum(high)
            yield from (times(xs[i] + xs[j], ys[i] + ys[j]) for i, j in pairs)
        else:
            yield from [own[at // 2]] * (at % 2 == 0)
            yield from (times(xs[i], ys[j]) for i, j in (*pairs, *(pair[::-1] for pair in pairs)))

    terms = []
    for at in range(2 * count - 1):
        found = list(digit_of_result(at))
        low, middle, high = (_sum([v for parts in found for v in parts[k]]) for k in range(3))
        middle = _sum([*middle, *low, *high]) if words_by_sums else middle
        terms += [(2 * at + k, v) for k, part in enumerate((low, middle, high)) for v in part]
    return Columns.sum_of((term for term in terms if term[0] < 2 * a.end - 1), 0, 2 * a.end)


def _sum(terms: list[Vec]) -> list[Vec]:
    return [xor(terms)] if terms else []


def _running_sum(terms: list[Vec]) -> list[Vec]:
    return [reduce(plus, terms)] if terms else []


def times(a: Columns, b: Columns) -> Columns:
    """Both have the same words, from word 0 on."""
    choices = product((False, True), repeat=2)
    ways = [partial(_product, digits_by_sums=d, words_by_sums=w) for d, w in choices]
    return _cheapest("product", ways, a, b)


def _square_by_products(a: Columns) -> Columns:
    return Columns.of_pairs((a.word(at) * a.word(at) for at in range(a.end)), 2 * a.end)


def _square_by_shuffles(a: Columns) -> Columns:
    squares = [square for pair in a.pairs() for square in spread_bits(pair)]
    return Columns.of_pairs(squares[: a.end], 2 * a.end)


def square(a: Columns, modulus: int) -> Columns:
    """Not yet reduced. But the multiplier that it spares may be needed for that."""
    like, ways = a.terms[0], (_square_by_products, _square_by_shuffles)

    def cost(way: Callable[[Columns], Columns]) -> float:
        def trial(supply: Supply) -> list[Vec]:
            blank = Columns({at: supply() for at in a.terms}, 0, a.end)
            return modulo(way(blank), modulus).pairs()

        return cycles(like.trace.target, like.size, trial).typical

    key = "square", like.trace.target, like.size, modulus
    if key not in _chosen:
        _chosen[key] = ways.index(min(ways, key=cost))
    return ways[_chosen[key]](a)


# Products with a constant

_Terms = Iterator[tuple[int, Vec]]
_ByConstant = Callable[[Columns, int], _Terms]


def _by_products(a: Columns, constant: int) -> _Terms:
    for at, word in enumerate(split(constant, 64, constant.bit_length())):
        for own in range(a.start, a.end) if word else ():
            factor = a.word(own)
            yield own + at, factor * Half(factor.vec.constant(repeated(word, 64)), factor.index)


def _by_shifts(a: Columns, constant: int) -> _Terms:
    powers = [power for power in range(constant.bit_length()) if constant >> power & 1]
    for own, pair in zip(range(a.start, a.end, 2), a.exact_pairs(), strict=True):
        for at, bits in (divmod(power, 64) for power in powers):
            yield own + at, pair.shift_left(bits) if bits else pair
            if bits:
                yield own + at + 1, pair.shift_right(64 - bits)


def _ways_for(constant: int) -> list[_ByConstant]:
    return [_by_products, *[_by_shifts] * (constant.bit_count() <= _MOST_SHIFTED_TERMS)]


def _scaled(a: Columns, constant: int, down: int, way: _ByConstant, end: int) -> Columns:
    """The words from 0 up to `end` of a*constant/z^down."""
    words = -(-down // 64)
    terms = way(a, constant << 64 * words - down)
    return Columns.sum_of(((at - words, term) for at, term in terms), 0, end)


def times_constant(a: Columns, constant: int, fewest_words: int) -> Columns:
    end = max(fewest_words, a.end + (constant.bit_length() + 62) // 64)
    ways = [
        partial(_scaled, constant=constant, down=0, way=w, end=end) for w in _ways_for(constant)
    ]
    return _cheapest(("constant", constant), ways, a)


# Remainders


def _quotient(dividend: int, divisor: int) -> int:
    quotient = 0
    while (shift := dividend.bit_length() - divisor.bit_length()) >= 0:
        quotient, dividend = quotient ^ 1 << shift, dividend ^ divisor << shift
    return quotient


def modulo(a: Columns, modulus: int) -> Columns:
    """By Barrett's method, which is exact for polynomials, wherever the modulus has its terms.

    Let it be z^n + t, and a = h*z^n + l have n + k bits. Then the quotient is h + h*m/z^k, where
    z^k + m = z^(n + k)/modulus. For a sparse modulus with low terms, that is two folds.
    """
    n = modulus.bit_length() - 1
    k, words = 64 * a.end - n, -(-n // 64)
    if k <= 0:
        return a.below_bit(n)
    t, m = modulus ^ 1 << n, _quotient(1 << n + k, modulus) ^ 1 << k

    def remainder(a: Columns, first: _ByConstant, second: _ByConstant) -> Columns:
        quotient = high = a.from_bit(n)
        quotient += _scaled(high, m, k, first, a.end).from_bit(n)
        return (a.within(0, words) + _scaled(quotient, t, n, second, words)).below_bit(n)

    pairs = product(_ways_for(m), _ways_for(t))
    return _cheapest(
        ("modulo", modulus), [partial(remainder, first=f, second=s) for f, s in pairs], a
    )
