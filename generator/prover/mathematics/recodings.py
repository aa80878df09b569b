"""The tests for validity and the recodings, bit by bit. The operands and results are words."""

from collections.abc import Sequence

from ...model.snowshoe import ORDER as SNOWSHOE_ORDER
from ..fields.solver import always
from ..machine.vectors import Vector, elements
from ..refusal import require
from ..terms import FALSE, TRUE, Term, carry_of, concat, constant, equal, select


def _is_zero(x: Term) -> Term:
    return equal(x, constant(0, x.width))


def _require_number(result: Vector, wanted: Term) -> None:
    found = concat(*result)
    require(always([equal(found, wanted.widened(found.width))]), "its result is not as stated")


def equality(result: Vector, a: Vector, b: Vector) -> None:
    _require_number(result, equal(concat(*a), concat(*b)))


def snowshoe_validity(result: Vector, words: Vector) -> None:
    k = concat(*words)
    reaches_order = carry_of(k, constant(-SNOWSHOE_ORDER, k.width), FALSE)
    _require_number(result, ~_is_zero(k) & ~reaches_order)


def point_fault(result: Vector, x: Vector, lam: Vector, equation: Vector, allowed: Vector) -> None:
    """The trace of x0 + x1*u is that of x1, which is its lowest bit."""
    point = concat(*x, *lam)
    first_to_last = [
        (point[127] | point[255] | point[383] | point[511], constant(1)),
        (_is_zero(point), select(allowed[0][0], constant(0), constant(2))),
        (~_is_zero(concat(*equation)), constant(3)),
        (~point[128], constant(4)),
    ]
    wanted = constant(0)
    for has_it, fault in first_to_last[::-1]:
        wanted = select(has_it, fault, wanted)
    _require_number(result, wanted)


def _signed_sum(bits: Term) -> Term:
    """Bit i counts 2^i if it is set, and otherwise -2^i. The result is a byte."""
    return (bits.widened(8) << 1) - ((1 << bits.width) - 1)


def _require_digits(result: Vector, wanted: Sequence[Term]) -> None:
    """So each byte is at most the size of the largest digit, and half of it indexes a table."""
    found = elements(result, 8)

    def is_right(byte: Term, digit: Term) -> Term:
        size = byte | 1
        return ~byte[7] & equal(select(byte[0], -size, size), digit)

    require(always(map(is_right, found, wanted)), "a digit is not as stated")
    require(always(map(_is_zero, found[len(wanted) :])), "it has too many digits")


def comb_digits(result: Vector, words: Vector) -> None:
    k = concat(*words)
    windows = [concat(k[:4], TRUE), *(k[at : at + 5] for at in range(4, 254, 5))]
    _require_digits(result, list(map(_signed_sum, windows)))


def curve1174_digits(result: Vector, words: Vector) -> None:
    """The signed sum of the 252 bits of k/4 + 2^251 is k/2 + 1."""
    bits = concat(concat(*words)[2:251], FALSE, FALSE, TRUE)
    _require_digits(result, [_signed_sum(bits[at : at + 4]) for at in range(0, 252, 4)])


def snowshoe_digits(result: Vector, words: Vector) -> None:
    """The top digit of a half is its 127th sign alone."""
    k0, k1 = (concat(*half)[:127] for half in (words[:2], words[2:]))
    pairs = ([_signed_sum(k[at : at + 2]) for k in (k0, k1)] for at in range(0, 127, 2))
    _require_digits(result, [(p << 2) + q for p, q in pairs])


def snowshoe_joint_digits(result: Vector, a: Vector, b: Vector) -> None:
    lowest_first = [concat(*half) for half in (b[2:], b[:2], a[2:], a[:2])]
    windows = (concat(*(half[at] for half in lowest_first)) for at in range(127))
    _require_digits(result, list(map(_signed_sum, windows)))


def ladder_swaps(result: Vector, words: Vector) -> None:
    """RFC 7748, section 5: the points change places where a bit differs from the one above it."""
    k = concat(constant(0, 3), concat(*words)[3:254], TRUE, FALSE)
    _require_number(result, k ^ k << 1)
