"""Flags, and what a branch on them says about the values that set them.

Conditions have the names of x86-64, and so the carry of a subtraction is its borrow.
"""

from dataclasses import dataclass

from . import bounds
from .arithmetic import add, subtract
from .narrowing import (
    Narrowing,
    as_number_if_single,
    as_part_of,
    between,
    narrowed,
    with_roots,
    with_sources,
)
from .values import (
    Either,
    Secret,
    Span,
    Value,
    bound_of,
    hull,
    ones,
    options,
    secret_in,
    signed,
    unsigned,
    whole,
)

Outcomes = dict[bool, Narrowing]
"""For each way that a test can go, what is then known."""


@dataclass(slots=True, eq=False)
class Flags:
    result: Value
    size: int
    carry: int | None = None
    overflow: int | None = None
    compared: tuple[Value, Value] | None = None
    """If they are the flags of a - b."""
    opposed: tuple[Value, Value] | None = None
    """If they are those of a - b with the opposite carry, as after adding the constant -b."""
    parity: Secret | None = None
    """If that flag is secret, though the others are known."""
    cases: list[tuple[Narrowing, "Flags | None"]] | None = None
    """After a conditional comparison: for each way that it went, what is known, and the flags."""


Flag = Flags | Secret | None
"""None is public, but not known."""
AllFlags = tuple[Flag, Flag, Flag]
"""The carry, the overflow, and the rest."""

_OPPOSITES = {
    "ne": "e",
    "ae": "b",
    "a": "be",
    "ge": "l",
    "g": "le",
    "ns": "s",
    "no": "o",
    "np": "p",
}
_CARRY, _OVERFLOW, _REST = range(3)
_READS = {
    "b": (_CARRY,),
    "o": (_OVERFLOW,),
    "be": (_CARRY, _REST),
    **dict.fromkeys(("l", "le"), (_OVERFLOW, _REST)),
    **dict.fromkeys(("e", "s", "p"), (_REST,)),
}
CONDITIONS = (*_READS, *_OPPOSITES)


def summed(a: Value, b: Value, carry: Value, subtracts: bool, size: int) -> tuple[Value, Flag]:
    """a + b + carry, or a - b - carry."""
    if secret := secret_in(a, b, carry):
        most, is_plain = bound_of(a), subtracts and carry == 0 and type(b) is int
        if most is not None and is_plain and isinstance(b, int) and most < b <= ones(size) >> 1:
            return secret, Flags(ones(size), size, 1, 0, parity=secret)
        return secret, secret
    operation = subtract if subtracts else add
    result = operation(a, b, size) if carry == 0 else operation(operation(a, b, size), carry, size)
    flags = Flags(result, size, compared=(a, b) if subtracts and carry == 0 else None)
    if not subtracts and carry == 0 and isinstance(b, int) and b << 1 & ones(size):
        flags.opposed = a, -b & ones(size)
    if isinstance(a, int) and isinstance(b, int) and isinstance(carry, int):
        sign, top = 1 - 2 * subtracts, 1 << 8 * size - 1
        flags.carry = a + sign * (b + carry) != result
        flags.overflow = not -top <= (a ^ top) - top + sign * ((b ^ top) - top + carry) < top
    return result, flags


def secret_behind(*flags: Flag) -> Secret | None:
    return secret_in(*(flag.parity if isinstance(flag, Flags) else flag for flag in flags))


def of_logic(result: Value, size: int) -> Flag:
    return secret_in(result) or Flags(result, size, 0, 0, (result, 0))


def _without(x: Span, other: Span) -> Span | None:
    if other.low < other.high:
        return x
    return between(x, x.low + (x.low == other.low), x.high - (x.high == other.low))


def _related(a: Span, b: Span, relation: str, holds: bool) -> tuple[Span | None, Span | None]:
    if relation == "e" and holds:
        return between(a, b.low, b.high), between(b, a.low, a.high)
    if relation == "e":
        return _without(a, b), _without(b, a)
    gap = (relation in ("b", "l")) == holds
    if holds:
        return between(a, a.low, b.high - gap), between(b, a.low + gap, b.high)
    return between(a, b.low + gap, a.high), between(b, b.low, a.high - gap)


def _with_bounds(
    a: Span, b: Span, new_a: Span, new_b: Span, relation: str, holds: bool
) -> tuple[Span, Span]:
    new_a, new_b = (bounds.inheriting(new, old) for new, old in ((new_a, a), (new_b, b)))
    if relation != "e":
        smaller, larger = (new_a, b) if holds else (new_b, a)
        bounds.note_at_most(smaller, larger, less=(relation in ("b", "l")) == holds)
    return new_a, new_b


def _is_a_pointer_or_a_number(x: Span | Either) -> bool:
    """A distance between two pointers, or a pointer less any number, may well be 0."""
    pointers = [option for option in options(x) if option.base]
    return bool(pointers) and all(
        p.base > 0 and p.base.bit_count() == 1 and p.low > -(1 << 32) for p in pointers
    )


def _against_null(pointer: Span | Either) -> Outcomes:
    numbers = [x for x in options(pointer) if not x.base]
    others = [x for x in options(pointer) if x.base or x.low or x.high]
    outcomes: Outcomes = {False: {pointer: hull(others, 8)}}
    return outcomes | {True: {}} if numbers else outcomes


def _compared(first: Value, second: Value, relation: str, size: int) -> Outcomes:
    x, y = whole(first, size), whole(second, size)
    assert not isinstance(x, Secret)
    assert not isinstance(y, Secret)
    if size < 8 and any(option.base for value in (x, y) for option in options(value)):
        return {True: {}, False: {}}
    if relation == "e" and y == 0 and not isinstance(x, int) and _is_a_pointer_or_a_number(x):
        return _against_null(x)
    if isinstance(x, Either) or isinstance(y, Either):
        return {True: {}, False: {}}
    is_signed = relation in ("l", "le") or (relation == "e" and isinstance(x, Span) and x.low < 0)
    a, b = (signed(v, size) if is_signed else unsigned(v, size) for v in (x, y))
    if a.base != b.base:
        return {True: {}, False: {}}
    if (gap := bounds.distance(a, b)) is not None:
        return {
            gap == 0 if relation == "e" else gap < 0 if relation in ("b", "l") else gap <= 0: {}
        }
    outcomes: Outcomes = {}
    for holds in (True, False):
        new_a, new_b = _related(a, b, relation, holds)
        if new_a and new_b:
            new_a, new_b = _with_bounds(a, b, new_a, new_b, relation, holds)
            pairs = ((x, new_a), (y, new_b))
            outcomes[holds] = {
                old: as_number_if_single(new)
                for old, new in pairs
                if isinstance(old, Span) and old.low < old.high and (old is a or old is b)
            }
    return outcomes


def _exactly(relation: str, carry: Flag, overflow: Flag, rest: Flag) -> bool | None:
    below = carry.carry if isinstance(carry, Flags) else None
    spilt = overflow.overflow if isinstance(overflow, Flags) else None
    if relation in ("b", "o"):
        bit = below if relation == "b" else spilt
        return None if bit is None else bool(bit)
    if not isinstance(rest, Flags) or not isinstance(rest.result, int):
        return None
    is_zero, is_negative = rest.result == 0, rest.result > ones(rest.size) >> 1
    if relation in ("e", "s"):
        return is_zero if relation == "e" else is_negative
    if relation == "be" and below is not None:
        return bool(below or is_zero)
    if relation in ("l", "le") and spilt is not None:
        return is_negative != spilt or (is_zero and relation == "le")
    return None


def _by_difference(flags: Flags, a: Value, b: Value, relation: str) -> Outcomes:
    """Their result is a - b, and is narrowed with them."""
    outcomes = _compared(a, b, relation, flags.size)
    for narrowing in outcomes.values():
        if narrowing and isinstance(flags.result, Span) and flags.result is not a:
            difference = subtract(narrowed(a, narrowing), narrowed(b, narrowing), flags.size)
            narrowing |= as_part_of(flags.result, difference, flags.size)
    return outcomes


def _outcomes(relation: str, flags: AllFlags) -> Outcomes:
    if (known := _exactly(relation, *flags)) is not None:
        return {known: {}}
    source, *others = (flags[i] for i in _READS[relation])
    if (
        not isinstance(source, Flags)
        or any(x is not source for x in others)
        or relation in ("o", "p")
    ):
        return {True: {}, False: {}}
    by_result: Outcomes = {True: {}, False: {}}
    if relation in ("e", "s"):
        by_result = _compared(source.result, 0, "e" if relation == "e" else "l", source.size)
    if relation == "b" and source.opposed:
        borrows = _by_difference(source, *source.opposed, relation)
        return {not holds: narrowing for holds, narrowing in borrows.items()}
    if not source.compared or relation == "s":
        return by_result
    outcomes = _by_difference(source, *source.compared, relation)
    return {holds: by_result[holds] | outcomes[holds] for holds in outcomes if holds in by_result}


def _in_any_case(condition: str, cases: list[tuple[Narrowing, Flags | None]]) -> Outcomes:
    """An outcome that only one case has tells which case it was."""
    outcomes: Outcomes = {}
    for known, flag in cases:
        found = test(condition, (flag, flag, flag))
        assert isinstance(found, dict)
        for holds, narrowing in found.items():
            outcomes[holds] = {} if holds in outcomes else known | narrowing
    return outcomes


def test(condition: str, flags: AllFlags) -> Outcomes | Secret:
    relation = _OPPOSITES.get(condition, condition)
    finds = secret_behind if relation == "p" else secret_in
    if secret := finds(*(flags[i] for i in _READS[relation])):
        return secret
    if isinstance(last := flags[_REST], Flags) and last.cases and all(x is last for x in flags):
        return _in_any_case(condition, last.cases)
    outcomes = ((holds, with_sources(known)) for holds, known in _outcomes(relation, flags).items())
    return {
        holds == (relation == condition): with_roots(known)
        for holds, known in outcomes
        if known is not None
    }
