"""Loads and stores."""

import re

from ...errors import UndecidedError
from .. import arithmetic as on
from ..state import State
from ..values import cut, joined, sign_extended, zero_extended
from .operands import SIZES, Meaning, register_of, source_of


def transfer(name: str, operands: list[str]) -> Meaning:
    at = next((i for i, text in enumerate(operands) if text[0] == "["), None)
    if at is None:
        names, (base, *index), after, is_before = operands[:1], operands[1:], [], False
    else:
        names, (base, *index) = operands[:at], operands[at].strip("[]!").split(", ")
        after, is_before = operands[at + 1 :], operands[at].endswith("!")
    if names[0][0] == "{":
        inner, element = names[0][1:].split("}")
        names = [text.strip() + element for text in inner.split(",")]
    registers, is_load = list(map(register_of, names)), name[0] == "l"
    start, offset = source_of(8, base), source_of(8, *index or after or ["#0"])
    suffix = re.fullmatch(r"(?:ld|st)(?:r|ur|p|np|ar|lr)(s?)([bhw]?)|(?:ld|st)([1-4])(r?)", name)
    if not suffix:
        raise UndecidedError("this instruction is not followed")
    size = SIZES[suffix[2]] if suffix[2] else registers[0].lane if suffix[4] else registers[0].size
    is_mixed = suffix[3] not in (None, "1")

    def execute(state: State) -> None:
        moved = on.add(first := start(state), offset(state), 8)
        places = [on.add(first if after else moved, size * i, 8) for i in range(len(registers))]
        values = (
            [state.load(place, size) for place in places]
            if is_load
            else [cut(r.get(state), 0, size, r.size) for r in registers]
        )
        values = [on.anything(size, *values) for _ in values] if is_mixed else values
        for register, place, value in zip(registers, places, values, strict=True):
            if not is_load:
                state.store(place, size, state.made_here(value))
            elif suffix[4]:
                register.set(state, joined([(size, value)] * (register.size // size)))
            else:
                register.set(
                    state,
                    (sign_extended if suffix[1] else zero_extended)(value, size, register.size),
                )
        if after or is_before:
            register_of(base).set(state, moved)

    return execute
