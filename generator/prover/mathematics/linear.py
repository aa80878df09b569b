"""Statements that are linear over GF(2), and so are settled bit by bit: those on half-traces."""

from itertools import count

from ..fields.bits import Expansion
from ..fields.layouts import polynomial
from ..fields.values import Numeral, Quadratic, Value, lifted
from ..refusal import RefusalError, require
from ..terms import variable
from .evaluation import Evaluation, Invocation, values_in

_U = Quadratic(lifted(0), lifted(1))


class _Expressions:
    def constant(self, number: int) -> Value:
        return lifted(number)

    def apply(self, value: Value, *operands: Value) -> Value:
        return Value(value.op, operands, value.detail)

    def of_input(self, _: Numeral) -> Value:
        raise RefusalError("a formula uses more than its operands")


def _on_any_operands(call: Invocation) -> tuple[list[Quadratic], list[Quadratic]]:
    """The results and the operands."""
    words = (variable(("word", number)) for number in count())
    parts = values_in(call.operands)
    given = {part.detail: polynomial([next(words), next(words)]) for part in parts}
    evaluate = Evaluation(call.program, _Expressions(), given)

    def evaluated(things: object) -> list[Quadratic]:
        values = map(evaluate, values_in(things))
        return [Quadratic(x0, x1) for x0, x1 in zip(values, values, strict=True)]

    return evaluated(call.result), evaluated(call.operands)


def _require_zero(*parts: Value) -> None:
    bits = Expansion().of_value
    require(not any(any(bits(part)) for part in parts), "its result does not solve its equation")


def _require_half_trace(s: Quadratic, c: Quadratic) -> None:
    _require_zero(*(s.square() + s + c + _U * c.trace()).parts(), s.x0.trace())


def half_trace(call: Invocation) -> None:
    (s,), (c,) = _on_any_operands(call)
    _require_half_trace(s, c)


def lift(call: Invocation) -> None:
    """lambda = QS(g(x)) + x, where g(x) = x + u + twin^2."""
    (same_x, lam, same_twin), (x, twin) = _on_any_operands(call)
    _require_zero(*(same_x + x).parts(), *(same_twin + twin).parts())
    _require_half_trace(lam + x, x + _U + twin.square())
