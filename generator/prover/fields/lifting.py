"""Traces each result back to the inputs, through nothing but proved claims and loops.

That turns the object into a program on field elements. On the way, each bound that a claim assumes
of an operand is held against the claim, the loop or the contract that the operand comes from.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from operator import add, xor

from ..machine.state import Loop
from ..refusal import require, saying
from ..terms import Term, concat, cone, ones, signed, substituted
from .binary import Binary
from .claims import Claim, prove, top_bit_needs
from .layouts import leaves
from .operands import Operands, entry_words, shown
from .values import TRINOMIAL, Kind, Numeral, Value, condition, lifted, sources


@dataclass(frozen=True)
class Input:
    numeral: Numeral
    """As `Operands.inputs` has it."""


@dataclass(frozen=True)
class Carried:
    loop: Loop
    initial: Numeral
    following: Numeral


@dataclass(frozen=True)
class Final:
    loop: Loop
    last: Numeral


@dataclass(frozen=True)
class Plain:
    """A condition on raw input or on counts, which no field operation touches."""

    bit: Term


@dataclass(frozen=True)
class Tabled:
    """An element from a table, at a place that a loop moves."""

    numeral: Numeral


Origin = Input | Carried | Final | Plain | Tabled | Claim | Value
"""A value is a constant, or logic on conditions."""


def _number(numeral: Numeral, limbs: Iterable[int]) -> int:
    terms = (limb << at for limb, (at, _) in zip(limbs, numeral.placed(), strict=True))
    return reduce(xor if numeral.kind is Kind.POLYNOMIAL else add, terms)


def _constant_limbs(numeral: Numeral) -> list[int]:
    if numeral.kind is Kind.SIGNED:
        return [signed(x.detail, x.width) for x in numeral.limbs]
    return [x.detail for x in numeral.limbs]


def _evident_bound(numeral: Numeral) -> tuple[int, ...]:
    """From its constants and from the bits that are known to be 0."""
    sizes = [
        abs(_constant_limbs(replace(numeral, limbs=(x,)))[0])
        if x.is_constant
        else ones(x.width) ^ x.zeros
        for x in numeral.limbs
    ]
    return (_number(numeral, sizes),) if len(numeral.most) == 1 else tuple(sizes)


def _implies(known: tuple[int, ...], wanted: tuple[int, ...]) -> bool:
    return len(known) == len(wanted) and all(a <= b for a, b in zip(known, wanted, strict=True))


class Lifting:
    """Of one lane."""

    def __init__(
        self, operands: Operands, claims: list[Claim], lane: int | None, proved: list[Claim]
    ) -> None:
        """Some of the claims may have been proved in another way."""
        self._operands, self._lane, self._proved = operands, lane, proved
        self.modulus = claims[0].modulus if claims else 0
        self._claims: dict[Numeral, tuple[int, Claim]] = {}
        for index, claim in enumerate(claims):
            if claim.result not in claim.operands:
                self._claims.setdefault(claim.result, (index, claim))
        self._loops = {
            v: loop for loop in operands.computation.loops() for v in (*loop.initial, *loop.finals)
        }
        pointers = (p for p in operands.kernel.parameters if p.is_pointer)
        values = (x for p in pointers for x in leaves(shown(p, entry_words(p))))
        self._inputs = {x.detail: x.detail for x in values if isinstance(x, Value)}
        self._origins: dict[Numeral, Origin] = {}
        self._established: set[tuple[Numeral, tuple[int, ...]]] = set()
        self.used: dict[Numeral, Claim] = {}

    def origin(self, numeral: Numeral) -> Origin:
        if numeral not in self._origins:
            self._origins[numeral] = self._find_origin(numeral)
        return self._origins[numeral]

    def _find_origin(self, numeral: Numeral) -> Origin:
        terms = {source for limb in numeral.limbs for source in sources(limb)}
        if not terms:
            number = _number(numeral, _constant_limbs(numeral))
            return lifted(number.bit_count() & 1 if numeral.kind is Kind.PARITY else number)
        names = {term: name for term in terms if (name := self._operands.named(term, self._lane))}
        if names.keys() == terms:
            renamed = numeral.with_limbs(substituted(numeral.limbs, names))
            if renamed in self._inputs:
                return Input(self._inputs[renamed])
        if numeral in self._claims:
            return self._claims[numeral][1]
        if numeral.kind is Kind.POLYNOMIAL and all(map(self._operands.is_from_table, terms)):
            return Tabled(numeral)
        if numeral.kind is Kind.PARITY and numeral.limbs[0].width == 1:
            return self._condition(numeral.limbs[0])
        # Whatever is older than a loop's variables is the same in all its passes.
        newest = max(terms, key=lambda term: term.number)
        require(newest in self._loops, "a value is the result of no field operation")
        loop = self._loops[newest]

        def moved(table: dict[Term, Term]) -> Numeral:
            return numeral.with_limbs(
                substituted(numeral.limbs, {t: table.get(t, t) for t in terms})
            )

        if newest in loop.finals:
            return Final(loop, moved(loop.finals))
        return Carried(loop, moved(loop.initial), moved(loop.following))

    def _condition(self, bit: Term) -> Origin:
        if self._is_plain(bit):
            return Plain(bit)
        require(bit.op in ("xor", "and", "or"), "a condition is the result of no field operation")
        a, b = map(condition, bit.args)
        return {"and": a * b, "or": a + b - a * b, "xor": a + b - a * b - a * b}[bit.op]

    def _is_plain(self, bit: Term) -> bool:
        computed = {s for x in self._claims for limb in x.limbs for s in sources(limb) if s.args}
        seen, pending = set(), [bit]
        while pending:
            term = pending.pop()
            if term in seen or self._operands.named(term, self._lane):
                continue
            seen.add(term)
            if loop := self._loops.get(term):
                tables = (loop.initial, loop.following, loop.finals)
                pending += (table[term] for table in tables if term in table)
            elif term in computed or term.op in ("variable", "load"):
                return False
            pending += term.args
        return True

    def _straight(self, claim: Claim) -> Claim:
        """With the loops inside its operation written out."""
        inside = cone(claim.result.limbs, claim.outside)
        finals = {t for t in inside if t in self._loops and t in self._loops[t].finals}
        if finals <= claim.outside:
            return claim
        unrolled = self._operands.unrolling(lambda term: term if term in claim.outside else None)
        return replace(claim, result=claim.result.with_limbs([*map(unrolled, claim.result.limbs)]))

    def establish(self, numeral: Numeral) -> None:
        """Proves all that it comes from, and its bound. In a loop, that is an induction."""
        pending = [(numeral, "its result")]
        while pending:
            numeral, user = pending.pop()
            if (numeral, numeral.most) not in self._established:
                self._established.add((numeral, numeral.most))
                with saying(f"for {user}"):
                    origin = self.origin(numeral)
                    needs = self._needs(numeral, origin)
                if isinstance(origin, Claim) and numeral not in self.used:
                    if origin not in self._proved:
                        prove(self._straight(origin))
                    self.used[numeral] = origin
                pending += ((x, origin.name if isinstance(origin, Claim) else user) for x in needs)

    def _needs(self, numeral: Numeral, origin: Origin) -> list[Numeral]:
        if isinstance(origin, Carried | Final):
            earlier = (
                [origin.last] if isinstance(origin, Final) else [origin.initial, origin.following]
            )
            return [replace(x, most=numeral.most) for x in earlier]
        known = [_evident_bound(numeral) if numeral.most else ()]
        needs = []
        if isinstance(origin, Claim):
            index = self._claims[numeral][0]
            earlier = [x for x in origin.operands if isinstance(self.origin(x), Claim)]
            require(all(self._claims[x][0] < index for x in earlier), "claims rest on each other")
            if not _implies(origin.result.most, numeral.most):
                prove(self._straight(replace(origin, result=numeral)))
            known.append(numeral.most)
            plain = [node.detail for node in origin.value.nodes() if node.op == "plain"]
            needs = origin.operands + plain
        elif isinstance(origin, Input):
            known.append(origin.numeral.most)
        elif isinstance(origin, Value):
            needs = origin.numerals()
        require(any(_implies(bound, numeral.most) for bound in known), "a bound is not established")
        return needs

    def is_reduced(self, numeral: Numeral, reduced_inputs: Collection[Numeral]) -> bool:
        """Whether a polynomial is below the modulus in degree.

        In GF(2^127) that may follow from the operands. Elsewhere its top bits must be plain zeros.
        """
        assert isinstance(self.modulus, Binary)
        origin, spare = self.origin(numeral), concat(*numeral.limbs)[self.modulus.degree :]
        if spare.has_value(0) or self.modulus != TRINOMIAL:
            return spare.has_value(0)
        if isinstance(origin, Input):
            return origin.numeral in reduced_inputs
        needs = top_bit_needs(self._straight(origin)) if isinstance(origin, Claim) else None
        return needs is not None and all(self.is_reduced(x, reduced_inputs) for x in needs)
