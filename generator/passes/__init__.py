"""What turns a trace into a program on physical registers."""

from collections.abc import Callable

from ..ir.program import Program
from ..ir.target import Target
from .allocate import allocate
from .annotate import annotate
from .prune import prune
from .schedule import schedule
from .shorten import shorten_lives
from .verify import Samples, verify
from .weave import weave


def lower(program: Program, target: Target) -> Program:
    return target.architecture.lower(program, target)


PASSES: tuple[Callable[[Program, Target], Program], ...] = (
    prune,  # drops what no result depends on
    annotate,  # picks the statement that each instruction's comment will show
    lower,  # picks instructions, or refuses an operation that the target lacks
    prune,  # drops what a combined instruction has made needless
    weave,  # spreads independent work along a chain
    schedule,  # interleaves independent vector work
    shorten_lives,  # moves integer products down and stores up
    allocate,  # gives out registers, and spills
)


def run_passes(traced: Program, target: Target, samples: Samples) -> Program:
    """Nothing leaves here that has not been verified."""
    stages = [traced]
    for next_pass in PASSES:
        stages.append(next_pass(stages[-1], target))
    verify(traced, stages[PASSES.index(lower) + 1], stages[-1], target, samples)
    return stages[-1]
