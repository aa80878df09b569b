"""The kernels that erase what a call leaves behind."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from ..ir.marks import saying, says
from ..ir.program import Program
from ..ir.records import Length, Record, Results, Steps, repeat
from ..ir.target import Target
from ..ir.values import Pointer, Vec
from ..kernels import Kernel, kernel
from ..passes.verify import check_instructions

_WIDEST_STORE = 32
"""After 256-bit products, a 512-bit store would make Ice Lake change its clock."""


@dataclass(frozen=True)
class Block(Record):
    """Any bytes."""

    c_name: ClassVar[str] = "wipe_block"
    filling: Vec

    @classmethod
    def size(cls) -> int:
        return 256

    def store(self, pointer: Pointer) -> None:
        for offset in range(0, self.size(), self.filling.size):
            (pointer + offset).store(self.filling)


@kernel
def wipe_blocks(r: Annotated[Results[Block], Length(1, is_per_count=True)], count: Steps) -> None:
    """Zeroes r."""
    width = min(r.trace.target.register_bytes, _WIDEST_STORE)
    with saying(r, "a vector of zeros"):
        anything = count.to_vector()
        zeros = (anything ^ anything).widen(width)

    @says("zero a block, and move to the next")
    def one_block(state: tuple[Results[Block]]) -> tuple[Results[Block]]:
        Block(zeros).store(state[0].pointer())
        return (state[0] + 1,)

    repeat(count, (r,), one_block)


def _registers() -> None:
    """Zeroes every register that a function need not preserve."""


def _registers_of(target: Target) -> Program:
    """No formula can name a physical register, so each architecture writes this itself."""
    program = target.architecture.wipe_registers(target)
    check_instructions(program, target)
    return program


wipe_registers = Kernel("wipe_registers", _registers.__doc__ or "", _registers, (), _registers_of)
