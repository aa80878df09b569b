"""Recodes the scalars of the Edwards curves, eight digits at a time.

The w bits of a window d stand for the odd digit 2d - (2^w - 1). So no digit is 0, and none
carries into the next.
"""

from functools import reduce
from operator import xor

from ..arith.word import Word
from ..curves.x25519 import Scalar
from ..fields.pseudo_mersenne.conditions import Conditions
from ..ir.marks import saying, says
from ..ir.packing import repeated
from ..kernels import kernel
from ..model.edwards_curve import COMB_ROWS, COMB_WIDTH
from .integer import Integer, Unsigned
from .snowshoe import OddHalves


class Digits(Unsigned):
    """Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1."""

    c_name, length = "odd_digits", 8


class JointDigits(Unsigned):
    __doc__, c_name, length = Digits.__doc__, "joint_digits", 16


@says("give each of eight windows a byte")
def _spread(bits: Word, width: int) -> Word:
    for windows in (4, 2, 1):
        staying = repeated((1 << windows * width) - 1, 16 * windows)
        bits = (bits & staying) ^ ((bits & (staying << windows * width)) << windows * (8 - width))
    return bits


@says("a window whose top bit is clear is negative, and its other bits are complemented")
def _digits(windows: Word, width: int, count: int = 8) -> Word:
    """The bytes after so many are 0."""
    ones, whole = repeated(1, 8) & ((1 << 8 * count) - 1), (1 << width) - 1
    negative = (windows.top_bits(65 - width) & ones) ^ ones
    return ((windows << 1) & (ones * (whole - 1))) ^ (negative * whole)


@kernel
def edwards_comb_digits(k: Integer) -> Digits:
    """r = 51 digits and then zeros. Byte 0 is twice the low 4 bits of k.

    Each further 5 bits d give the digit 2d - 31. Bits 254 and 255 are not read.
    """
    with saying(k, "put a 1 above the first four bits, to make them a positive digit"):
        first = (k.bits(0, 4) & 15) ^ 16 ^ (k.bits(4, 35) << COMB_WIDTH)
    words = []
    for row in range(0, COMB_ROWS, 8):
        bits = k.bits(COMB_WIDTH * row - 1, 8 * COMB_WIDTH) if row else first
        words.append(_digits(_spread(bits, COMB_WIDTH), COMB_WIDTH, min(COMB_ROWS - row, 8)))
    return Digits.of_words(words)


@kernel
def curve1174_digits(sk: Integer) -> Digits:
    """r = k/2 + 1 in 63 digits to the base 16, and a 0, for k = sk & (2^251 - 4)."""
    with saying(sk, "the windows are those of k/4 + 2^251"):
        *lower, top = sk.words()
        k = Integer.of_words([*lower, (top & ((1 << 251 - 192) - 1)) ^ (1 << 253 - 192)])
    windows = (_spread(k.bits(2 + 32 * i, 32), 4) for i in range(8))
    return Digits.of_words([_digits(x, 4, min(63 - 8 * i, 8)) for i, x in enumerate(windows)])


@says("put the bits of each byte side by side")
def _joined(parts: list[Word], width: int) -> Word:
    """The first comes on top."""
    *upper, lowest = (_spread(part, width) for part in parts)
    return reduce(xor, (x << width * at for at, x in enumerate(upper[::-1], 1)), lowest)


@kernel
def snowshoe_digits(k: OddHalves) -> Digits:
    """r = 64 digits 4p + q, where the p are those of k0 to the base 4, and the q those of k1."""
    with saying(k, "a 128th sign: 2^126 = 2^127 - 2^126"):
        words = k.words()
        words[1::2] = ((x & (2**63 - 1)) ^ ((x & 2**62) << 1) ^ 2**62 for x in words[1::2])
        signs = Integer.of_words(words)
    pairs = ([signs.bits(at, 16), signs.bits(128 + at, 16)] for at in range(0, 128, 16))
    return Digits.of_words([_digits(_joined(pair, 2), 4) for pair in pairs])


@kernel
def snowshoe_joint_digits(a: OddHalves, b: OddHalves) -> JointDigits:
    """r = 127 digits 8*a0 + 4*a1 + 2*b0 + b1, from the signs of the four halves, and a 0."""
    words = []
    for at in range(0, 128, 8):
        signs = [k.bits(half + at, 8) for k in (a, b) for half in (0, 128)]
        words.append(_digits(_joined(signs, 1), 4, min(127 - at, 8)))
    return JointDigits.of_words(words)


@kernel
def curve25519_swaps(k: Scalar) -> Conditions:
    """r = the 255 swaps of the ladder for k, and then a 0."""
    return k.swaps().rest()
