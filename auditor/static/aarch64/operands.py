"""Operands, from the text that Capstone gives them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...errors import UndecidedError
from .. import arithmetic as on
from ..state import STACK_POINTER, State
from ..values import Value, cut, ones, sign_extended, spliced, zero_extended

SIZES = {"b": 1, "h": 2, "s": 4, "w": 4, "d": 8, "x": 8, "q": 16}
CONDITIONS = dict(
    zip(
        ["eq", "ne", "lo", "hs", "ls", "hi", "lt", "ge", "le", "gt", "mi", "pl", "vs", "vc"],
        ["e", "ne", "b", "ae", "be", "a", "l", "ge", "le", "g", "s", "ns", "o", "no"],
        strict=True,
    )
)
SHIFTS = {
    "lsl": on.shift_left,
    "lsr": on.shift_right,
    "asr": on.shift_signed,
    "ror": on.rotate_right,
}
Meaning = Callable[[State], Any]


@dataclass(slots=True)
class Register:
    name: str
    size: int
    start: int | None = None
    """Of an element, beside which a write keeps the others."""
    lane: int = 0

    def get(self, state: State) -> Value:
        if self.name == "zero":
            return 0
        whole = 64 if self.name[0] == "v" else 8
        return cut(state.registers[self.name], self.start or 0, self.size, whole)

    def set(self, state: State, value: Value) -> None:
        value, whole = state.made_here(value), 64 if self.name[0] == "v" else 8
        if self.start is not None:
            old = state.registers[self.name]
            state.registers[self.name] = spliced(old, whole, self.start, self.size, value)
        elif self.name != "zero":
            state.registers[self.name] = zero_extended(value, self.size, whole)


def register_of(text: str) -> Register:
    text = {"fp": "x29", "lr": "x30"}.get(text, text)
    if text in ("sp", "xzr", "wzr"):
        return Register(STACK_POINTER, 8) if text == "sp" else Register("zero", SIZES[text[0]])
    if found := re.fullmatch(r"([bhswdxq])(\d+)", text):
        return Register("xv"[found[1] not in "wx"] + found[2], SIZES[found[1]])
    if found := re.fullmatch(r"(v\d+)\.(\d*)([bhsdq])(?:\[(\w+)\])?", text):
        lane = SIZES[found[3]]
        size = lane * int(found[2] or 1)
        return Register(found[1], size, size * number(found[4]) if found[4] else None, lane)
    raise UndecidedError(f"the operand {text} is not followed")


def number(text: str) -> int:
    digits = text.lstrip("#")
    return int(digits, 16 if "x" in digits else 10)


def source_of(size: int, text: str, change: str = "lsl #0") -> Callable[[State], Value]:
    """A register or a constant, with its extension and its shift."""
    kind, _, count = change.partition(" ")
    by, shift = number(count or "0"), SHIFTS.get(kind, on.shift_left)
    if text[0] == "#":
        constant = number(text) << by & ones(size)
        return lambda _: constant
    register = register_of(text)
    width = min(SIZES[kind[-1]], register.size) if "xt" in kind else register.size
    extended = sign_extended if kind[0] == "s" else zero_extended

    def value(state: State) -> Value:
        x = extended(cut(register.get(state), 0, width, register.size), width, size)
        return shift(x, by, size) if by else x

    return value


def computing(
    result: str, function: Callable[..., Value], *sources: Callable[[State], Value]
) -> Meaning:
    place = register_of(result)
    return lambda state: place.set(state, function(*(get(state) for get in sources), place.size))


def size_of(text: str) -> int:
    return register_of(text).size
