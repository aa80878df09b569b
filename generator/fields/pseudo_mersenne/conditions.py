"""The secret choices of one item of a batch, or of an item in each lane."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Self

from ...arith.gather import gather_words
from ...arith.natural import Carry, Natural
from ...arith.word import Word
from ...ir.marks import says
from ...ir.records import Bits, Record
from ...ir.target import Target
from ...ir.values import LanePointer, Pointer, Vec
from .lanes import residue_lanes


@dataclass(frozen=True)
class Conditions(Record):
    """256 bits, little-endian. They are taken from the top."""

    c_name: ClassVar[str] = "conditions"
    words: Natural

    @classmethod
    def size(cls) -> int:
        return 32

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return residue_lanes(target)

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        if isinstance(pointer, LanePointer):
            return _InLanes(tuple(gather_words(pointer.places, 4)))  # type: ignore[return-value]
        return cls(Natural.at(pointer, 2**256 - 1))

    @says("store the bits that are left")
    def store(self, pointer: Pointer) -> None:
        self.words.store(pointer, 4)

    @says("take the top bit")
    def first(self) -> Carry:
        return Carry.of_bit(Word.of(self.words.trace, self.words.limbs[-1]), 63)

    @says("take the top word of the bits")
    def first_word(self) -> Bits:
        return Bits(self.trace, self.words.above(3).registers(1)[0])

    @says("move the next word to the top")
    def after_a_word(self) -> Conditions:
        return Conditions(self.words.like([0, *self.words.below(3).registers(3)], self.words.most))

    @says("move the next bit to the top")
    def rest(self) -> Conditions:
        words = self.words.like(self.words.registers(4), self.words.most)
        return Conditions(words.wrapping_add(words, 4)[0])


@dataclass(frozen=True)
class _InLanes(Record):
    words: tuple[Vec, ...]

    @classmethod
    def size(cls) -> int:
        return 4 * 64

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        return cls(tuple((pointer + at).load(64) for at in range(0, cls.size(), 64)))

    @says("store the bits that are left")
    def store(self, pointer: Pointer) -> None:
        for i, word in enumerate(self.words):
            (pointer + 64 * i).store(word)

    @says("take the top bit in each lane")
    def first(self) -> Carry:
        mask = self.words[-1].sign32().shuffle32(1, 1, 3, 3)
        return Carry(mask.trace, mask.reg)

    @says("move the next bit to the top")
    def rest(self) -> _InLanes:
        lowest, *others = (word.shift_left(1) for word in self.words)
        above = (
            word | below.shift_right(63) for word, below in zip(others, self.words, strict=False)
        )
        return _InLanes((lowest, *above))
