"""Integers in the words of a vector. Each value knows the largest size that they can have.

Words wrap around, so a sum may pass its word for a while. A value must fit when its bits are read,
and generation stops if it might not.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

from ..ir.packing import repeated, signed, split
from ..ir.program import GenerationError
from ..ir.values import Vec

_FACTOR52_MOST = (1 << 52) - 1


@dataclass(frozen=True)
class Bounded:
    vec: Vec
    most: int
    bits: int = 64
    is_signed: bool = False

    def fitting(self, what: str, bits: int | None = None) -> Vec:
        """The vector, if each integer fits in its word or in so many bits."""
        bits = bits or self.bits
        if self.most.bit_length() > (bits - 1 if self.is_signed else bits):
            raise GenerationError(f"{what} could pass {bits} bits")
        return self.vec

    def assuming(self, most: int, claim: str) -> Bounded:
        """For a bound that the operands' own do not give. The kernel's contract lists the claim."""

        def holds(vector: int) -> bool:
            words = split(vector, self.bits, 8 * self.vec.size)
            return all(abs(signed(w, self.bits) if self.is_signed else w) <= most for w in words)

        self.vec.trace.assume(claim, holds, self.vec.operand)
        return replace(self, most=most)

    def moved(self, function: Callable[[Vec], Vec]) -> Bounded:
        """For a function that moves, negates or zeroes whole words."""
        return replace(self, vec=function(self.vec))

    def __add__(self, other: Bounded) -> Bounded:
        return replace(self, vec=self.vec.add(other.vec, self.bits), most=self.most + other.most)

    def __sub__(self, other: Bounded) -> Bounded:
        if not self.is_signed:
            raise GenerationError("a difference of unsigned words could be negative")
        return replace(self, vec=self.vec.sub(other.vec, self.bits), most=self.most + other.most)

    def __lshift__(self, count: int) -> Bounded:
        if not count:
            return self
        return replace(self, vec=self.vec.shift_left(count, self.bits), most=self.most << count)

    def times(self, factor: int) -> Bounded:
        return reduce(add, (self << bit for bit in range(factor.bit_length()) if factor >> bit & 1))

    def parts(self, width: int) -> tuple[Bounded, Bounded]:
        """Of unsigned words: so many low bits, and the rest."""
        whole, mask = self.fitting("a limb"), (1 << width) - 1
        low = replace(self, vec=whole & repeated(mask, self.bits), most=mask)
        return low, replace(self, vec=whole.shift_right(width, self.bits), most=self.most >> width)

    def times_even_words(self, other: Bounded) -> Bounded:
        """The 64-bit products of every other signed word of 32 bits."""
        product = self.fitting("a factor").signed_product32(other.fitting("a factor"))
        return Bounded(product, self.most * other.most, 64, is_signed=True)

    def plus_product52(self, a: Bounded, b: Bounded, high: bool) -> Bounded:
        """This plus the low or the high 52 bits of a*b."""
        total = self.vec.plus_product52(a.fitting("a factor", 52), b.fitting("a factor", 52), high)
        most = a.most * b.most >> 52 if high else min(a.most * b.most, _FACTOR52_MOST)
        return Bounded(total, self.most + most)
