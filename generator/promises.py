"""Annotations for what a kernel demands and promises.

Each gives a sentence of the contract here, and an obligation in the prover.
"""

from dataclasses import dataclass
from typing import Annotated

from .ir.records import R


@dataclass(frozen=True)
class FullyReduced:
    """Of a result. A polynomial is below its modulus if its degree is."""

    provided: str = ""
    """The operand that must be fully reduced itself, if any."""

    def sentence(self, name: str) -> str:
        condition = f" if {self.provided} is" if self.provided else ""
        return f"{name} is fully reduced{condition}: each element is below its modulus."


Reduced = Annotated[R, FullyReduced()]


@dataclass(frozen=True)
class Within:
    """Of Bits: the kernel is right only for these values."""

    least: int
    most: int

    def sentence(self, name: str) -> str:
        return f"{name} must be from {self.least} to {self.most}."
