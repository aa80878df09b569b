"""The last pass: the target can run every instruction, and together they do what was traced.

The second half is a test and not a proof. But a kernel has no branches, so a value that went to
the wrong place spoils almost any run.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from itertools import chain

from ..ir.interpret import Machine
from ..ir.program import Form, GenerationError, Instruction, Mem, Program, instructions
from ..ir.target import Target

Arguments = Sequence[bytearray | int]
Samples = Callable[[], Iterator[Arguments]]
"""Gives the arguments of a few calls. Two of a call's may be the same buffer."""

_MOST_PASSES = 4


class _Brief(Machine):
    """Cuts every loop short, and notes how long it would have been."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: list[int] = []

    def passes(self, count: int) -> int:
        if not count:
            raise GenerationError("a loop has a count of 0")
        self.counts.append(count)
        return min(count, _MOST_PASSES)


class _Scrambled(_Brief):
    """Flips half of all carries, by a rule that depends on the result alone.

    Two programs with the same flow of data still agree, and no carry is rare any more.
    """

    def carry(self, result: int) -> int:
        return (result % 2**65).bit_count() & 1


def _outcome(machine: _Brief, program: Program, arguments: Arguments) -> object:
    buffers = deepcopy(arguments)
    try:
        machine.call(program, buffers)
    except KeyError as error:
        raise GenerationError(f"it reads a register that holds nothing: {error}") from error
    except IndexError as error:
        raise GenerationError(f"it reaches outside its operands: {error}") from error
    return buffers, machine.counts


def _misplaced_operands(instruction: Instruction) -> Iterator[str]:
    op, sources = instruction.op, instruction.sources
    if Form.TIED in op.form and instruction.result != sources[0]:
        yield "does not overwrite its first source"
    if op.pinned_source and sources[0] != op.pinned_source:
        yield "has its first source in the wrong register"
    if op.pinned_results and tuple(instruction.writes) != op.pinned_results:
        yield "has its results in the wrong registers"
    allowed = None if isinstance(instruction.result, Mem) else op.memory
    if any(isinstance(s, Mem) and position != allowed for position, s in enumerate(sources)):
        yield "has the wrong source in memory"


def check_instructions(program: Program, target: Target) -> None:
    for place in program.operands:
        if (
            isinstance(place, Mem)
            and place.base == program.frame_base
            and place.offset % place.size
        ):
            raise GenerationError(f"{place.size} bytes of its frame are not aligned")
    for instruction in instructions(program.nodes):
        unfit = target.architecture.objections(target, instruction)
        for objection in chain(unfit, _misplaced_operands(instruction)):
            raise GenerationError(f"{instruction.op.name} {objection}")


def verify(
    traced: Program, lowered: Program, allocated: Program, target: Target, samples: Samples
) -> None:
    check_instructions(allocated, target)
    has_carries = any(reg.is_flag for reg in lowered.written)
    for arguments in samples():
        if _outcome(_Brief(), traced, arguments) != _outcome(_Brief(), allocated, arguments):
            raise GenerationError("the allocated program does not compute what was traced")
        if has_carries and (
            _outcome(_Scrambled(), lowered, arguments)
            != _outcome(_Scrambled(), allocated, arguments)
        ):
            raise GenerationError("the allocated program mishandles a carry")
