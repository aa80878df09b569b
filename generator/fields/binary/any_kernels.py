"""The kernels that `gharial-gen --field` offers."""

from collections.abc import Callable
from types import FunctionType
from typing import Any

from ...kernels import Kernel, for_each, kernel
from .any_field import BinaryElement


def add(a: Any, b: Any) -> Any:
    """r = a + b."""
    return a + b


def mul(a: Any, b: Any) -> Any:
    """r = a*b."""
    return a * b


def sqr(a: Any) -> Any:
    """r = a^2."""
    return a.square()


def sqrt(a: Any) -> Any:
    """r = the one element whose square is a."""
    return a.sqrt()


def inv(a: Any) -> Any:
    """r = 1/a, or 0 if a is 0."""
    return a.invert()


def trace(a: Any) -> Any:
    """r = a + a^2 + a^4 + ... + a^(2^(n - 1)) for the degree n, which is the element 0 or 1."""
    return a.trace_bit()


def half_trace(a: Any) -> Any:
    """r = a + a^4 + a^16 + ... + a^(2^(n - 1)) for the degree n, so that r^2 + r = a + trace(a)."""
    return a.half_trace()


def _typed(formula: Callable[..., Any], field: type[BinaryElement]) -> Kernel:
    typed = FunctionType(
        formula.__code__, formula.__globals__, f"{field.c_name}_{formula.__name__}"
    )
    typed.__annotations__ = dict.fromkeys(formula.__annotations__, field)
    return kernel(typed)


def kernels_of(field: type[BinaryElement]) -> dict[str, Kernel]:
    """By their names without the field's."""
    formulas: list[Callable[..., Any]] = [add, mul, sqr, sqrt, inv, trace]
    if field.model.degree % 2:
        formulas.append(half_trace)
    singles = [_typed(formula, field) for formula in formulas]
    return {k.name.removeprefix(f"{field.c_name}_"): k for k in (*singles, *map(for_each, singles))}
