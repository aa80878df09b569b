"""Integer operations on values. A secret operand gives a secret result."""

from collections.abc import Callable
from functools import wraps
from math import gcd

from . import bounds
from .memory import STACK
from .values import (
    ENDLESS,
    FROM_TWO_POINTERS,
    Address,
    Pieces,
    Secret,
    Source,
    Span,
    Value,
    aligned,
    at_most,
    bound_of,
    cut,
    hull,
    joined,
    one_of,
    ones,
    options,
    secret_in,
    sign_extended,
    signed,
    spanning,
    unknown,
    unsigned,
    whole,
    zero_extended,
)

Operation = Callable[[Value, Value, int], Value]
_OnRanges = Callable[[Span, Span, int], int | Span | None]
_STACK_ALIGNMENT, _PAGE, _SHORT = 64, 4096, 1024


_LINEAR = int.__add__, int.__sub__
_BOUNDS: dict[object, Callable[[Span, Span, Span], Span]] = {
    int.__add__: bounds.of_sum,
    int.__sub__: bounds.of_difference,
    int.__mul__: bounds.of_product,
}
_SPREADING = int.__add__, int.__xor__, int.__or__


def _hides_the_other(a: Value, b: Value, size: int) -> bool:
    """Whether one may be any number and the other is a range of numbers, as in a hash."""
    if type(a) is not Span or type(b) is not Span or a.base or b.base:
        return False
    return ones(size) in (a.high - a.low, b.high - b.low)


def _is_a_distance(x: Span) -> bool:
    """Whatever comes of it could be added to one of the two objects, and lead into the other."""
    return abs(x.base).bit_count() > 1


def _is_small(mask: Value) -> bool:
    return isinstance(mask, int) and mask < _PAGE and mask & mask + 1 == 0


def _of_an_address(exact: Callable[[int, int], int], a: int, b: int, size: int) -> Value:
    if exact in _LINEAR:
        result = exact(a, b) & ones(size)
        return result if type(a) is type(b) else Address(result)
    if exact is int.__and__ and type(b) is not Address and (spare := ~b & ones(size)) < _PAGE:
        return spanning(0, a - spare, a, 1, size)
    return spanning(0, 0, b, 1, size) if exact is int.__and__ and b < _PAGE else unknown(size)


def _with_origin(
    made: Span, exact: Callable[[int, int], int], a: Value, b: Value, size: int
) -> Span:
    """A new range that is a function of one other remembers that."""
    if isinstance(a, int) and exact is int.__add__:
        a, b = b, a
    if not isinstance(a, Span) or a.base or not isinstance(b, int):
        return made

    def function(x: int) -> int:
        return exact(x & ones(size), b)

    if a.high - a.low < _SHORT:
        is_a_shift = exact in _LINEAR and made.high - made.low == a.high - a.low
        made.source = Source(a, function, size, is_a_shift)
    return one_of(made, map(function, a.choices), size) if a.choices else made


def _operation(
    exact: Callable[[int, int], int], takes_pointers: bool = False
) -> Callable[[_OnRanges], Operation]:
    """From its meaning on numbers and on ranges. None stands for any number."""

    def decorate(on_ranges: _OnRanges) -> Operation:
        @wraps(on_ranges)
        def operation(a: Value, b: Value, size: int) -> Value:
            if isinstance(a, int) and isinstance(b, int):
                if type(a) is Address or type(b) is Address:
                    return _of_an_address(exact, a, b, size)
                return exact(a, b) & ones(size)
            if secret := secret_in(a, b):
                return secret
            if exact in _SPREADING and _hides_the_other(a, b, size):
                return unknown(size)
            xs, ys = (options(whole(x, size), size) for x in (a, b))  # type: ignore[arg-type]
            is_harmless = exact in _LINEAR or (exact is int.__and__ and _is_small(b))
            if not is_harmless and any(map(_is_a_distance, (*xs, *ys))):
                return FROM_TWO_POINTERS
            results = [
                on_ranges(x, y, size) if takes_pointers or not (x.base or y.base) else None
                for x in xs
                for y in ys
            ]
            known = [unknown(size) if result is None else result for result in results]
            if len(known) > 1:
                return hull((options(x)[0] for x in known), size)
            (made,) = known
            if isinstance(made, int) or made is xs[0] or made is ys[0] or made.low == made.high:
                return made
            if exact in _BOUNDS and made.high - made.low < bounds.LONGEST:
                made = _BOUNDS[exact](made, xs[0], ys[0])
            return _with_origin(made, exact, a, b, size)

        return operation

    return decorate


def _offset(x: Span, pointer: Span, size: int) -> Span:
    return signed(x, size) if pointer.base and x.high >> 63 else x


def add(a: Value, b: Value, size: int) -> Value:
    """Most sums are of a pointer and a small constant."""
    if type(a) is Span and type(b) is int and a.base and a.low == a.high and size == 8:
        offset = a.low + (b ^ ENDLESS) - ENDLESS
        if -ENDLESS <= offset < ENDLESS:
            return Span(a.base, offset, offset)
    return _add(a, b, size)


@_operation(int.__add__, takes_pointers=True)
def _add(a: Span, b: Span, size: int) -> int | Span:
    if not (b.base or b.low or b.high):
        return a
    a, b = _offset(a, b, size), _offset(b, a, size)
    return spanning(a.base + b.base, a.low + b.low, a.high + b.high, gcd(a.step, b.step), size)


@_operation(int.__sub__, takes_pointers=True)
def subtract(a: Span, b: Span, size: int) -> int | Span:
    if a is b:
        return 0
    b = _offset(b, a, size)
    return spanning(a.base - b.base, a.low - b.high, a.high - b.low, gcd(a.step, b.step), size)


@_operation(int.__mul__)
def multiply(a: Span, b: Span, size: int) -> int | Span:
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    step = gcd(a.step * b.low, b.step * a.low, a.step * b.step)
    return spanning(0, min(corners), max(corners), step, size)


@_operation(lambda a, b: a // b if b else 0)
def divide(a: Span, b: Span, size: int) -> int | Span | None:
    a, b = unsigned(a, size), unsigned(b, size)
    if not b.low:
        return None
    is_exact = b.low == b.high and a.step % b.low == 0
    return spanning(0, a.low // b.high, a.high // b.low, a.step // b.low if is_exact else 1, size)


def divide_signed(a: Value, b: Value, size: int) -> Value:
    """It is known only where neither is negative."""
    signs = (shift_signed(x, 8 * size - 1, size) for x in (a, b))
    return divide(a, b, size) if all(sign == 0 for sign in signs) else anything(size, a, b)


def high_product(a: Value, b: Value, size: int, is_signed: bool = False) -> Value:
    x, y = ((sign_extended if is_signed else zero_extended)(v, size, 2 * size) for v in (a, b))
    return cut(multiply(x, y, 2 * size), size, size, 2 * size)


@_operation(int.__and__, takes_pointers=True)
def _masked(a: Span, b: Span, size: int) -> int | Span | None:
    if a.low == a.high and not a.base:
        a, b = b, a
    mask = signed(b, size).low
    is_constant, lowest = b.low == b.high and not b.base, mask & -mask
    if is_constant and mask == -lowest:  # It rounds down.
        if a.base in (0, STACK) and lowest <= _PAGE:
            return spanning(a.base, a.low & mask, a.high & mask, lowest, size)
        return spanning(a.base, a.low - lowest + 1, a.high, 1, size)
    if is_constant and a.base == STACK and a.low == a.high and 0 <= mask < _STACK_ALIGNMENT:
        return a.low & mask
    if is_constant and not a.base and mask & mask + 1 == 0 and 0 <= a.low <= a.high <= mask:
        return a
    if (
        is_constant
        and not a.base
        and mask > 0
        and (known := gcd(a.step, 1 << mask.bit_length())) > 1
    ):
        free = mask & -known
        return spanning(0, a.low % known & mask, (a.low % known & mask) + free, free & -free, size)
    highs = [unsigned(x, size).high for x in (a, b) if not x.base]
    step = lowest if is_constant else 1
    return spanning(0, 0, min(highs) // step * step, step, size) if highs else None


def _bitwise(operation: Operation) -> Operation:
    """Compilers use the low byte of a register whose other bytes hold anything."""

    @wraps(operation)
    def piece_by_piece(a: Value, b: Value, size: int) -> Value:
        if Pieces in (type(a), type(b)) and secret_in(a, b):
            return joined((n, operation(x, y, n)) for x, y, n in aligned(a, b, size))
        return operation(a, b, size)

    return piece_by_piece


@_bitwise
def bitwise_and(a: Value, b: Value, size: int) -> Value:
    if a == 0 or b == 0:
        return 0
    if isinstance(a, Pieces) and isinstance(b, int) and b == ones(length := b.bit_length() // 8):
        return zero_extended(cut(a, 0, length, size), length, size)
    result = a if a is b else _masked(a, b, size)
    if not isinstance(result, Secret):
        return result
    limits = [most for x in (a, b) if (most := x if type(x) is int else bound_of(x)) is not None]
    return at_most(result, min(limits)) if limits else result


def _share_no_bit(top: Span, offset: Span) -> bool:
    is_on_the_stack = top.base == STACK and top.low == top.high
    is_small = not offset.base and 0 <= offset.low <= offset.high < _PAGE
    return is_on_the_stack and is_small and not any(top.low & x for x in offset.offsets)


def _of_as_many_bits(a: Span, b: Span, size: int) -> int | Span | None:
    for top, offset in (a, b), (b, a):
        if _share_no_bit(top, offset):  # A compiler may add to an aligned address in this way.
            return Span(STACK, top.low + offset.low, top.low + offset.high, offset.step)
    if a.base or b.base:
        return None
    bits = (unsigned(a, size).high | unsigned(b, size).high).bit_length()
    return spanning(0, 0, (1 << bits) - 1, 1, size)


_or = _operation(int.__or__, takes_pointers=True)(_of_as_many_bits)
_xor = _operation(int.__xor__, takes_pointers=True)(_of_as_many_bits)


@_bitwise
def bitwise_or(a: Value, b: Value, size: int) -> Value:
    return ones(size) if ones(size) in (a, b) else a if b == 0 else b if a == 0 else _or(a, b, size)


@_bitwise
def bitwise_xor(a: Value, b: Value, size: int) -> Value:
    if b == ones(size):
        return subtract(b, a, size)
    return a if b == 0 else b if a == 0 else _xor(a, b, size)


def shift_left(a: Value, count: Value, size: int) -> Value:
    if not isinstance(count, int):
        return anything(size, a, count)
    return multiply(a, 1 << count & ones(size), size)


def shift_right(a: Value, count: Value, size: int) -> Value:
    if not isinstance(count, int):
        return anything(size, a, count)
    if isinstance(a, Pieces) and count % 8 == 0 < size - count // 8:
        rest = size - count // 8
        return zero_extended(cut(a, count // 8, rest, size), rest, size)
    return divide(a, 1 << count, size) if count < 8 * size else 0


def shift_signed(a: Value, count: Value, size: int) -> Value:
    x = whole(a, size)
    if isinstance(x, Span) and _is_a_distance(x):
        return FROM_TWO_POINTERS
    is_a_number = isinstance(x, int | Span) and type(x) is not Address and not signed(x, size).base
    if not isinstance(count, int) or not isinstance(x, int | Span) or not is_a_number:
        return anything(size, a, count)
    span = signed(x, size)
    return spanning(0, span.low >> count, span.high >> count, 1, size)


def rotate_right(a: Value, count: Value, size: int) -> Value:
    if type(a) is int and isinstance(count, int):
        return (a << 8 * size | a) >> count % (8 * size) & ones(size)
    return anything(size, a, count)


def count_ones(a: Value, size: int) -> Value:
    x = whole(a, size)
    if type(x) is int:
        return x.bit_count()
    most = unsigned(x, size).high.bit_length() if isinstance(x, Span) and not x.base else 8 * size
    return secret_in(x) or spanning(0, 0, most, 1, size)


def extract_bits(a: Value, mask: Value, size: int) -> Value:
    if type(mask) is not int:
        return anything(size, a, mask)
    return secret_in(a) or spanning(0, 0, (1 << mask.bit_count()) - 1, 1, size)


def anything(size: int, *operands: object) -> Value:
    """The result of an operation whose meaning is not known."""
    return secret_in(*operands) or unknown(size)


def lane_by_lane(
    operation: Operation, a: Value, b: Value, lane: int, size: int
) -> list[tuple[int, Value]]:
    places = range(0, size, lane)
    return [
        (lane, operation(cut(a, at, lane, size), cut(b, at, lane, size), lane)) for at in places
    ]
