"""Unsigned integers of several 64-bit limbs. Each knows the largest value that it can take.

That bound alone decides how long a sum or a product is, so no formula can drop a carry by hand.
A formula that knows a tighter bound must say why, through `assuming`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

from ..ir import operations as ops
from ..ir.packing import LANE, join, split
from ..ir.program import File, GenerationError, Mem, Op, Operand, Reg
from ..ir.trace import Trace
from ..ir.values import Gpr, Pointer, Vec

Limb = Operand
_ONES = (1 << 64) - 1
_ADDING = (ops.WORD_ADD, ops.ADD_WITH_CARRY)
_SUBTRACTING = (ops.WORD_SUBTRACT, ops.SUBTRACT_WITH_BORROW)


def limbs_for(most: int) -> int:
    return -(-most.bit_length() // 64)


@dataclass(frozen=True)
class Carry:
    """A bit in the carry flag. Generation stops if it is used after the flag has changed."""

    trace: Trace
    flag: Reg

    @staticmethod
    def of_bit(word: Gpr, index: int) -> Carry:
        return Carry(
            word.trace, word.trace.arithmetic(ops.TAKE_BIT, (word.reg, index), File.CARRY)[1]
        )

    @staticmethod
    def shifted_out(word: Gpr) -> tuple[Carry, Gpr]:
        """The top bit, and the word moved up by one."""
        doubled, flag = word.trace.arithmetic(ops.WORD_ADD, (word.reg, word.reg), File.CARRY)
        return Carry(word.trace, flag), Gpr(word.trace, doubled)

    def select(self, if_set: Natural, otherwise: Natural) -> Natural:
        most = max(if_set.most, otherwise.most)
        pairs = zip(otherwise.padded(limbs_for(most)), if_set.padded(limbs_for(most)), strict=True)
        sources = [(a, b, self.flag) for a, b in pairs]
        return if_set.like([self.trace.arithmetic(ops.PICK_IF_CARRY, s)[0] for s in sources], most)

    def times(self, constant: int) -> Natural:
        return self.select(Natural.of(self.trace, constant), Natural.of(self.trace, 0))


@dataclass(frozen=True)
class Natural:
    trace: Trace
    limbs: tuple[Limb, ...]
    most: int

    def __post_init__(self) -> None:
        assert len(self.limbs) == limbs_for(self.most)

    def like(self, limbs: Iterable[Limb], most: int) -> Natural:
        return Natural(self.trace, tuple(limbs)[: limbs_for(most)], most)

    @staticmethod
    def of(trace: Trace, value: int) -> Natural:
        return Natural(trace, tuple(split(value, 64, 64 * limbs_for(value))), value)

    @staticmethod
    def at(pointer: Pointer, most: int) -> Natural:
        """It stays in memory, and is read by whatever uses it."""
        offsets = range(pointer.offset, pointer.offset + 8 * limbs_for(most), 8)
        return Natural(pointer.trace, tuple(Mem(pointer.base, at, 8) for at in offsets), most)

    def assuming(self, most: int, claim: str) -> Natural:
        """For a bound that the operands' own do not give. The kernel's contract lists the claim."""
        if most < self.most:
            self.trace.assume(claim, lambda *limbs: join(limbs, 64) <= most, *self.limbs)
        return self._known_at_most(most)

    def _known_at_most(self, most: int) -> Natural:
        """For the bound of a whole sum or product, which is tighter than those of its pieces."""
        return self.like(self.limbs, min(most, self.most))

    def padded(self, length: int) -> list[Limb]:
        if len(self.limbs) > length:
            raise GenerationError(f"{self.most.bit_length()} bits do not fit in {length} limbs")
        return [*self.limbs, *[0] * (length - len(self.limbs))]

    def registers(self, length: int) -> list[Reg]:
        return [
            limb if isinstance(limb, Reg) else self.trace.arithmetic(ops.COPY_WORD, (limb,))[0]
            for limb in self.padded(length)
        ]

    def store(self, pointer: Pointer, length: int) -> None:
        for index, reg in enumerate(self.registers(length)):
            self.trace.store(ops.COPY_WORD, Mem(pointer.base, pointer.offset + 8 * index, 8), reg)

    def in_vector(self) -> Vec:
        """Of two limbs that are still in memory."""
        low, _ = self.limbs
        assert isinstance(low, Mem)
        return Vec(self.trace, replace(low, size=LANE))

    # Parts

    def __getitem__(self, index: int) -> Natural:
        return self.above(index).below(1)

    def below(self, length: int) -> Natural:
        return self.like(self.limbs, min(self.most, (1 << 64 * length) - 1))

    def above(self, length: int) -> Natural:
        return self.like(self.limbs[length:], self.most >> 64 * length)

    def raised(self, length: int) -> Natural:
        return self.like([0] * length + list(self.limbs), self.most << 64 * length)

    def split(self, bit: int) -> tuple[Natural, Natural]:
        """The bits below that one, and the rest, which must fit in a limb."""
        index, shift = divmod(bit, 64)
        if not self.most >> bit:
            return self, self.like([], 0)
        (word, over), high_most = self.above(index).padded(2), self.most >> bit
        assert high_most <= _ONES
        if shift == 63:
            low, flag = self.trace.arithmetic(ops.TAKE_BIT, (word, shift), File.CARRY)
            high = self._apply(ops.ADD_WITH_CARRY, over, over, flag)
        else:
            high = self._apply(ops.WORD_SHIFT_RIGHT, word, shift)
            if over != 0:
                high = self._apply(
                    ops.WORD_ADD, high, self._apply(ops.WORD_SHIFT_LEFT, over, 64 - shift)
                )
            low = self._apply(ops.WORD_AND, word, (1 << shift) - 1)
        return self.like([*self.limbs[:index], low], (1 << bit) - 1), self.like([high], high_most)

    def without_bit(self, bit: int) -> tuple[Natural, Carry]:
        """That bit must be the top one of the last limb."""
        *lower, word = self.limbs
        assert bit == 64 * len(self.limbs) - 1
        low, flag = self.trace.arithmetic(ops.TAKE_BIT, (word, 63), File.CARRY)
        return self.like([*lower, low], (1 << bit) - 1), Carry(self.trace, flag)

    def _apply(self, op: Op, *sources: Limb) -> Reg:
        return self.trace.arithmetic(op, sources)[0]

    # Sums

    def _chain(
        self, other: Natural, length: int, steps: tuple[Op, Op], *carry: Carry
    ) -> tuple[Natural, list[Reg]]:
        """Also gives the last carry, unless no two limbs met."""
        limbs: list[Limb] = []
        flag = [bit.flag for bit in carry]
        for a, b in zip(self.padded(length), other.padded(length), strict=True):
            if not flag and (b == 0 or (a == 0 and steps is _ADDING)):
                limbs.append(a if b == 0 else b)
            else:
                limb, *flag = self.trace.arithmetic(steps[len(flag)], (a, b, *flag), File.CARRY)
                limbs.append(limb)
        return self.like(limbs, (1 << 64 * length) - 1), flag

    def plus(self, other: Natural, *carry: Carry) -> Natural:
        most = self.most + other.most + len(carry)
        return self._chain(other, limbs_for(most), _ADDING, *carry)[0]._known_at_most(most)

    def __add__(self, other: Natural) -> Natural:
        return self.plus(other)

    def minus(self, other: Natural, claim: str, *borrow: Carry) -> Natural:
        """The claim says why the difference is not negative."""
        length = len(self.limbs)
        difference, flag = self._chain(other, length, _SUBTRACTING, *borrow)
        self.trace.assume(claim, lambda *borrowed: not any(borrowed), *flag)
        return difference._known_at_most(self.most)

    def wrapping_add(self, other: Natural, length: int) -> tuple[Natural, Carry]:
        result, (flag,) = self._chain(other, length, _ADDING)
        return result, Carry(self.trace, flag)

    def wrapping_sub(self, other: Natural, length: int) -> tuple[Natural, Carry]:
        result, (flag,) = self._chain(other, length, _SUBTRACTING)
        return result, Carry(self.trace, flag)

    def taken_from(self, constant: int) -> Natural:
        if constant < self.most:
            raise GenerationError(f"a difference from {constant:#x} could be negative")
        difference, _ = Natural.of(self.trace, constant).wrapping_sub(self, limbs_for(constant))
        return self.like(difference.limbs, constant)

    def modulo(self, modulus: int) -> Natural:
        """Of a value that is below twice the modulus."""
        assert self.most < 2 * modulus
        less, borrow = self.wrapping_sub(Natural.of(self.trace, modulus), len(self.limbs))
        return borrow.select(self, less)

    # Products

    def limb_product(self, other: Natural) -> Natural:
        """Of two single limbs. Products in a row are cheapest if they share this first one."""
        (a,), (b,), most = self.limbs, other.limbs, self.most * other.most
        if a == 1:
            return other
        if most <= _ONES and isinstance(a, int) and a < 1 << 31:
            return self.like([self._apply(ops.WORD_MULTIPLE, b, a)], most)
        return self.like(self.trace.arithmetic(ops.WIDE_PRODUCT, (a, b), File.GENERAL), most)

    def row(self, multiplier: Natural) -> tuple[Natural, Natural]:
        """Its product with one limb, in two terms: those of its even limbs and of its odd ones."""
        products = [multiplier.limb_product(self[i]).raised(i) for i in range(len(self.limbs))]
        return self._joined(products[::2]), self._joined(products[1::2])

    def _joined(self, terms: Sequence[Natural]) -> Natural:
        """Terms that share no limb, so that adding them takes no instruction."""
        return reduce(add, terms, self.like([], 0))

    def __mul__(self, other: Natural) -> Natural:
        product = self.like([], 0)
        for i in range(len(self.limbs)):
            even, odd = other.row(self[i])
            product = total(product, even.raised(i), odd.raised(i))
        return product._known_at_most(self.most * other.most)

    def short_product(self, other: Natural) -> Natural:
        """Of two limbs each. The outer products do not overlap, so it takes only two sums."""
        (low, left), (right, high) = (
            [self[i].limb_product(other[j]) for j in (0, 1)] for i in (0, 1)
        )
        whole = low + high.raised(2) + (left + right).raised(1)
        return whole._known_at_most(self.most * other.most)

    def short_square(self) -> Natural:
        """Of two limbs, the upper of which can be doubled."""
        cross = self[0].limb_product(self[1] + self[1]).raised(1)
        low, high = (self[i].limb_product(self[i]) for i in (0, 1))
        return (low + high.raised(2) + cross)._known_at_most(self.most**2)

    def _diagonal(self, distance: int) -> Natural:
        """Products of limbs that are equally far apart do not overlap."""
        pairs = [(i, i + distance) for i in range(len(self.limbs) - distance)]
        return self._joined([self[i].limb_product(self[j]).raised(i + j) for i, j in pairs])

    def square_terms(self) -> tuple[Natural, Natural]:
        """The square is twice the first, plus the second."""
        cross = reduce(add, map(self._diagonal, range(len(self.limbs) - 1, 0, -1)))
        return cross, self._diagonal(0)

    def square(self) -> Natural:
        cross, squares = self.square_terms()
        return total(cross, cross, squares)._known_at_most(self.most**2)


def total(a: Natural, b: Natural, c: Natural) -> Natural:
    """a + b + c. Where the target has two chains of carries, it is one pass."""
    trace, most = a.trace, a.most + b.most + c.most
    columns = ([term[i] for term in (a, b, c)] for i in range(limbs_for(most)))
    stacks = [[term for term in column if term.most and term.limbs != (0,)] for column in columns]
    if not trace.target.offers(ops.ADD_IN_CHAIN[1]) or all(len(stack) < 3 for stack in stacks):
        return a + b + c if len(c.limbs) < len(b.limbs) else b + c + a

    zero, *flags = trace.arithmetic(ops.START_TWO_CHAINS, (), File.CARRY, File.SECOND_CARRY)
    nothing = [(zero, 0)] * 3
    limbs: list[Limb] = []
    carries = [0, 0]  # the most that each flag can hold
    for stack in stacks:
        terms = [(term.limbs[0], term.most) for term in stack] + nothing
        limb, limb_most = terms[0]
        for i, op in enumerate(ops.ADD_IN_CHAIN):
            term, term_most = terms[i + 1]
            if term_most or carries[i]:
                limb, flags[i] = trace.arithmetic(op, (limb, term, flags[i]), flags[i].file)
                limb_most += term_most + carries[i]
                limb_most, carries[i] = min(limb_most, _ONES), limb_most >> 64
        limbs.append(limb)
    return a.like(limbs, most)
