"""Zeroes the registers that a function need not preserve."""

from ...ir.packing import LANE
from ...ir.program import File, Instruction, Program, Reg, explained
from . import isa
from .registers import POOL, SCRATCH


def wipe_registers() -> Program:
    """Whoever uses v8 to v15 restores their low halves, and that load clears the high ones."""
    vectors = (reg.sized(LANE) for reg in SCRATCH[File.VECTOR])
    general = (*SCRATCH[File.GENERAL], POOL)
    return Program(
        (
            *explained(
                "every scratch vector = 0", *(Instruction(isa.EOR, r, (r, r)) for r in vectors)
            ),
            *explained(
                "every scratch register = 0, and the flags say so",
                *(Instruction(isa.MOVE_WORD, reg, (0,)) for reg in general),
                Instruction(isa.ADD[1], general[0], (0, 0), (Reg(File.CARRY, 0),)),
            ),
        )
    )
