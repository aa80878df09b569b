"""Which places an address may stand for, and whether it may leave its object."""

from typing import NamedTuple

from ..errors import UndecidedError
from .memory import STACK, flat
from .values import Secret, Span, Value, options, unsigned, whole
from .world import World

HINT = "; if it comes from a variable, see --initial-data and --global"
_FEW_PLACES, _MOST_ON_THE_STACK, _MOST_IN_THE_FILE = 32, 1 << 12, 1 << 18
_DEEPEST_STACK = 1 << 23


class Places(NamedTuple):
    base: int
    offsets: range

    def as_one_run(self, size: int) -> tuple[int, int] | None:
        """Its start and length, if there are many, with no gaps between them."""
        if self.offsets.step > size or not self.offsets[_FEW_PLACES:]:
            return None
        return flat(self.base, self.offsets[0]), self.offsets[-1] - self.offsets[0] + size


def only_place(world: World, address: Value, size: int) -> int | None:
    """The common case, in short: one place within the stack or a buffer."""
    if type(address) is not Span or address.low != address.high:
        return None
    if address.base == STACK:
        is_inside = -_DEEPEST_STACK <= address.low <= world.top - size
    else:
        buffer = world.buffers.get(address.base)
        is_inside = buffer is not None and 0 <= address.low <= buffer.size - size
    return flat(address.base, address.low) if is_inside else None


def places_of(world: World, address: Value, size: int) -> list[Places]:
    """For each base. Those outside a buffer are left out, unless there are no others."""
    found = [Places(span.base, _offsets(world, span, size)) for span in _spans(address)]
    if not any(offsets for _, offsets in found):
        raise UndecidedError("it follows a NULL pointer")
    return found


def what_it_may_leave(world: World, address: Value, size: int) -> str | None:
    for span in _spans(address):
        if buffer := world.buffers.get(span.base):
            if span.low < 0 or span.high + size > buffer.size:
                return f"the {buffer.size} bytes of {buffer.name}"
        elif span.base == STACK:
            if span.high + size > world.top:
                return "the stack of this call"
        elif unsigned(span, 8).high >= world.image.end:
            return "its variable"
    return None


def _spans(address: Value) -> tuple[Span, ...]:
    pointer = whole(address, 8)
    assert not isinstance(pointer, Secret)
    return options(pointer)


def _offsets(world: World, span: Span, size: int) -> range:
    if span.base == STACK:
        return _in_stack(world, span)
    return _in_buffer(world, span, size) if span.base else _in_file(world, unsigned(span, 8))


def _in_stack(world: World, span: Span) -> range:
    if (
        span.low < -_DEEPEST_STACK
        or span.high > _MOST_ON_THE_STACK
        or span.offsets[_MOST_ON_THE_STACK:]
    ):
        raise UndecidedError("an address on the stack has no known bound")
    world.has_blurred_the_stack |= span.low < span.high
    return span.offsets


def _in_buffer(world: World, span: Span, size: int) -> range:
    if not (buffer := world.buffers.get(span.base)):
        raise UndecidedError("an address is made from more than one pointer")
    step = span.step or 1
    inside = range(max(span.low, span.low % step), min(span.high, buffer.size - size) + 1, step)
    return inside or span.offsets[:1]


def _in_file(world: World, span: Span) -> range:
    """NULL is left out if it is one of two values."""
    image, offsets = world.image, span.offsets[span.low == 0 and not span.offsets[2:] :]
    if not offsets or (len(offsets[:3]) < 3 and all(map(image.end_of, offsets))):
        return offsets
    if not (end := image.end_of(offsets[0])):
        raise UndecidedError(f"an address is not known{HINT}")
    if offsets[-1] >= image.end:
        offsets = range(offsets[0], end, offsets.step)
    if offsets[_MOST_IN_THE_FILE:]:
        raise UndecidedError(f"an address may be any of {len(offsets)}")
    return offsets
