"""GF(2)[z]/(f) for any irreducible f, one element to a lane of as many vectors as it takes.

An element is reduced as late as it can be. A product stays wide, so that a sum of products is
reduced once. A factor is narrow, which means that it fits the words of the field. Only a result is
reduced fully.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count
from typing import Any, ClassVar, Self

from ...arith import carryless, linear
from ...arith.bits import even_and_odd_bits, parity, zero_mask
from ...arith.columns import Columns
from ...arith.estimate import Supply, cycles
from ...ir.marks import landmark, operation, require_one_field
from ...ir.packing import LANE, split
from ...ir.program import GenerationError
from ...ir.records import Record, repeat
from ...ir.target import Target
from ...ir.trace import Trace
from ...ir.values import Pointer, Vec, select, xor
from ...model.binary_field import BaseField, image
from . import inversion
from .modulus import parsed, written

MOST_TABLE_BYTES = 60 * 1024
"""Of an inversion. That leaves room for its constants within 64 KiB."""
_MOST_BLOCKS = 3
_LONGEST_WRITTEN_RUN = 2


@dataclass(frozen=True, eq=False)
class BinaryElement(Record):
    """An element of the field that a subclass names: `class F(BinaryElement, modulus="...")`."""

    model: ClassVar[BaseField]
    words: ClassVar[int]
    is_stored_reduced = True
    columns: Columns

    def __init_subclass__(cls, modulus: str) -> None:
        cls.model = _model(parsed(modulus))
        cls.words, cls.c_name = -(-cls.model.degree // 64), f"gf{cls.model.degree}"
        cls.field_name = f"GF(2)[z]/({written(cls.model.modulus)})"
        cls.__doc__ = (
            f"Any polynomial in z, in little-endian words, as an element of {cls.field_name}."
        )

    def __post_init__(self) -> None:
        if not isinstance(self.columns, Columns):
            raise GenerationError(
                "a constant is a plain integer, or x.constant(n) for an element x"
            )

    # As a record

    @classmethod
    def parts(cls) -> list[type[Record]]:
        return []

    @classmethod
    def size(cls) -> int:
        return 8 * cls.words

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return target.batch_lanes

    @property
    def trace(self) -> Trace:
        return self._any_vector.trace

    @property
    def _any_vector(self) -> Vec:
        return next(iter(self.columns.terms.values()))

    @classmethod
    def from_vectors(cls, vectors: Iterator[Vec]) -> Self:
        return cls(Columns.of_pairs([next(vectors) for _ in range(0, cls.words, 2)], cls.words))

    def vectors(self) -> list[Vec]:
        return self.narrow.columns.pairs()

    @classmethod
    def _places(cls, pointer: Pointer) -> list[tuple[Pointer, int]]:
        return [(pointer + at, min(LANE, cls.size() - at)) for at in range(0, cls.size(), LANE)]

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        return cls.from_vectors(place.load(size) for place, size in cls._places(pointer))

    def store(self, pointer: Pointer) -> None:
        for (place, size), pair in zip(
            self._places(pointer), self.reduced().vectors(), strict=True
        ):
            place.store(pair) if size == LANE else place.store_word(pair)

    # Reduction

    @classmethod
    def _whole_words(cls) -> int:
        """The multiple of the modulus whose degree is that of a narrow element's words."""
        return cls.model.modulus << 64 * cls.words - cls.model.degree

    @property
    def _stays_wide(self) -> bool:
        return self.columns.end > self.words and "narrow" not in vars(self)

    @cached_property
    def narrow(self) -> Self:
        return self._narrowed() if self.columns.end > self.words else self

    @operation("reduce to the words of an element")
    def _narrowed(self) -> Self:
        return type(self)(carryless.modulo(self.columns, self._whole_words()))

    def reduced(self) -> Self:
        """Below the modulus in degree."""
        return (self if self._stays_wide else self.narrow)._reduced()

    @operation("reduce fully")
    def _reduced(self) -> Self:
        return type(self)(carryless.modulo(self.columns, self.model.modulus))

    # Sums and products

    def constant(self, value: int) -> Self:
        """The polynomial with those bits."""
        if not isinstance(value, int) or value < 0:
            raise GenerationError(f"a constant is an integer from 0 up, and not {value!r}")
        pairs = split(self.model.reduce(value), 128, 64 * self.words)
        return self.from_vectors(map(self._any_vector.constant, pairs))

    def _element(self, other: Self | int) -> Self:
        require_one_field(self, other)
        return other if isinstance(other, BinaryElement) else self.constant(other)

    def __add__(self, other: Self | int) -> Self:
        other = self._element(other)
        if self._stays_wide and other._stays_wide:
            return self._plus(other)
        return self.narrow._plus(other.narrow)

    @operation("a sum")
    def _plus(self, other: Self) -> Self:
        return type(self)(self.columns + other.columns)

    def __mul__(self, other: Self | int) -> Self:
        factor = self._element(other)
        if isinstance(other, int) and (bits := self.model.reduce(other)) and self._is_sparse(bits):
            return self if bits == 1 else self.narrow._times_constant(bits)
        return self.narrow._times(factor.narrow)

    @classmethod
    def _is_sparse(cls, constant: int) -> bool:
        """Otherwise Karatsuba's method takes fewer products than one for each pair of words."""
        return 2 * sum(map(bool, split(constant, 64, 64 * cls.words))) <= cls.words + 1

    __sub__ = __radd__ = __rsub__ = __add__
    __rmul__ = __mul__

    def __truediv__(self, other: Self | int) -> Self:
        if isinstance(other, int) and other >= 0:
            return self * self.model.invert(other)
        return self * self._element(other).invert()

    def __rtruediv__(self, other: int) -> Self:
        return self.invert() * other

    @operation("a product, not yet reduced")
    def _times(self, other: Self) -> Self:
        return type(self)(carryless.times(self.columns, other.columns))

    @operation("a product with a constant, not yet reduced")
    def _times_constant(self, constant: int) -> Self:
        return type(self)(carryless.times_constant(self.columns, constant, self.words + 1))

    def times_each(self, a: Self, b: Self) -> tuple[Self, Self]:
        return a * self, b * self

    def square(self) -> Self:
        return self.narrow._square()

    @operation("a square, not yet reduced")
    def _square(self) -> Self:
        return type(self)(carryless.square(self.columns, self._whole_words()))

    def sqrt(self) -> Self:
        return self.narrow._sqrt()

    @operation("a square root: sqrt(e(z^2) + z*o(z^2)) = e + sqrt(z)*o")
    def _sqrt(self) -> Self:
        halves = even_and_odd_bits(self.columns.exact_pairs())
        even, odd = (Columns.of_pairs(pairs, (self.words + 1) // 2) for pairs in halves)
        root = self.model.square(2, self.model.degree - 1)
        return type(self)(even + carryless.times_constant(odd, root, self.words + 1))

    # Linear maps

    def trace_bit(self) -> Self:
        """The trace to GF(2), as the element 0 or 1."""
        return self.narrow._trace_bit()

    @operation("the trace, which is the parity of some bits")
    def _trace_bit(self) -> Self:
        mask = sum(self.model.trace(1 << bit) << bit for bit in range(64 * self.words))
        pairs = zip(self.vectors(), split(mask, 128, 64 * self.words), strict=True)
        bit = parity(xor([pair & bits for pair, bits in pairs if bits]))
        return self.from_vectors(iter([bit, *self.constant(0).vectors()]))

    def half_trace(self) -> Self:
        """The sum of its powers 4^i, for i up to (n - 1)/2."""
        if self.model.degree % 2 == 0:
            raise GenerationError("a field of even degree has no half-trace")
        return self.narrow._half_trace()

    @operation("a half-trace, by a matrix")
    def _half_trace(self) -> Self:
        return self._mapped(self.columns, self._map("half_trace", self.model.half_trace_matrix))

    @operation("a run of squarings, by a matrix")
    def _frobenius(self, times: int, block: int) -> Self:
        """The matrix may take only a block of words, since (l + z^m*h)^q = l^q + (z^m)^q * h^q."""
        matrix = self._map(f"frobenius{times}", self.model.frobenius_matrix(times), block)
        blocks = [self.columns.within(at, at + block) for at in range(0, self.words, block)]
        lowest, *others = (self._mapped(words, matrix).columns for words in blocks)
        for words, power in zip(blocks[1:], others, strict=True):
            factor = self.constant(self.model.square(1 << 64 * words.start, times))
            lowest += carryless.times(power, factor.columns)
        return type(self)(lowest)

    @classmethod
    def _map(cls, name: str, matrix: list[int], taken: int = 0) -> linear.LinearMap:
        def function(x: int) -> int:
            return image(matrix, cls.model.reduce(x))

        shape = linear.Shape(taken or cls.words, cls.words)
        return linear.LinearMap(f"{cls.c_name}_{name}", function, shape)

    def _mapped(self, words: Columns, matrix: linear.LinearMap) -> Self:
        is_short = words.end - words.start < matrix.shape.taken
        pieces = [*words.exact_pairs(), *self.constant(0).vectors()] if is_short else words.pairs()
        taken = pieces[: (matrix.shape.taken + 1) // 2]
        return self.from_vectors(iter(linear.pieces_by_masks(matrix, taken, self.words > 2)))

    # Inversion

    @landmark
    def invert(self) -> Self:
        """1/x, and 1/0 = 0."""
        return inversion.inverse(self, self.model.degree, type(self)._squared)

    @classmethod
    @cache
    def _plan(cls, target: Target, size: int) -> inversion.Plan:
        """Shorter blocks take products, but leave room for more matrices."""

        def cost(work: Callable[[Any, Any], Record]) -> float:
            def trial(supply: Supply) -> list[Vec]:
                a, b = (cls.from_vectors(supply() for _ in count()) for _ in range(2))
                return work(a, b).vectors()

            return max(cycles(target, size, trial))

        squaring, product = cost(lambda a, _: a.square()), cost(lambda a, b: a * b)

        def with_blocks(blocks: int) -> inversion.Plan:
            block = -(-cls.words // blocks)
            table_bytes, each = linear.bytes_and_cycles(
                linear.Shape(block, cls.words), target, size
            )
            in_squarings = (blocks * each + (blocks - 1) * product) / squaring
            most = MOST_TABLE_BYTES // table_bytes
            return inversion.best_plan(cls.model.degree, most, in_squarings, block)

        return min(map(with_blocks, range(1, min(cls.words, _MOST_BLOCKS) + 1)))

    def _squared(self, run: int) -> Self:
        plan = self._plan(self.trace.target, self._any_vector.size)
        power = self
        for length, times in inversion.steps(run, plan.matrices):

            def step(state: tuple[Self], length: int = length) -> tuple[Self]:
                x = state[0].narrow
                return (x._frobenius(length, plan.block) if length > 1 else x.square(),)

            if times > (1 if length > 1 else _LONGEST_WRITTEN_RUN):
                (power,) = repeat(times, (power,), step)
            else:
                for _ in range(times):
                    (power,) = step((power,))
        return power

    # Conditions

    def is_zero(self) -> Vec:
        return self.reduced()._has_no_bits()

    @operation("a mask: whether an element is 0")
    def _has_no_bits(self) -> Vec:
        first, *others = self.columns.exact_pairs()
        for pair in others:
            first |= pair
        return zero_mask(first)

    def unless(self, mask: Vec, other: Self) -> Self:
        """This, or `other` where the mask is set."""
        return self.narrow._unless(mask, self._element(other).narrow)

    @operation("choose between two elements by a mask")
    def _unless(self, mask: Vec, other: Self) -> Self:
        pairs = zip(other.vectors(), self.vectors(), strict=True)
        return self.from_vectors(select(mask, *pair) for pair in pairs)


_model = cache(BaseField)


def BinaryField(modulus: str) -> Any:
    """The type of the elements of GF(2)[z]/(modulus), for a modulus such as "z^233 + z^74 + 1"."""
    return _field(parsed(modulus))


@cache
def _field(modulus: int) -> type[BinaryElement]:
    return type(f"GF{modulus.bit_length() - 1}", (BinaryElement,), {}, modulus=written(modulus))
