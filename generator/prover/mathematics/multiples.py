"""Finds which multiple of a point each result of a kernel is, for every scalar.

The group law is proved already. Between its calls a kernel may only select points and apply units,
so each operand is followed for all values of the few bits that select it. A multiple is then a
polynomial in the scalar's bits and in psi, where psi^2 = -1.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple

from ...model.gls254 import CURVE
from ..fields.lifting import Carried, Final
from ..fields.values import Kind, Numeral
from ..machine.unrolling import Passes
from ..refusal import require
from ..terms import Term
from .evaluation import Evaluation, Part, Program, numerals, values_in
from .gls254 import check_units, units
from .selections import Selection, Selections

_MOST_BITS, _MOST_TERMS = 10, 1 << 16


@dataclass(frozen=True)
class Multiple:
    terms: Mapping[tuple[Hashable, int, int], int]
    """The factor of each point, set of bits, and power of psi. The kernel's own point is None."""

    @staticmethod
    def of(terms: Iterable[tuple[tuple[Hashable, int, int], int]]) -> Multiple:
        sums: dict[tuple[Hashable, int, int], int] = defaultdict(int)
        for key, factor in terms:
            sums[key] += factor
        return Multiple({key: factor for key, factor in sums.items() if factor})

    @staticmethod
    def number(real: int, of_psi: int = 0, bits: int = 0, point: Hashable = None) -> Multiple:
        return Multiple.of([((point, bits, 0), real), ((point, bits, 1), of_psi)])

    @staticmethod
    def total(multiples: Iterable[Multiple]) -> Multiple:
        return Multiple.of(term for multiple in multiples for term in multiple.terms.items())

    def __add__(self, other: Multiple) -> Multiple:
        return Multiple.total([self, other])

    def __mul__(self, scalar: Multiple | int) -> Multiple:
        other = Multiple.number(scalar) if isinstance(scalar, int) else scalar
        require(
            len(self.terms) * len(other.terms) <= _MOST_TERMS, "its digits depend on each other"
        )
        return Multiple.of(
            ((point, a | b, i ^ j), -x * y if i & j else x * y)
            for (point, a, i), x in self.terms.items()
            for (_, b, j), y in other.terms.items()
        )


ONE, PSI = Multiple.number(1), Multiple.number(0, 1)
_UNITS = ONE, PSI, ONE * -1, PSI * -1
"""In the order of gls254.units."""

_LAWS: dict[str, tuple[str, int, tuple[str, ...]]] = {
    "sum": ("extended", 1, ("extended", "extended")),
    "sum of entries": ("extended", 1, ("entry", "entry")),
    "sum with an entry": ("extended", 1, ("extended", "entry")),
    "unscaled sum": ("extended", 1, ("extended", "unscaled")),
    "first doubling": ("half doubled", 1, ("extended",)),
    "next doubling": ("half doubled", 2, ("half doubled",)),
    "last doubling": ("extended", 2, ("half doubled",)),
    "start of a chain": ("chain", 1, ("affine",)),
    "doubling in a chain": ("chain", 2, ("chain",)),
    "kept point": ("unscaled", 1, ("chain",)),
}
"""For each proved part: the form of its result, its factor, and the forms of its terms."""


class Point(NamedTuple):
    form: str
    coordinates: tuple[int, ...]
    """Both parts of each, as Selections holds an element."""


_IDENTITIES = Point("entry", (0, 0, CURVE.b, 0)), Point("unscaled", (0, 0, 1, 0, 1, 0, 0, 0))


def _subsets(bits: int) -> Iterator[int]:
    subset = bits
    while subset:
        yield subset
        subset = subset - 1 & bits
    yield 0


def _indicator(cases: list[int], bits: int) -> Multiple:
    """1 if the bits that are set are those of one of the cases, and else 0."""
    terms = ((case, more) for case in cases for more in _subsets(bits & ~case))
    return Multiple.of(((None, case | more, 0), (-1) ** more.bit_count()) for case, more in terms)


class Multiples(Evaluation):
    """The result of a group law is an atom, and so is what a loop hands on."""

    def __init__(self, program: Program) -> None:
        check_units()
        self._selections = Selections()
        super().__init__(replace(program, summaries={}), self._selections, {})
        self._laws: dict[Numeral, list[Part]] = defaultdict(list)
        for part in (part for part in program.parts if part.name in _LAWS):
            for numeral in set(numerals(part.result)) - set(numerals(part.operands)):
                if not numeral.is_constant:
                    self._laws[numeral].append(part)
        self._known_points = dict.fromkeys(_IDENTITIES, Multiple({}))
        self._within_a_pass = cache(self._traced)
        self._whole = cache(self._from_earlier_passes)

    def bit(self, term: Term) -> Multiple:
        ((bits,),) = self._selections.expansion.of_term(term)
        return Multiple.number(1, bits=bits)

    def know(self, form: str, coordinates: Any, multiple: Multiple) -> None:
        """Of an operand, or of constants."""
        selections = (self(value) for value in values_in(coordinates))
        self._known_points[Point(form, tuple(x.given(0) for x in selections))] = multiple

    def of_result(self, form: str, point: Any) -> Multiple:
        return self._expanded(self._selected(form, self._evaluated(point, ())))

    def _of_numeral(self, numeral: Numeral, passes: Passes) -> Any:
        is_handed_on = isinstance(self._program.lifting.origin(numeral), Carried | Final)
        if numeral in self._laws or (is_handed_on and numeral.kind is Kind.POLYNOMIAL):
            return self._selections.atom((numeral, passes))
        return super()._of_numeral(numeral, passes)

    def _evaluated(self, things: Any, passes: Passes) -> list[Selection]:
        return [self._of_numeral(numeral, passes) for numeral in numerals(things)]

    def _selected(self, form: str, coordinates: Sequence[Selection]) -> Multiple:
        bits = reduce(or_, (x.bits for x in coordinates))
        require(bits.bit_count() <= _MOST_BITS, "too many bits select a point")
        cases: dict[Point, list[int]] = defaultdict(list)
        for case in _subsets(bits):
            cases[Point(form, tuple(x.given(case) for x in coordinates))].append(case)
        return Multiple.total(
            self._within_a_pass(p) * _indicator(x, bits) for p, x in cases.items()
        )

    def _atoms(self, point: Point) -> list[tuple[Numeral, Passes]]:
        names = (name for name, _ in self._selections.atoms_in(reduce(or_, point.coordinates)))
        return [name for name in names if isinstance(name, tuple)]

    def _traced(self, point: Point) -> Multiple:
        """A point that an earlier pass made stands for itself."""
        form, coordinates = point
        if form == "extended" and coordinates[4:] == (1, 0, *coordinates[:2]):
            return self._within_a_pass(Point("entry", coordinates[:4]))
        same, has_units = (
            list(map(Selection.always, coordinates)),
            form in ("extended", "entry", "unscaled"),
        )
        for turns, image in enumerate(units(same) if has_units else [same]):
            turned = Point(form, tuple(x.given(0) for x in image))
            if (multiple := self._known_points.get(turned) or self._by_a_law(turned)) is not None:
                return multiple * _UNITS[-turns]
        is_handed_on = any(numeral not in self._laws for numeral, _ in self._atoms(point))
        require(is_handed_on, "an operand of the group law is no known point")
        return Multiple.number(1, point=point)

    def _by_a_law(self, point: Point) -> Multiple | None:
        for numeral, passes in self._atoms(point):
            for part in self._laws.get(numeral, ()):
                form, factor, forms = _LAWS[part.name]
                wanted = list(map(Selection.always, point.coordinates))
                if form == point.form and self._evaluated(part.result, passes) == wanted:
                    operands = part.operands if len(forms) > 1 else [part.operands]
                    terms = zip(forms, (self._evaluated(x, passes) for x in operands), strict=True)
                    return Multiple.total(self._selected(*term) for term in terms) * factor
        return None

    def _handed_on(self, element: int) -> Selection:
        earlier = Selection.always(element)
        for name, bit in self._selections.atoms_in(element):
            if isinstance(name, tuple) and name[0] not in self._laws:
                earlier += Selection.always(bit) + self._from_origin(*name)
        return earlier

    def _from_earlier_passes(self, point: Point) -> Multiple:
        return self._expanded(
            self._selected(point.form, list(map(self._handed_on, point.coordinates)))
        )

    def _expanded(self, multiple: Multiple) -> Multiple:
        factors: dict[Hashable, list[tuple[tuple[Hashable, int, int], int]]] = defaultdict(list)
        for (point, bits, power), factor in multiple.terms.items():
            factors[point].append(((None, bits, power), factor))
        return Multiple.total(
            (self._whole(point) if point else ONE) * Multiple.of(terms)
            for point, terms in factors.items()
        )
