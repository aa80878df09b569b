"""Cuts each instruction's origin down to the one statement that explains it best.

A statement stands for everything that it calls, unless that is too much for one comment.
"""

from collections import Counter
from dataclasses import replace

from ..ir.program import Instruction, Program, Statement, instructions
from ..ir.target import Target

_MOST_INSTRUCTIONS = 200


def annotate(program: Program, _: Target) -> Program:
    code = list(instructions(program.nodes))
    sizes = Counter(statement for instruction in code for statement in instruction.origin)
    most = min(_MOST_INSTRUCTIONS, len(code) // 2)

    def explained(instruction: Instruction) -> Instruction:
        chosen: tuple[Statement, ...] = ()
        for statement in instruction.origin:
            if not (chosen and statement.is_operation):
                chosen = (statement,)
            if sizes[statement] <= most:
                break
        return replace(instruction, origin=chosen)

    return program.mapped(explained)
