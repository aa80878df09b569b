"""GF(p) for p = 2^127 - 1, and GF(p)[i]. A value of GF(p) runs from 0 to p, which is 0 again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

from ...arith.natural import Carry, Natural
from ...ir.marks import operation, says
from ...ir.program import GenerationError, Reg
from ...ir.records import Record
from ...ir.target import Target
from ...ir.trace import Trace
from ...ir.values import Pointer
from ..element import OddElement

_BITS, _LIMBS = 127, 2
P = (1 << _BITS) - 1


_FOLD = "for x = 2^127*h + l, h + l is at most p + h - 1 unless h is as large as it can be"


def _most_after_a_fold(most: int) -> int:
    return min(most, max(P + (most >> _BITS) - 1, (most & P) + (most >> _BITS)))


def _wrapped(x: Natural, claim: str) -> Natural:
    """The claim says why the low limb has room for 1 whenever bit 127 is set."""
    low, bit = x.without_bit(_BITS)
    bottom = low[0].plus(low.above(_LIMBS), bit).assuming(2**64 - 1, claim)
    return bottom + low.above(1).raised(1)


@says("add the bits from 127 up to the rest, since 2^127 = 1")
def _reduced(x: Natural) -> Natural:
    if x.most <= P:
        return x
    if x.most < P + (1 << 64):
        return _wrapped(x, "from 2^127 to 2^127 + 2^64 - 2, the low limb has room for 1")
    upper, (low, bit) = x.above(_LIMBS), x.below(_LIMBS).without_bit(_BITS)
    if not upper.most:
        return _reduced(low.plus(upper, bit).assuming(_most_after_a_fold(x.most), _FOLD))
    high = upper.plus(upper, bit).assuming(x.most >> _BITS, "x >> 127 is at most its bound >> 127")
    if high.most >> _BITS != 1:
        return _reduced(low + _reduced(high))
    rest, bit = high.without_bit(_BITS)
    return _reduced(low.plus(rest, bit).assuming(P + _most_after_a_fold(high.most), _FOLD))


def _difference(a: Natural, b: Natural) -> Natural:
    """A borrow sets bit 127. Clearing that bit and taking 1 more adds p."""
    low, borrow = _part(a).wrapping_sub(_part(b), _LIMBS)[0].without_bit(_BITS)
    return low.minus(Natural.of(a.trace, 0), "a - b + p is not negative", borrow)


def _part(x: Natural) -> Natural:
    if x.most > P:
        raise GenerationError("a value of GF(2^127 - 1) could pass that prime")
    return x


def _sample_part(rng: Random) -> bytes:
    return rng.choice([0, P, *[rng.getrandbits(_BITS)] * 4]).to_bytes(8 * _LIMBS, "little")


@dataclass(frozen=True)
class Real(OddElement):
    """An integer from 0 to p = 2^127 - 1, little-endian."""

    c_name = "mersenne"
    value: Natural

    @classmethod
    def size(cls) -> int:
        return 8 * _LIMBS

    @classmethod
    def sample(cls, rng: Random) -> bytes:
        return _sample_part(rng)

    @classmethod
    def load(cls, pointer: Pointer) -> Real:
        return cls(Natural.at(pointer, P))

    def store(self, pointer: Pointer) -> None:
        _part(self.value).store(pointer, _LIMBS)

    def registers(self) -> list[Reg]:
        return _part(self.value).registers(_LIMBS)

    @classmethod
    def from_registers(cls, trace: Trace, supply: Iterator[Reg]) -> Real:
        return cls(Natural(trace, (next(supply), next(supply)), P))

    @operation("choose between two elements")
    def unless(self, condition: Carry, other: Real) -> Real:
        return Real(condition.select(other.value, self.value))

    @operation("a product in GF(p)")
    def __mul__(self, other: Real) -> Real:
        return Real(_reduced(self.value.short_product(other.value)))

    @operation("a square in GF(p)")
    def square(self) -> Real:
        return Real(_reduced(self.value.short_square()))


@dataclass(frozen=True, eq=False)
class Gaussian(Record):
    """a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p."""

    c_name = "gaussian"
    field_name = "GF(2^127 - 1)[i]"
    is_chosen_by_a_flag = True
    real: Natural
    imaginary: Natural

    @classmethod
    def size(cls) -> int:
        return 2 * 8 * _LIMBS

    @classmethod
    def sample(cls, rng: Random) -> bytes:
        return _sample_part(rng) + _sample_part(rng)

    @classmethod
    def load(cls, pointer: Pointer) -> Gaussian:
        return cls(Natural.at(pointer, P), Natural.at(pointer + 8 * _LIMBS, P))

    def store(self, pointer: Pointer) -> None:
        for index, part in enumerate((self.real, self.imaginary)):
            _part(part).store(pointer + 8 * _LIMBS * index, _LIMBS)

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return 1

    def registers(self) -> list[Reg]:
        return [reg for part in (self.real, self.imaginary) for reg in Real(part).registers()]

    @classmethod
    def from_registers(cls, trace: Trace, supply: Iterator[Reg]) -> Gaussian:
        return cls(*(Real.from_registers(trace, supply).value for _ in range(2)))

    def in_registers(self) -> Gaussian:
        return self.from_registers(self.trace, iter(self.registers()))

    def constant(self, value: int) -> Gaussian:
        return self.load(Pointer.to_constant(self.trace, value % P, self.size()))

    @operation("choose between two elements")
    def unless(self, condition: Carry, other: Gaussian) -> Gaussian:
        real = condition.select(other.real, self.real)
        return Gaussian(real, condition.select(other.imaginary, self.imaginary))

    @classmethod
    def one(cls, trace: Trace) -> Gaussian:
        return cls.load(Pointer.to_constant(trace, 1, cls.size()))

    @operation("a sum in GF(p)[i]")
    def __add__(self, other: Gaussian) -> Gaussian:
        return Gaussian(
            _reduced(self.real + other.real), _reduced(self.imaginary + other.imaginary)
        )

    @operation("a difference in GF(p)[i]")
    def __sub__(self, other: Gaussian) -> Gaussian:
        real = _difference(self.real, other.real)
        return Gaussian(real, _difference(self.imaginary, other.imaginary))

    @cached_property
    def _sum_of_parts(self) -> Natural:
        return self.real + self.imaginary

    @operation("a product in GF(p)[i]")
    def __mul__(self, other: Gaussian) -> Gaussian:
        """By Karatsuba, with one reduction for each part."""
        first, second = (
            self.real.short_product(other.real),
            self.imaginary.short_product(other.imaginary),
        )
        both = first + second
        multiple = Natural.of(self.trace, P << _BITS)
        real = _reduced((first + multiple).minus(second, "a product of parts is below p*2^127"))
        claim = "(a + b)*(c + d) - a*c - b*d = a*d + b*c, which is from 0 to 2*p^2"
        mixed = self._sum_of_parts.short_product(other._sum_of_parts).minus(both, claim)
        return Gaussian(real, _reduced(mixed.assuming(2 * P * P, claim)))

    @operation("a square in GF(p)[i]")
    def square(self) -> Gaussian:
        a, b = self.real, self.imaginary
        return Gaussian(
            _reduced((a + b).short_product(_difference(a, b))), _reduced((a + a).short_product(b))
        )

    @operation("twice an element")
    def doubled(self) -> Gaussian:
        return Gaussian(*(_wrapped(x + x, "2x is even") for x in (self.real, self.imaginary)))

    @operation("a product with u = 2 + i")
    def times_u(self) -> Gaussian:
        """u = 2 + i, which is not a square."""
        twice = self.doubled()
        real = _difference(twice.real, self.imaginary)
        return Gaussian(real, _reduced(twice.imaginary + self.real))

    @operation("replace each part that is p by 0")
    def reduced(self) -> Gaussian:
        """Each part below p. Only p itself reaches bit 127 when 1 is added."""
        one, zero = (Natural.of(self.trace, value) for value in (1, 0))
        parts = (self.real, self.imaginary)
        return Gaussian(*((x + one).without_bit(_BITS)[1].select(zero, x) for x in parts))
