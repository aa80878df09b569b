"""Decorators by which a function tells the trace what it is: for the comments, and for a proof."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import fields, is_dataclass
from functools import wraps
from typing import Any, TypeVar, cast

from .program import GenerationError, Mark
from .trace import Trace

Function = TypeVar("Function", bound=Callable[..., Any])


def _traces(thing: Any) -> Iterator[Trace]:
    if isinstance(thing, Trace):
        yield thing
    elif isinstance(thing, list | tuple | dict):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from _traces(part)
    elif is_dataclass(type(thing)):
        yield from _traces([getattr(thing, field.name) for field in fields(thing)])


def trace_of(thing: object) -> Trace:
    """The one that a value, or anything that holds values, is recorded in."""
    return next(_traces(thing))


def is_traced(thing: object) -> bool:
    return any(_traces(thing))


def require_one_field(*values: object) -> None:
    if len(names := {getattr(value, "field_name", "") for value in values} - {""}) > 1:
        raise GenerationError(f"this mixes two fields: {' and '.join(sorted(names))}")


def saying(value: object, text: str) -> AbstractContextManager[None]:
    """The comment for a block that works on this value, and is not written as algebra."""
    return trace_of(value).origins.saying(text)


def says(text: str) -> Callable[[Function], Function]:
    """The same for a whole function."""

    def decorate(function: Function) -> Function:
        @wraps(function)
        def call(*arguments: Any) -> Any:
            with saying(arguments, text):
                return function(*arguments)

        return cast(Function, call)

    return decorate


def operation(text: str) -> Callable[[Function], Function]:
    """A field operation, which the prover holds to a contract. Those that it calls are part of it.

    The text is its comment, unless the algebra of its caller says more.
    """

    def decorate(function: Function) -> Function:
        @wraps(function)
        def call(*arguments: Any) -> Any:
            require_one_field(*arguments)
            trace = trace_of(arguments)
            with trace.origins.saying(text, is_operation=True):
                result = function(*arguments)
            if not trace.origins.is_in_operation:
                trace.mark(Mark(function, arguments, result, _caller(), is_operation=True))
            return result

        return cast(Function, call)

    return decorate


def landmark(function: Function) -> Function:
    """A larger function, such as a group law, that a proof takes as one of its steps."""

    @wraps(function)
    def call(*arguments: Any) -> Any:
        result = function(*arguments)
        trace_of(arguments).mark(Mark(function, arguments, result, _caller(), is_operation=False))
        return result

    return cast(Function, call)


def _caller() -> str:
    frame = inspect.currentframe()
    while frame and frame.f_globals is globals():
        frame = frame.f_back
    assert frame
    return f"{frame.f_globals['__name__'].replace('.', '/')}.py:{frame.f_lineno}"
