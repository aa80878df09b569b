"""What a trace is made of: each operation, with its meaning on integers.

An architecture offers those that it can do well, and formulas ask before they use a rare one.
One source of an operation may be in memory. An architecture without such operands loads it first.
"""

from collections.abc import Callable, Iterator

from .packing import join, signed, split
from .program import Form, Op, Sources


def _pairwise(bits: int, function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    return lambda a, b: join(map(function, split(a, bits), split(b, bits)), bits)


def _shift(bits: int, function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    return lambda a, count: join((function(word, count) for word in split(a, bits)), bits)


def _blend(bits: int) -> Callable[[int, int, int], int]:
    return lambda a, b, mask: join(
        ((b if mask >> i & 1 else a) >> bits * i for i in range(128 // bits)), bits
    )


def _select_bytes(otherwise: int, if_set: int, mask: int) -> int:
    chosen = join((0xFF * (byte >> 7) for byte in split(mask, 8)), 8)
    return otherwise & ~chosen | if_set & chosen


def _zip(bits: int, half: int) -> Callable[[int, int], int]:
    def meaning(a: int, b: int) -> int:
        pairs = zip(split(a >> 64 * half, bits, 64), split(b >> 64 * half, bits, 64), strict=True)
        return join((word for pair in pairs for word in pair), bits)

    return meaning


def _pick(bits: int) -> Callable[[int, int, int], int]:
    """Two words of a and then two of b, by two bits of `order` for each."""
    return lambda a, b, order: join(
        (s >> bits * i for s, i in zip((a, a, b, b), split(order, 2, 8), strict=True)), bits
    )


def _look_up(table: int, indices: int) -> int:
    return join((0 if i & 0x80 else table >> 8 * (i & 15) for i in split(indices, 8)), 8)


def _gather(bits: int, words: int) -> Callable[[int, int], int]:
    return lambda indices, table: join(
        (table >> bits * (i % words) for i in split(indices, bits, bits * words)), bits
    )


def _carryless(a: int, b: int, halves: int) -> int:
    """Spread over bytes, the bits multiply as integers without a carry from one into the next."""
    words = (a >> 64 if halves & 0x01 else a), (b >> 64 if halves & 0x10 else b)
    x, y = (int.from_bytes(f"{word % 2**64:b}".encode().translate(_DIGITS)) for word in words)
    return int((x * y).to_bytes(128).translate(_PARITIES), 2)


_DIGITS = bytes.maketrans(b"01", b"\0\1")
_PARITIES = b"01" * 128


def _carryless_swapped(sources: Sources) -> Iterator[Sources]:
    a, b, halves = sources
    assert isinstance(halves, int)
    yield b, a, halves >> 4 | (halves & 1) << 4


def _insert(bits: int) -> Callable[[int, int, int], int]:
    return lambda a, b, at: a & ~((1 << bits) - 1 << bits * at) | b << bits * at


def _with_sign(a: int, sign: int) -> int:
    return a * max(-1, min(signed(sign, 32), 1))


def _multiply_add52(half: int) -> Op:
    def word(total: int, a: int, b: int) -> int:
        return total + split(a % 2**52 * (b % 2**52), 52, 104)[half]

    return Op(
        f"adding the {('low', 'high')[half]} half of a 52-bit product",
        lambda total, a, b: join(map(word, split(total, 64), split(a, 64), split(b, 64)), 64),
        Form.LANEWISE,
        memory=2,
        reordered=lambda sources: [(sources[0], sources[2], sources[1])],
    )


def _map_bytes(x: int, matrices: int, offset: int) -> int:
    """Bit i of a byte's image is its parity under byte 7 - i of the matrix in the same word."""

    def image(byte: int, matrix: int) -> int:
        return join(((row & byte).bit_count() for row in split(matrix, 8, 64)[::-1]), 1) ^ offset

    return join((image(b, matrices >> i // 8 * 64) for i, b in enumerate(split(x, 8))), 8)


def _same(value: int) -> int:
    return value


def _lanewise(name: str, meaning: Callable[..., int], memory: int | None = 1) -> Op:
    return Op(name, meaning, Form.LANEWISE, memory)


def _symmetric(name: str, bits: int, function: Callable[[int, int], int]) -> Op:
    return Op(name, _pairwise(bits, function), Form.LANEWISE | Form.COMMUTES, memory=1)


# Vectors: moves
COPY_VECTOR = Op("a vector move", _same, Form.COPY, memory=0)
FROM_WORD = Op("a move into a vector", _same)
FROM_WORD_TWICE = Op("a move into both words of a vector", lambda a: a << 64 | a)
LOW_WORD = Op("a move out of a vector", _same)
WORD_AT = Op("a move out of a vector", lambda a, half: a >> 64 * half)

# Vectors: across lanes. The keys are bytes.
INSERT = {size: Op(f"inserting {size} bytes", _insert(8 * size), memory=1) for size in (16, 32)}
EXTRACT = {
    16: Op("extracting 16 bytes", lambda a, at: a >> 128 * at),
    32: Op("extracting 32 bytes", lambda a, at: a >> 256 * at),
}
GATHER_BYTES = Op("gathering 64 bytes", _gather(8, 64), memory=1)
GATHER_EIGHT_WORDS = Op("gathering eight words", _gather(64, 8), memory=1)
GATHER_FROM_SIXTEEN = Op(
    "gathering from sixteen words",
    lambda low, indices, high: _gather(64, 16)(indices, high << 512 | low),
    memory=2,
)
SHUFFLE_FOUR_WORDS = Op("shuffling four words", lambda a, order: _pick(64)(a, a, order), memory=0)
SHUFFLE_FOUR_LANES = Op("shuffling four lanes", _pick(128), memory=1)
PICK_TWO_LANES = Op(
    "picking two lanes",
    lambda a, b, order: join(((b << 256 | a) >> 128 * i for i in split(order, 4, 8)), 128),
    memory=1,
)

# Vectors: logic and arithmetic. The keys are the bits of a word.
XOR = Op("xor", lambda a, b: a ^ b, Form.COMMUTES, memory=1)
AND = Op("and", lambda a, b: a & b, Form.COMMUTES, memory=1)
OR = Op("or", lambda a, b: a | b, Form.COMMUTES, memory=1)
AND_NOT = Op("and-not", lambda mask, b: ~mask & b, memory=1)
ADD = {bits: _symmetric("a vector sum", bits, lambda a, b: a + b) for bits in (32, 64)}
SUBTRACT = {
    bits: _lanewise("a vector difference", _pairwise(bits, lambda a, b: a - b)) for bits in (32, 64)
}
EQUAL = {
    bits: _symmetric("a comparison that gives a vector", bits, lambda a, b: -(a == b))
    for bits in (8, 32, 64)
}
WITH_SIGN32 = _lanewise("copying signs", _pairwise(32, _with_sign))
ABSOLUTE32 = _lanewise(
    "absolute values", lambda a: join((abs(signed(w, 32)) for w in split(a, 32)), 32), memory=0
)
SIGNED_PRODUCT32 = _symmetric("a signed product", 64, lambda a, b: signed(a, 32) * signed(b, 32))
ADD_LOW_PRODUCT52, ADD_HIGH_PRODUCT52 = map(_multiply_add52, range(2))
MAP_BYTES = _lanewise("a linear map of bytes", _map_bytes)
CARRYLESS_PRODUCT = Op("a carry-less product", _carryless, Form.LANEWISE, 1, _carryless_swapped)

# Vectors: shifts by an immediate
SHIFT_LEFT = {
    bits: _lanewise("a vector shift", _shift(bits, lambda a, n: a << n), None) for bits in (32, 64)
}
SHIFT_RIGHT = {
    bits: _lanewise("a vector shift", _shift(bits, lambda a, n: a >> n), None) for bits in (32, 64)
}
SHIFT_SIGNED32 = _lanewise("a signed shift", _shift(32, lambda a, n: signed(a, 32) >> n), None)
ROTATE = {
    32: _lanewise("a vector rotation", _shift(32, lambda a, n: a << n | a >> 32 - n), None),
    64: _lanewise("a vector rotation", _shift(64, lambda a, n: a << n | a >> 64 - n), None),
}

# Vectors: shuffles within a lane
LOOK_UP = _lanewise("a lookup of bytes", _look_up)
SHUFFLE32 = _lanewise("a shuffle", lambda a, order: _pick(32)(a, a, order), memory=0)
SHUFFLE32_OF_TWO = _lanewise("a shuffle of two vectors", _pick(32))
BLEND = {bits: _lanewise("a blend", _blend(bits)) for bits in (16, 32)}
"""Each lane must have the same bits in the mask."""
SELECT_BYTES = _lanewise("a selection of bytes", _select_bytes)
SLIDE_BYTES = _lanewise("a slide of bytes", lambda high, low, n: (high << 128 | low) >> 8 * n)
ZIP_LOW, ZIP_HIGH = (
    {bits: _lanewise("interleaving", _zip(bits, half)) for bits in (8, 32, 64)} for half in range(2)
)

# Words of 64 bits. A flag that an operation reads is its last source. A flag that it gives is
# bit 64 of its meaning, and lasts until the next operation on words that is not a move.
COPY_WORD = Op("a move", _same, Form.COPY, memory=0)
ADDRESS = Op("taking an address", _same, Form.ADDRESS, memory=0)
LOW_BYTE = Op("the low byte", lambda a: a & 0xFF)
PICK_IF_CARRY = Op("a selection", lambda a, b, carry: b if carry else a, memory=1)
PICK_UNLESS_CARRY = Op("a selection", lambda a, b, carry: a if carry else b, memory=1)
WORD_AND = Op("and", AND.meaning, Form.COMMUTES, memory=1)
WORD_XOR = Op("xor", XOR.meaning, Form.COMMUTES, memory=1)
WORD_SHIFT_LEFT = Op("a shift", lambda a, n: a << n)
WORD_SHIFT_RIGHT = Op("a shift", lambda a, n: a >> n)
WORD_SHIFT_SIGNED = Op(
    "a signed shift", lambda a, n: (signed(a, 64) >> n) % 2**64 | (a >> n - 1 & 1) << 64
)
"""Its flag is the last bit that was shifted out."""
WORD_ROTATE_RIGHT = Op("a rotation", lambda a, n: a >> n | a << 64 - n)
TAKE_BIT = Op("moving a bit to the carry", lambda a, n: a & ~(1 << n) | (a >> n & 1) << 64)
WORD_ADD = Op("a sum", lambda a, b: a + b, Form.COMMUTES, memory=1)
WORD_SUBTRACT = Op("a difference", lambda a, b: a - b, memory=1)
ADD_WITH_CARRY = Op("a sum with carry", lambda a, b, carry: a + b + carry, Form.COMMUTES, memory=1)
SUBTRACT_WITH_BORROW = Op("a difference with borrow", lambda a, b, bit: a - b - bit, memory=1)
WORD_PRODUCT = Op("the low word of a product", lambda a, b: a * b, Form.COMMUTES, memory=1)
WORD_MULTIPLE = Op("a small multiple", WORD_PRODUCT.meaning, memory=0)
WIDE_PRODUCT = Op("a product of two words", WORD_PRODUCT.meaning, Form.COMMUTES, memory=1)

# Two chains of carries that do not disturb each other.
START_TWO_CHAINS = Op("clearing both carries", lambda: 0)
ADD_IN_CHAIN = tuple(
    Op("a sum in one of two chains", ADD_WITH_CARRY.meaning, Form.COMMUTES, memory=1)
    for _ in range(2)
)
