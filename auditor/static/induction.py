"""Walks many passes of a counted loop at once, with its counters and pointers kept in step.

Each value that moves by a constant is written as a function of the pass, t. If a pass takes the
state for t into the state for t + 1, that holds for any number of passes. So the number that is
guessed here can cost precision, but not soundness.
"""

from collections.abc import Collection, Iterable

from .merging import Widening
from .state import State
from .values import Bound, Either, Pieces, Span, Value, aligned, joined, signed, spanning

Comparison = tuple[Value, Value]
_MOST_PASSES = 1 << 20


def _gaps(comparison: Comparison) -> tuple[int, ...]:
    a, b = (signed(x, 8) if isinstance(x, int | Span) else None for x in comparison)
    return (a.high - b.low, b.high - a.low) if a and b and a.base == b.base else ()


def passes_before_the_last(exits: Iterable[tuple[Comparison, Comparison]]) -> int | None:
    """From what each exit has compared in the last two passes."""
    counts = [
        -(-new // (old - new)) - 1
        for before, now in exits
        for old, new in zip(_gaps(before), _gaps(now), strict=False)
        if old > new > 0
    ]
    return min((count for count in counts if count < _MOST_PASSES), default=None)


class Induction(Widening):
    """A widening that keeps each function of t that a pass has taken to t + 1."""

    def __init__(self, limits: Collection[int], passes: int) -> None:
        """With no passes, it finds no such function, and is a plain widening."""
        super().__init__(limits)
        self.passes, self._t = passes, Span(0, 0, passes - 1, 1)
        self._confirmed: set[Span] = set()
        self.is_nested = False
        """Whether a whole range moves, as a pointer does that an outer loop moves too."""

    def extrapolated(self, a: Value, b: Value, size: int) -> Value:
        """From what the last pass and the next begin with, what any of them may begin with."""
        if a is b:
            return b
        if Pieces in (type(a), type(b)):
            return joined((n, self.extrapolated(x, y, n)) for x, y, n in aligned(a, b, size))
        if self.passes and isinstance(a, int | Span) and isinstance(b, int | Span):
            return self._moving(signed(a, size), signed(b, size), size) or self.loosened(b)
        return self.loosened(b)

    def _moving(self, old: Span, new: Span, size: int) -> Span | None:
        if old.base != new.base or not (step := new.high - old.high):
            return None
        if old.low == old.high and new.low == new.high:
            low, high = sorted((new.low, new.low + step * self._t.high))
            moving = spanning(new.base, low, high, abs(step), size)
            if isinstance(moving, Span) and (moving.low, moving.high) == (low, high):
                moving.bound = Bound(self._t, step, new.low, is_exact=True)
                return moving
        elif step < 0 and new.low == old.low < new.high:
            bound = Bound(self._t, step, new.high, is_exact=False)
            return Span(new.base, new.low, new.high, new.step, bound=bound)
        self.is_nested |= new.low - old.low == step and new.low < new.high
        return None

    def __call__(self, a: Value, b: Value, size: int) -> Value:
        if isinstance(a, Span) and isinstance(b, Span) and _has_stepped(a, b, self._t):
            self._confirmed.add(a)
            return a
        return super().__call__(a, b, size)

    def widened(self, invariant: State, arriving: State) -> State:
        self.has_grown, self._confirmed, self._made = False, set(), {}
        state = invariant.merged(arriving, self)
        if self.passes:
            state.change(self._if_confirmed)
        return state

    def _bound_by_t(self, value: Span | Either) -> Bound | None:
        bound = value.bound if isinstance(value, Span) else None
        return bound if bound and bound.root is self._t else None

    def _if_confirmed(self, value: Span | Either) -> Value:
        """A merge skips what a pass has left as it was, so that has to be looked for."""
        if not self._bound_by_t(value) or value in self._confirmed:
            return value
        self.has_grown = True
        return self.loosened(value)

    def after_all(self, value: Span | Either) -> Value:
        """What it is in the first pass that t leaves out."""
        if not isinstance(value, Span) or not (bound := self._bound_by_t(value)):
            return value
        most = bound.offset + bound.scale * self.passes
        least = most if bound.is_exact else value.low
        return spanning(
            value.base, least, max(least, most - (most - least) % value.step), value.step, 8
        )


def _has_stepped(a: Span, b: Span, t: Span) -> bool:
    if not ((bound := a.bound) and b.bound and a.base == b.base and bound.root is t):
        return False
    if b.bound[:3] != (t, bound.scale, bound.offset + bound.scale):
        return False
    is_in_range = a.low <= b.low and (b.low - a.low) % a.step == b.step % a.step == 0
    return b.bound.is_exact if bound.is_exact else is_in_range
