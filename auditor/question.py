"""What is asked about one function, from the command line or from a plan."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from .arguments import Argument, Buffer, Call


@dataclass(frozen=True)
class Acceptance:
    within: str
    """A pattern for a function on the call stack, or for a file and a line."""
    finding: str
    """A part of the finding's sentence."""
    reason: str

    def covers(self, sentence: str, places: Iterable[str]) -> bool:
        return self.finding in sentence and any(fnmatchcase(x, self.within) for x in places)


@dataclass(frozen=True)
class Question:
    function: str
    arguments: tuple[Argument, ...]
    setup: tuple[Call, ...] = ()
    variables: tuple[tuple[str, Buffer], ...] = ()
    stubs: tuple[Call, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    trusts_data: bool = False
    seconds: float | None = None
