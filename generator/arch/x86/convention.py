"""Calling conventions. A program is allocated for System V, and a frame adapts it to another."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ir.packing import LANE
from ...ir.program import FRAME, File, Mem, Program, Reg
from .registers import ARGUMENT_REGISTERS, CALLEE_SAVED_REGISTERS, general_registers

PAGE = 4096


@dataclass(frozen=True)
class Convention:
    name: str
    arguments: tuple[Reg, ...]
    """Further ones are on the stack, above a slot for each of these."""
    saved: tuple[Reg, ...]
    saved_vectors: range
    is_strict: bool
    """Whether every frame must be aligned, and made by a single subtraction."""


SYSTEM_V = Convention("System V", ARGUMENT_REGISTERS, CALLEE_SAVED_REGISTERS, range(0), False)
WINDOWS = Convention(
    "Windows x64",
    general_registers("rcx", "rdx", "r8", "r9"),
    (*general_registers("rsi", "rdi"), *CALLEE_SAVED_REGISTERS),
    range(6, 16),
    True,
)


@dataclass(frozen=True)
class Frame:
    """From the return address down: pushed registers, saved vectors, the program's own bytes."""

    convention: Convention
    pushed: tuple[Reg, ...]
    size: int
    vectors: dict[Reg, Mem]
    arguments: int

    @property
    def depth(self) -> int:
        return self.size + 8 * len(self.pushed)

    def argument_moves(self) -> Iterator[tuple[Reg, Reg | Mem]]:
        """In this order, none overwrites the source of a later one."""
        given = self.convention.arguments
        for index, wanted in enumerate(ARGUMENT_REGISTERS[: self.arguments]):
            source = (
                given[index] if index < len(given) else Mem(FRAME, self.depth + 8 + 8 * index, 8)
            )
            if source != wanted:
                yield wanted, source


def frame(program: Program, convention: Convention, arguments: int) -> Frame:
    changed = {*program.written, *ARGUMENT_REGISTERS[:arguments]}
    pushed = tuple(reg for reg in convention.saved if reg in changed)
    numbers = sorted({reg.number for reg in program.vectors} & {*convention.saved_vectors})
    start = -(-program.frame // LANE) * LANE
    vectors = {
        Reg(File.VECTOR, number, LANE): Mem(FRAME, start + LANE * index, LANE)
        for index, number in enumerate(numbers)
    }
    aligned = start + LANE * len(numbers) + 8 * (1 - len(pushed) % 2)
    size = aligned if convention.is_strict or program.frame_alignment == LANE else program.frame
    return Frame(convention, pushed, size, vectors, arguments)
