"""What an audit found, as text and as JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from enum import IntEnum


class Status(IntEnum):
    """The exit statuses."""

    CONSTANT_TIME = 0
    LEAK = 1
    WRONG_CALL = 2
    UNDECIDED = 3

    def __str__(self) -> str:
        return ("constant-time", "leak", "wrong call", "undecided")[self]


@dataclass(frozen=True)
class Place:
    where: str
    """A symbol and an offset."""
    instruction: str
    source: str | None
    """A file and a line, if there is debug information."""

    def __str__(self) -> str:
        return f"{self.where}: {self.instruction}" + (f"  ({self.source})" if self.source else "")


@dataclass(frozen=True)
class Leak:
    what: str
    place: Place | None
    secret: str
    way: list[Place] = field(default_factory=list)
    """From the secret to the place, with each instruction once."""
    left_out: int = 0
    """So many from the middle of the way."""


@dataclass(frozen=True)
class Doubt:
    reason: str
    place: Place | None = None


@dataclass
class Verdict:
    function: str
    leaks: list[Leak] = field(default_factory=list)
    undecided: list[Doubt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    """The instructions on secrets for which the maker gives no promise, or a qualified one."""
    more_leaks: int = 0

    @property
    def status(self) -> Status:
        if self.leaks:
            return Status.LEAK
        return Status.UNDECIDED if self.undecided else Status.CONSTANT_TIME

    def as_json(self) -> str:
        return json.dumps({"verdict": str(self.status), **asdict(self)}, indent=2)

    def _lines(self) -> Iterator[str]:
        for leak in self.leaks:
            yield f"leak: {leak.what} depends on {leak.secret}"
            if leak.place:
                yield f"  at   {leak.place}"
            for index, place in enumerate(leak.way):
                if leak.left_out and index == len(leak.way) // 2:
                    yield f"       ... {leak.left_out} more"
                yield f"  {'    ' if index else 'from'} {place}"
        if self.more_leaks:
            yield f"... and {self.more_leaks} more leaks"
        for doubt in self.undecided:
            yield f"undecided: {doubt.reason}"
            if doubt.place:
                yield f"  at   {doubt.place}"
        yield from (f"note: {note}" for note in self.notes)
        yield f"{self.function}: {self.status}"

    def __str__(self) -> str:
        return "\n".join(self._lines())
