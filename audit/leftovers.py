"""What a call leaves on the stack and in the registers."""

from collections.abc import Sequence
from dataclasses import dataclass

from .driver import Call, Driver

_PAINT = b"\xa5"


@dataclass(frozen=True)
class Leftovers:
    stack: bytes
    """From the deepest byte that the call wrote up to the caller's frame."""
    general_registers: bytes
    vector_registers: bytes


def leftovers(driver: Driver, calls: Sequence[Call]) -> list[Leftovers]:
    answers = (
        [bytes.fromhex(word) for word in line] for line in driver.converse(calls, "--leftovers")[1]
    )
    return [
        Leftovers(stack.lstrip(_PAINT), general, b"".join(vectors))
        for stack, general, *vectors in answers
    ]
