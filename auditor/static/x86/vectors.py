"""Compilers keep pointers and counts in vectors too, so their moves and sums have a meaning."""

from .. import arithmetic as on
from ..merging import either
from ..state import State
from ..values import Value, cut, joined, ones, secret_in, signed, spliced, zero_extended
from .operands import Constant, Meaning, Memory, Operand, both, each, move


def _move_word(size: int, state: State, a: Operand, b: Operand) -> None:
    a.set(state, zero_extended(cut(b.get(state), 0, size, b.size), size, a.size))


def _unpack(start: int, state: State, *operands: Operand) -> None:
    size, (a, b) = operands[0].size, (x.get(state) for x in operands[-2:])
    words = ((8, cut(x, lane + start, 8, size)) for lane in range(0, size, 16) for x in (a, b))
    operands[0].set(state, joined(words))


def _insert(size: int, state: State, *operands: Operand) -> None:
    old, new, index = operands[-3:]
    part, start = cut(new.get(state), 0, size, new.size), index.value * size % old.size
    operands[0].set(state, spliced(old.get(state), old.size, start, size, part))


def _extract(size: int, state: State, a: Operand, b: Operand, index: Constant) -> None:
    a.set(
        state,
        zero_extended(cut(b.get(state), index.value * size % b.size, size, b.size), size, a.size),
    )


def _move_high(state: State, *operands: Operand) -> None:
    if isinstance(operands[0], Memory):
        return _extract(8, state, operands[0], operands[1], Constant(1, 1))
    return _insert(8, state, *operands, Constant(1, 1))


def _broadcast(size: int, state: State, a: Operand, b: Operand) -> None:
    a.set(state, joined([(size, cut(b.get(state), 0, size, b.size))] * (a.size // size)))


def _shuffle(state: State, a: Operand, b: Operand, order: Constant) -> None:
    x, places = b.get(state), [4 * (order.value >> 2 * i & 3) for i in range(4)]
    in_words = all(places[i] % 8 == 0 and places[i + 1] == places[i] + 4 for i in (0, 2))
    size = 8 if in_words else 4
    lanes = range(0, a.size, 16)
    a.set(
        state,
        joined(
            (size, cut(x, lane + at, size, a.size)) for lane in lanes for at in places[:: size // 4]
        ),
    )


def _in_lanes(operation: on.Operation, lane: int, state: State, *operands: Operand) -> None:
    a, b = operands[-2:]
    x, y = (a.get(state), b.get(state)) if operation is on.add else both(state, a, b)
    is_secret = secret_in(x) is x or secret_in(y) is y
    operands[0].set(
        state,
        secret_in(x, y) if is_secret else joined(on.lane_by_lane(operation, x, y, lane, a.size)),
    )


def _shift_lanes(operation: on.Operation, lane: int, state: State, *operands: Operand) -> None:
    size, (x, count) = operands[0].size, (x.get(state) for x in operands[-2:])
    if secret_in(x) or not isinstance(operands[-1], Constant):
        result = on.anything(size, x, count)
    else:
        parts = (cut(x, at, lane, size) for at in range(0, size, lane))
        result = joined((lane, operation(part, count, lane)) for part in parts)
    operands[0].set(state, result)


def _is_greater(a: Value, b: Value, size: int) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return ones(size) if signed(a, size).low > signed(b, size).low else 0
    return on.anything(size, a, b)


def _compare(lane: int, state: State, *operands: Operand) -> None:
    """Under AVX-512 its result is a mask register, whose bits are not followed."""
    if operands[0].size == 8:
        operands[0].set(state, on.anything(8, *(x.get(state) for x in operands[1:])))
    else:
        _in_lanes(_is_greater, lane, state, *operands)


def _move_under_mask(lane: int, state: State, to: Operand, mask: Operand, source: Operand) -> None:
    """The mask says which addresses are touched."""
    bits, is_store = mask.get(state), isinstance(to, Memory)
    if secret := secret_in(bits):
        state.world.leak("an address", secret)
    start, loaded = (to if is_store else source).address(state), []
    for at in range(0, to.size, lane):
        is_on = on.shift_right(cut(bits, at, lane, to.size), 8 * lane - 1, lane)
        place = on.add(start, at, 8)
        if is_store and is_on != 0:
            word = state.made_here(cut(source.get(state), at, lane, to.size))
            state.store(place, lane, word, surely=is_on == 1)
        elif not is_store:
            word = 0 if is_on == 0 else state.load(place, lane)
            loaded.append((lane, word if isinstance(is_on, int) else either(word, 0, lane)))
    if not is_store:
        to.set(state, joined(loaded))


def _all_equal(state: State, *operands: Operand) -> None:
    x, y = both(state, *operands[-2:])
    size = operands[0].size
    operands[0].set(state, ones(size) if x == y == 0 and size > 8 else on.anything(size, x, y))


def _zero_upper(state: State) -> None:
    for name in (f"v{number}" for number in range(16)):
        state.registers[name] = zero_extended(cut(state.registers[name], 0, 16, 64), 16, 64)


_WITHOUT_PREFIX: dict[str, Meaning] = {
    **each("movaps movups movapd movupd movdqa movdqu lddqu", move),
    **each("movdqa32 movdqa64 movdqu8 movdqu16 movdqu32 movdqu64", move),
    **each("movd", _move_word, 4),
    **each("movq", _move_word, 8),
    **each("punpcklqdq unpcklpd movlhps", _unpack, 0),
    **each("punpckhqdq unpckhpd", _unpack, 8),
    **each("movhps movhpd", _move_high),
    **each("pinsrd", _insert, 4),
    **each("pinsrq", _insert, 8),
    **each("inserti128 insertf128 inserti32x4 inserti64x2", _insert, 16),
    **each("inserti64x4 inserti32x8", _insert, 32),
    **each("pextrd", _extract, 4),
    **each("pextrq", _extract, 8),
    **each("extracti128 extractf128 extracti32x4 extracti64x2", _extract, 16),
    **each("extracti64x4 extracti32x8", _extract, 32),
    **each("pbroadcastd", _broadcast, 4),
    **each("pbroadcastq broadcastsd", _broadcast, 8),
    **each("pshufd", _shuffle),
    **each("paddd", _in_lanes, on.add, 4),
    **each("paddq", _in_lanes, on.add, 8),
    **each("psubd", _in_lanes, on.subtract, 4),
    **each("psubq", _in_lanes, on.subtract, 8),
    **each("pxor pxord pxorq xorps xorpd", _in_lanes, on.bitwise_xor, 8),
    **each("pslld", _shift_lanes, on.shift_left, 4),
    **each("psllq", _shift_lanes, on.shift_left, 8),
    **each("pcmpgtd", _compare, 4),
    **each("pcmpgtq", _compare, 8),
    **each("pcmpeqb pcmpeqw pcmpeqd pcmpeqq", _all_equal),
}
VECTORS = {
    **{prefix + name: meaning for name, meaning in _WITHOUT_PREFIX.items() for prefix in ("", "v")},
    **each("vpmaskmovd vmaskmovps", _move_under_mask, 4),
    **each("vpmaskmovq vmaskmovpd", _move_under_mask, 8),
    "vzeroupper": _zero_upper,
}
