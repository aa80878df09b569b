"""Bounds that follow another range, for code that fills the rest of a buffer.

If p = buffer + 2 used and i < 256 - used, then p + 2 i is within 512 bytes of the buffer. The
ranges of p and i alone would allow twice that.
"""

from typing import NamedTuple

from .values import Bound, Span

LONGEST = 1 << 24


class Line(NamedTuple):
    """A value that is exactly scale * root + offset."""

    root: Span
    scale: int
    offset: int

    def image(self, roots: Span) -> list[int]:
        """The least value and the greatest."""
        return sorted(self.scale * x + self.offset for x in (roots.low, roots.high))

    def preimage(self, values: Span) -> list[int]:
        """The least root and the greatest, rounded down."""
        return sorted((x - self.offset) // self.scale for x in (values.low, values.high))


def line_of(x: Span) -> Line | None:
    root, scale, offset, is_exact = x.bound or (None, 0, 0, False)
    return Line(root, scale, offset) if root and scale and is_exact else None


def _bound_of(x: Span) -> Bound:
    if x.low == x.high:
        return Bound(None, 0, x.low, is_exact=True)
    return x.bound or Bound(x, 1, 0, is_exact=True)


def _scaled(x: Bound, by: int) -> Bound | None:
    is_valid = x.is_exact or by >= 0
    return Bound(x.root, x.scale * by, x.offset * by, x.is_exact) if is_valid else None


def _sum(a: Bound, b: Bound | None) -> Bound | None:
    if not b or (a.root and b.root and a.root is not b.root):
        return None
    return Bound(
        a.root or b.root, a.scale + b.scale, a.offset + b.offset, a.is_exact and b.is_exact
    )


def _with(x: Span, bound: Bound | None) -> Span:
    if not bound or not (root := bound.root):
        return x
    most = bound.offset + max(bound.scale * root.low, bound.scale * root.high)
    high = x.high if most <= x.low else min(x.high, most + (x.low - most) % x.step)
    return Span(x.base, x.low, high, x.step, bound=bound)


# These three take a new range, and what it was made of. A result that wrapped gets no bound.


def of_sum(x: Span, a: Span, b: Span) -> Span:
    is_plain = (x.low, x.high) == (a.low + b.low, a.high + b.high)
    return _with(x, _sum(_bound_of(a), _bound_of(b))) if is_plain else x


def of_difference(x: Span, a: Span, b: Span) -> Span:
    is_plain = (x.low, x.high) == (a.low - b.high, a.high - b.low)
    return _with(x, _sum(_bound_of(a), _scaled(_bound_of(b), -1))) if is_plain else x


def of_product(x: Span, a: Span, b: Span) -> Span:
    is_plain = b.low == b.high and (x.low, x.high) == (a.low * b.low, a.high * b.low)
    return _with(x, _scaled(_bound_of(a), b.low)) if is_plain else x


def distance(a: Span, b: Span) -> int | None:
    """a - b, if both are the same function of one range, but for a constant."""
    x, y = _bound_of(a), _bound_of(b)
    return x.offset - y.offset if x.is_exact and y.is_exact and x[:2] == y[:2] else None


def inheriting(narrowed: Span, old: Span) -> Span:
    if narrowed is not old:
        narrowed.bound = _bound_of(old)
    return narrowed


def note_at_most(narrowed: Span, limit: Span, less: int) -> None:
    """A branch has shown that narrowed <= limit - less."""
    if limit.low < limit.high < limit.low + LONGEST:
        root, scale, offset, _ = _bound_of(limit)
        narrowed.bound = Bound(root, scale, offset - less, is_exact=False)


def of_either(x: Span, a: Span, b: Span) -> Span:
    if a.bound and b.bound and a.bound[:2] == b.bound[:2]:
        root, scale, offset, _ = a.bound
        if (x.low, x.high) == (min(a.low, b.low), max(a.high, b.high)):
            is_exact = a.bound.is_exact and a.bound == b.bound
            x.bound = Bound(root, scale, max(offset, b.bound.offset), is_exact)
    return x
