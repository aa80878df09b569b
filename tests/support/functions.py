"""The public functions under the short names of the report, and how to call one."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import cast

from auditor.dynamic.calls import Argument, Call, Output, Secret
from generator import interface
from generator.interface import Function, Role

FUNCTIONS = {name.removeprefix("gls254_"): f for name, f in interface.FUNCTIONS.items()}

BATCH_ITEMS = 11
"""One pass of the widest target, and a ragged one."""
BATCHES = {name.removeprefix("gls254_"): batch for name, batch in interface.BATCHES.items()}
AUDITED = FUNCTIONS | {name: batch.of_size(BATCH_ITEMS) for name, batch in BATCHES.items()}


def variants(function: Function) -> Iterator[set[str]]:
    """Each choice of the arguments that are NULL."""
    optional = [p.name for p in function.parameters if p.may_be_null]
    return (set(c) for count in range(len(optional) + 1) for c in combinations(optional, count))


def call_of(function: Function, inputs: Iterable[Argument]) -> Call:
    supply = iter(inputs)
    arguments: list[Argument] = []
    for parameter in function.parameters:
        if parameter.role is Role.COUNT:
            arguments.append(parameter.size)
            continue
        value = next(supply) if parameter.is_input else b""
        content = value.value if isinstance(value, Secret) else value
        written = parameter.is_output and isinstance(content, bytes)
        arguments.append(Output(parameter.size, cast(bytes, content)) if written else value)
    return Call(function.symbol, arguments)


def without(function: Function, call: Call, missing: set[str]) -> Call:
    """With NULL for those arguments."""
    pairs = zip(function.parameters, call.arguments, strict=True)
    return Call(call.symbol, [0 if p.name in missing else value for p, value in pairs])
