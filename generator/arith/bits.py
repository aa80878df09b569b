"""Moving and testing the bits of a lane, without a multiplier and without a secret address."""

from collections.abc import Sequence

from ..ir import operations
from ..ir.marks import says
from ..ir.packing import LANE, join, repeated
from ..ir.records import Bits
from ..ir.values import ONES, Vec, transpose


def _nibbles(x: Vec) -> tuple[Vec, Vec]:
    return x & repeated(0x0F, 8), x.shift_right(4) & repeated(0x0F, 8)


def _substitute(indices: Vec, table: Sequence[int]) -> Vec:
    return indices.constant(join(table, 8)).lookup(indices)


def reverse_bits(x: Vec) -> Vec:
    backwards = x.lookup(join(reversed(range(LANE)), 8))
    if x.can(operations.MAP_BYTES):
        return backwards.map_bytes([0x80 >> i for i in range(8)])
    low, high = _nibbles(backwards)
    mirror = [int(f"{n:04b}"[::-1], 2) for n in range(16)]
    return _substitute(low, [n << 4 for n in mirror]) | _substitute(high, mirror)


def _spread(x: Vec, shift: int) -> list[Vec]:
    """For the low nibbles and for the high ones: bit i of each at bit 2i + shift of its byte."""
    if x.can(operations.MAP_BYTES):
        return [
            x.map_bytes([2 ** (first + i // 2) if i % 2 == shift else 0 for i in range(8)])
            for first in (0, 4)
        ]
    return [
        _substitute(part, [int(f"{n:b}", 4) << shift for n in range(16)]) for part in _nibbles(x)
    ]


def interleave_bits(even: Vec, odd: Vec) -> tuple[Vec, Vec]:
    """The bits of the two low words, alternating, and those of the two high words."""
    low, high = (e ^ o for e, o in zip(_spread(even, 0), _spread(odd, 1), strict=True))
    return low.zip_low(high, 8), low.zip_high(high, 8)


def spread_bits(x: Vec) -> tuple[Vec, Vec]:
    """The low word and the high one, each with a zero after every bit."""
    low, high = _spread(x, 0)
    return low.zip_low(high, 8), low.zip_high(high, 8)


def even_and_odd_bits(pieces: Sequence[Vec]) -> tuple[list[Vec], list[Vec]]:
    """Of all these lanes end to end, each in half as many."""
    sorted_out = [*map(deinterleave_bits, pieces), pieces[0].constant(0)]
    pairs = [transpose(a, b) for a, b in zip(sorted_out[::2], sorted_out[1::2], strict=False)]
    return [even for even, _ in pairs], [odd for _, odd in pairs]


def parity(x: Vec) -> Vec:
    """The lane 1 if an odd number of its bits is set, or else 0."""
    x ^= x.swap64()
    for distance in (32, 16, 8, 4, 2, 1):
        x ^= x.shift_right(distance)
    return x & 1


def deinterleave_bits(x: Vec) -> Vec:
    """The even bits in the low word, and the odd bits in the high word."""
    for distance, pattern in ((1, 0x2222), (2, 0x0C0C), (4, 0x00F0)):
        change = (x ^ x.shift_right(distance)) & repeated(pattern, 16)
        x = x ^ change ^ change.shift_left(distance)
    return x.lookup(join([*range(0, LANE, 2), *range(1, LANE, 2)], 8))


def bit_mask(x: Vec, bit: int) -> Vec:
    """A lane of ones if that bit is set."""
    word, distance = bit // 32, 31 - bit % 32
    return (x.shift_left(distance, 32) if distance else x).sign32().shuffle32(*[word] * 4)


@says("a mask from bit 0")
def low_bit_mask(bits: Bits) -> Vec:
    return bit_mask(bits.to_vector(), 0)


def zero_mask(x: Vec) -> Vec:
    """A lane of ones if no bit is set."""
    if not x.can(operations.EQUAL[64]):
        word = x | x.swap64()
        return bit_mask(word.add(ONES, 64).without(word), 63)
    halves = x.equals(0, 64)
    return halves & halves.swap64()
