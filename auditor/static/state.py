"""What one path knows, and the steps on it that every instruction set has."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeGuard

from ..errors import UndecidedError
from .addresses import Places, only_place, places_of, what_it_may_leave
from .arithmetic import Operation, add, subtract
from .conditions import (
    AllFlags,
    Flag,
    Flags,
    Outcomes,
    secret_behind,
    test,
)
from .memory import STACK, Memory, flat
from .merging import Merger, any_of, either
from .narrowing import Narrowing, after, narrowed
from .values import (
    FROM_OUTSIDE,
    UNSET,
    Either,
    Secret,
    Span,
    Value,
    at_most,
    is_any_secret,
    is_true_secret,
    mapped,
    ones,
    secret_in,
    signed,
    spans_in,
    unknown,
)
from .world import World

STACK_POINTER = "stack pointer"
_PAGE = 1 << 12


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

    def load(self, address: Value, size: int) -> Value:
        if only := only_place(self.world, address, size):
            return self.memory.read(only, size)
        if secret := secret_in(address):
            self.world.leak("an address", secret)
            return secret
        places = places_of(self.world, address, size)
        value = any_of([x for some in places for x in self._read(some, size)], size)
        if isinstance(address, int) or not (left := what_it_may_leave(self.world, address, size)):
            return value
        is_one_place = type(address) is Span and address.low == address.high
        if self.is_certain and is_one_place and places[0].base in self.world.buffers:
            raise UndecidedError(f"it reaches outside {left}")
        return secret_in(value, FROM_OUTSIDE) or FROM_OUTSIDE

    def _read(self, places: Places, size: int) -> list[Value]:
        """A table in the file is read entry by entry, since its values matter."""
        if places.base and (run := places.as_one_run(size)):
            return [self.memory.secret_within(*run) or unknown(size)]
        return [self.memory.read(flat(places.base, at), size) for at in places.offsets]

    def store(self, address: Value, size: int, value: Value, surely: bool = True) -> None:
        world = self.world
        if surely and (only := only_place(world, address, size)):
            world.deepest = min(world.deepest, only - flat(STACK, 0))
            self.memory.write(only, size, value)
            return
        if secret := secret_in(address):
            world.leak("an address", secret, is_followed=False)
            return
        places = places_of(world, address, size)
        if left := what_it_may_leave(world, address, size):
            raise UndecidedError(f"a write may leave {left}")
        surely &= len(places) == len(places[0].offsets) == 1
        for some in places:
            if some.base == STACK:
                world.deepest = min(world.deepest, some.offsets[0])
            self._write(some, size, value, surely)

    def _write(self, places: Places, size: int, value: Value, surely: bool) -> None:
        if run := places.as_one_run(size):
            self.memory.blur(*run, secret_in(value))
            return
        for place in (flat(places.base, at) for at in places.offsets):
            replaces = surely or is_any_secret(value)
            new = value if replaces else any_of([self.memory.read(place, size), value], size)
            self.memory.write(place, size, new)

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


def _is_a_number(value: Value) -> TypeGuard[int | Span]:
    return isinstance(value, int) or (isinstance(value, Span) and not value.base)
