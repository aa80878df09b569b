"""Joins what two paths know of the same bytes."""

from collections.abc import Collection, Hashable
from functools import partial, reduce

from .bounds import of_either
from .values import (
    Either,
    Pieces,
    Secret,
    Span,
    Value,
    aligned,
    apart,
    hull,
    is_any_secret,
    joined,
    mapped,
    one_of,
    ones,
    options,
    secret_in,
    signed,
    spans_in,
    unknown,
    unsigned,
)

_SHORT_TABLE = 256
Public = int | Span | Either


def _covers(a: Span, b: Span) -> bool:
    is_in_step = (b.low - a.low) % (a.step or 1) == 0 and b.step % (a.step or 1) == 0
    return a.base == b.base and a.low <= b.low and b.high <= a.high and is_in_step


def _comparable(a: Public, b: Public, size: int) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    old, new = options(a, size), options(b, size)
    if len(old) == len(new) == 1 and max(old[0].high, new[0].high) >> 8 * size - 1:
        return (unsigned(old[0], size),), (unsigned(new[0], size),)
    return old, new


class Merger:
    def __init__(self) -> None:
        self._made: dict[Hashable, Value] = {}
        self.has_grown = False
        """Whether any second value was not within the first."""

    def __call__(self, a: Value, b: Value, size: int) -> Value:
        if a is b or (isinstance(a, int) and a == b) or is_any_secret(a):
            return a
        if (
            isinstance(a, Secret)
            and isinstance(b, Secret)
            and a.most is not None
            and a.most == b.most
        ):
            return a
        if isinstance(a, Pieces) or isinstance(b, Pieces):
            return joined((n, self(x, y, n)) for x, y, n in aligned(a, b, size))
        if isinstance(a, Secret) or isinstance(b, Secret):
            secret = secret_in(a, b)
            assert secret is not None
            self.has_grown |= secret is not a
            return secret
        if (a, b, size) not in self._made:  # Places that were equal on both paths stay so.
            self._made[a, b, size] = self._public(a, b, size)
        return self._made[a, b, size]

    def _public(self, a: Public, b: Public, size: int) -> Public:
        if (
            type(a) is Span
            and type(b) is Span
            and not (a.base or b.base or a.low)
            and a.high == ones(size)
            and a.step == 1
        ):
            return unknown(size)
        old, new = _comparable(a, b, size)
        is_covered = all(any(_covers(x, y) for x in old) for y in new)
        self.has_grown |= not is_covered
        both = hull(old if is_covered else (*old, *new), size)
        return of_either(both, old[0], new[0]) if isinstance(both, Span) else both


class Widening(Merger):
    """For the head of a loop. An end that moves goes on to the next limit, or to no end.

    A range may be known to equal another, or to follow from one. That holds in later passes only
    if none changes it. So a place that changes gets a loose range, of which nothing else is known.
    """

    def __init__(self, limits: Collection[int]) -> None:
        super().__init__()
        self._limits = limits
        self._loose: set[Span] = set()

    def __call__(self, a: Value, b: Value, size: int) -> Value:
        if (
            type(a) is Pieces
            and type(b) is Pieces
            and [n for n, _ in a.parts] == [n for n, _ in b.parts]
        ):
            return super().__call__(a, b, size)
        if a is not b:
            self.has_grown |= any(x.low < x.high and x not in self._loose for x in spans_in(a))
        both = super().__call__(a, b, size)
        return both if both is a else self.loosened(both)

    def loosened(self, value: Value) -> Value:
        loose = mapped(value, apart)
        self._loose.update(spans_in(loose))
        return loose

    def _public(self, a: Public, b: Public, size: int) -> Public:
        both = super()._public(a, b, size)
        before = {x.base: x for x in _comparable(a, b, size)[0]}
        return hull(
            (self._widened(x, before.get(x.base, x), size) for x in options(both, size)), size
        )

    def _widened(self, x: Span, before: Span, size: int) -> Span:
        step, end = x.step or 1, 1 << 8 * size - 1
        near = [limit + side for limit in self._limits for side in (-1, 0, 1)]
        low, high = x.low, x.high
        if low < before.low:
            floor = max((b for b in (*near, -end) if b <= low), default=-2 * end)
            low -= (low - floor) // step * step
        if high > before.high:
            ceiling = min((b for b in (*near, end - 1) if b >= high), default=2 * end)
            high += (ceiling - high) // step * step
        return Span(x.base, low, high, step)


def either(a: Value, b: Value, size: int) -> Value:
    return Merger()(a, b, size)


def any_of(values: list[Value], size: int) -> Value:
    """Which of them it is stays unknown, so it is related to none."""
    if all(x is values[0] for x in values):
        return values[0]
    numbers = [x for x in values if isinstance(x, int)]
    if len(numbers) < len(values):
        secret = next(filter(is_any_secret, values), None)
        return secret or mapped(reduce(partial(either, size=size), values), apart)
    span = hull(((signed if size > 2 else unsigned)(x, size) for x in numbers), size)
    is_short = len(numbers) <= _SHORT_TABLE
    return one_of(span, numbers, size) if isinstance(span, Span) and is_short else span
