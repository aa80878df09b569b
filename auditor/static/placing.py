"""Turns arguments into values, and lays their buffers out in memory."""

from collections.abc import Mapping

from .. import arguments as given
from ..errors import UndecidedError, UsageError
from .arithmetic import add, multiply
from .libc import Invocation
from .state import State
from .values import UNSET, Secret, Value, spanning, unknown

Ranges = Mapping[int, range]
"""For an Integer, by its id, the part of its range that is being walked."""


class Placer:
    def __init__(self, ranges: Ranges) -> None:
        self._ranges = ranges
        self.names: dict[str, Value] = {}

    def value(self, state: State, argument: given.Argument, title: str) -> Value:
        """The title is how a finding names it."""
        match argument:
            case given.Integer(is_secret=True):
                return Secret(title)
            case given.Integer():
                return self._number(argument, 8)
            case given.Symbol(name):
                return state.world.as_address(state.world.image.symbol(name)[0])
            case given.Named(name, inner):
                self.names[name] = self.value(state, inner, title)
                return self.names[name]
            case given.Reference(name):
                return self._named(name)
            case given.Buffer(parts):
                sizes = [self._size(part) for part in parts]
                if not all(type(size) is int for size in sizes):
                    raise UndecidedError(f"the size of {title} is not known")
                pointer = state.world.allocate(title, sum(x for x in sizes if isinstance(x, int)))
                self.fill(state, pointer, argument, title)
                return pointer

    def fill(self, state: State, pointer: Value, content: given.Buffer, title: str) -> None:
        for part in content.parts:
            size = self._size(part)
            if isinstance(part, given.Field):
                state.store(pointer, part.size, self._field(state, part, title))
            else:
                byte = Secret(title) if part.kind == "secret" else UNSET
                word = unknown if part.kind == "public" else lambda _, byte=byte: byte
                Invocation(state, []).fill(pointer, size, word)
            pointer = add(pointer, size, 8)

    def _number(self, integer: given.Integer, size: int) -> Value:
        values = self._ranges.get(id(integer), range(integer.least, integer.most + 1))
        return spanning(0, values[0], values[-1], values.step, size)

    def _field(self, state: State, field: given.Field, title: str) -> Value:
        if isinstance(field.value, given.Integer) and not field.value.is_secret:
            return self._number(field.value, field.size)
        return self.value(state, field.value, f"what {title} points to")

    def _named(self, name: str) -> Value:
        if name not in self.names:
            raise UsageError(
                f"{name!r} is no argument, nor an earlier one's name; each is {given.FORMS}"
            )
        return self.names[name]

    def _size(self, part: given.Run | given.Field) -> Value:
        if isinstance(part, given.Run) and part.times:
            return multiply(self._named(part.times), part.size, 8)
        return part.size
