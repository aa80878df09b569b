"""What the generator knows of a processor, and what it asks of an instruction set."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, Flag

from .listing import Dialect, Listing
from .packing import LANE
from .program import File, Instruction, Op, Program, Reg


class Architecture(ABC):
    """An instruction set. Nothing outside its own package names one of its instructions."""

    name: str
    folder: str
    """Of its templates."""
    c_condition: str
    """For the preprocessor: whether a compiler produces code that its kernels can join."""
    dialects: tuple[str, ...]
    """Of the assemblers that C's toolchains have."""
    languages: tuple[str, ...]
    """Those that bring an assembler of their own, and for which its kernels can be written."""
    argument_registers: Sequence[Reg]
    """Where a kernel's body finds its arguments."""

    @abstractmethod
    def offers(self, target: Target, op: Op, size: int) -> bool:
        """Whether `lower` can do this operation of the trace on operands of so many bytes."""

    @abstractmethod
    def lower(self, program: Program, target: Target) -> Program:
        """Instructions in place of operations, still on virtual registers."""

    @abstractmethod
    def move(self, file: File) -> Op:
        """The instruction that copies, spills and reloads. It leaves the flags alone."""

    @abstractmethod
    def registers(self, target: Target, file: File) -> Sequence[Reg]:
        """Those that the allocator may give out, cheapest first."""

    @abstractmethod
    def scratch_registers(self, target: Target, file: File) -> Sequence[Reg]:
        """Those of them that a kernel need not save."""

    @abstractmethod
    def register_class(self, target: Target, instruction: Instruction) -> Sequence[Reg]:
        """The vector registers that this instruction can name."""

    @abstractmethod
    def with_aligned_frame(self, program: Program) -> Program | None:
        """An allocated program, with its frame aligned to the widest thing in it.

        None if that takes a general register, and the program has left none.
        """

    @abstractmethod
    def objections(self, target: Target, instruction: Instruction) -> Iterator[str]:
        """Why the target cannot run this allocated instruction."""

    @abstractmethod
    def needs(self, program: Program) -> list[str]:
        """The names of the features that an allocated program uses."""

    def extensions(self, feature: str) -> Sequence[str]:
        """What the makers call the parts of a feature."""
        return [feature]

    @abstractmethod
    def wipe_registers(self, target: Target) -> Program:
        """Zeroes every register that a function need not preserve."""

    @abstractmethod
    def listing(self, program: Program, dialect: Dialect, arguments: int) -> Listing:
        """The text of an allocated program, with its stack frame."""


@dataclass(frozen=True)
class Timing:
    """The scheduler's picture of a core. It affects speed, and never a result."""

    product_latency: int
    product_interval: int
    """Cycles from the start of one carry-less multiplication to the start of the next."""
    product_slots: int = 4
    """One of those keeps the vector pipes as busy as this many other instructions."""
    pipes: int = 4
    pipe_bytes: int = 32
    window: int = 64
    """How many instructions ahead the scheduler looks."""
    is_in_order: bool = False
    """Such a core hides no latency, not even that of a load, and delivers its results in order."""


@dataclass(frozen=True)
class Target:
    name: str
    architecture: Architecture
    features: Flag
    vector_registers: int
    register_bytes: int
    """The widest vector that its kernels use."""
    multiplier_bytes: int
    """The widest vector on which they multiply without carries."""
    batch_lanes: int
    """How many elements of a batch they work on at once, one to a lane."""
    timing: Timing
    methods: frozenset[Enum] = frozenset()

    @property
    def multiplier_lanes(self) -> int:
        return self.multiplier_bytes // LANE

    def offers(self, op: Op, size: int = 8) -> bool:
        return self.architecture.offers(self, op, size)

    def prefers(self, method: Enum) -> bool:
        return method in self.methods
