"""Shows how a kernel joins proved parts, by giving each part's result a name and no meaning."""

from collections.abc import Hashable, Iterable
from typing import Any

from ..fields.bits import ONE, Expansion
from ..fields.layouts import leaves
from ..fields.polynomial import Polynomial
from ..fields.values import Kind, Numeral, Value
from ..refusal import require
from .evaluation import Evaluation, Invocation, values_in


class _Symbols:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._expansion = Expansion()

    def _named(self, name: Hashable) -> Polynomial:
        return Polynomial.unknown(self._numbers.setdefault(name, len(self._numbers)))

    def constant(self, number: int) -> Polynomial:
        return Polynomial() + number

    def apply(self, value: Value, *operands: Polynomial) -> Polynomial:
        return self._named((value.op, value.detail, operands))

    def of_input(self, numeral: Numeral) -> Polynomial:
        if numeral.kind is not Kind.PARITY:
            return self._named(numeral)
        bit = self._expansion.of_numeral(numeral)[0]
        rest = self._named(bit - ONE) if bit - ONE else Polynomial()
        return rest * -1 + 1 if bit >= ONE else rest


def applied(name: str, operands: Any, results: int) -> list[Value]:
    """The parts of the result of a named function."""
    parts = tuple(values_in(operands))
    return [Value(name, parts, index) for index in range(results)]


def require_same(call: Invocation, wanted: Iterable[Any], what: str) -> None:
    evaluate = Evaluation(call.program, _Symbols(), {})
    pairs = zip(leaves(call.result), leaves(list(wanted)), strict=True)
    require(all(evaluate(a) == evaluate(b) for a, b in pairs), f"its result is not {what}")
