"""Choosing between two values without a branch, in any field."""

from dataclasses import fields, replace
from typing import Any, TypeVar

from .arith.bits import bit_mask
from .arith.natural import Carry
from .ir.marks import require_one_field, saying
from .ir.program import GenerationError
from .ir.records import Bit, Record
from .ir.values import Vec

Condition = Vec | Bit
"""What `is_zero` of a binary field gives, or `bit` of Bits."""
T = TypeVar("T")


def select(condition: Condition, if_true: T, otherwise: T) -> T:
    """Of two elements, records or tuples of one kind."""
    if isinstance(condition, int):
        raise GenerationError("a condition comes from is_zero() or bit(), and not from Python")
    chosen: T = _selected(condition, if_true, otherwise)
    return chosen


def _selected(condition: Any, a: Any, b: Any) -> Any:
    require_one_field(a, b)
    if type(a) is not type(b) or (not isinstance(a, tuple) and not hasattr(a, "field_name")):
        raise GenerationError(f"select takes no {type(a).__name__} with a {type(b).__name__}")
    if isinstance(a, tuple):
        return tuple(_selected(condition, *pair) for pair in zip(a, b, strict=True))
    if not a.field_name:
        names = (field.name for field in fields(a))
        return replace(a, **{n: _selected(condition, getattr(a, n), getattr(b, n)) for n in names})
    return b.unless(_as_taken_by(b, condition) if isinstance(b, Record) else condition, a)


def _as_taken_by(element: Record, condition: Condition) -> Vec | Carry:
    """A flag lasts for only one selection, so each gets its own."""
    if not isinstance(condition, Bit):
        if element.is_chosen_by_a_flag:
            raise GenerationError(f"in {element.field_name}, a condition comes from bit()")
        return condition
    with saying(condition, f"bit {condition.index} as a condition"):
        if element.is_chosen_by_a_flag:
            return Carry.of_bit(condition.word, condition.index)
        mask = bit_mask(condition.word.to_vector(), condition.index)
    return mask.widen(element.vector_bytes)
