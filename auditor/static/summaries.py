"""Remembers what a call read and wrote, so that the same call is not walked again.

The registers that a function only has to keep are hidden from it, since they hold its caller's
counters. A function that looks at one is walked in full every time.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from .conditions import secret_behind
from .flow import Architecture
from .memory import STACK, flat
from .state import STACK_POINTER, Registers, State
from .values import FROM_CALLER, Address, Either, Pieces, Secret, Span, Value, secret_in
from .world import CallersValueError

Walker = Callable[[State, Value], State | None]
"""It takes the return address too, and gives the state after the call."""
_DEEPEST_FRAME = 1 << 32


class _Inputs:
    """Gives values a shape, which is the same wherever a walk could not tell them apart."""

    def __init__(self) -> None:
        self.met: list[Secret | Span] = []
        self._numbers: dict[Span, int] = {}

    def shapes(self, values: Iterable[Value]) -> Hashable:
        return tuple(map(self._shape, values))

    def _shape(self, value: Value) -> Hashable:
        if type(value) is Secret and not value.is_doubt:
            self.met.append(value)
            return Secret, value.most
        if type(value) is Span:
            if value.low == value.high:
                return value.base, value.low
            self.met.append(value)
            number = self._numbers.setdefault(value, len(self._numbers))
            origin = value.source and (value, self._shape(value.source.span))
            root, *line = value.bound or (None,)
            limit = isinstance(root, Span) and (self._shape(root), *line)
            return (
                value.base,
                value.low,
                value.high,
                value.step,
                number,
                origin,
                limit,
                value.choices,
            )
        if type(value) is Pieces:
            return tuple((size, self._shape(part)) for size, part in value.parts)
        return (Address, value) if type(value) is Address else value


class _Outputs:
    """Makes what one call wrote into what another writes, whose inputs have the same shapes."""

    def __init__(self, summary: _Summary, inputs: _Inputs) -> None:
        self._summary = summary
        self._new: dict[Value, Value] = dict(zip(summary.inputs, inputs.met, strict=True))

    def write(self, state: State) -> None:
        summary = self._summary
        state.registers.update((name, self._renewed(x)) for name, x in summary.registers.items())
        state.replace_flags(
            {n: x and secret_in(self._renewed(x)) for n, x in summary.flags.items()}
        )
        for place, word in summary.words.items():
            state.memory.write(8 * place, 8, self._renewed(word))

    def _renewed(self, value: Value) -> Value:
        if isinstance(value, int):
            return value
        if value not in self._new:
            self._new[value] = self._made(value)
        return self._new[value]

    def _made(self, value: Span | Either | Secret | Pieces) -> Value:
        if isinstance(value, Pieces):
            return Pieces(tuple((size, self._renewed(part)) for size, part in value.parts))
        if isinstance(value, Either):
            return Either(tuple(Span(x.base, x.low, x.high, x.step) for x in value.options))
        if isinstance(value, Span):
            return Span(value.base, value.low, value.high, value.step)
        origin = self._summary.origins.get(value)
        parent = origin and self._new[origin]
        return Secret(value.place, parent, False, value.most) if type(parent) is Secret else value


@dataclass
class _Summary:
    inputs: list[Secret | Span]
    registers: dict[str, Value]
    flags: dict[int, Secret | None]
    words: dict[int, Value]
    origins: dict[Secret, Secret]
    """For each secret that it wrote, the input that it came from."""


def _secrets_in(values: Iterable[Value | None]) -> Iterable[Secret]:
    for value in values:
        if type(value) is Pieces:
            yield from _secrets_in(part for _, part in value.parts)
        elif type(value) is Secret:
            yield value


def _origins(outputs: Iterable[Secret], inputs: list[Secret | Span]) -> dict[Secret, Secret]:
    found: dict[Secret | None, Secret | None] = {x: x for x in inputs if isinstance(x, Secret)}
    found[None], origins = None, {}
    for output in outputs:
        way: list[Secret] = []
        step: Secret | None = output
        while step and step not in found:
            way.append(step)
            step = step.parent
        found.update(dict.fromkeys(way, found[step]))
        if origin := found[output]:
            origins[output] = origin
    return origins


_ByWords = dict[tuple[int, ...], dict[Hashable, _Summary]]
"""By the words that were touched, and then by their shapes."""
_ByRegisters = dict[tuple[str, ...], dict[Hashable, _ByWords]]


def _replay(known: _ByRegisters, state: State) -> bool:
    for names, by_shapes in known.items():
        registers = [state.registers[name] for name in names]
        for places, summaries in by_shapes.get(_Inputs().shapes(registers), {}).items():
            inputs = _Inputs()
            shapes = inputs.shapes([*registers, *map(state.memory.peek, places)])
            if summary := summaries.get(shapes):
                state.memory.touched.update(places)
                _Outputs(summary, inputs).write(state)
                return True
    return False


def _stand_in() -> Secret:
    return Secret(FROM_CALLER.place, FROM_CALLER, is_doubt=True)


class Summaries:
    def __init__(self, architecture: Architecture) -> None:
        self._link = architecture.link
        self._hidden = [x for x in architecture.kept if x != STACK_POINTER and x[0] != "v"]
        self._known: dict[Hashable, _ByRegisters] = defaultdict(dict)
        """By the function, the height of the stack, and where each object ends."""
        self._peeking: set[int] = set()

    def call(self, entry: int, top: int, state: State, back: Value, walk: Walker) -> State | None:
        if entry not in self._peeking:
            known = self._known[entry, top, state.world.top, *state.world.buffers.values()]
            if _replay(known, state):
                return state
            with suppress(CallersValueError):
                return self._record(known, top, state, walk)
            self._peeking.add(entry)
        return walk(state, back)

    def _record(self, known: _ByRegisters, top: int, state: State, walk: Walker) -> State | None:
        """Until its last lines, `state` stays as it was at the call."""
        read: dict[str, Value] = {}
        hidden = {name: _stand_in() for name in self._hidden}
        hidden_flags = [_stand_in() for _ in state.flags]
        inner, effects = state.copy(), state.world.effects
        inner.registers = Registers(
            lambda name: read.setdefault(name, state.registers[name]), hidden
        )
        inner.replace_flags(dict(enumerate(hidden_flags)))
        touched = inner.memory.touched = set()
        back = hidden[self._link] if self._link else _stand_in()
        if not self._link:
            inner.memory.write(flat(STACK, top), 8, back)

        after = walk(inner, back)
        end_of_frame = flat(STACK, top) // 8 + (not self._link)
        places = tuple(sorted(x for x in touched if not 0 < end_of_frame - x < _DEEPEST_FRAME))
        state.memory.touched.update(places)
        if not after:
            return None

        before = {place: state.memory.peek(place) for place in places}
        words = {at: x for at in places if (x := after.memory.peek(at)) is not before[at]}
        registers = {name: x for name, x in after.registers.items() if x is not hidden.get(name)}
        flags = {n: flag for n, flag in enumerate(after.flags) if flag is not hidden_flags[n]}
        vague_flags = {n: secret_behind(flag) for n, flag in flags.items()}
        secrets = list(_secrets_in([*registers.values(), *words.values(), *vague_flags.values()]))
        if any(x is FROM_CALLER or x.parent is FROM_CALLER for x in secrets):
            raise CallersValueError

        if effects == state.world.effects:
            by_shapes = known.setdefault(tuple(read), {})
            by_words = by_shapes.setdefault(_Inputs().shapes(read.values()), {})
            inputs = _Inputs()
            shapes = inputs.shapes([*read.values(), *before.values()])
            by_words.setdefault(places, {})[shapes] = _Summary(
                inputs.met, registers, vague_flags, words, _origins(secrets, inputs.met)
            )
        after.memory.touched = state.memory.touched
        state.memory, state.is_certain = after.memory, after.is_certain
        state.registers.update(registers)
        state.replace_flags(flags)
        return state
