"""Two odd integers A and B, in which each bit stands for 1 or -1, and the digits of that pair.

A digit takes the same bits of both. If their signs are the same, p is the size of A's bits and q
that of B's. Otherwise it is the other way round.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from ..ir.marks import says
from ..ir.packing import join, repeated
from ..ir.records import Bits, Record
from ..ir.values import Vec, select, transpose
from .bits import bit_mask


@dataclass(frozen=True)
class Signs(Record):
    """The scalar (A + B*psi)/(1 + psi): A and then B, in 128 bits each, little-endian.

    Bit i stands for 2^i if it is set, and otherwise for -2^i.
    """

    c_name: ClassVar[str] = "gls254_signs"
    a: Vec
    b: Vec


@dataclass(frozen=True)
class Words(Record):
    """A word of A and then the same word of B, in each lane."""

    bits: Vec

    @staticmethod
    @says("put a and b side by side")
    def of(a: Bits, b: Bits) -> Words:
        return Words(a.to_vector().zip_low(b.to_vector()))

    def shifted_up(self, distance: int) -> Words:
        return Words(self.bits.shift_left(distance))

    @says("the signs of each lane's digit, and masks for whether its p and its q are 3")
    def two_bits(self) -> tuple[Vec, Vec, Vec, Vec]:
        """Two bits stand for 3 or -3 if they are the same. A sign is set for plus."""
        a0, a1, b0, b1 = (bit_mask(self.bits, bit) for bit in (0, 1, 64, 65))
        return a1, b1, *_p_and_q(a1 ^ b1, ~(a0 ^ a1), ~(b0 ^ b1))

    @says("the signs of each column's digit, and the index of its entry")
    def columns(self, teeth: int) -> tuple[Vec, Vec, Vec]:
        """Column j has bit j of so many nibbles, and gets the 32-bit word j of each result.

        The low byte of an index has a bit for each lower tooth of p, and then of q, whose sign is
        minus.
        """
        each = [(column, max(0, byte + teeth - 4)) for column in range(4) for byte in range(4)]
        places = join((1 << tooth % 2 * 4 + column for column, tooth in each), 8)

        def teeth_and_sign(word: int) -> tuple[Vec, Vec]:
            spread = self.bits.lookup(join((8 * word + tooth // 2 for _, tooth in each), 8))
            is_set = (spread & places).equals(places, 8)
            return is_set ^ is_set.sign32(), is_set.sign32()

        (a, a_is_positive), (b, b_is_positive) = map(teeth_and_sign, range(2))
        p, q = _p_and_q(a_is_positive ^ b_is_positive, a, b)
        weights = repeated(join([*[0] * (4 - teeth), *(1 << t for t in range(teeth - 1))], 8), 32)
        index = (p & weights) ^ (q & weights << teeth - 1)
        index ^= index.shift_right(16, 32)
        return a_is_positive, b_is_positive, index ^ index.shift_right(8, 32)


def _p_and_q(signs_differ: Vec, of_a: Vec, of_b: Vec) -> tuple[Vec, Vec]:
    return select(signs_differ, of_b, of_a), select(signs_differ, of_a, of_b)


@says("the mask of one column")
def of_column(column: int, masks: Vec) -> Vec:
    return masks.shuffle32(*[column] * 4).sign32()


@says("give each column a lane")
def columns_in_lanes(words: Vec) -> Vec:
    return words.padded(64).gather_bytes(at // 16 * 4 for at in range(64))


@says("give each column a lane")
def masks_in_lanes(masks: Vec) -> Vec:
    return columns_in_lanes(masks).sign32()


@dataclass(frozen=True)
class Queue(Record):
    """The bits that a loop has yet to take."""

    head: Words
    tail: Words

    @staticmethod
    @says("put the low words of A and B side by side, and the high ones")
    def of(signs: Signs) -> Queue:
        return Queue(*map(Words, transpose(signs.a, signs.b)))

    @says("move the next bits of A and B down")
    def after(self, distance: int) -> Queue:
        if not distance:
            return self
        low, high = self.head.bits, self.tail.bits
        low = low.shift_right(distance) ^ high.shift_left(64 - distance)
        return Queue(Words(low), Words(high.shift_right(distance)))
