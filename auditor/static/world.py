"""What all the paths of one walk share."""

from dataclasses import dataclass, field

from ..binary.image import Image
from ..errors import UndecidedError
from .conditions import Flag
from .findings import Alarm, Findings
from .memory import STACK
from .values import FROM_CALLER, UNSET, Address, Secret, Span, Value, unknown

CANARY = 0x5AFE_57AC_0000_0100
_MOST_BUFFERS = 200


class CallersValueError(Exception):
    """A function depends on a register that it was only expected to keep."""


@dataclass(frozen=True)
class Buffer:
    name: str
    size: int


@dataclass
class World:
    image: Image
    trusts_data: bool
    findings: Findings
    buffers: dict[int, Buffer] = field(default_factory=dict)
    """By their bases."""
    errno: Value = UNSET
    address: int = 0
    """Of the instruction at hand."""
    tested: Flag = None
    """By the latest branch."""
    callers: list[int] = field(default_factory=list)
    top: int = 0
    """Where the arguments on the stack end, and the frame of an unknown caller begins."""
    deepest: int = 0
    """The lowest offset that the running function has written on the stack."""
    has_blurred_the_stack: bool = False
    alignment: int = 0
    """The largest power of 2 such that the walk saw an address on the stack modulo it."""
    effects: int = 0
    """Counts what a summary of a call could not repeat: findings and new buffers."""

    def allocate(self, name: str, size: int) -> Span:
        if len(self.buffers) == _MOST_BUFFERS:
            raise UndecidedError(f"there are more than {_MOST_BUFFERS} buffers")
        base = STACK ** (len(self.buffers) + 2)
        self.buffers[base] = Buffer(name, size)
        self.effects += 1
        return Span(base, 0, 0)

    def first_word(self, base: int, offset: int) -> Value:
        if base:
            return UNSET
        if self.image.imports.get(offset) == "__stack_chk_guard":
            return CANARY
        known = self.image.word(offset, self.trusts_data)
        if known and offset in self.image.maybe_null:
            return Span(0, 0, known, known)
        return unknown(8) if known is None else self.as_address(known)

    def as_address(self, value: Value) -> Value:
        """A number that only looks like one loses some precision, and nothing else."""
        return Address(value) if type(value) is int and self.image.may_move(value) else value

    def leak(self, what: str, secret: Secret, is_followed: bool = True) -> None:
        """Where its effect is not followed, nothing is known of the rest of the path."""
        if secret.parent is FROM_CALLER or secret is FROM_CALLER:
            raise CallersValueError
        if secret.is_doubt:
            raise UndecidedError(f"{what} depends on {secret.place}")
        if self._is_accepted(what, secret) and not is_followed:
            raise UndecidedError(f"nothing is known after {what} that is secret")

    def doubt(self, reason: str) -> None:
        self._is_accepted(reason, None)

    def _is_accepted(self, text: str, secret: Secret | None) -> bool:
        """An import has no code to show, so its caller stands for it."""
        *callers, address = *self.callers, self.address
        if callers and (address in self.image.imports or address == callers[-1]):
            address = callers.pop()
        self.effects += 1
        return self.findings.add(Alarm(text, address, tuple(callers), secret))
