"""The cases of a kernel's self-test: seeded operands, and what the interpreter makes of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from ...ir.interpret import interpret
from ...ir.program import Program
from ...ir.target import Target
from ...kernels import Kernel, Parameter
from ...targets import PLAINEST_TARGET

_RAGGED_COUNT = 3
"""A batch of so many items leaves a lane idle on every target that has several."""


@dataclass(frozen=True)
class Case:
    operands: dict[str, bytes | int]
    answers: list[bytes]
    """A result that is not fully reduced may have another form on each target."""


def cases(kernel: Kernel, targets: Iterable[Target]) -> list[Case]:
    """For the twin and these targets. One case is enough where a count repeats the work."""
    if not kernel.parameters:
        return []
    traces = [kernel.traced(target) for target in dict.fromkeys([PLAINEST_TARGET, *targets])]
    rng = Random(kernel.name)
    return [_case(kernel, traces, rng) for _ in range(1 if kernel.count else 2)]


def _operand(parameter: Parameter, rng: Random) -> bytearray | int:
    if not (within := parameter.within):
        return parameter.sample(_RAGGED_COUNT, rng)
    return rng.randint(within.least, within.most) % 2**64


def _case(kernel: Kernel, traces: Iterable[Program], rng: Random) -> Case:
    result, *inputs = kernel.parameters
    operands = {parameter.name: _operand(parameter, rng) for parameter in inputs}

    def answer(trace: Program) -> bytes:
        buffer = bytearray(result.length.given(_RAGGED_COUNT) * result.record.size())
        interpret(trace, [buffer, *operands.values()])
        return bytes(buffer)

    return Case(
        {name: x if isinstance(x, int) else bytes(x) for name, x in operands.items()},
        list(dict.fromkeys(map(answer, traces))),
    )
