"""What the fields of odd characteristic have in common."""

from abc import ABC, abstractmethod
from typing import Self

from ..arith.natural import Carry
from ..arith.word import Word
from ..ir.marks import saying, says
from ..ir.packing import join, split
from ..ir.program import NotInLanesError
from ..ir.records import Record, repeat
from ..ir.target import Target
from ..ir.values import Pointer, Vec


class OddElement(Record, ABC):
    is_chosen_by_a_flag = True

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return 1

    def vectors(self) -> list[Vec]:
        raise NotInLanesError(f"an element of {self.field_name} cannot be copied to lanes")

    @abstractmethod
    def unless(self, condition: Carry, other: Self) -> Self: ...

    @abstractmethod
    def __mul__(self, other: Self) -> Self: ...

    @abstractmethod
    def square(self) -> Self: ...

    def square_in_a_chain(self) -> Self:
        return self.square()

    @says("an addition chain, from y = x")
    def power(self, ones: int, *last: int) -> Self:
        """x^(2^ones - 1), or with a last count of 2, x^(4*(2^ones - 1) + 1).

        Each pass takes y to y^(2^n)*y, which doubles the run of ones in the exponent, or for an n
        below 3 to y^(2^n)*x. The values of n are queued in two words, a byte each.
        """
        counts = [n for bit in reversed(range(1, ones.bit_length())) for n in _counts(ones, bit)]
        assert 2 not in counts
        queue = [Word.of(self.trace, word) for word in split(join([*counts, *last], 8), 64)]
        factor = Pointer.to_scratch(self.trace, self.size())

        def one_pass(state: tuple[Self, Word, Word]) -> tuple[Self, Word, Word]:
            y, low, high = state
            with saying(y, "n = the next count of squarings; factor = x if n < 3 else y"):
                times = low & 0xFF
                y.unless(times.is_below(3), self).store(factor)
            with saying(y, "y = y^(2^n)"):
                (y,) = repeat(times, (y,), lambda y: (y[0].square_in_a_chain(),))
            with saying(y, "y = y*factor, and the queue of counts moves on"):
                return y * self.load(factor), low.top_bits(56) ^ high << 56, high.top_bits(56)

        return repeat(len(counts) + len(last), (self, queue[0], queue[1]), one_pass)[0]


def _counts(ones: int, bit: int) -> list[int]:
    """The squarings that take a run of ones >> bit to one of ones >> (bit - 1)."""
    run = ones >> bit
    return [run] if ones >> (bit - 1) == 2 * run else [run, 1]
