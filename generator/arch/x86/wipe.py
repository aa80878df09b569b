"""Zeroes the registers that a function need not preserve."""

from ...ir.packing import LANE
from ...ir.program import Instruction, Program, explained
from ...ir.target import Target
from . import isa
from .features import Feature, features_of
from .registers import MASK_REGISTERS, SCRATCH_REGISTERS, vector_registers


def wipe_registers(target: Target) -> Program:
    # An instruction on 128 bits never slows a core's clock, and it clears the whole register.
    vectors = (reg.sized(LANE) for reg in vector_registers(target.vector_registers))
    masks = MASK_REGISTERS if Feature.AVX512 in features_of(target) else ()
    groups = {
        "every vector register = 0": [Instruction(isa.VPXOR, r, (r, r)) for r in vectors],
        "every mask register = 0": [Instruction(isa.KXORW, r, (r, r)) for r in masks],
        "every scratch register = 0": [Instruction(isa.MOV, r, (0,)) for r in SCRATCH_REGISTERS],
    }
    return Program(tuple(i for text, code in groups.items() for i in explained(text, *code)))
