"""When a branch narrows a range, the ranges that are related to it shrink too.

What is learnt goes back to the range's source and its root, and from those to all that follow them.
"""

from functools import partial

from . import bounds
from .values import Either, Span, Value, hull, mapped, ones, options, signed, spanning

Narrowing = dict[Span | Either, Value]


def between(x: Span, low: int, high: int) -> Span | None:
    step = x.step or 1
    low, high = max(x.low, low + (x.low - low) % step), min(x.high, high - (high - x.low) % step)
    return Span(x.base, low, high, step) if low <= high else None


def _shifted(x: Span, by: int) -> Span:
    return Span(0, x.low + by, x.high + by, x.step)


def as_number_if_single(x: Span) -> int | Span:
    return spanning(x.base, x.low, x.high, x.step, 8) if x.low == x.high else x


def _put_for(old: Span, part: Span) -> Narrowing:
    return {old: as_number_if_single(bounds.inheriting(part, old))}


def as_part_of(old: Span, new: Value, size: int) -> Narrowing:
    """The same numbers modulo the size, but where the old range has them."""
    if not isinstance(new, int | Span):
        return {}
    (x,) = options(new)
    low = old.low + (x.low - old.low & ones(size))
    part = Span(x.base, low, low + x.high - x.low, x.step)
    return _put_for(old, part) if x.base == old.base and part.high <= old.high else {}


def _as_in(old: Span, new: int | Span) -> Span:
    """The new range, or the old one if that holds the same numbers in another form."""
    (x,) = options(new)
    return x if old.low <= x.low <= x.high <= old.high else old


def _cut_to(old: Span, low: int, high: int) -> Narrowing:
    part = between(old, low, high)
    return _put_for(old, part) if part and part.high - part.low < old.high - old.low else {}


def with_sources(narrowing: Narrowing) -> Narrowing | None:
    """None if no value of a source fits."""
    pending = list(narrowing.items())
    while pending:
        old, new = pending.pop()
        if (
            isinstance(old, Span)
            and old.source
            and old.source.span not in narrowing
            and isinstance(new, int | Span)
        ):
            source, function, size, keeps_order = old.source
            wanted = options(new)[0]
            if keeps_order and (
                part := as_part_of(source, _shifted(wanted, source.low - old.low), size)
            ):
                narrowing |= part
                pending += part.items()
                continue
            fitting = [
                x
                for x in source.offsets
                if (function(x) - wanted.low) & ones(size) <= wanted.high - wanted.low
            ]
            if not fitting:
                return None
            narrowing[source] = hull((Span(0, x, x) for x in fitting), 8)
            pending.append((source, narrowing[source]))
    return narrowing


def with_roots(narrowing: Narrowing) -> Narrowing:
    """So a count that falls as a pointer rises says how far that pointer has come."""
    for old, new in list(narrowing.items()):
        if isinstance(old, Span) and isinstance(new, int | Span) and (line := bounds.line_of(old)):
            narrowing = _cut_to(line.root, *line.preimage(_as_in(old, new))) | narrowing
    return narrowing


def _by_source(narrowing: Narrowing, old: Span) -> Narrowing:
    if not old.source or not isinstance(new := narrowing.get(old.source.span), int | Span):
        return {}
    source, function, size, keeps_order = old.source
    if keeps_order and isinstance(new, Span):
        return as_part_of(old, _shifted(new, old.low - source.low), size)
    images = (signed(function(x) & ones(size), size) for x in options(new)[0].offsets)
    return as_part_of(old, hull(images, size), size)


def _by_root(narrowing: Narrowing, old: Span) -> Narrowing:
    if (line := bounds.line_of(old)) and isinstance(new := narrowing.get(line.root), int | Span):
        return _cut_to(old, *line.image(_as_in(line.root, new)))
    return {}


def after(narrowing: Narrowing, old: Span | Either) -> Value:
    """A function of a narrowed range shrinks with it. Noting the result keeps its copies equal."""
    if old not in narrowing and isinstance(old, Span):
        narrowing |= _by_source(narrowing, old) or _by_root(narrowing, old)
    return narrowing.get(old, old)


def narrowed(value: Value, narrowing: Narrowing) -> Value:
    return mapped(value, partial(after, narrowing))
