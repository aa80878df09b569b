"""Joins what two paths know of the same bytes."""

from collections.abc import Collection, Hashable

from .values import (
    UNSET,
    Either,
    Pieces,
    Secret,
    Span,
    Value,
    aligned,
    hull,
    is_any_secret,
    joined,
    options,
    secret_in,
    unsigned,
)


def _covers(a: Span, b: Span) -> bool:
    is_in_step = (b.low - a.low) % (a.step or 1) == 0 and b.step % (a.step or 1) == 0
    return a.base == b.base and a.low <= b.low and b.high <= a.high and is_in_step


class Merger:
    """Given bounds, it widens: an end that moves goes on to the next bound, or to no end."""

    def __init__(self, bounds: Collection[int] | None = None) -> None:
        self._bounds = bounds
        self._made: dict[Hashable, Value] = {}
        self.has_grown = False
        """Whether any second value was not within the first."""

    def __call__(self, a: Value, b: Value, size: int) -> Value:
        if a is b or b is UNSET or (isinstance(a, int) and a == b) or is_any_secret(a):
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
            secret = b if a is UNSET else secret_in(a, b)
            assert secret is not None
            self.has_grown |= secret is not a
            return secret
        if (a, b, size) not in self._made:  # Places that were equal on both paths stay so.
            self._made[a, b, size] = self._public(a, b, size)
        return self._made[a, b, size]

    def _public(self, a: int | Span | Either, b: int | Span | Either, size: int) -> Value:
        old, new = options(a, size), options(b, size)
        if len(old) == len(new) == 1 and max(old[0].high, new[0].high) >> 8 * size - 1:
            old, new = (unsigned(old[0], size),), (unsigned(new[0], size),)
        if all(any(_covers(x, y) for x in old) for y in new):
            return hull(old, size)
        self.has_grown = True
        both = hull((*old, *new), size)
        if self._bounds is None:
            return both
        before = {x.base: x for x in old}
        return hull(
            (self._widened(x, before.get(x.base, x), size) for x in options(both, size)), size
        )

    def _widened(self, x: Span, before: Span, size: int) -> Span:
        step, end = x.step or 1, 1 << 8 * size - 1
        near = [bound + side for bound in self._bounds or () for side in (-1, 0, 1)]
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
