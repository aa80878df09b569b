"""Compilers keep pointers and counts in vectors too, so their moves and sums have a meaning."""

from functools import partial

from .. import arithmetic as on
from ..values import cut, joined, ones, zero_extended
from .effects import any_instruction
from .operands import Meaning, computing, number, register_of, size_of


def vector(name: str, operands: list[str]) -> Meaning:
    place = register_of(operands[0])
    match name, *operands[1:]:
        case "movi", value if place.lane in (0, 8) or number(value) == 0:
            return computing(
                operands[0], lambda size: joined([(8, number(value) & ones(8))] * (size // 8))
            )
        case "dup", source if place.lane:
            register = register_of(source)
            return computing(
                operands[0],
                lambda x, size: joined(
                    [(place.lane, cut(x, 0, place.lane, register.size))] * (size // place.lane)
                ),
                register.get,
            )
        case "eor", a, b if a == b:
            return computing(operands[0], lambda _: 0)
        case "add" | "sub", a, b if place.lane >= 4:
            lanes = partial(on.lane_by_lane, on.add if name == "add" else on.subtract)
            return computing(
                operands[0],
                lambda x, y, size: joined(lanes(x, y, place.lane, size)),
                register_of(a).get,
                register_of(b).get,
            )
    return any_instruction(name, operands)


def move(result: str, source: str) -> Meaning:
    size = min(size_of(result), size_of(source))
    return computing(
        result,
        lambda x, to: zero_extended(cut(x, 0, size, size_of(source)), size, to),
        register_of(source).get,
    )
