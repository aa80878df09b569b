"""`python -m generator.cycles [KERNEL...]`: the fewest cycles that a vector kernel could take.

These are estimates from a simple model of Zen 5, to hold a measurement against. Loops count once.
"""

import sys

from .arch.x86.isa import VMOVDQU
from .catalog import KERNELS
from .ir.program import File, Instruction, Operand, Program, Reg, Unit, instructions
from .targets import X86_TARGETS

_CLMUL_LATENCY, _CLMUL_INTERVAL = 5, 2
_PIPES, _LEAST_LATENCY = 4, 2


def _vector_work(program: Program) -> list[Instruction]:
    return [
        i
        for i in instructions(program.nodes)
        if i.op is not VMOVDQU and any(reg.file is File.VECTOR for reg in i.writes)
    ]


def multiplier(program: Program) -> int:
    return _CLMUL_INTERVAL * sum(
        i.op.unit is Unit.CARRYLESS_MULTIPLIER for i in _vector_work(program)
    )


def pipes(program: Program) -> int:
    return len(_vector_work(program)) // _PIPES


def chain(program: Program) -> int:
    """The longest path through the instructions, with every move free."""
    ready: dict[object, int] = {}
    for i in instructions(program.nodes):
        latency = 0 if i.op is VMOVDQU else max(_LEAST_LATENCY, i.op.latency)
        latency = _CLMUL_LATENCY if i.op.unit is Unit.CARRYLESS_MULTIPLIER else latency
        start = max((ready.get(_place(source), 0) for source in i.sources), default=0)
        ready[_place(i.result)] = start + latency
    return max(ready.values())


def _place(operand: Operand) -> object:
    return operand.sized(0) if isinstance(operand, Reg) else operand


if __name__ == "__main__":
    print(f"{'kernel':32}{'target':12}{'multiplier':>11}{'pipes':>7}{'chain':>7}")
    for name in sys.argv[1:] or KERNELS:
        kernel = KERNELS[name]
        for target in filter(kernel.is_for, X86_TARGETS.values()):
            code = kernel.build(target)
            if not code.vectors or not kernel.parameters:
                continue
            print(f"{name:32}{target.name:12}{multiplier(code):11}{pipes(code):7}{chain(code):7}")
