"""Which statements of a formula are running, as Python's own call stack tells."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from types import CodeType, FrameType

from .program import Statement


class Origins:
    def __init__(self, outermost: CodeType, describe: Callable[[FrameType], str]) -> None:
        """`describe` gives the algebra that a frame is running, or nothing if that is plumbing."""
        self._outermost, self._describe = outermost, describe
        self._numbers = count()
        self._last: list[Statement] = []
        self._said: tuple[Statement, ...] | None = None

    @contextmanager
    def saying(self, text: str, is_operation: bool = False) -> Iterator[None]:
        """The text stands for all the code that runs meanwhile. An empty one gives no comment."""
        outer, statement = self._said, Statement(next(self._numbers), text, is_operation)
        self._said = (*self.running(), statement) if text else ()
        yield
        self._said = outer

    @property
    def is_in_operation(self) -> bool:
        return any(statement.is_operation for statement in self._said or ())

    def running(self) -> tuple[Statement, ...]:
        """Outermost first. A statement keeps its number for as long as it runs."""
        if self._said is not None:
            return self._said
        path, frame = list[str](), inspect.currentframe()
        while frame and frame.f_code is not self._outermost:
            if text := self._describe(frame):
                path.insert(0, text)
            frame = frame.f_back
        same = 0
        while same < min(len(path), len(self._last)) and self._last[same].text == path[same]:
            same += 1
        self._last[same:] = (Statement(next(self._numbers), text) for text in path[same:])
        return tuple(self._last)
