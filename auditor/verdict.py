"""What an audit found."""

from dataclasses import dataclass, field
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
    callers: list[Place] = field(default_factory=list)
    """The innermost first."""

    def __str__(self) -> str:
        return f"{self.what} depends on {self.secret}"


@dataclass(frozen=True)
class Doubt:
    reason: str
    place: Place | None = None
    callers: list[Place] = field(default_factory=list)

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Accepted:
    finding: Leak | Doubt
    reason: str


@dataclass
class Verdict:
    function: str
    leaks: list[Leak] = field(default_factory=list)
    undecided: list[Doubt] = field(default_factory=list)
    accepted: list[Accepted] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    """The instructions on secrets for which the maker gives no promise, or a qualified one."""
    more_leaks: int = 0
    seconds: float = 0

    @property
    def status(self) -> Status:
        if self.leaks:
            return Status.LEAK
        return Status.UNDECIDED if self.undecided else Status.CONSTANT_TIME


def worst(verdicts: list[Verdict]) -> Status:
    statuses = {verdict.status for verdict in verdicts}
    return Status.LEAK if Status.LEAK in statuses else max(statuses)
