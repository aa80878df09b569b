"""What one path knows, and the steps on it that every instruction set has."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from ..binary.image import Image
from ..errors import UndecidedError
from .arithmetic import add, subtract
from .conditions import AllFlags, Flag, Flags, Narrowing, after, narrowed, secret_behind, test
from .memory import STACK, Buffer, Memory, flat
from .merging import Merger, either
from .values import (
    FROM_OUTSIDE,
    FROM_UNSET,
    UNSET,
    Address,
    Either,
    Secret,
    Span,
    Value,
    at_most,
    hull,
    is_any_secret,
    is_true_secret,
    mapped,
    ones,
    options,
    secret_in,
    spans_in,
    unknown,
    unsigned,
    whole,
)

CANARY = 0x5AFE_57AC_0000_0100
HINT = "; if it comes from a variable, see --initial-data"
STACK_POINTER = "stack pointer"
_FEW_PLACES, _MOST_PLACES = 16, 1 << 12
_MOST_STACK = 1 << 23


@dataclass
class World:
    """What all the paths of an analysis share."""

    image: Image
    trusts_data: bool
    buffers: dict[int, Buffer] = field(default_factory=dict)
    leaks: dict[tuple[int, str], Secret] = field(default_factory=dict)
    """By the instruction, and what depends on the secret there."""
    address: int = 0
    """Of the instruction at hand."""
    callers: list[int] = field(default_factory=list)
    returns: list[Value] = field(default_factory=list)
    """The calls that are running, and where each goes back to."""
    notes: set[str] = field(default_factory=set)
    has_blurred_the_stack: bool = False
    widest_on_the_stack: int = 0
    """The most places that one access has covered of late."""
    deepest: int = 0
    """The lowest offset that the running function has written on the stack."""

    def first_word(self, base: int, offset: int) -> Value:
        if base:
            is_an_argument = base == STACK and offset >= 0
            unwritten = FROM_UNSET if is_an_argument else UNSET
            return self.buffers[base].word() if base in self.buffers else unwritten
        if self.image.imports.get(offset) == "__stack_chk_guard":
            return CANARY
        known = self.image.word(offset, self.trusts_data)
        if known and offset in self.image.maybe_null:
            return Span(0, 0, known, known)
        return unknown(8) if known is None else self.as_address(known)

    def as_address(self, value: Value) -> Value:
        """A number that only looks like one loses some precision, and nothing else."""
        return Address(value) if type(value) is int and self.image.may_move(value) else value

    def leak(self, what: str, secret: Secret) -> None:
        if not is_true_secret(secret):
            raise UndecidedError(f"{what} depends on {secret.place}")
        self.leaks.setdefault((self.address, what), secret)


@dataclass
class State:
    world: World
    memory: Memory
    registers: dict[str, Value] = field(default_factory=dict)
    """The name of a vector starts with v, and it has 64 bytes. Any other has 8."""
    flags: AllFlags = (UNSET, UNSET, UNSET)
    is_certain: bool = True
    """Whether every call takes this path."""

    def fork(self) -> State:
        self.is_certain = False
        return self.copy()

    def copy(self) -> State:
        return State(
            self.world, self.memory.copy(), dict(self.registers), self.flags, self.is_certain
        )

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
        carry, overflow, rest = self.flags
        self.flags = (
            new if 0 in which else carry,
            new if 1 in which else overflow,
            new if 2 in which else rest,
        )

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
        self.world.widest_on_the_stack = max(self.world.widest_on_the_stack, len(span.offsets))
        return span.offsets

    def _in_buffer(self, span: Span, size: int) -> range:
        if not (buffer := self.world.buffers.get(span.base)):
            raise UndecidedError("an address is made from more than one pointer")
        if span.low == span.high:
            if self.is_certain and not 0 <= span.low <= buffer.size - size:
                raise UndecidedError(f"it reaches outside the {buffer.size} bytes of {buffer.name}")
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
        return (
            offsets if offsets[-1] < self.world.image.end else range(offsets[0], end, offsets.step)
        )

    def _may_leave(self, span: Span, size: int) -> bool:
        if span.base == STACK:
            return False
        if span.base:
            return span.low < 0 or span.high + size > self.world.buffers[span.base].size
        return unsigned(span, 8).high >= self.world.image.end

    def load(self, address: Value, size: int) -> Value:
        if secret := secret_in(address):
            self.world.leak("an address", secret)
            return secret
        places = (flat(base, at) for base, offsets in self._places(address, size) for at in offsets)
        value = self.memory.read(next(places), size)
        for place in places:
            if is_any_secret(value):
                break
            value = mapped(either(value, self.memory.read(place, size), size), _apart)
        if type(address) is not int and any(self._may_leave(x, size) for x in _spans(address)):
            return secret_in(value, FROM_OUTSIDE) or FROM_OUTSIDE
        return value

    def store(self, address: Value, size: int, value: Value, surely: bool = True) -> None:
        if secret := secret_in(address):
            self.world.leak("an address", secret)
            return
        places = self._places(address, size)
        surely &= len(places) == len(places[0][1]) == 1
        if any(not x.base and self._may_leave(x, size) for x in _spans(address)):
            raise UndecidedError("a write to a variable may leave it")
        for base, offsets in places:
            if base == STACK:
                self.world.deepest = min(self.world.deepest, offsets[0])
            elif base and len(offsets) > _FEW_PLACES and is_any_secret(value):
                self.memory.write(flat(base, offsets[0]), offsets[-1] - offsets[0] + size, value)
                continue
            for place in (flat(base, at) for at in offsets):
                if base == STACK and not surely and self._guards_a_frame(place, size):
                    continue
                old = value if surely or is_any_secret(value) else self.memory.read(place, size)
                self.memory.write(
                    place, size, value if surely else mapped(either(old, value, size), _apart)
                )

    def _guards_a_frame(self, place: int, size: int) -> bool:
        """No object holds a return address or a canary, so a range that reaches one is too wide."""
        words = (self.memory.read(at, 8) for at in range(place & -8, place + size, 8))
        return any(word == CANARY or word in self.world.returns for word in words)

    def push(self, value: Value) -> None:
        top = self.registers[STACK_POINTER] = subtract(self.registers[STACK_POINTER], 8, 8)
        self.store(top, 8, self.made_here(value))

    def pop(self) -> Value:
        top = self.registers[STACK_POINTER]
        self.registers[STACK_POINTER] = add(top, 8, 8)
        return self.load(top, 8)

    # Paths

    def _change(self, function: Callable[[Span | Either], Value], pages: set[int] | None) -> None:
        for name, value in self.registers.items():
            if (new := mapped(value, function)) is not value:
                self.registers[name] = new
        self.memory.change(function, pages)

    def narrow(self, narrowing: Narrowing) -> None:
        if not narrowing:
            return
        pages = {page for old in narrowing for span in spans_in(old) for page in span.pages}
        self._change(partial(after, narrowing), pages)
        if isinstance(flags := self.flags[2], Flags) and flags.compared:
            a, b, result = (narrowed(x, narrowing) for x in (*flags.compared, flags.result))
            a, b, result = (
                x & ones(flags.size) if isinstance(x, int) else x for x in (a, b, result)
            )
            new = replace(flags, result=result, compared=(a, b))
            self.set_flags(new, tuple(i for i in range(3) if self.flags[i] is flags))

    def forget_equalities(self) -> None:
        self._change(_apart, None)
        carry, overflow, rest = map(secret_behind, self.flags)
        self.flags = carry, overflow, rest

    def merged(self, other: State, merge: Merger) -> State:
        registers = {
            name: merge(
                self.registers.get(name, UNSET),
                other.registers.get(name, UNSET),
                64 if name[0] == "v" else 8,
            )
            for name in self.registers.keys() | other.registers.keys()
        }
        carry, overflow, rest = (
            a if a is b else secret_behind(a, b)
            for a, b in zip(self.flags, other.flags, strict=True)
        )
        for old, new in zip(self.flags, (carry, overflow, rest), strict=True):
            merge.has_grown |= is_true_secret(old) != is_true_secret(new)
            merge.has_grown |= (old is None) != (new is None)
        memory = self.memory.merged(other.memory, merge)
        return State(self.world, memory, registers, (carry, overflow, rest), False)


def _spans(address: Value) -> tuple[Span, ...]:
    pointer = whole(address, 8)
    assert not isinstance(pointer, Secret)
    return options(pointer)


def _apart(value: Span | Either) -> Value:
    """The same range, but not known to equal any other."""
    if isinstance(value, Either):
        return hull(value.options, 8)
    return value if value.low == value.high else Span(value.base, value.low, value.high, value.step)
