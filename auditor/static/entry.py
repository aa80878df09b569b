"""Calls the functions of a question, one after another, as an unknown caller would."""

from .. import arguments as given
from ..errors import UndecidedError, UsageError
from ..question import Question
from .memory import STACK, Memory
from .placing import Placer, Ranges
from .program import Program
from .state import STACK_POINTER, Registers, State
from .values import UNSET, Span, Value, unknown
from .walk import Walk
from .world import World

ABI_ALIGNMENT = 16
_CALLER = 1 << 47


def _set_variables(state: State, placer: Placer, question: Question) -> None:
    for name, content in question.variables:
        address, size = state.world.image.symbol(name)
        if size and content.size != size:
            raise UsageError(f"{name} has {size} bytes, not {content.size}")
        placer.fill(state, state.world.as_address(address), content, name)


def _enter(
    program: Program, memory: Memory, world: World, values: list[Value], padding: int
) -> State:
    architecture = program.architecture
    in_registers = dict(zip(architecture.arguments, values, strict=False))
    state = State(world, memory, Registers(lambda _: UNSET, in_registers))
    on_the_stack = values[len(architecture.arguments) :]
    memory.forget_stack(-padding, world.top)  # It holds the arguments of an earlier call.
    world.top = 8 * len(on_the_stack) - padding
    state.registers[STACK_POINTER] = Span(STACK, world.top, world.top)
    for value in reversed(on_the_stack):
        state.push(value)
    if architecture.link:
        state.registers[architecture.link] = _CALLER
    else:
        state.push(_CALLER)
    return state


def call_all(
    walk: Walk, program: Program, world: World, question: Question, ranges: Ranges, padding: int
) -> bool:
    """Whether the last of them returns on some path. The padding lowers the stack."""
    placer, last = Placer(ranges), given.Call(question.function, question.arguments)
    state = State(world, Memory(world.first_word), Registers(lambda _: UNSET, {}))
    world.errno = world.allocate("errno", 8)
    state.store(world.errno, 8, unknown(8))
    world.address = world.image.function(last.function)
    try:
        _set_variables(state, placer, question)
        for call in (*question.setup, last):
            world.address = entry = world.image.function(call.function)
            of_whom = "" if call is last else f" of {call.function}"
            values = [
                placer.value(state, argument, f"argument {number}{of_whom}")
                for number, argument in enumerate(call.arguments, 1)
            ]
            after = walk.call(entry, _enter(program, state.memory, world, values, padding), _CALLER)
            if not after:
                return False
            state = after
            if isinstance(call.result, given.Reference):
                placer.names[call.result.name] = state.registers[program.architecture.result]
            elif call.result:
                raise UsageError(f"after {call.function}, -> must give its result a name")
    except UndecidedError as error:
        world.doubt(str(error))
        return False
    return True
