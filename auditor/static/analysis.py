"""Sets up a call, walks it, and turns what the walk met into a verdict."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, count, product, repeat
from math import prod

from .. import arguments as given
from ..verdict import Doubt, Leak, Place, Status, Verdict
from . import latency, libc
from .flow import Architecture
from .memory import STACK, Buffer, Memory
from .program import Program
from .state import STACK_POINTER, State, World
from .values import FROM_UNSET, UNSET, Secret, Span, Value, spanning, unknown
from .walk import GivingUpError, TooHastyError, Trail, Walk

MOST_STEPS = 5_000_000
_CALLER = 1 << 47
_MOST_HASTY_WALKS = 2
_MOST_CASES = 300
_COARSE = "a place on the stack was known only by its range, so this may be a false alarm"
_SHOWN_LEAKS, _SHOWN_STEPS = 8, 5


def _value(world: World, number: int, argument: given.Argument) -> Value:
    name = f"argument {number}"
    if isinstance(argument, given.Integer):
        if argument.is_secret:
            return Secret(name)
        return spanning(0, argument.least, argument.most, 1, 8)
    base, content = STACK ** (number + 1), Secret(name) if argument.kind == "secret" else UNSET
    word = partial(unknown, 8) if argument.kind == "public" else lambda: content
    world.buffers[base] = Buffer(name, argument.size, word)
    return Span(base, 0, 0)


def _at_entry(
    world: World, architecture: Architecture, arguments: Sequence[given.Argument]
) -> State:
    world.buffers.update([libc.ERRNO])
    values = [_value(world, number, argument) for number, argument in enumerate(arguments, 1)]
    passed = zip(architecture.arguments, chain(values, repeat(FROM_UNSET)), strict=False)
    state = State(world, Memory(world.first_word), dict(passed))
    for index, value in enumerate(values[len(architecture.arguments) :]):
        state.store(Span(STACK, 8 * index, 8 * index), 8, value)
    state.registers[STACK_POINTER] = Span(STACK, 0, 0)
    if architecture.link:
        state.registers[architecture.link] = _CALLER
    else:
        state.push(_CALLER)
    return state


def _way(secret: Secret) -> tuple[str, list[int]]:
    """Its source, and the instructions from there on. A loop is cut out."""
    way: dict[int, None] = {}
    while secret.parent:
        assert isinstance(secret.place, int)
        while secret.place in way:
            way.popitem()
        way[secret.place], secret = None, secret.parent
    return str(secret.place), list(way)[::-1]


def _notes(unlisted: set[str]) -> Iterator[str]:
    if names := ", ".join(sorted(unlisted & latency.ON_MXCSR)):
        yield f"on some Intel cores, these take a fixed time only while MXCSR is 0x1FBF: {names}"
    if names := ", ".join(sorted(unlisted - latency.ON_MXCSR)):
        yield f"these get secrets, and are taken as safe though on no maker's list: {names}"


def _verdict(name: str, program: Program, world: World, trail: Trail) -> Verdict:
    def place(address: int) -> Place:
        return Place(
            world.image.describe(address),
            program.instruction(address).text,
            world.image.source_line(address),
        )

    notes = [*_notes(trail.unlisted), *sorted(world.notes)]
    verdict = Verdict(name, notes=notes, unlisted=sorted(trail.unlisted))
    for (address, what), secret in list(world.leaks.items())[:_SHOWN_LEAKS]:
        source, way = _way(secret)
        shown = way[:_SHOWN_STEPS] + way[_SHOWN_STEPS:][-_SHOWN_STEPS:]
        verdict.leaks.append(
            Leak(what, place(address), source, list(map(place, shown)), len(way) - len(shown))
        )
    verdict.more_leaks = len(world.leaks) - len(verdict.leaks)
    doubts = list(trail.undecided.items())[:_SHOWN_LEAKS]
    verdict.undecided = [Doubt(reason, place(address)) for address, reason in doubts]
    return verdict


def _walked(
    program: Program,
    name: str,
    arguments: Sequence[given.Argument],
    trusts_data: bool,
    most_steps: int,
) -> Verdict:
    """Ranges for a loop are as sound as unrolling it, and quicker, but they raise false alarms.

    After an alarm the suspect loop is unrolled, and after a few alarms every loop is.
    """
    entry = program.image.function(name)
    for attempt in count():
        world = World(program.image, trusts_data)
        walk = Walk(program, world, most_steps, program.unrolls or attempt > _MOST_HASTY_WALKS)
        try:
            returned = walk.call(entry, _at_entry(world, program.architecture, arguments), _CALLER)
            if not (returned or world.leaks or walk.trail.undecided):
                walk.trail.undecided[entry] = "with these arguments it never returns"
        except TooHastyError:
            most_steps -= walk.trail.steps
            continue
        except GivingUpError:
            walk.trail.undecided[world.address] = "it takes too many steps to follow"
        verdict = _verdict(name, program, world, walk.trail)
        if trusts_data:
            verdict.notes.append("variables are taken to hold what the file gives them")
        if world.leaks and world.has_blurred_the_stack:
            verdict.notes.append(_COARSE)
        break
    return verdict


def _values_of(argument: given.Argument) -> Sequence[given.Argument]:
    if isinstance(argument, given.Integer) and argument.most - argument.least < _MOST_CASES:
        return [
            given.Integer(argument.is_secret, n, n)
            for n in range(argument.least, argument.most + 1)
        ]
    return [argument]


def analyze(
    program: Program,
    name: str,
    arguments: Sequence[given.Argument],
    trusts_data: bool = False,
    most_steps: int = MOST_STEPS,
) -> Verdict:
    """Ranges forget how two numbers are related. So after an alarm, a short one is taken apart."""
    verdict = _walked(program, name, arguments, trusts_data, most_steps)
    choices = list(map(_values_of, arguments))
    cases = prod(map(len, choices))
    if verdict.status is Status.CONSTANT_TIME or not 1 < cases <= _MOST_CASES:
        return verdict
    verdicts = []
    for case in product(*choices):
        verdicts.append(_walked(program, name, case, trusts_data, most_steps // cases))
        if verdicts[-1].leaks:
            return verdicts[-1]
    return max(verdicts, key=lambda each: (bool(each.undecided), len(each.unlisted)))
