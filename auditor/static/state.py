"""What one path knows, and the steps on it that every instruction set has."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import TypeGuard

from ..errors import UndecidedError
from .arithmetic import Operation, add, subtract
from .conditions import (
    AllFlags,
    Flag,
    Flags,
    Narrowing,
    Outcomes,
    after,
    narrowed,
    secret_behind,
    test,
)
from .memory import STACK, Memory, flat
from .merging import Merger, either
from .values import (
    FROM_OUTSIDE,
    UNSET,
    Either,
    Secret,
    Span,
    Value,
    apart,
    at_most,
    hull,
    is_any_secret,
    is_true_secret,
    mapped,
    one_of,
    ones,
    options,
    secret_in,
    signed,
    spans_in,
    unknown,
    unsigned,
    whole,
)
from .world import World

HINT = "; if it comes from a variable, see --initial-data and --global"
STACK_POINTER = "stack pointer"
_FEW_PLACES, _MOST_PLACES = 32, 1 << 12
_SHORT_TABLE, _LONGEST_TABLE = 256, 1 << 18
_MOST_STACK, _PAGE = 1 << 23, 1 << 12


class Registers(dict[str, Value]):
    """The name of a vector starts with v, and it has 64 bytes. Any other has 8."""

    def __init__(self, at_entry: Callable[[str], Value], known: Mapping[str, Value]) -> None:
        super().__init__(known)
        self.at_entry = at_entry

    def __missing__(self, name: str) -> Value:
        self[name] = value = self.at_entry(name)
        return value


@dataclass
class State:
    world: World
    memory: Memory
    registers: Registers
    flags: AllFlags = (UNSET, UNSET, UNSET)
    is_certain: bool = True
    """Whether every call takes this path."""

    def fork(self) -> State:
        self.is_certain = False
        return self.copy()

    def copy(self) -> State:
        registers = Registers(self.registers.at_entry, self.registers)
        return State(self.world, self.memory.copy(), registers, self.flags, self.is_certain)

    def made_here(self, value: Value) -> Value:
        """Adds this instruction to the way that a secret took."""
        if type(value) is Secret and not value.is_doubt:
            return Secret(self.world.address, value, False, value.most)
        return value

    def set_flags(self, flag: Flag, which: tuple[int, ...] = (0, 1, 2)) -> None:
        new = (
            Secret(self.world.address, flag)
            if isinstance(flag, Secret) and is_true_secret(flag)
            else flag
        )
        if len(which) == len(self.flags):
            self.flags = new, new, new
            return
        carry, overflow, rest = self.flags
        self.flags = (
            new if 0 in which else carry,
            new if 1 in which else overflow,
            new if 2 in which else rest,
        )

    def replace_flags(self, new: Mapping[int, Flag]) -> None:
        carry, overflow, rest = self.flags
        self.flags = new.get(0, carry), new.get(1, overflow), new.get(2, rest)

    def bitwise(self, operation: Operation, a: Value, b: Value, size: int) -> Value:
        """On an address on the stack, the result depends on how the caller has aligned that."""
        for pointer, mask in (a, b), (b, a):
            if type(pointer) is Span and pointer.base == STACK and _is_a_number(mask):
                span = signed(mask, size)
                modulus = 1 << max(~span.low, span.high).bit_length()
                if modulus <= _PAGE:
                    self.world.alignment = max(self.world.alignment, modulus)
        return operation(a, b, size)

    def branches(self, condition: str, flags: AllFlags | None = None) -> Outcomes | Secret:
        flags = flags or self.flags
        self.world.tested = flags[2]
        return test(condition, flags)

    def selected(self, condition: str, if_so: Value, otherwise: Value, size: int) -> Value:
        outcomes = test(condition, self.flags)
        if isinstance(outcomes, Secret):
            secret = secret_in(outcomes, if_so, otherwise) or outcomes
            if isinstance(if_so, int) and isinstance(otherwise, int):
                return at_most(secret, max(if_so, otherwise))
            return secret
        if len(outcomes) == 1:
            return if_so if True in outcomes else otherwise
        a, b = (
            narrowed(x, outcomes.get(way, {})) for way, x in ((True, if_so), (False, otherwise))
        )
        a, b = (x & ones(size) if type(x) is int else x for x in (a, b))
        return either(a, b, size)

    # Memory

    def _places(self, address: Value, size: int) -> list[tuple[int, range]]:
        """Each base with the offsets that it may have. Those outside its object are left out."""
        places = [(x.base, self._offsets(x, size)) for x in _spans(address)]
        if not any(offsets for _, offsets in places):
            raise UndecidedError("it follows a NULL pointer")
        return places

    def _offsets(self, span: Span, size: int) -> range:
        if span.base == STACK:
            return self._in_stack(span)
        return self._in_buffer(span, size) if span.base else self._in_image(unsigned(span, 8))

    def _in_stack(self, span: Span) -> range:
        if span.low < -_MOST_STACK or span.high > _MOST_PLACES or span.offsets[_MOST_PLACES:]:
            raise UndecidedError("an address on the stack has no known bound")
        self.world.has_blurred_the_stack |= span.low < span.high
        return span.offsets

    def _in_buffer(self, span: Span, size: int) -> range:
        if not (buffer := self.world.buffers.get(span.base)):
            raise UndecidedError("an address is made from more than one pointer")
        if span.low == span.high:
            if self.is_certain and not 0 <= span.low <= buffer.size - size:
                raise UndecidedError(f"it reaches outside {self._name_of(span.base)}")
            return span.offsets
        inside = range(
            max(span.low, span.low % span.step), min(span.high, buffer.size - size) + 1, span.step
        )
        return inside or span.offsets[:1]

    def _in_image(self, span: Span) -> range:
        """NULL is left out if it is one of two values."""
        offsets = span.offsets[span.low == 0 and not span.offsets[2:] :]
        if not offsets or (len(offsets[:3]) < 3 and all(map(self.world.image.end_of, offsets))):
            return offsets
        if not (end := self.world.image.end_of(offsets[0])):
            raise UndecidedError(f"an address is not known{HINT}")
        if offsets[-1] >= self.world.image.end:
            offsets = range(offsets[0], end, offsets.step)
        if offsets[_LONGEST_TABLE:]:
            raise UndecidedError(f"an address may be any of {len(offsets)}")
        return offsets

    def _may_leave(self, span: Span, size: int) -> bool:
        if span.base == STACK:
            return span.high + size > self.world.top
        if span.base:
            return span.low < 0 or span.high + size > self.world.buffers[span.base].size
        return unsigned(span, 8).high >= self.world.image.end

    def _only_place(self, address: Value, size: int) -> int | None:
        """The common case, in short: one place, well within the stack or a buffer."""
        if type(address) is not Span or address.low != address.high:
            return None
        if address.base == STACK:
            is_inside = -_MOST_STACK <= address.low <= self.world.top - size
        else:
            buffer = self.world.buffers.get(address.base)
            is_inside = buffer is not None and 0 <= address.low <= buffer.size - size
        return flat(address.base, address.low) if is_inside else None

    def load(self, address: Value, size: int) -> Value:
        if only := self._only_place(address, size):
            return self.memory.read(only, size)
        if secret := secret_in(address):
            self.world.leak("an address", secret)
            return secret
        value = _any_of(
            [x for place in self._places(address, size) for x in self._read(*place, size)], size
        )
        if type(address) is not int and any(self._may_leave(x, size) for x in _spans(address)):
            return secret_in(value, FROM_OUTSIDE) or FROM_OUTSIDE
        return value

    def _read(self, base: int, offsets: range, size: int) -> Iterator[Value]:
        if base and _is_wide(offsets, size):
            yield self.memory.secret_within(
                flat(base, offsets[0]), offsets[-1] - offsets[0] + size
            ) or unknown(size)
        else:
            yield from (self.memory.read(flat(base, at), size) for at in offsets)

    def store(self, address: Value, size: int, value: Value, surely: bool = True) -> None:
        if surely and (only := self._only_place(address, size)):
            self.world.deepest = min(self.world.deepest, only - flat(STACK, 0))
            self.memory.write(only, size, value)
            return
        if secret := secret_in(address):
            self.world.leak("an address", secret, is_followed=False)
            return
        places = self._places(address, size)
        surely &= len(places) == len(places[0][1]) == 1
        if left := next((x for x in _spans(address) if self._may_leave(x, size)), None):
            raise UndecidedError(f"a write may leave {self._name_of(left.base)}")
        for base, offsets in places:
            if base == STACK:
                self.world.deepest = min(self.world.deepest, offsets[0])
            if _is_wide(offsets, size):
                self.memory.blur(
                    flat(base, offsets[0]), offsets[-1] - offsets[0] + size, secret_in(value)
                )
                continue
            for place in (flat(base, at) for at in offsets):
                old = value if surely or is_any_secret(value) else self.memory.read(place, size)
                self.memory.write(
                    place, size, value if surely else mapped(either(old, value, size), apart)
                )

    def _name_of(self, base: int) -> str:
        if buffer := self.world.buffers.get(base):
            return f"the {buffer.size} bytes of {buffer.name}"
        return "the stack of this call" if base else "its variable"

    def push(self, value: Value) -> None:
        top = self.registers[STACK_POINTER] = subtract(self.registers[STACK_POINTER], 8, 8)
        self.store(top, 8, self.made_here(value))

    def pop(self) -> Value:
        top = self.registers[STACK_POINTER]
        self.registers[STACK_POINTER] = add(top, 8, 8)
        return self.load(top, 8)

    # Paths

    def change(
        self, function: Callable[[Span | Either], Value], pages: set[int] | None = None
    ) -> None:
        for name, value in self.registers.items():
            if (new := mapped(value, function)) is not value:
                self.registers[name] = new
        self.memory.change(function, pages)

    def narrow(self, narrowing: Narrowing) -> None:
        if not narrowing:
            return
        pages = {page for old in narrowing for span in spans_in(old) for page in span.pages}
        self.change(partial(after, narrowing), pages)
        if isinstance(flags := self.flags[2], Flags) and flags.compared:
            a, b, result = (narrowed(x, narrowing) for x in (*flags.compared, flags.result))
            a, b, result = (
                x & ones(flags.size) if isinstance(x, int) else x for x in (a, b, result)
            )
            new = replace(flags, result=result, compared=(a, b))
            self.set_flags(new, tuple(i for i in range(3) if self.flags[i] is flags))

    def forget_comparisons(self) -> None:
        carry, overflow, rest = map(secret_behind, self.flags)
        self.flags = carry, overflow, rest

    def combined(self, other: State, combine: Callable[[Value, Value, int], Value]) -> State:
        ours, theirs = self.registers, other.registers
        registers = Registers(ours.at_entry, {})
        for name in ours.keys() | theirs.keys():
            registers[name] = combine(ours[name], theirs[name], 64 if name[0] == "v" else 8)
        carry, overflow, rest = (
            a if a is b else secret_behind(a, b)
            for a, b in zip(self.flags, other.flags, strict=True)
        )
        memory = self.memory.merged(other.memory, combine)
        return State(self.world, memory, registers, (carry, overflow, rest), False)

    def merged(self, other: State, merge: Merger) -> State:
        both = self.combined(other, merge)
        merge.has_grown |= list(map(_secrecy, self.flags)) != list(map(_secrecy, both.flags))
        return both


def _secrecy(flag: Flag) -> tuple[bool, bool]:
    secret = secret_behind(flag)
    return secret is None, is_true_secret(secret)


def _any_of(values: list[Value], size: int) -> Value:
    if all(x is values[0] for x in values):
        return values[0]
    if len(numbers := [x for x in values if isinstance(x, int)]) == len(values):
        span = hull((signed(x, size) if size > 2 else unsigned(x, size) for x in numbers), size)
        return (
            one_of(span, numbers, size)
            if isinstance(span, Span) and len(numbers) <= _SHORT_TABLE
            else span
        )
    return next(filter(is_any_secret, values), None) or mapped(
        reduce(partial(either, size=size), values), apart
    )


def _is_a_number(value: Value) -> TypeGuard[int | Span]:
    return isinstance(value, int) or (isinstance(value, Span) and not value.base)


def _is_wide(offsets: range, size: int) -> bool:
    """So many places, with no gaps between them, are taken as one run of bytes."""
    return offsets.step <= size and bool(offsets[_FEW_PLACES:])


def _spans(address: Value) -> tuple[Span, ...]:
    pointer = whole(address, 8)
    assert not isinstance(pointer, Secret)
    return options(pointer)
