"""The statement of a user's kernel: that the object computes its formula, over the field.

The formula runs again, on symbols that know no instruction and no layout. Its expression and the
object's must then be the same, but for the order of sums and factors, and for folded constants.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from ...fields.binary.any_field import BinaryElement
from ...ir.records import Record
from ...kernels import Kernel, Parameter
from ..fields.binary import Binary
from ..fields.bits import ONE, Expansion
from ..fields.layouts import leaves
from ..fields.values import Complex, Kind, Numeral, Quadratic, Value, choice, condition, lifted
from ..refusal import RefusalError, require
from ..terms import Term
from .evaluation import Evaluation, Invocation, Statement


class _Condition:
    def __init__(self, value: Value) -> None:
        self.value = value

    def __invert__(self) -> _Condition:
        return _Condition(self.value + 1)

    def __and__(self, other: _Condition) -> _Condition:
        return _Condition(self.value * other.value)

    def __xor__(self, other: _Condition) -> _Condition:
        return _Condition(self.value + other.value)

    def __or__(self, other: _Condition) -> _Condition:
        return self ^ other ^ (self & other)


class _Word:
    def __init__(self, term: Term) -> None:
        self.term = term

    def bit(self, index: int) -> _Condition:
        return _Condition(condition(self.term[index]))

    def __xor__(self, other: _Word) -> _Word:
        return _Word(self.term ^ other.term)

    def __lshift__(self, count: int) -> _Word:
        return _Word(self.term << count)

    def __rshift__(self, count: int) -> _Word:
        return _Word(self.term >> count)


class _Element:
    """Its value is a Value, or a pair of them in an extension."""

    def __init__(self, kind: type[Record], value: Any) -> None:
        self.kind, self.value, self.field_name = kind, value, kind.field_name

    def _like(self, value: Any) -> _Element:
        return _Element(self.kind, value)

    def _of(self, other: Any) -> Any:
        """An integer may be too long for the field, and an Element of the model has two parts."""
        if isinstance(other, _Element):
            return other.value
        if isinstance(self.value, Quadratic):
            parts = (other, 0) if isinstance(other, int) else (other.x0, other.x1)
            return Quadratic(*map(lifted, parts))
        return (
            Complex(lifted(other), lifted(0)) if isinstance(self.value, Complex) else lifted(other)
        )

    def constant(self, value: int) -> _Element:
        return self._like(self._of(value))

    def __add__(self, other: _Element | int) -> _Element:
        return self._like(self.value + self._of(other))

    def __sub__(self, other: _Element | int) -> _Element:
        return self._like(self.value - self._of(other))

    def __mul__(self, other: _Element | int) -> _Element:
        return self._like(self.value * self._of(other))

    __radd__, __rsub__, __rmul__ = __add__, __add__, __mul__  # Only binary fields have these.

    def __neg__(self) -> _Element:
        return self.constant(0) - self

    def __truediv__(self, other: _Element | int) -> _Element:
        return self * self._like(self._of(other)).invert()

    def __rtruediv__(self, other: int) -> _Element:
        return self.invert() * other

    def reduced(self) -> _Element:
        return self

    def square(self) -> _Element:
        return self._like(self.value.square()) if isinstance(self.value, Quadratic) else self * self

    def invert(self) -> _Element:
        if not isinstance(self.value, Quadratic):
            return self._like(Value("inverse", (self.value,)))
        conjugate = self.value.conjugate()
        return self._like(conjugate * Value("inverse", ((self.value * conjugate).x0,)))

    def sqrt(self) -> _Element:
        assert issubclass(self.kind, BinaryElement)
        return self._like(self.value.frobenius(self.kind.model.degree - 1))

    def trace_bit(self) -> _Element:
        return self._like(self.value.trace())

    def half_trace(self) -> _Element:
        return self._like(self.value.half_trace())

    def is_zero(self) -> _Condition:
        first, *second = (part.is_zero() for part in leaves(self.value))
        return _Condition(first * second[0] if second else first)

    def unless(self, chosen: _Condition, other: _Element | int) -> _Element:
        return self._like(choice(chosen.value, self._of(other), self.value))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise RefusalError(f"its formula uses {name}, which is not in the documented interface")


def _symbols(kind: type[Record], meaning: Any) -> Any:
    """The meaning of a record of one part is that of the part."""
    if not kind.has_only_records():
        return _Element(kind, meaning)
    kinds = kind.field_types()
    return kind(*map(_symbols, kinds, meaning if len(kinds) > 1 else [meaning]))


def _argument(parameter: Parameter, meaning: Any) -> Any:
    if parameter.is_pointer:
        return _symbols(parameter.record, meaning)
    return _Word(meaning) if isinstance(meaning, Term) else meaning


def _values(result: Any) -> list[Any]:
    return [result.value] if isinstance(result, _Element) else [*map(_values, result.elements())]


@dataclass(frozen=True)
class _Form:
    """A constant, plus a whole multiple of each of some numbered expressions."""

    forms: _Forms
    constant: int
    multiples: frozenset[tuple[int, int]] = frozenset()

    def __add__(self, other: _Form) -> _Form:
        return self.forms.combined(self, other, 1)

    def __sub__(self, other: _Form) -> _Form:
        return self.forms.combined(self, other, -1)

    def __mul__(self, other: _Form) -> _Form:
        return self.forms.product(self, other)


class _Forms:
    """Two equal forms are the same function. Products are not multiplied out, so none grows."""

    def __init__(self, modulus: int) -> None:
        self._modulus, self._characteristic = modulus, 2 if isinstance(modulus, Binary) else modulus
        self._numbers: dict[Hashable, int] = {}
        self._expansion = Expansion()

    def _named(self, name: Hashable) -> _Form:
        return _Form(self, 0, frozenset({(self._numbers.setdefault(name, len(self._numbers)), 1)}))

    def constant(self, number: int) -> _Form:
        modulus = self._modulus
        return _Form(
            self, modulus.remainder(number) if isinstance(modulus, Binary) else number % modulus
        )

    def combined(self, a: _Form, b: _Form, sign: int) -> _Form:
        counts = dict(a.multiples)
        for number, times in b.multiples:
            counts[number] = (counts.get(number, 0) + sign * times) % self._characteristic
        total = (
            a.constant ^ b.constant if self._characteristic == 2 else a.constant + sign * b.constant
        )
        kept = frozenset(pair for pair in counts.items() if pair[1])
        return _Form(self, self.constant(total).constant, kept)

    def product(self, a: _Form, b: _Form) -> _Form:
        for x, y in ((a, b), (b, a)):
            if not x.multiples and x.constant < 2:
                return y if x.constant else x
        if a.multiples or b.multiples:
            return self._named(frozenset((a, b)))
        if isinstance(self._modulus, Binary):
            return self.constant(self._modulus.product(a.constant, b.constant))
        return self.constant(a.constant * b.constant)

    def apply(self, value: Value, *operands: _Form) -> _Form:
        modulus = self._modulus
        if value.op == "inverse" and isinstance(modulus, Binary) and not operands[0].multiples:
            return self.constant(modulus.inverse(operands[0].constant))
        return self._named((value.op, value.detail, operands))

    def of_input(self, numeral: Numeral) -> _Form:
        if numeral.kind is not Kind.PARITY:
            return self._named(numeral)
        bit = self._expansion.of_numeral(numeral)[0]
        rest = self._named(bit - ONE) if bit - ONE else self.constant(0)
        return self.constant(1) - rest if bit >= ONE else rest


def _all_same(call: Invocation, wanted: Iterable[Value]) -> bool:
    evaluate = Evaluation(call.program, _Forms(call.program.lifting.modulus), {})
    return all(evaluate(a) == evaluate(b) for a, b in zip(leaves(call.result), wanted, strict=True))


def computes_its_formula(kernel: Kernel) -> Statement:
    def statement(call: Invocation) -> None:
        taken = (parameter for parameter in kernel.parameters if not parameter.is_implied)
        result = kernel.formula(*map(_argument, taken, call.operands))
        require(_all_same(call, leaves(_values(result))), "its result is not that of its formula")

    return statement
