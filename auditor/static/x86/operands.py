"""Registers, memory and constants, each of which can be read from a state."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import iced_x86
from iced_x86 import EncodingKind, MemorySizeExt, OpKind, RegisterExt

from ...errors import UndecidedError
from .. import arithmetic as on
from ..state import STACK_POINTER, State
from ..values import Value, cut, ones, secret_in, spliced, zero_extended
from ..world import CANARY

_REGISTERS = {n: name.lower() for name, n in vars(iced_x86.Register).items() if name.isupper()}
_CANARY_OFFSET = 0x28


@dataclass(slots=True)
class Register:
    name: str
    size: int
    whole_size: int = 8
    start: int = 0
    keeps_the_rest: bool = False

    def get(self, state: State) -> Value:
        value = state.registers[self.name]
        return (
            value
            if self.size == self.whole_size
            else cut(value, self.start, self.size, self.whole_size)
        )

    def set(self, state: State, value: Value) -> None:
        value = state.made_here(value)
        if self.size == self.whole_size:
            state.registers[self.name] = value
        elif self.keeps_the_rest:
            old = state.registers[self.name]
            state.registers[self.name] = spliced(old, self.whole_size, self.start, self.size, value)
        else:
            state.registers[self.name] = zero_extended(value, self.size, self.whole_size)


@dataclass(slots=True)
class Memory:
    base: Register | None
    index: Register | None
    scale: int
    displacement: int
    size: int

    def address(self, state: State) -> Value:
        total = (
            on.add(self.base.get(state), self.displacement, 8) if self.base else self.displacement
        )
        if not self.index:
            return total
        index = self.index.get(state)
        if self.index.size != 8 and not secret_in(index):
            raise UndecidedError("it gathers or scatters, or has a short address")
        return on.add(total, index if self.scale == 1 else on.multiply(index, self.scale, 8), 8)

    def get(self, state: State) -> Value:
        return state.load(self.address(state), self.size)

    def set(self, state: State, value: Value) -> None:
        state.store(self.address(state), self.size, state.made_here(value))


@dataclass(slots=True)
class Constant:
    value: int
    size: int

    def get(self, state: State) -> Value:
        return state.world.as_address(self.value)


Operand = Any
Meaning = Callable[..., Any]
"""It takes the state and the operands."""


def register_of(number: Any, is_legacy: bool = False) -> Register:
    name, size = _REGISTERS[RegisterExt.full_register(number)], RegisterExt.size(number)
    if name.startswith("zmm"):
        return Register(f"v{name[3:]}", size, 64, 0, is_legacy)
    if not (RegisterExt.is_gpr(number) or RegisterExt.is_k(number)):
        raise UndecidedError(f"it uses the register {name}")
    is_high = _REGISTERS[number] in ("ah", "bh", "ch", "dh")
    return Register(STACK_POINTER if name == "rsp" else name, size, 8, is_high, size < 4)


def memory_of(i: iced_x86.Instruction) -> Memory | Constant:
    size, is_relative = MemorySizeExt.size(i.memory_size), i.is_ip_rel_memory_operand
    base, index = (
        register_of(r) if r and not is_relative else None for r in (i.memory_base, i.memory_index)
    )
    if (segment := _REGISTERS[i.segment_prefix]) in ("fs", "gs"):
        if (segment, base, index, i.memory_displacement) != ("fs", None, None, _CANARY_OFFSET):
            raise UndecidedError("it uses a variable of its thread")
        return Constant(CANARY, 8)
    if base and base.size != 8:
        raise UndecidedError("it has a short address")
    return Memory(base, index, i.memory_index_scale, i.memory_displacement, size)


def operands_of(i: iced_x86.Instruction) -> list[Operand]:
    operands: list[Operand] = []
    for n in range(i.op_count):
        if i.op_kind(n) == OpKind.REGISTER:
            operands.append(register_of(i.op_register(n), i.encoding == EncodingKind.LEGACY))
        elif i.op_kind(n) == OpKind.MEMORY:
            operands.append(memory_of(i))
        elif i.op_kind(n) == OpKind.NEAR_BRANCH64:
            operands.append(Constant(i.near_branch_target, 8))
        elif not i.is_string_instruction:
            size = min(operands[0].size, 8) if operands else 8
            operands.append(Constant(i.immediate(n) & ones(size), size))
    return operands


def both(state: State, a: Operand, b: Operand) -> tuple[Value, Value]:
    """A register that meets itself in a difference may as well be 0."""
    return (0, 0) if a == b else (a.get(state), b.get(state))


def move(state: State, a: Operand, b: Operand) -> None:
    value = b.get(state)
    if a.size != b.size:
        size = min(a.size, b.size)
        value = zero_extended(cut(value, 0, size, b.size), size, a.size)
    a.set(state, value)


def each(names: str, meaning: Meaning, *fixed: Any) -> dict[str, Meaning]:
    return dict.fromkeys(names.split(), partial(meaning, *fixed))
