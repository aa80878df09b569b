"""Integers of 256 bits, and verdicts on them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Self

from ..arith.natural import Carry, Natural
from ..arith.word import Word
from ..ir.marks import saying, says
from ..ir.records import Record
from ..ir.values import Pointer
from ..kernels import kernel


@dataclass(frozen=True)
class Unsigned(Record):
    """So many words, little-endian."""

    length: ClassVar[int]
    value: Natural

    @classmethod
    def size(cls) -> int:
        return 8 * cls.length

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        return cls(Natural.at(pointer, (1 << 64 * cls.length) - 1))

    def store(self, pointer: Pointer) -> None:
        self.value.store(pointer, self.length)

    def in_registers(self) -> Self:
        limbs = self.value.registers(len(self.value.limbs))
        return type(self)(self.value.like(limbs, self.value.most))

    @classmethod
    def of_words(cls, words: list[Word]) -> Self:
        limbs = tuple(word.reg for word in words)
        return cls(Natural(words[0].trace, limbs, (1 << 64 * len(words)) - 1))

    @says("load the words")
    def words(self) -> list[Word]:
        return [Word.of(self.trace, limb) for limb in self.value.padded(self.length)]

    @says("so many bits of an integer")
    def bits(self, start: int, count: int) -> Word:
        """Any other bits may follow them."""
        index, shift = divmod(start, 64)
        low, high = (Word.of(self.trace, x) for x in self.value.padded(self.length + 1)[index:][:2])
        low = low.top_bits(64 - shift) if shift else low
        return low ^ high << 64 - shift if shift + count > 64 and index + 1 < self.length else low


class Integer(Unsigned):
    """Any integer below 2^256, little-endian."""

    c_name, length = "integer_bytes", 4


class Verdict(Unsigned):
    """A small number in 8 bytes, little-endian."""

    c_name, length = "verdict", 1


@says("carry if it is 0, since only then does taking 1 from it borrow")
def is_zero(x: Natural) -> Carry:
    return x.wrapping_sub(Natural.of(x.trace, 1), len(x.limbs))[1]


@says("the remainder of an integer that is below twice the modulus")
def least(x: Natural, modulus: int) -> Integer:
    return Integer(x.modulo(modulus))


@kernel
def integers_equal(a: Integer, b: Integer) -> Verdict:
    """r = 1 if a and b are the same 32 bytes, and otherwise 0."""
    with saying(a, "the bits in which they differ"):
        difference = Integer.of_words([x ^ y for x, y in zip(a.words(), b.words(), strict=True)])
    with saying(a, "1 if there is none"):
        return Verdict(is_zero(difference.value).times(1))
