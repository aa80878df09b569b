"""Hands claims about comparisons and selections to Z3, as bit vectors."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

import z3

from ..refusal import RefusalError, require
from ..terms import TRUE, Term, concat, cone, constant, equal, select
from .binary import Binary
from .values import Kind, Numeral, Value

MOST_WORK = 200_000_000
"""In Z3's own units, so that a verdict does not depend on the machine's speed."""


def is_impossible(solver: Any, *assumptions: Any, most_work: int = MOST_WORK) -> bool:
    solver.set("rlimit", most_work)
    return bool(solver.check(*assumptions) == z3.unsat)


def _wider(a: Any, width: int) -> Any:
    return z3.ZeroExt(width - a.size(), a)


def _lookup(term: Term, table: Any, indices: Any) -> Any:
    def entry(index: Any) -> Any:
        places = range(0, table.size(), 8)
        options = ((index == at // 8, z3.Extract(at + 7, at, table)) for at in places)
        return reduce(lambda rest, option: z3.If(*option, rest), options, z3.BitVecVal(0, 8))

    return z3.Concat(
        [entry(z3.Extract(at - 1, at - 8, indices)) for at in range(term.width, 0, -8)]
    )


def _carry(_: Term, a: Any, b: Any, carry: Any) -> Any:
    return z3.Extract(a.size(), a.size(), sum(_wider(x, a.size() + 1) for x in (a, b, carry)))


_MEANINGS: dict[str, Callable[..., Any]] = {
    "constant": lambda t: z3.BitVecVal(t.detail, t.width),
    "variable": lambda t: z3.BitVec(t.number, t.width) & ~t.zeros,
    "slice": lambda t, a: z3.Extract(t.detail + t.width - 1, t.detail, a),
    "concat": lambda _, *parts: z3.Concat(*parts[::-1]),
    "fill": lambda t, bit: z3.SignExt(t.width - 1, bit),
    "xor": lambda _, a, b: a ^ b,
    "and": lambda _, a, b: a & b,
    "or": lambda _, a, b: a | b,
    "select": lambda _, condition, a, b: z3.If(condition == 1, a, b),
    "equal": lambda _, a, b: z3.If(a == b, z3.BitVecVal(1, 1), z3.BitVecVal(0, 1)),
    "add": lambda t, a, b, carry: a + b + _wider(carry, t.width),
    "carry": _carry,
    "multiply": lambda t, a, b: _wider(a, t.width) * _wider(b, t.width),
    "lookup": _lookup,
}


def always(bits: Iterable[Term], given: Term = TRUE) -> bool:
    """Whether each of these is 1 on every input for which the given one is."""
    wanted = [bit for bit in bits if bit is not TRUE]
    known: dict[Term, Any] = {}
    for term in cone([*wanted, given]):
        require(term.op in _MEANINGS, f"it has a {term.op}, which the solver does not take")
        known[term] = _MEANINGS[term.op](term, *(known[arg] for arg in term.args))

    def holds(bit: Term) -> bool:
        solver = z3.SolverFor("QF_BV")
        solver.add(known[given] == 1, known[bit] == 0)
        return is_impossible(solver)

    return all(map(holds, wanted))


def as_term(value: Value, modulus: Binary) -> Term:
    """An element, fully reduced. One factor of each product must be a condition."""
    args, width = [as_term(arg, modulus) for arg in value.args], modulus.degree
    match value.op, value.detail:
        case _, Numeral(Kind.PARITY, (bit,)) if bit.width == 1:
            return bit.widened(width)
        case _, Numeral(Kind.POLYNOMIAL, limbs, ()):
            whole = concat(*limbs)
            for top in reversed(range(width, whole.width)):
                whole = select(whole[top], whole ^ modulus << top - width, whole)
            return whole[:width]
        case "constant", number if 0 <= number < 2**width:
            return constant(number, width)
        case "+" | "-", _:
            return args[0] ^ args[1]
        case "*", _ if args[1][1:].has_value(0):
            return select(args[1][0], args[0], constant(0, width))
        case "is_zero", _:
            return equal(args[0], constant(0, width)).widened(width)
    raise RefusalError(f"the solver does not take a {value.op} in the field")
