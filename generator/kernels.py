"""Turns an annotated Python function into a function that C can call."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from functools import cache, partial, reduce
from random import Random
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from . import algebra
from .ir.origins import Origins
from .ir.packing import LANE
from .ir.program import GenerationError, NotInLanesError, Program
from .ir.records import BATCH, EACH, Array, Bits, Count, Length, Record, Results, Steps, repeat
from .ir.target import Target
from .ir.trace import Trace
from .ir.values import Gpr, Pointer
from .passes import run_passes
from .passes.verify import Arguments
from .promises import FullyReduced, Within

Formula = Callable[..., Record | None]

_ONE_FOR_EACH = Length(1, is_per_count=True)


class Passing(Enum):
    RECORD = auto()  # a pointer to one record, loaded or stored for the formula
    EACH = auto()  # a pointer to `count` records, which the formula sees one at a time
    ARRAY = auto()  # a pointer that the formula follows itself
    COUNT = auto()
    BITS = auto()


class Overlap(Enum):
    ANY = "r may overlap any operand"
    SAME_ITEMS = "r may be an operand whose items have the same size"
    NONE = "r overlaps no operand"


@dataclass(frozen=True)
class Parameter:
    name: str
    passing: Passing
    record: type[Record] = Record
    written: bool = False
    most: int = Count.most
    """Of a count."""
    length: Length = field(default=Length(1))
    within: Within | None = None
    reduced: FullyReduced | None = None
    is_implied: bool = False
    """Whether the formula does not take it: a result that it returns, or the count of a batch."""

    @property
    def is_pointer(self) -> bool:
        return self.passing not in (Passing.COUNT, Passing.BITS)

    def sample(self, count: int, rng: Random) -> bytearray | int:
        if not self.is_pointer:
            return count if self.passing is Passing.COUNT else rng.getrandbits(64)
        return bytearray().join(self.record.sample(rng) for _ in range(self.length.given(count)))


_ITEMS = Parameter("count", Passing.COUNT, most=Steps.most, is_implied=True)


@dataclass(frozen=True)
class Kernel:
    name: str
    summary: str
    """What it computes, in words that no program reads."""
    formula: Formula
    parameters: tuple[Parameter, ...]
    build: Callable[[Target], Program]
    """The verified program. It raises GenerationError, with the cause, if there can be none."""
    exported: bool = False
    """Whether libgharial.so offers the symbol, which then stays in every later release."""
    cited: tuple[Kernel, ...] = ()
    """The other kernels that its summary names."""
    fewest_lanes: int = 1
    """A target with fewer has no such kernel, and its C takes another way."""

    def is_for(self, target: Target) -> bool:
        return target.batch_lanes >= self.fewest_lanes

    @property
    def doc(self) -> str:
        """The summary, and then the sentences of its annotations."""
        terms = (t.sentence(p.name) for p in self.parameters for t in (p.within, p.reduced) if t)
        return f"{self.summary}\n\n{' '.join(terms)}".strip()

    @property
    def module(self) -> str:
        return self.formula.__module__

    @property
    def count(self) -> Parameter | None:
        return next((p for p in self.parameters if p.passing is Passing.COUNT), None)

    @property
    def overlap(self) -> Overlap:
        passings = {p.passing for p in self.parameters if p.is_pointer}
        if passings == {Passing.RECORD}:
            return Overlap.ANY
        return Overlap.SAME_ITEMS if passings == {Passing.EACH} else Overlap.NONE

    def traced(self, target: Target) -> Program:
        """The operations of the formula, before any pass."""
        return _trace(self.formula, self.parameters, target)

    @property
    def vartime(self) -> bool:
        return self.name.endswith("_vartime")


def kernel(formula: Formula) -> Kernel:
    """The annotations give the prototype, the loads and the stores.

    A returned record is stored through a first parameter, `r`, after every load.
    """
    return _kernel(formula.__name__, inspect.getdoc(formula) or "", formula, _parameters(formula))


def exported_kernel(formula: Formula) -> Kernel:
    return replace(kernel(formula), exported=True)


def kernel_citing(*others: Kernel) -> Callable[[Formula], Kernel]:
    """Its contract repeats theirs, since its reader may have no other file."""
    return lambda formula: replace(kernel(formula), cited=others)


def kernel_with_lanes(fewest: int) -> Callable[[Formula], Kernel]:
    return lambda formula: replace(kernel(formula), fewest_lanes=fewest)


def for_each(single: Kernel) -> Kernel:
    """The same formula as a batch, in which no two items share an operand."""
    pointers = (p for p in single.parameters if p.is_pointer)
    records = [replace(p, passing=Passing.EACH, length=_ONE_FOR_EACH) for p in pointers]
    summary = f"r[i] = {single.name} of item i of each operand."
    batch = _kernel(f"{single.name}_each", summary, single.formula, (*records, _ITEMS))
    return replace(batch, cited=(single,))


def _kernel(name: str, summary: str, formula: Formula, parameters: tuple[Parameter, ...]) -> Kernel:
    @cache
    def build(target: Target) -> Program:
        try:
            traced = _trace(formula, parameters, target)
            return run_passes(traced, target, partial(_samples, parameters))
        except GenerationError as error:
            raise GenerationError(f"{name} on {target.name}: {error}") from error

    return Kernel(name, summary, formula, parameters, build)


def _parameters(formula: Formula) -> tuple[Parameter, ...]:
    hints = get_type_hints(formula, include_extras=True)
    for name in (*inspect.signature(formula).parameters, "return"):
        if name not in hints:
            raise GenerationError(f"{formula.__name__} needs an annotation for {name}")
    returned = hints.pop("return")
    parameters = [_parameter(name, hint) for name, hint in hints.items()]
    if returned is not type(None):
        result = replace(_parameter("r", returned, written=True), is_implied=True)
        if all(element.is_stored_reduced for element in result.record.fields_within()):
            result = replace(result, reduced=FullyReduced())
        parameters.insert(0, result)
    if any(parameter.passing is Passing.EACH for parameter in parameters):
        parameters.append(_ITEMS)
    operands = [p.name for p in parameters if p.is_pointer and not p.written]
    for promise in (p.reduced for p in parameters if p.reduced):
        if promise.provided and promise.provided not in operands:
            raise GenerationError(f"{formula.__name__} has no operand {promise.provided}")
    return tuple(parameters)


def _parameter(name: str, hint: Any, written: bool = False) -> Parameter:
    if get_origin(hint) is Annotated:
        bare, *notes = get_args(hint)
        return reduce(_noted, notes, _parameter(name, bare, written))
    if hint is Bits:
        return Parameter(name, Passing.BITS)
    if hint in (Count, Steps):
        return Parameter(name, Passing.COUNT, most=hint.most)
    if get_origin(hint) in (Array, Results):
        element = _parameter(name, get_args(hint)[0], get_origin(hint) is Results)
        if element.passing is Passing.RECORD:
            return replace(element, passing=Passing.ARRAY)
    if isinstance(hint, type) and issubclass(hint, Record):
        return Parameter(name, Passing.RECORD, hint, written)
    raise GenerationError(f"{name} has the type {hint}, which a kernel cannot take")


def _noted(parameter: Parameter, note: object) -> Parameter:
    if note is EACH and parameter.passing is Passing.RECORD:
        return replace(parameter, passing=Passing.EACH, length=_ONE_FOR_EACH)
    if isinstance(note, Length) and parameter.passing is Passing.ARRAY:
        return replace(parameter, length=note)
    if isinstance(note, Within) and parameter.passing is Passing.BITS:
        return replace(parameter, within=note)
    if isinstance(note, FullyReduced) and parameter.written:
        return replace(parameter, reduced=note)
    raise GenerationError(f"the annotation {note!r} has no meaning for {parameter.name}")


def _samples(parameters: Sequence[Parameter]) -> Iterator[Arguments]:
    """A ragged batch, and then a whole one whose result overwrites an operand if it may."""
    rng, result = Random(0), parameters[0]
    yield [parameter.sample(BATCH - 1, rng) for parameter in parameters]
    arguments = [parameter.sample(BATCH, rng) for parameter in parameters]
    for parameter, argument in zip(parameters[1:], arguments[1:], strict=True):
        if (parameter.record, parameter.passing) == (result.record, result.passing):
            arguments[0] = arguments[0] if result.passing is Passing.ARRAY else argument
    yield arguments


def _trace(formula: Formula, parameters: Sequence[Parameter], target: Target) -> Program:
    """A batch is a loop, each of whose passes has an element in every lane, if it can."""
    if any(p.passing is Passing.EACH for p in parameters):
        lanes = min(p.record.lanes_on(target) for p in parameters if p.is_pointer)
        with suppress(NotInLanesError):
            return _trace_in_lanes(formula, parameters, target, lanes)
    return _trace_in_lanes(formula, parameters, target, 1)


def _require_kind(value: Any, kind: type[Record], name: str) -> None:
    """A residue has another type in lanes."""
    is_residue = kind.is_chosen_by_a_flag and getattr(value, "field_name", "") == kind.field_name
    if not (isinstance(value, kind) or is_residue):
        raise GenerationError(f"{name} must be a {kind.__name__}, but is a {type(value).__name__}")
    if kind.has_only_records():
        for part, its_kind, each in zip(
            value.elements(), kind.field_types(), fields(kind), strict=True
        ):
            _require_kind(part, its_kind, f"{name}.{each.name}")


def _trace_in_lanes(
    formula: Formula, parameters: Sequence[Parameter], target: Target, lanes: int
) -> Program:
    origins = Origins(_trace_in_lanes.__code__, partial(algebra.describe, formula.__code__))
    trace = Trace(target, origins)
    arguments = {p: Gpr(trace, trace.argument()) for p in parameters}
    arrays = {p: Array(p.record, argument) for p, argument in arguments.items() if p.is_pointer}
    batched = [p for p in arrays if p.passing is Passing.EACH]
    inputs = [p for p in parameters if not p.is_implied]

    def shared_value(p: Parameter) -> object:
        if not p.is_pointer:
            return (Bits if p.passing is Passing.BITS else Count)(trace, arguments[p].reg)
        if p.passing is not Passing.RECORD:
            return arrays[p]
        return arrays[p][0].map(lambda v: v.widen(LANE * lanes)) if lanes > 1 else arrays[p][0]

    with origins.saying("copy each shared operand to every lane" if lanes > 1 else ""):
        shared = {p: shared_value(p) for p in inputs if p not in batched}

    def call(places: dict[Parameter, Pointer]) -> None:
        with origins.saying("load an item into each lane" if lanes > 1 else ""):
            values = [shared[p] if p in shared else p.record.load(places[p]) for p in inputs]
        result = formula(*values)
        if parameters[0].is_implied:
            _require_kind(result, parameters[0].record, "the result")
            assert result is not None
            with origins.saying("store r"):
                result.in_registers().store(
                    places.get(parameters[0]) or arrays[parameters[0]].pointer()
                )

    def one_pass(state: tuple[Any, ...]) -> tuple[Any, ...]:
        cursors, left = state[: len(batched)], state[-1]
        call({p: cursor.in_lanes(lanes, left) for p, cursor in zip(batched, cursors, strict=True)})
        with origins.saying("move to the next items"):
            return *(cursor + lanes for cursor in cursors), *([left + -lanes] if lanes > 1 else [])

    if batched:
        count = arguments[parameters[-1]]
        start: tuple[Any, ...] = (*(arrays[p] for p in batched), *([count] if lanes > 1 else []))
        repeat(count.groups_of(lanes), start, one_pass)
    else:
        call({})
    return trace.program()
