"""A claim about one result of one operation, and its proof for all operands."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from ..refusal import require, saying
from ..terms import TRUE, Term, concat, cone, constant, equal, narrowed, substituted, variable
from . import bits, solver
from .binary import Binary
from .integers import Integers
from .products import is_plain_product
from .values import Kind, Numeral, Value, lifted, sources

_COMMUTATIVE = ("xor", "and", "or", "equal", "add", "carry", "multiply", "carryless")
_PROVED: set[Hashable] = set()


@dataclass(frozen=True)
class Claim:
    """If the operands keep their bounds, the result keeps its own and is congruent to the value."""

    name: str
    result: Numeral
    value: Value
    modulus: int
    outside: frozenset[Term] = frozenset()
    """What all the operands of the operation are made of, since its results may share words."""

    @property
    def operands(self) -> list[Numeral]:
        return self.value.numerals()

    def _roots(self) -> list[Term]:
        leaves = (node.detail for node in self.value.nodes() if isinstance(node.detail, Numeral))
        return [limb for numeral in (*leaves, self.result) for limb in numeral.limbs]

    def _stops(self) -> dict[Term, None]:
        """The operands' own terms in order, and then whatever else the result is made of."""
        stops = made_of([self.value])
        edge = _Edge(self.outside.union(stops))
        return stops | dict.fromkeys(term for term in cone(self._roots(), edge) if term in edge)

    def shape(self) -> Hashable:
        """Two claims of one shape differ only in the names of their operands."""
        stops = self._stops()
        indices = {term: index for index, term in enumerate(stops)}
        rows: list[Hashable] = [(term.width, term.zeros) for term in stops]
        for term in cone(self._roots(), stops):
            if term not in indices:
                args = [indices[arg] for arg in term.args]
                args[:2] = sorted(args[:2]) if term.op in _COMMUTATIVE else args[:2]
                indices[term] = len(rows)
                rows.append((term.op, term.width, term.detail, *args))

        def named(x: Numeral) -> Hashable:
            return x.kind, x.starts, x.most, *(indices[limb] for limb in x.limbs)

        return *rows, named(self.result), self.value.map(named), self.modulus

    def _substituted(self, replacements: dict[Term, Term]) -> Claim:
        roots = self._roots()
        new = dict(zip(roots, substituted(roots, replacements), strict=True))

        def moved(numeral: Numeral) -> Numeral:
            return numeral.with_limbs([new[limb] for limb in numeral.limbs])

        result, value = moved(self.result), self.value.map(moved)
        return replace(self, result=result, value=value)

    def alone(self) -> Claim:
        """With a new variable in place of each term that came from elsewhere."""
        return self._substituted(fresh_variables(list(self._stops())))

    def cases(self, conditions: Sequence[Term]) -> Iterator[Claim]:
        """For each value of these bits, which belong to variables."""
        bare = dict.fromkeys(c.args[0] if c.op == "xor" else c for c in conditions)
        places = [(c.args[0], c.detail) if c.op == "slice" else (c, 0) for c in bare]
        for values in product((0, 1), repeat=len(places)):
            new: dict[Term, Term] = {}
            for (whole, at), value in zip(places, values, strict=True):
                old = new.get(whole, whole)
                new[whole] = concat(old[:at], constant(value, 1), old[at + 1 :])
            yield self._substituted(new)


@dataclass
class _Edge:
    stops: frozenset[Term]

    def __contains__(self, term: object) -> bool:
        return term in self.stops or (isinstance(term, Term) and term.op in ("variable", "load"))


def made_of(values: Iterable[Value]) -> dict[Term, None]:
    limbs = (limb for value in values for numeral in value.numerals() for limb in numeral.limbs)
    return dict.fromkeys(source for limb in limbs for source in sources(limb))


def fresh_variables(terms: Sequence[Term]) -> dict[Term, Term]:
    return {term: variable(("any", term), term.width, term.zeros) for term in terms}


def _prove_entry(claim: Claim) -> None:
    """For each index, the result is a copy of that entry."""
    index = [bit.detail.limbs[0] for bit in claim.value.args[: claim.value.detail]]
    result = claim.result.with_limbs([narrowed(x, 0, x.width) for x in claim.result.limbs])
    for case in replace(claim, result=result).cases(index):
        bits, entries = case.value.args[: len(index)], case.value.args[len(index) :]
        at = concat(*(bit.detail.limbs[0] for bit in bits))
        is_copy = at.is_constant and case.result == entries[at.detail].detail
        require(is_copy, "its result is not the entry that it should be")


def _prove_binary(claim: Claim, modulus: Binary) -> None:
    if claim.value.op == "entry":
        _prove_entry(claim)
        return
    if any(node.op in ("is_zero", "plain") for node in claim.value.nodes()):
        sides = (solver.as_term(side, modulus) for side in (lifted(claim.result), claim.value))
        holds = solver.always([equal(*sides)])
    elif not (holds := is_plain_product(claim.result, claim.value)):
        expansion = bits.Expansion(modulus)
        holds = expansion.of_numeral(claim.result) == expansion.of_value(claim.value)
    require(holds, "its result is not the element that it should be")


def _prove_integer(claim: Claim) -> None:
    """Case by case, for each value of its conditions."""
    conditions = [x.limbs[0] for x in claim.operands if x.kind is Kind.PARITY]
    for case in claim.cases([bit for bit in conditions if not bit.is_constant]):
        operands = [x for x in case.operands if x.kind is not Kind.PARITY]
        integers = Integers(case.result.limbs, operands)
        error = integers.of_value(lifted(case.result) - case.value)
        is_right = integers.unknowns.is_multiple(error, case.modulus, integers.inputs)
        require(is_right, "its result is not congruent to what it should be")
        for bound in integers.bounds(case.result):
            require(integers.unknowns.is_within(*bound), "its result may pass its bound")


def prove(claim: Claim) -> None:
    with saying(f"in {claim.name}"):
        if (shape := claim.shape()) not in _PROVED:
            if isinstance(claim.modulus, Binary):
                _prove_binary(claim.alone(), claim.modulus)
            else:
                _prove_integer(claim.alone())
            _PROVED.add(shape)


def top_bit_needs(claim: Claim) -> list[Numeral] | None:
    """The operands that must lack z^127 for the result to lack it. None if that is too little."""
    alone = claim.alone()
    top = ~alone.result.limbs[-1][-1]
    if solver.always([top]):
        return []
    given = TRUE
    for operand in alone.operands:
        given &= ~operand.limbs[-1][-1] if operand.kind is Kind.POLYNOMIAL else TRUE
    needed = [operand for operand in claim.operands if operand.kind is Kind.POLYNOMIAL]
    return needed if solver.always([top], given) else None
