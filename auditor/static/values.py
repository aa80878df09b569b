"""What the analysis knows of some bytes: their number, a range for it, or that they are secret.

A value does not know its size, so each function is told that, in bytes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

ENDLESS = 1 << 63


@dataclass(slots=True, eq=False)
class Secret:
    place: int | str
    """The instruction that made it or, for the first of a chain, its name."""
    parent: Secret | None = None
    is_doubt: bool = False
    """Such a value is no leak, but it may be anything, so nothing can be decided by it."""
    most: int | None = None
    """A bound below 128, which only moves keep. A tag may share a byte with a secret bit."""


UNSET = Secret("a register or memory that nothing has written; is an argument missing?", None, True)
FROM_OUTSIDE = Secret("a read that may leave its object", None, True)
FROM_TWO_POINTERS = Secret("the distance between two objects", None, True)
FROM_CALLER = Secret("a register of its caller", None, True)
"""The parent of each stand-in for a hidden register, and the result of any use of one."""


class Address(int):
    """A place in a file that is not yet linked. Its low bits are the linker's to choose."""


@dataclass(slots=True, eq=False)
class Span:
    """A public value: base + one of low, low + step, ... high, modulo its size.

    A base stands for the unknown address of a buffer or of the stack, and is 0 for a plain number.
    Bases add like numbers, since compilers reach one buffer by its distance from another.
    They also count by the low half of a pointer, so a value of 4 bytes may have a base too.
    Two places hold the same Span object only if they are equal, so a branch narrows them all.
    """

    base: int
    low: int
    high: int
    step: int = 0
    pages: set[int] = field(default_factory=set)
    """Those that it was ever stored in."""
    source: Source | None = None
    bound: Bound | None = None
    choices: frozenset[int] | None = None
    """The only values of the range that it can have, if it comes from a short table."""

    @property
    def offsets(self) -> range:
        return range(self.low, self.high + 1, self.step or 1)


class Bound(NamedTuple):
    """A value is at most scale * root + offset, or exactly that. Bases do not count."""

    root: Span | None
    scale: int
    offset: int
    is_exact: bool


class Source(NamedTuple):
    """A short range that another is a function of. They are narrowed together."""

    span: Span
    function: Callable[[int], int]
    size: int
    keeps_order: bool
    """Whether the function takes the nth value of the one to the nth of the other."""


@dataclass(slots=True, eq=False)
class Either:
    """One of several public values with different bases, such as a pointer or NULL."""

    options: tuple[Span, ...]


@dataclass(slots=True, eq=False)
class Pieces:
    parts: tuple[tuple[int, Value], ...]
    """Each with its size, the least significant first."""


Whole = int | Span | Either | Secret
Value = Whole | Pieces


def ones(size: int) -> int:
    return (1 << 8 * size) - 1


def unknown(size: int) -> Span:
    return Span(0, 0, ones(size), 1)


def spanning(base: int, low: int, high: int, step: int, size: int) -> int | Span:
    modulus = 1 << 8 * size
    if base and size != 8:
        is_half = size == 4 and low == high and abs(base).bit_count() == 1
        return Span(base, low, low) if is_half else unknown(size)
    if not base and low == high:
        return low % modulus
    if high - low >= modulus or (base and not -ENDLESS <= low <= high < ENDLESS):
        step = gcd(step, modulus)  # Its low bits are still known.
        least = -ENDLESS if base else 0
        return Span(base, least + low % step, least + low % step + modulus - step, step)
    if base:
        return Span(base, low, high, step if low < high else 0)
    shift = 0 if -modulus <= 2 * low < 2 * modulus else low - low % modulus
    return Span(0, low - shift, high - shift, step)


def one_of(span: Span, numbers: Iterable[int], size: int) -> Span:
    """Notes in a new range that it has no other values, modulo the size."""
    span.choices = frozenset(span.low + (x - span.low & ones(size)) for x in numbers)
    return span


def _within(x: int | Span, least: int, size: int) -> Span:
    """As a range that starts no lower than `least` and is no longer than the size allows."""
    span, modulus = Span(0, x, x) if isinstance(x, int) else x, 1 << 8 * size
    shift = (span.low - least) // modulus * modulus
    if span.base or (shift == 0 and span.high < least + modulus):
        return span
    if span.high - shift < least + modulus:
        return Span(0, span.low - shift, span.high - shift, span.step)
    return Span(0, least, least + modulus - 1, 1)


def unsigned(x: int | Span, size: int) -> Span:
    return _within(x, 0, size)


def signed(x: int | Span, size: int) -> Span:
    return _within(x, -1 << 8 * size - 1, size)


def secret_in(*values: object) -> Secret | None:
    """A true one, if there is any."""
    found = None
    for value in values:
        if type(value) is Pieces:
            value = secret_in(*(part for _, part in value.parts))
        if type(value) is not Secret:
            continue
        if not value.is_doubt:
            return value if value.most is None else Secret(value.place, value.parent)
        found = found or value.parent or value
    return found


def at_most(secret: Secret, most: int) -> Secret:
    return (
        secret
        if secret.is_doubt or most > 127
        else Secret(secret.place, secret.parent, False, most)
    )


def bound_of(value: Value) -> int | None:
    """Of a secret that has one, with nothing but zeros above it."""
    if isinstance(value, Pieces) and all(part == 0 for _, part in value.parts[1:]):
        value = value.parts[0][1]
    return value.most if isinstance(value, Secret) else None


def whole(value: Value, size: int) -> Whole:
    if not isinstance(value, Pieces):
        return value
    if secret := secret_in(value):
        return secret
    low = high = at = 0
    for length, part in value.parts:
        is_number = type(part) in (int, bool) or (isinstance(part, Span) and not part.base)
        span = unsigned(part, length) if is_number else unknown(length)  # type: ignore[arg-type]
        low, high, at = low + (span.low << at), high + (span.high << at), at + 8 * length
    return spanning(0, low, high, 1, size)


def cut(value: Value, start: int, size: int, of: int) -> Value:
    """So many of its bytes. `of` is its own size."""
    if size == of:
        return value
    if isinstance(value, Secret):
        return value.parent or value if value.is_doubt else value
    if type(value) is Address:
        return value if start == 0 and size >= 4 else unknown(size) if start < 4 else 0
    if isinstance(value, int):
        return value >> 8 * start & ones(size)
    if isinstance(value, Pieces):
        length, part = value.parts[0]
        if start + size <= length:
            return cut(part, start, size, length)
        parts, at = [], 0
        for length, part in value.parts:
            first, end = max(start, at), min(start + size, at + length)
            if first < end:
                parts.append((end - first, cut(part, first - at, end - first, length)))
            at += length
        return joined(parts)
    if isinstance(value, Either) or (value.base and start):
        return unknown(size)
    if value.base:
        return spanning(value.base, value.low, value.high, value.step, size)
    if start:
        span = unsigned(value, of)
        return spanning(0, span.low >> 8 * start, span.high >> 8 * start, 1, size)
    fits = -1 << 8 * size - 1 <= value.low and value.high - min(value.low, 0) <= ones(size)
    return value if fits else spanning(0, value.low, value.high, value.step, size)


def joined(parts: Iterable[tuple[int, Value]]) -> Value:
    kept: list[tuple[int, Value]] = []
    for outer_size, outer in parts:
        for size, part in outer.parts if isinstance(outer, Pieces) else ((outer_size, outer),):
            length, last = kept[-1] if kept else (0, None)
            if (
                isinstance(last, int)
                and isinstance(part, int)
                and Address not in map(type, (last, part))
            ):
                kept[-1] = length + size, last | part << 8 * length
            elif (is_any_secret(part) and is_any_secret(last)) or (
                part is last and _is_doubt(part)
            ):
                kept[-1] = length + size, part
            elif size:
                kept.append((size, part))
    return kept[0][1] if len(kept) == 1 else Pieces(tuple(kept))


def aligned(a: Value, b: Value, size: int) -> Iterator[tuple[Value, Value, int]]:
    """Both, cut wherever either is in pieces, with the size of each part."""
    edges = {0, size}
    for value in (a, b):
        if isinstance(value, Pieces):
            edges.update(accumulate(length for length, _ in value.parts))
    for start, end in pairwise(sorted(edges)):
        yield cut(a, start, end - start, size), cut(b, start, end - start, size), end - start


def is_true_secret(value: object) -> bool:
    return type(value) is Secret and not value.is_doubt


def is_any_secret(value: object) -> bool:
    """Whether it is a true one without a bound, which therefore covers every other value."""
    return type(value) is Secret and not value.is_doubt and value.most is None


def _is_doubt(value: object) -> bool:
    return type(value) is Secret and value.is_doubt


def spliced(old: Value, of: int, start: int, size: int, new: Value) -> Value:
    if type(old) is Pieces and not start and old.parts[0][0] == size:
        parts = new.parts if type(new) is Pieces else ((size, new),)
        return Pieces(parts + old.parts[1:])
    end = start + size
    before, after = start and cut(old, 0, start, of), of - end and cut(old, end, of - end, of)
    return joined(((start, before), (size, new), (of - end, after)))


def zero_extended(value: Value, size: int, to: int) -> Value:
    if size == to or isinstance(value, int):
        return value
    is_a_number = isinstance(value, Span) and not value.base and unsigned(value, size) is value
    if to <= 8 and (is_a_number or is_true_secret(value)):
        return value
    parts = (size, value), (to - size, 0)
    return joined(parts) if type(value) is Pieces else Pieces(parts)


def sign_extended(value: Value, size: int, to: int) -> Value:
    x = whole(value, size)
    if isinstance(x, Secret) or size == to:
        return x
    if isinstance(x, Either) or (isinstance(x, Span) and x.base):
        x = unknown(size)
    span = signed(x, size)
    return span.low & ones(to) if span.low == span.high else span


def mapped(value: Value, function: Callable[[Span | Either], Value]) -> Value:
    """With that function of each range in it."""
    if isinstance(value, (Span, Either)):
        return function(value)
    if type(value) is not Pieces:
        return value
    parts, has_changed = [], False
    for size, part in value.parts:
        new = function(part) if isinstance(part, (Span, Either)) else part
        has_changed |= new is not part
        parts.append((size, new & ones(size) if new is not part and isinstance(new, int) else new))
    return joined(parts) if has_changed else value


def spans_in(value: Value) -> Iterator[Span]:
    if isinstance(value, Pieces):
        for _, part in value.parts:
            yield from spans_in(part)
    elif isinstance(value, Span | Either):
        yield from options(value)


def options(value: int | Span | Either, size: int = 8) -> tuple[Span, ...]:
    if isinstance(value, Either):
        return value.options
    return (signed(value, size) if isinstance(value, int) else value,)


def hull(spans: Iterable[Span], size: int) -> int | Span | Either:
    """A new value that covers them all."""
    by_base: dict[int, Span] = {}
    for b in spans:
        a = by_base.get(b.base, b)
        step = gcd(a.step, b.step, a.low - b.low)
        by_base[b.base] = Span(b.base, min(a.low, b.low), max(a.high, b.high), step)
    each = [spanning(x.base, x.low, x.high, x.step, size) for x in by_base.values()]
    return each[0] if len(each) == 1 else Either(tuple(options(x, size)[0] for x in each))


def apart(value: Span | Either) -> Value:
    """The same range, but not known to be related to any other."""
    if isinstance(value, Either):
        return hull(value.options, 8)
    return value if value.low == value.high else Span(value.base, value.low, value.high, value.step)
