"""How long the audit of one function may take, and how far it has come."""

import time
from collections.abc import Callable

MOST_STEPS = 20_000_000
_STEPS_BETWEEN_LOOKS = 500


class GivingUpError(Exception):
    pass


class Budget:
    """A limit in seconds takes the place of the one in steps."""

    def __init__(
        self, most_steps: int, seconds: float | None, progress: Callable[[int], object]
    ) -> None:
        self._most_steps, self._seconds, self._progress = most_steps, seconds, progress
        self._start, self._shown = time.monotonic(), 0
        self.steps = 0

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps - self._shown < _STEPS_BETWEEN_LOOKS:
            return
        self._progress(self.steps - self._shown)
        self._shown = self.steps
        if self._seconds and self.elapsed > self._seconds:
            raise GivingUpError(f"it takes more than {self._seconds:g} seconds to follow")
        if not self._seconds and self.steps > self._most_steps:
            raise GivingUpError("it takes too many steps to follow; --timeout allows more")
