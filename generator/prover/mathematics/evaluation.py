"""Runs a lifted program in any ring."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from operator import add, mul, sub
from typing import Any, NamedTuple, Protocol

from ..fields.claims import Claim
from ..fields.layouts import leaves
from ..fields.lifting import Carried, Final, Input, Lifting, Plain, Tabled
from ..fields.values import Complex, Numeral, Quadratic, Value, condition
from ..machine.unrolling import Passes, Unrolling, before
from ..refusal import RefusalError
from ..terms import Term, concat

_ARITHMETIC = {"+": add, "-": sub, "*": mul}


class Algebra(Protocol):
    def constant(self, number: int) -> Any: ...

    def apply(self, value: Value, *operands: Any) -> Any:
        """For an operation other than +, - and *."""

    def of_input(self, numeral: Numeral) -> Any:
        """For an input, or a condition on the inputs, that was given no value."""


class Part(NamedTuple):
    """A call within a kernel that is proved to be what its name says."""

    name: str
    result: Any
    operands: list[Any]


@dataclass(frozen=True)
class Program:
    lifting: Lifting
    unrolling: Unrolling
    summaries: dict[Numeral, Value] = field(default_factory=dict)
    """Shorter descriptions of some results, once they are proved."""
    parts: list[Part] = field(default_factory=list)


class Evaluation:
    def __init__(self, program: Program, algebra: Algebra, given: dict[Numeral, Any]) -> None:
        self._program, self._algebra, self._given = program, algebra, given
        self._known: dict[tuple[Numeral, Passes], Any] = {}
        self._values: dict[tuple[int, Passes], tuple[Value, Any]] = {}

    def __call__(self, value: Value, passes: Passes = ()) -> Any:
        """Values are remembered by identity, since a deep one is too slow to hash."""
        if (id(value), passes) not in self._values:
            self._values[id(value), passes] = value, self._of_value(value, passes)
        return self._values[id(value), passes][1]

    def _of_value(self, value: Value, passes: Passes) -> Any:
        if isinstance(value.detail, Numeral):
            return self._of_numeral(value.detail, passes)
        if value.op == "constant":
            return self._algebra.constant(value.detail)
        operands = [self(arg, passes) for arg in value.args]
        if value.op in _ARITHMETIC:
            return _ARITHMETIC[value.op](*operands)
        return self._algebra.apply(value, *operands)

    def _of_numeral(self, numeral: Numeral, passes: Passes) -> Any:
        if numeral in self._given:
            return self._given[numeral]
        if (numeral, passes) not in self._known:
            self._known[numeral, passes] = self._from_origin(numeral, passes)
        return self._known[numeral, passes]

    def _from_origin(self, numeral: Numeral, passes: Passes) -> Any:
        match self._program.summaries.get(numeral) or self._program.lifting.origin(numeral):
            case Claim(value=value) | (Value() as value):
                return self(value, passes)
            case Input(named):
                return self._of_input(named)
            case Plain(bit):
                return self._of_bit(self._program.unrolling(bit, passes))
            case Tabled(entry):
                limbs = [self._program.unrolling(limb, passes) for limb in entry.limbs]
                return self._of_numeral(entry.with_limbs(limbs), passes)
            case Final(loop, last):
                each = self._program.unrolling.through(loop, passes)
                return [self._of_numeral(last, inside) for inside in each][-1]
            case Carried(loop, initial, following) if loop in dict(passes):
                outer, index = before(passes, loop)
                if index == 0:
                    return self._of_numeral(initial, outer)
                return self._of_numeral(following, (*outer, (loop, index - 1)))
        raise RefusalError("a formula uses more than its operands")

    def _of_input(self, numeral: Numeral) -> Any:
        return self._given[numeral] if numeral in self._given else self._algebra.of_input(numeral)

    def _of_bit(self, bit: Term) -> Any:
        if bit.is_constant:
            return self._algebra.constant(bit.detail)
        if bit.op == "xor" and bit.args[1].is_constant:
            return self._algebra.constant(1) - self._of_bit(~bit)
        return self._of_input(condition(bit).detail)


Element = Value | Quadratic | Complex[Value]


def elements(thing: Any) -> Iterator[Element]:
    """Of an operand or a result, in order."""
    if isinstance(thing, list | tuple):
        for part in thing:
            yield from elements(part)
    elif isinstance(thing, Value | Quadratic | Complex):
        yield thing


def values_in(things: Any) -> list[Value]:
    """The parts of each element, in order."""
    return list(leaves(list(elements(things))))


def numerals(things: Any) -> list[Numeral]:
    return [value.detail for value in values_in(things)]


@dataclass(frozen=True)
class Invocation:
    """One lane of a kernel, or of a function within it."""

    program: Program
    result: Any
    operands: list[Any]


def with_condition(call: Invocation, bit: int) -> Invocation:
    """Its last operand is raw bits, of which only this one may count."""
    *rest, raw = call.operands
    if isinstance(raw, Quadratic):
        raw = raw.x0.detail.limbs
    word = concat(*raw) if isinstance(raw, tuple) else raw
    return replace(call, operands=[*rest, condition(word[bit])])


Statement = Callable[[Invocation], None]
"""It raises RefusalError unless the call does what it should."""
