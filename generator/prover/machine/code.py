"""Disassembled code, as straight runs and loops."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..refusal import RefusalError, require


@dataclass(frozen=True)
class Instruction:
    """Two are equal if they do the same, whatever their encodings."""

    mnemonic: str
    operands: tuple[Any, ...]
    address: int = field(compare=False)
    text: str = field(compare=False)
    destination: int | None = field(compare=False, default=None)
    """Of a branch."""
    extensions: frozenset[str] = field(compare=False, default=frozenset())
    """Those that its encoding needs, by the generator's names."""

    def __str__(self) -> str:
        return f"{self.address:#x} ({self.text})"


@dataclass(frozen=True)
class Repetition:
    """The last instruction of its body is the branch back."""

    body: tuple[Instruction | Repetition, ...]

    @property
    def address(self) -> int:
        return self.body[0].address


Code = tuple[Instruction | Repetition, ...]


def structured(instructions: Iterable[Instruction]) -> Code:
    """Through the first return. Every branch must go back, and loops must nest."""
    code: list[Instruction | Repetition] = []
    for instruction in instructions:
        code.append(instruction)
        if instruction.mnemonic == "ret" and not instruction.operands:
            return tuple(code)
        if instruction.destination is not None:
            starts = [node.address for node in code]
            require(instruction.destination in starts, f"the branch at {instruction} is no loop")
            first = starts.index(instruction.destination)
            code[first:] = [Repetition(tuple(code[first:]))]
    raise RefusalError("it never returns")
