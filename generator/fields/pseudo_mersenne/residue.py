"""Arithmetic modulo 2^k - c, for a small c. Values are reduced only as far as their bounds need."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from ...arith.natural import Carry, Natural, limbs_for, total
from ...ir.marks import operation, says
from ...ir.program import Reg
from ...ir.trace import Trace
from ...ir.values import Pointer
from ..element import OddElement


@dataclass(frozen=True, eq=False)
class Residue(OddElement):
    """Any integer below 2^256, little-endian. It stands for its remainder modulo the prime."""

    c_name = "residue"
    field_name = "a prime field"
    k: ClassVar[int]
    c: ClassVar[int]
    value: Natural

    def __init_subclass__(cls) -> None:
        cls.field_name = f"GF(2^{cls.k} - {cls.c})"

    @classmethod
    def prime(cls) -> int:
        return (1 << cls.k) - cls.c

    @classmethod
    def length(cls) -> int:
        return limbs_for(cls.prime())

    @classmethod
    def radix(cls) -> int:
        """The least value that does not fit in the limbs."""
        return 1 << 64 * cls.length()

    @classmethod
    def wrap(cls) -> int:
        """What a carry out of the top limb is worth."""
        return cls.radix() % cls.prime()

    # As a record

    @classmethod
    def size(cls) -> int:
        return 8 * cls.length()

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        return cls(Natural.at(pointer, cls.radix() - 1))

    def store(self, pointer: Pointer) -> None:
        self.value.store(pointer, self.length())

    def registers(self) -> list[Reg]:
        return self.value.registers(self.length())

    @classmethod
    def from_registers(cls, trace: Trace, supply: Iterator[Reg]) -> Self:
        limbs = tuple(next(supply) for _ in range(cls.length()))
        return cls(Natural(trace, limbs, cls.radix() - 1))

    def in_registers(self) -> Self:
        return type(self)(self.value.like(self.registers(), self.value.most))

    def _constant(self, value: int) -> Natural:
        return Natural.of(self.trace, value)

    def constant(self, value: int) -> Self:
        """In memory, where a product can read it."""
        return self.load(Pointer.to_constant(self.trace, value % self.prime(), self.size()))

    @operation("clear the top bit")
    def without_top_bit(self) -> Self:
        return type(self)(self.value.split(64 * self.length() - 1)[0])

    @operation("choose between two residues")
    def unless(self, condition: Carry, other: Self) -> Self:
        return type(self)(condition.select(other.value, self.value))

    # Sums

    @operation("a sum modulo the prime")
    def __add__(self, other: Self) -> Self:
        most = self.value.most + other.value.most
        if most < self.radix():
            return type(self)(self.value + other.value)
        result, carry = self.value.wrapping_add(other.value, self.length())
        result, carry = result.wrapping_add(carry.times(self.wrap()), self.length())
        if most + self.wrap() >= 2 * self.radix():
            low = result[0] + carry.times(self.wrap())
            low = low.assuming(2**64 - 1, "a sum that carries twice is too small to carry again")
            result = low + result.above(1).raised(1)
        return type(self)(result)

    @operation("a difference modulo the prime")
    def __sub__(self, other: Self) -> Self:
        multiple = -(-other.value.most // self.prime()) * self.prime()
        if self.value.most + multiple < self.radix():
            return type(self)(self.value + other.value.taken_from(multiple))
        result, borrow = self.value.wrapping_sub(other.value, self.length())
        result, borrow = result.wrapping_sub(borrow.times(self.wrap()), self.length())
        if other.value.most + self.wrap() > self.radix():
            claim = "a difference that borrows twice is too large to borrow again"
            low = result[0].minus(borrow.times(self.wrap()), claim)
            result = low + result.above(1).raised(1)
        return type(self)(result)

    @operation("a negation modulo the prime")
    def __neg__(self) -> Self:
        return type(self)(self._constant(0)) - self

    # Products

    def _folded(self, low: Natural, rest: Natural, top: Natural, factor: int) -> Self:
        """low + factor*(rest + top*2^192), barely above k bits.

        The top limb goes first. What it holds above bit k then joins the other limbs' products
        in one sum, so no carry is left to ripple through afterwards.
        """
        last, multiplier = self.length() - 1, self._constant(factor)
        kept, excess = (low.above(last) + multiplier * top).split(self.k - 64 * last)
        returning = self._constant(self.c).limb_product(excess)
        even, odd = rest.row(multiplier)
        return type(self)(total(low.below(last) + kept.raised(last), even, odd + returning))

    def _plus_multiple(self, low: Natural, factor: int, high: Natural) -> Self:
        last = self.length() - 1
        return self._folded(low, high.below(last), high.above(last), factor)

    @says("fold the upper half of the product onto the lower, modulo the prime")
    def of_wide(self, value: Natural) -> Self:
        """A residue of this one's field, from an integer of up to twice the length."""
        return self._plus_multiple(
            value.below(self.length()), self.wrap(), value.above(self.length())
        )

    @operation("a product modulo the prime")
    def __mul__(self, other: Self) -> Self:
        return self.of_wide(self.value * other.value)

    @operation("a square modulo the prime")
    def square(self) -> Self:
        return self.of_wide(self.value.square())

    @operation("add a small multiple of a residue")
    def plus_multiple(self, factor: int, other: Self) -> Self:
        return self._plus_multiple(self.value, factor, other.value)

    @operation("a small multiple of a residue")
    def times(self, factor: int) -> Self:
        return self._plus_multiple(self._constant(0), factor, self.value)

    @operation("a square modulo the prime")
    def square_in_a_chain(self) -> Self:
        """More instructions but less latency, since the top limb is folded before its carries."""
        cross, squares = self.value.square_terms()
        length, last = self.length(), 2 * self.length() - 1
        rest = total(cross, cross, squares.below(last))
        return self._folded(rest.below(length), rest.above(length), squares[last], self.wrap())

    @operation("the least form of a residue, which is below the prime")
    def reduced(self) -> Self:
        low, excess = self.value.split(self.k)
        least = (low + self._constant(self.c).limb_product(excess)).modulo(self.prime())
        return type(self)(least.assuming(self.prime() - 1, "for x below 2p, x or x - p is below p"))
