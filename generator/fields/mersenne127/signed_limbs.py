"""GF(p)[i] for p = 2^127 - 1, in five signed limbs of 32 bits, with a vector for each limb.

Each 64-bit word of those vectors belongs to one element: its real limb, and then its imaginary.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import add

from ...arith.bounded import Bounded
from ...ir.packing import repeated
from ...ir.values import Vec, regrouped, transpose

LIMBS = 5
_STARTS = [-(-127 * index // LIMBS) for index in range(2 * LIMBS + 1)]
"""The first bit of each limb. A sixth would start at 2^127, which is 1, so columns simply wrap."""
_WIDTHS = [end - start for start, end in pairwise(_STARTS)]
_WORD_STARTS = range(0, 129, 32)

CARRIED_MOST = (2 << max(_WIDTHS)) + (1 << 63 - 2 * min(_WIDTHS))
"""The largest size of a limb of a product."""

Limbs = Sequence[Bounded]


def limb_of(vec: Vec, most: int = CARRIED_MOST) -> Bounded:
    return Bounded(vec, most, 32, is_signed=True)


def of_integer(value: int) -> list[int]:
    return [value >> _STARTS[index] & (1 << _WIDTHS[index]) - 1 for index in range(LIMBS)]


def _ones(bits: int) -> int:
    return repeated((1 << bits) - 1, 32)


def _pairs(column: int, doubled: bool) -> list[tuple[int, int]]:
    """Where the starts of two limbs add up to more than their column's, a product counts twice."""
    pairs = ((i, (column - i) % LIMBS) for i in range(LIMBS))
    return [(i, j) for i, j in pairs if (_STARTS[i] + _STARTS[j] > _STARTS[i + j]) == doubled]


def _columns(a: Limbs, b: Limbs) -> Iterator[Bounded]:
    """The product of the real parts, in words of 64 bits."""
    for column in range(LIMBS):
        doubled, plain = (
            (a[i].times_even_words(b[j]) for i, j in _pairs(column, twice))
            for twice in (True, False)
        )
        first = next(doubled, None)
        yield reduce(add, plain, reduce(add, doubled, first) << 1 if first else next(plain))


def _carried(real: Iterable[Bounded], imaginary: Iterable[Bounded]) -> Limbs:
    """Each column is cut in three, for its own limb and the next two, so no carry waits."""
    limbs: dict[int, Bounded] = {}
    for index, columns in enumerate(zip(real, imaginary, strict=True)):
        a, b = (column.fitting("a column") for column in columns)
        low, high = a.shuffle32_with(b, 0, 2, 0, 2), a.shuffle32_with(b, 1, 3, 1, 3)
        width, rest = _WIDTHS[index], _WIDTHS[index] + _WIDTHS[index + 1] - 32
        middle = low.shift_right(width, 32) | (high & _ones(rest)).shift_left(32 - width, 32)
        pieces = (
            limb_of(low & _ones(width), (1 << width) - 1),
            limb_of(middle, (1 << _WIDTHS[index + 1]) - 1),
            limb_of(high.shift_signed32(rest), 1 << 31 - rest),
        )
        for at, piece in enumerate(pieces, index):
            limbs[at % LIMBS] = limbs[at % LIMBS] + piece if at % LIMBS in limbs else piece
    return [limbs[index].moved(lambda v: v.shuffle32(0, 2, 1, 3)) for index in range(LIMBS)]


def _swapped_parts(a: Limbs) -> Limbs:
    return [limb.moved(lambda v: v.shuffle32(1, 0, 3, 2)) for limb in a]


def _sums_of_parts(a: Limbs) -> Limbs:
    return list(map(add, a, _swapped_parts(a)))


def product(a: Limbs, b: Limbs) -> Limbs:
    """By Karatsuba. The third product may wrap around, since the imaginary part does not."""
    first = list(_columns(a, b))
    pairs = zip(first, _columns(_swapped_parts(a), _swapped_parts(b)), strict=True)
    real, both = zip(*((x - y, x + y) for x, y in pairs), strict=True)
    mixed = _columns(_sums_of_parts(a), _sums_of_parts(b))
    claim = "(a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d"
    return _carried(
        real, ((x - y).assuming(y.most, claim) for x, y in zip(mixed, both, strict=True))
    )


def square(a: Limbs) -> Limbs:
    imaginary = list(_columns([limb << 1 for limb in a], _swapped_parts(a)))
    differences = [x - y for x, y in zip(a, _swapped_parts(a), strict=True)]
    return _carried(_columns(_sums_of_parts(a), differences), imaginary)


def _transposed(rows: Sequence[Vec]) -> list[Vec]:
    """Four by four words of 32 bits, in each lane."""
    a, b, c, d = rows
    return [
        *transpose(a.zip_low(b, 32), c.zip_low(d, 32)),
        *transpose(a.zip_high(b, 32), c.zip_high(d, 32)),
    ]


def from_whole(parts: Sequence[Vec]) -> Limbs:
    """From four parts that each fill a lane, and are below 2^127."""
    *lower, top = regrouped(_transposed(parts), _WORD_STARTS, _STARTS[: LIMBS + 1], 32)
    exact = [*(limb & _ones(width) for limb, width in zip(lower, _WIDTHS, strict=False)), top]
    return list(map(limb_of, exact))


def to_whole(a: Limbs) -> list[Vec]:
    """A carry that goes round twice began in the lowest limb, which then has room for it."""
    limbs = [limb.fitting("a limb", 31) for limb in a]
    for index in [*range(LIMBS)] * 2:
        following, carry = (index + 1) % LIMBS, limbs[index].shift_signed32(_WIDTHS[index])
        limbs[index] &= _ones(_WIDTHS[index])
        limbs[following] = limbs[following].add(carry, 32)
    return _transposed(list(regrouped(limbs, _STARTS, _WORD_STARTS, 32)))
