"""Reads terms as polynomials in the operands' limbs and in quotients by powers of two."""

from collections.abc import Sequence
from itertools import pairwise
from operator import add, mul, sub

from ..refusal import RefusalError, require
from ..terms import Term, cone, logic, ones, parts, signed
from .polynomial import Polynomial
from .unknowns import Unknowns
from .values import Kind, Numeral, Value

_LOGIC = ("xor", "and", "or")
_ARITHMETIC = {"+": add, "-": sub, "*": mul}


class Integers:
    """`exact` is a term's unsigned value. `loose` is congruent to that, and may be negative."""

    def __init__(self, roots: Sequence[Term], operands: Sequence[Numeral]) -> None:
        self.unknowns: Unknowns = Unknowns()
        terms = cone(roots)
        self._carried = {term.args for term in terms if term.op == "carry"}
        self._read_high = {term.args[0] for term in terms if term.op == "slice" and term.detail}
        self._loose: dict[Term, Polynomial] = {}
        for operand in operands:
            self._name_limbs(operand)
        self._limbs = list(self._loose)
        self.inputs = len(self.unknowns)
        for operand in operands:
            for f, least, most in self.bounds(operand):
                self.unknowns.assume(f, least, most)

    def _name_limbs(self, numeral: Numeral) -> None:
        for i, whole in enumerate(numeral.limbs):
            (shift, limb), *others = [x for x in parts(whole) if not x[1].is_constant] or [
                (0, whole)
            ]
            if limb.op not in ("variable", "slice") or others or limb in self._loose:
                continue
            most = (
                numeral.most[0] >> numeral.starts[i] if len(numeral.most) == 1 else numeral.most[i]
            )
            if numeral.kind is not Kind.SIGNED:
                self._loose[limb] = self.unknowns.new(
                    0, min(most >> shift, ones(limb.width) ^ limb.zeros)
                )
            elif limb is whole:
                require(most < 2 ** (limb.width - 1), "a limb's bound passes its width")
                self._loose[limb] = self.unknowns.new(-most, most)

    def exact(self, term: Term) -> Polynomial:
        return self.unknowns.bits(self.loose(term), 0, term.width)

    def signed(self, term: Term) -> Polynomial:
        f, half = self.loose(term), 1 << term.width - 1
        return f - self.unknowns.quotient(f + half, term.width) * 2 * half

    def loose(self, term: Term) -> Polynomial:
        if term not in self._loose:
            self._loose[term] = self._translated(term)
        return self._loose[term]

    def _translated(self, term: Term) -> Polynomial:
        args, unknowns = term.args, self.unknowns
        match term.op:
            case "constant":
                number = signed(term.detail, term.width) if term.width > 1 else term.detail
                return Polynomial() + int(number)
            case "variable":
                return unknowns.new(0, ones(term.width) ^ term.zeros)
            case "add" if args not in self._carried:
                return self.loose(args[0]) + self.loose(args[1]) + self.exact(args[2])
            case "add":
                return unknowns.bits(sum(map(self.exact, args), Polynomial()), 0, term.width)
            case "carry":
                return unknowns.quotient(sum(map(self.exact, args), Polynomial()), args[0].width)
            case "multiply":
                return self._product(*map(self.exact, args))
            case "slice":
                return self._slice(term)
            case "concat":
                return self._joined(term)
            case "fill":
                return self.exact(args[0]) * -1
            case "select":
                return self._selected(*map(self.exact, args))
            case "xor" | "and" | "or":
                return self._logic(term)
        raise RefusalError(f"it has a {term.op}, which has no meaning on integers")

    def _product(self, a: Polynomial, b: Polynomial) -> Polynomial:
        if not (a.unknowns and b.unknowns):
            return a * b
        a, b = map(self.unknowns.without_differences, (a, b))
        for factor in (a, b):
            if factor.unknowns and factor.unknowns[0] >= self.inputs:
                self.unknowns.tighten(factor)
        return a * b

    def _slice(self, term: Term) -> Polynomial:
        (whole,), start = term.args, term.detail
        if whole.op in _LOGIC:
            return self.loose(logic(whole.op, *(x[start:][: term.width] for x in whole.args)))
        whole, start = self._within_a_limb(term)
        if start == 0 and (narrow := self._narrow(whole, term.width)) is not None:
            return narrow
        return self.unknowns.bits(self.loose(whole), start, start + term.width)

    def _within_a_limb(self, term: Term) -> tuple[Term, int]:
        for limb in self._limbs:
            is_sibling = limb.op == "slice" and limb.args == term.args
            if is_sibling and 0 <= term.detail - limb.detail <= limb.width - term.width:
                return limb, term.detail - limb.detail
        return term.args[0], term.detail

    def _narrow(self, term: Term, width: int) -> Polynomial | None:
        """Something congruent modulo 2^width whose range is no longer than that, or None."""
        if term.op == "multiply" and term not in self._read_high and width <= term.args[0].width:
            f = self.loose(term.args[0]) * self.loose(term.args[1])
        else:
            f = self.loose(term)
        least, most = self.unknowns.range(f)
        return f if least < 0 and most - least < 2**width else None

    def _joined(self, term: Term) -> Polynomial:
        *lower, (start, top) = parts(term)
        if top.op == "fill" and top.args[0] is term[start - 1]:
            (start, extended), lower = lower[-1], lower[:-1]
            head = self._sign_extended(extended)
        else:
            head = self.loose(top)
        return sum((self.exact(part) * (1 << at) for at, part in lower), head * (1 << start))

    def _sign_extended(self, term: Term) -> Polynomial:
        if term.op == "slice" and term not in self._limbs:
            whole, start = self._within_a_limb(term)
            if start and start + term.width == whole.width:
                return self.unknowns.quotient(self.signed(whole), start)
        return self.signed(term)

    def _selected(self, bit: Polynomial, a: Polynomial, b: Polynomial) -> Polynomial:
        if not (a - b).unknowns:
            return b + bit * (a - b)
        ends = (*self.unknowns.range(a), *self.unknowns.range(b))
        chosen = self.unknowns.new(min(ends), max(ends), b + bit * (a - b))
        self.unknowns.assume(chosen - a, 0, 0, unless=bit - 1)
        self.unknowns.assume(chosen - b, 0, 0, unless=bit)
        return chosen

    def _logic(self, term: Term) -> Polynomial:
        a, b = term.args
        if term.op == "xor" and b.has_value(-1):
            return (self.loose(a) * -1 - 1) if term.width > 1 else self.exact(a) * -1 + 1
        for x, y in ((a, b), (b, a)):
            if term.op == y.op == "xor" and x in y.args:
                return self.loose(y.args[y.args[0] is x])
        edges = [
            i for i in range(1, term.width) if any(x.zeros >> i - 1 & 3 in (1, 2) for x in (a, b))
        ]
        if edges:
            pieces = (
                (i, logic(term.op, a[i:j], b[i:j])) for i, j in pairwise([0, *edges, term.width])
            )
            return sum((self.exact(piece) * 2**i for i, piece in pieces), Polynomial())
        operands, everything = (self.exact(a), self.exact(b)), ones(term.width)
        both = self.unknowns.new(0, everything)
        for operand in operands:
            self.unknowns.assume(operand - both, 0, everything)
        either = sum(operands, Polynomial()) - both
        return {"and": both, "or": either, "xor": either - both}[term.op]

    def _limb_values(self, numeral: Numeral) -> list[Polynomial]:
        return list(map(self.signed if numeral.kind is Kind.SIGNED else self.exact, numeral.limbs))

    def of_value(self, value: Value) -> Polynomial:
        if isinstance(value.detail, Numeral):
            pairs = zip(self._limb_values(value.detail), value.detail.starts or (0,), strict=True)
            return sum((limb * (1 << start) for limb, start in pairs), Polynomial())
        if value.op == "constant":
            return Polynomial() + int(value.detail)
        require(value.op in _ARITHMETIC, f"a {value.op} has no meaning on integers")
        result: Polynomial = _ARITHMETIC[value.op](*map(self.of_value, value.args))
        return result

    def bounds(self, numeral: Numeral) -> list[tuple[Polynomial, int, int]]:
        """What its `most` claims."""
        is_whole, is_signed = len(numeral.most) == 1, numeral.kind is Kind.SIGNED
        sizes = (
            [self.of_value(Value("numeral", (), numeral))]
            if is_whole
            else self._limb_values(numeral)
        )
        return [(f, -n if is_signed else 0, n) for f, n in zip(sizes, numeral.most, strict=True)]
