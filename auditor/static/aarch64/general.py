"""The meanings of the instructions that compilers use on addresses and counts."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from .. import arithmetic as on
from ..conditions import Flag, Flags, of_logic, secret_behind, summed, test
from ..state import State
from ..values import Secret, Value, cut, ones, secret_in, sign_extended, spliced, unknown
from .effects import any_instruction
from .operands import (
    CONDITIONS,
    SHIFTS,
    Meaning,
    computing,
    number,
    register_of,
    size_of,
    source_of,
)

_LOGIC = {"and": on.bitwise_and, "orr": on.bitwise_or, "eor": on.bitwise_xor}
_OF_TWO: dict[str, on.Operation] = {
    "umulh": on.high_product,
    "smulh": partial(on.high_product, is_signed=True),
    "udiv": on.divide,
    "sdiv": on.divide_signed,
}
_INVERTING = {"bic": "and", "orn": "orr", "eon": "eor"}


# Arm's carry is the opposite of x86's after a subtraction. Here it is kept as x86's always.


def _flags_of_sum(flags: Flag) -> Flag:
    if isinstance(flags, Flags):
        flags.carry = None if flags.carry is None else not flags.carry
        flags.compared, flags.opposed = flags.opposed, None
    return flags


def _sum(name: str, result: str, first: str, *second: str) -> Meaning:
    size, subtracts, place = size_of(first), name[0] == "s", register_of(result)
    a, b = source_of(size, first), source_of(size, *second)

    def execute(state: State) -> None:
        carry = state.selected("b", subtracts, not subtracts, size) if name[2] == "c" else 0
        value, flags = summed(a(state), b(state), carry, subtracts, size)
        if name.endswith("s"):
            state.set_flags(flags if subtracts else _flags_of_sum(flags))
        place.set(state, value)

    return execute


def _compare_if(name: str, a: str, b: str, otherwise: str, condition: str) -> Meaning:
    compare, bits = _sum("subs" if name == "ccmp" else "adds", "xzr", a, b), number(otherwise)
    result = 0 if bits & 4 else ones(8) if bits & 8 else 1
    fixed = Flags(result, 8, not bits & 2, bits & 1) if bits & 12 != 12 else None

    def execute(state: State) -> None:
        outcomes = test(CONDITIONS[condition], state.flags)
        compare(state)
        compared = state.flags[0]
        if isinstance(outcomes, dict) and True not in outcomes:
            state.set_flags(fixed)
        elif isinstance(outcomes, Secret) or (secret_behind(compared) and False in outcomes):
            state.set_flags(secret_behind(secret_in(outcomes), compared))
        elif False in outcomes:
            assert not isinstance(compared, Secret)
            cases = [(outcomes[True], compared), (outcomes[False], fixed)]
            state.set_flags(Flags(unknown(8), 8, cases=cases))

    return execute


def _logic(name: str, result: str, first: str, *second: str) -> Meaning:
    size, place = size_of(first), register_of(result)
    a, b, operation = (
        source_of(size, first),
        source_of(size, *second),
        _LOGIC[_INVERTING.get(name[:3], name[:3])],
    )

    def execute(state: State) -> None:
        y = on.bitwise_xor(b(state), ones(size), size) if name[:3] in _INVERTING else b(state)
        x = a(state)
        value = operation(x, y, size) if result == "sp" else state.bitwise(operation, x, y, size)
        if name.endswith("s"):
            state.set_flags(secret_in(value) or Flags(value, size, 1, 0))
        place.set(state, value)

    return execute


def _select(
    name: str, result: str, first: str, second: str, condition: str, swaps: bool = False
) -> Meaning:
    place, size = register_of(result), size_of(result)
    a, b = source_of(size, first), source_of(size, second)
    changed: Callable[[Value], Value] = {
        "sel": lambda x: x,
        "inc": lambda x: on.add(x, 1, size),
        "inv": lambda x: on.subtract(ones(size), x, size),
        "neg": lambda x: on.subtract(0, x, size),
    }[name[-3:]]

    def execute(state: State) -> None:
        x, y = (a(state), changed(b(state)))[:: -1 if swaps else 1]
        place.set(state, state.selected(CONDITIONS[condition], x, y, size))

    return execute


def _product(name: str, result: str, a: str, b: str, term: str = "xzr") -> Meaning:
    size, how = size_of(result), f"{name[0]}xtw" if name[0] in "us" else "lsl"
    join = on.subtract if "sub" in name or "neg" in name else on.add
    sources = source_of(size, a, how), source_of(size, b, how), source_of(size, term)
    return computing(result, lambda x, y, z, n: join(z, on.multiply(x, y, n), n), *sources)


def _field(name: str, result: str, source: str, start: str, width: str) -> Meaning:
    size, at, mask = size_of(result), number(start), (1 << number(width)) - 1
    spare = 8 * size - number(width)

    def field(state: State, x: Value, old: Value) -> Value:
        x = on.shift_right(x, at, size) if "x" in name else x
        if name[0] == "s" and spare == 32:
            x = sign_extended(cut(x, 0, 4, size), 4, size)
        elif name[0] == "s":
            x = on.shift_signed(on.shift_left(x, spare, size), spare, size)
        else:
            x = state.bitwise(on.bitwise_and, x, mask, size)
        shift = 0 if "x" in name else at
        others = ~(mask << shift) & ones(size) if name[0] == "b" else 0
        kept = state.bitwise(on.bitwise_and, old, others, size)
        return state.bitwise(on.bitwise_or, kept, on.shift_left(x, shift, size), size)

    place, new = register_of(result), source_of(size, source)
    return lambda state: place.set(
        state, field(state, new(state), place.get(state) if name[0] == "b" else 0)
    )


def _insert_halfword(result: str, value: str, shift: str = "lsl #0") -> Meaning:
    start, new = number(shift.split()[1]) // 8, number(value)
    return computing(
        result, lambda x, size: spliced(x, size, start, 2, new), register_of(result).get
    )


def test_register(name: str, source: str, *bit: str) -> Meaning:
    register, mask = register_of(source), 1 << number(bit[0]) if name[0] == "t" else None
    is_sign = mask == 1 << 8 * register.size - 1
    condition = (("e", "ne"), ("ns", "s"))[is_sign]["n" in name]

    def execute(state: State) -> Any:
        value = register.get(state)
        flag = of_logic(
            state.bitwise(on.bitwise_and, value, mask, register.size)
            if mask and not is_sign
            else value,
            register.size,
        )
        return state.branches(condition, (flag, flag, flag))

    return execute


def select_float(result: str, a: str, b: str, condition: str) -> Meaning:
    return _select("csel", result, a, b, condition)


def scalar(name: str, operands: list[str]) -> Meaning:
    size = size_of(operands[0])
    zero = "xzr" if size == 8 else "wzr"
    match name, *operands:
        case "adr" | "adrp", result, place:
            return computing(result, lambda x, _: x, lambda s: s.world.as_address(number(place)))
        case "mov" | "movz", result, *source:
            return computing(result, lambda x, _: x, source_of(size, *source))
        case "movk", result, *rest:
            return _insert_halfword(result, *rest)
        case "add" | "adds" | "adc" | "adcs" | "sub" | "subs" | "sbc" | "sbcs", *_:
            return _sum(name, *operands)
        case "cmp" | "cmn", *_:
            return _sum("subs" if name == "cmp" else "adds", zero, *operands)
        case "neg" | "negs" | "ngc" | "ngcs", result, *source:
            return _sum(("sub" if "neg" in name else "sbc") + name[3:], result, zero, *source)
        case "ccmp" | "ccmn", a, b, otherwise, condition:
            return _compare_if(name, a, b, otherwise, condition)
        case "and" | "ands" | "bic" | "bics" | "orr" | "orn" | "eor" | "eon", *_:
            return _logic(name, *operands)
        case "tst", *_:
            return _logic("ands", zero, *operands)
        case "mvn", result, *source:
            return _logic("orn", result, zero, *source)
        case "lsl" | "lsr" | "asr" | "ror", result, a, b:
            shift = SHIFTS[name]
            return computing(
                result,
                lambda x, n, _: shift(x, on.bitwise_and(n, 8 * size - 1, size), size),
                source_of(size, a),
                source_of(size, b),
            )
        case "sxtb" | "sxth" | "sxtw" | "uxtb" | "uxth", result, source:
            return computing(result, lambda x, _: x, source_of(size, source, name))
        case "csel" | "csinc" | "csinv" | "csneg", result, a, b, condition:
            return _select(name, result, a, b, condition)
        case "cinc" | "cinv" | "cneg", result, a, condition:
            return _select(name, result, a, a, condition, swaps=True)
        case "cset" | "csetm", result, condition:
            return _select(
                "inc" if name == "cset" else "inv", result, zero, zero, condition, swaps=True
            )
        case "ubfx" | "ubfiz" | "sbfx" | "sbfiz" | "bfi" | "bfxil", result, source, start, width:
            return _field(name, result, source, start, width)
        case "umulh" | "smulh" | "udiv" | "sdiv", result, a, b:
            return computing(result, _OF_TWO[name], source_of(size, a), source_of(size, b))
        case "mrs", result, _:
            return computing(result, unknown)
    if re.fullmatch(r"m(ul|add|sub|neg)|[us]m(ull|addl|subl|negl)", name):
        return _product(name, *operands)
    return any_instruction(name, operands)
