"""The meanings of the instructions that compilers use on addresses and counts."""

from functools import partial

from ...errors import UndecidedError
from .. import arithmetic as on
from ..conditions import CONDITIONS, of_logic, secret_behind, summed
from ..libc import Invocation, copy
from ..state import STACK_POINTER, State
from ..values import (
    Secret,
    Value,
    cut,
    joined,
    ones,
    options,
    secret_in,
    sign_extended,
    unknown,
    unsigned,
    whole,
)
from .operands import Meaning, Memory, Operand, Register, both, each, move


def _sum(
    subtracts: bool, carries: bool, writes: bool, state: State, a: Operand, b: Operand
) -> None:
    x, y = both(state, a, b) if subtracts else (a.get(state), b.get(state))
    carry = state.selected("b", 1, 0, a.size) if carries else 0
    result, flags = summed(x, y, carry, subtracts, a.size)
    state.set_flags(flags)
    if writes:
        a.set(state, result)


def _count(subtracts: bool, state: State, a: Operand) -> None:
    result, flags = summed(a.get(state), 1, 0, subtracts, a.size)
    state.set_flags(flags, (1, 2))
    a.set(state, result)


def _negate(state: State, a: Operand) -> None:
    result, flags = summed(0, a.get(state), 0, True, a.size)
    state.set_flags(flags)
    a.set(state, result)


def _logic(operation: on.Operation, writes: bool, state: State, a: Operand, b: Operand) -> None:
    x, y = both(state, a, b) if operation is on.bitwise_xor else (a.get(state), b.get(state))
    if isinstance(a, Register) and a.name == STACK_POINTER:
        result = operation(x, y, a.size)
    else:
        result = state.bitwise(operation, x, x if a == b else y, a.size)
    state.set_flags(of_logic(result, a.size))
    if writes:
        a.set(state, result)


def _shift(operation: on.Operation, state: State, result: Operand, *sources: Operand) -> None:
    """With a source of its own it is a form of BMI2, which keeps the flags."""
    a, by = (result, *sources)[-2:]
    count = on.bitwise_and(cut(by.get(state), 0, 1, by.size), 63 if a.size == 8 else 31, 1)
    value = operation(x := a.get(state), count, a.size)
    result.set(state, value)
    if len(sources) == 1 and count != 0:
        may_keep = () if isinstance(count, int) else tuple(map(secret_behind, state.flags))
        state.set_flags(secret_in(x, count, *may_keep), (0, 1))
        if operation is not on.rotate_right:
            state.set_flags(
                secret_in(value, *may_keep) if may_keep else of_logic(value, a.size), (2,)
            )


def _multiply(state: State, *operands: Operand) -> None:
    if len(operands) == 1:
        return _wide_product(state, *operands, is_signed=True)
    a, b = operands[-2:]
    operands[0].set(state, product := on.multiply(a.get(state), b.get(state), a.size))
    return state.set_flags(secret_in(product))


def _halves(size: int) -> tuple[Register, Register]:
    high = Register("rdx", size, 8, 0, size < 4) if size > 1 else Register("rax", 1, 8, 1, True)
    return high, Register("rax", size, 8, 0, size < 4)


def _wide_product(state: State, *operands: Operand, is_signed: bool = False) -> None:
    """mul, or with three operands mulx."""
    *results, b = operands
    high, low = results or _halves(b.size)
    x, y = _halves(b.size)[not results].get(state), b.get(state)
    low.set(state, on.multiply(x, y, b.size))
    high.set(state, on.high_product(x, y, b.size, is_signed))
    if not results:
        state.set_flags(secret_in(x, y))


def _divide(operation: on.Operation, state: State, by: Operand) -> None:
    high, low = _halves(by.size)
    upper, x, y = high.get(state), low.get(state), by.get(state)
    quotient = operation(x, y, by.size) if upper == 0 else on.anything(by.size, upper, x, y)
    low.set(state, quotient)
    high.set(state, on.subtract(x, on.multiply(quotient, y, by.size), by.size))
    state.set_flags(secret_in(quotient))


def _spread_sign(size: int, state: State) -> None:
    high, low = _halves(size)
    high.set(state, on.shift_signed(low.get(state), 8 * size - 1, size))


def _count_ones(state: State, a: Operand, b: Operand) -> None:
    a.set(state, count := on.count_ones(b.get(state), a.size))
    state.set_flags(secret_in(count))


def _exchange(state: State, a: Operand, b: Operand) -> None:
    x, y = a.get(state), b.get(state)
    for place, value in sorted(((a, y), (b, x)), key=lambda pair: isinstance(pair[0], Register)):
        place.set(state, value)


def _move_signed(state: State, a: Operand, b: Operand) -> None:
    a.set(state, sign_extended(b.get(state), b.size, a.size))


def _address(state: State, a: Operand, b: Memory) -> None:
    """Only the low bytes of its registers reach a narrow result."""
    base, index = (
        cut(r.get(state), 0, min(a.size, r.size), r.size) if r else 0 for r in (b.base, b.index)
    )
    if b.index and b.index.size != 8:
        raise UndecidedError("it has a short address")
    scaled = index if b.scale == 1 else on.multiply(index, b.scale, a.size)
    displacement = state.world.as_address(b.displacement & ones(a.size))
    a.set(state, on.add(on.add(base, displacement, a.size), scaled, a.size))


def _leave(state: State) -> None:
    state.registers[STACK_POINTER] = state.registers["rbp"]
    state.registers["rbp"] = state.pop()


def _identify(state: State) -> None:
    state.registers.update((name, unknown(4)) for name in ("rax", "rbx", "rcx", "rdx"))


def _may_overlap(to: Value, source: Value, length: Value) -> bool:
    """Byte by byte, a copy to a little further on repeats its first bytes."""
    ends = [whole(x, 8) for x in (to, source, length)]
    if secret_in(*ends):
        return False  # That is a leak, or undecided, in any case.
    tos, sources, lengths = (options(end) for end in ends if not isinstance(end, Secret))
    longest = max(unsigned(span, 8).high for span in lengths)
    pairs = ((a, b) for a in tos for b in sources if a.base == b.base)
    return any(a.high > b.low and a.low < b.high + longest for a, b in pairs)


def string_step(is_copy: bool, size: int, repeats: bool, state: State) -> None:
    to, source, count, value = (state.registers[r] for r in ("rdi", "rsi", "rcx", "rax"))
    length, unit = on.multiply(count, size, 8) if repeats else size, cut(value, 0, size, 8)
    if is_copy:
        if repeats and _may_overlap(to, source, length):
            raise UndecidedError("it may copy onto bytes that it has yet to read")
        copy(Invocation(state, [to, source, length]))
        state.registers["rsi"] = on.add(source, length, 8)
    else:
        Invocation(state, []).fill(
            to, length, lambda n: cut(joined([(size, unit)] * (8 // size)), 0, n, 8)
        )
    state.registers["rdi"] = on.add(to, length, 8)
    state.registers["rcx"] = 0 if repeats else count


def _set_if(condition: str, state: State, a: Operand) -> None:
    a.set(state, state.selected(condition, 1, 0, 1))


def _move_if(condition: str, state: State, a: Operand, b: Operand) -> None:
    a.set(state, state.selected(condition, b.get(state), a.get(state), a.size))


def call_to(following: int, state: State, target: Operand) -> Value:
    entry: Value = target.get(state)
    state.push(following)
    return entry


GENERAL: dict[str, Meaning] = {
    **each("mov movzx kmovq", move),
    **each("movsx movsxd", _move_signed),
    **each("add", _sum, False, False, True),
    **each("adc", _sum, False, True, True),
    **each("sub", _sum, True, False, True),
    **each("sbb", _sum, True, True, True),
    **each("cmp", _sum, True, False, False),
    **each("inc", _count, False),
    **each("dec", _count, True),
    **each("and", _logic, on.bitwise_and, True),
    **each("or", _logic, on.bitwise_or, True),
    **each("xor", _logic, on.bitwise_xor, True),
    **each("test", _logic, on.bitwise_and, False),
    **each("shl sal shlx", _shift, on.shift_left),
    **each("shr shrx", _shift, on.shift_right),
    **each("sar sarx", _shift, on.shift_signed),
    **each("ror rorx", _shift, on.rotate_right),
    **each("mul mulx", _wide_product),
    **each("nop endbr64 lfence mfence sfence pause", lambda *_: None),
    **{"set" + condition: partial(_set_if, condition) for condition in CONDITIONS},
    **{"cmov" + condition: partial(_move_if, condition) for condition in CONDITIONS},
    **{"j" + c: partial(lambda c, state, _: state.branches(c), c) for c in CONDITIONS},
    "neg": _negate,
    "not": lambda state, a: a.set(state, on.bitwise_xor(a.get(state), ones(a.size), a.size)),
    "imul": _multiply,
    "div": partial(_divide, on.divide),
    "idiv": partial(_divide, on.divide_signed),
    "cdq": partial(_spread_sign, 4),
    "cqo": partial(_spread_sign, 8),
    "popcnt": _count_ones,
    "pext": lambda state, a, b, c: a.set(
        state, on.extract_bits(b.get(state), c.get(state), a.size)
    ),
    "xchg": _exchange,
    "lea": _address,
    "cdqe": lambda state: _move_signed(state, Register("rax", 8), Register("rax", 4)),
    "push": lambda state, a: state.push(a.get(state)),
    "pop": lambda state, a: a.set(state, state.pop()),
    "leave": _leave,
    "cpuid": _identify,
    "jmp": lambda state, target: target.get(state),
    "ret": lambda state: state.pop(),
}
