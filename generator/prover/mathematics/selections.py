"""Field elements that a kernel only adds and selects, as functions of a scalar's bits.

Whatever is computed in another way is an atom. An element is a sum of a constant and some atoms,
held as the bits of one integer: the constant lowest, and then a bit for each atom.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from ..fields.bits import Expansion
from ..fields.values import Kind, Numeral, Value
from ..refusal import RefusalError, require

_CONSTANT_BITS = 128


@dataclass(frozen=True)
class Selection:
    terms: frozenset[tuple[int, int]]
    """Each is a set of the scalar's bits, and the element that is added if all those are set."""

    @staticmethod
    def of(terms: Iterable[tuple[int, int]]) -> Selection:
        sums: dict[int, int] = {}
        for bits, element in terms:
            sums[bits] = sums.get(bits, 0) ^ element
        return Selection(frozenset(term for term in sums.items() if term[1]))

    @staticmethod
    def always(element: int) -> Selection:
        return Selection.of([(0, element)])

    def __add__(self, other: Selection) -> Selection:
        return Selection.of([*self.terms, *other.terms])

    __sub__ = __add__

    def __mul__(self, other: Selection) -> Selection:
        mask, kept = (self, other) if self._is_a_condition() else (other, self)
        require(mask._is_a_condition(), "it multiplies outside the group law")
        return Selection.of((a | b, element) for a, _ in mask.terms for b, element in kept.terms)

    def _is_a_condition(self) -> bool:
        return all(element == 1 for _, element in self.terms)

    @property
    def bits(self) -> int:
        return reduce(or_, (bits for bits, _ in self.terms), 0)

    def given(self, set_bits: int) -> int:
        element = 0
        for bits, term in self.terms:
            element ^= 0 if bits & ~set_bits else term
        return element


class Selections:
    """The algebra of those."""

    def __init__(self) -> None:
        self.expansion = Expansion(carries=True)
        self._numbers: dict[Hashable, int] = {}
        self._names: list[Hashable] = []

    def atom(self, name: Hashable) -> Selection:
        if name not in self._numbers:
            self._numbers[name] = len(self._names)
            self._names.append(name)
        return Selection.always(1 << _CONSTANT_BITS + self._numbers[name])

    def atoms_in(self, element: int) -> Iterator[tuple[Hashable, int]]:
        """Each with its bit."""
        rest = element >> _CONSTANT_BITS
        while rest:
            number = rest.bit_length() - 1
            yield self._names[number], 1 << _CONSTANT_BITS + number
            rest ^= 1 << number

    def constant(self, number: int) -> Selection:
        require(0 <= number < 1 << _CONSTANT_BITS, "a constant is too long")
        return Selection.always(number)

    def of_input(self, numeral: Numeral) -> Selection:
        if numeral.kind is not Kind.PARITY:
            return self.atom(numeral)
        return Selection.of((bits, 1) for bits in self.expansion.of_numeral(numeral)[0])

    def apply(self, value: Value, *operands: Selection) -> Selection:
        if value.op != "entry":
            raise RefusalError(f"it has a {value.op} outside the group law")
        entries = list(operands[value.detail :])
        for bit in operands[: value.detail]:
            entries = [a + (a + b) * bit for a, b in zip(entries[::2], entries[1::2], strict=True)]
        return entries[0]
