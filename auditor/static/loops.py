"""Decides with which state each pass of a loop begins, and when no more are needed."""

from enum import Enum, auto

from .induction import Comparison, Induction, passes_before_the_last
from .merging import Merger
from .state import State
from .values import Span, options, whole

_CHEAP_LOOP, _COSTLY_LOOP = 2_000, 100_000
_FEW_PASSES, _MANY_OPEN_PASSES, _MOST_PASSES = 3, 70, 5_000


class Manner(Enum):
    """Ranges for a loop are as sound as unrolling it, and quicker, but they raise false alarms."""

    HASTY = auto()
    PATIENT = auto()


class Passes:
    """A loop is unrolled for a while, and then walked on ranges that hold in many passes.

    A pass is open if the loop may or may not end with it.
    """

    def __init__(self, manner: Manner) -> None:
        self._manner = manner
        self._passes = self._open_passes = self._steps = 0
        self._compared: list[dict[int, Comparison]] = [{}, {}]
        """By each exit, in the last two passes."""
        self._earlier: State | None = None
        self._assumed: tuple[State, Induction] | None = None
        self._has_extrapolated = self.was_hasty = False

    def count(self, steps: int, is_open: bool, compared: dict[int, Comparison]) -> None:
        self._passes += 1
        self._open_passes += is_open
        self._steps += steps
        self._compared = [self._compared[1], compared]

    def next_state(self, arriving: State) -> State | None:
        if self._assumed:
            return self._widened(*self._assumed, arriving)
        if self._manner is Manner.PATIENT and self._passes < _MOST_PASSES:
            return self._patiently(arriving)
        return self._hastily(arriving)

    def _patiently(self, arriving: State) -> State:
        is_costly = self._open_passes > _MANY_OPEN_PASSES and self._steps > _COSTLY_LOOP
        if not is_costly and self._open_passes.bit_count() != 1:
            return arriving
        earlier, self._earlier = self._earlier, arriving.copy()
        if earlier and (is_costly or _covers(earlier, arriving)):
            return self._assume(*self._extrapolated(earlier, arriving, 0))
        return arriving

    def _hastily(self, arriving: State) -> State:
        if self._passes < 2 or not (self._open_passes or self._steps > _CHEAP_LOOP):
            return arriving
        earlier, self._earlier = self._earlier, arriving.copy()
        if not earlier:
            return arriving
        before, now = self._compared
        ahead = passes_before_the_last((before[x], now[x]) for x in before.keys() & now.keys())
        if ahead is not None and ahead >= _FEW_PASSES and not self._has_extrapolated:
            self._has_extrapolated = True
            state, induction = self._extrapolated(earlier, arriving, ahead)
            if not induction.is_nested:
                return self._assume(state, induction)
        # A loop that is known to end soon is unrolled to its end.
        if ahead is not None and self._passes < _MANY_OPEN_PASSES:
            return arriving
        return self._assume(*self._extrapolated(earlier, arriving, 0))

    def _extrapolated(
        self, earlier: State, arriving: State, passes: int
    ) -> tuple[State, Induction]:
        values = (whole(value, 8) for pair in self._compared[1].values() for value in pair)
        ranges = (x for value in values if isinstance(value, int | Span) for x in options(value))
        induction = Induction({0, *(x.high for x in ranges)}, passes)
        return earlier.combined(arriving, induction.extrapolated), induction

    def _assume(self, state: State, induction: Induction) -> State:
        state.forget_comparisons()
        self._assumed, self.was_hasty = (state, induction), self._manner is Manner.HASTY
        return state.fork()

    def _widened(self, invariant: State, induction: Induction, arriving: State) -> State | None:
        state = induction.widened(invariant, arriving)
        if induction.has_grown:
            return self._assume(state, induction)
        if not induction.passes:
            return None
        state.change(induction.after_all)
        self._assumed, self._earlier, self._passes = None, None, 0
        return state


def _covers(earlier: State, later: State) -> bool:
    merge = Merger()
    earlier.merged(later, merge)
    return not merge.has_grown
