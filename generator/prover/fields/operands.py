"""The inputs and the results of a kernel, item by item."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ...kernels import Kernel, Overlap, Parameter, Passing
from ..machine.footprint import Lanes
from ..machine.lockstep import Computation
from ..machine.state import Argument, Place
from ..machine.unrolling import Unrolling
from ..machine.vectors import Vector
from ..refusal import require
from ..terms import Term, base_and_offset, variable
from .layouts import meanings


def entry_words(parameter: Parameter) -> Vector:
    """Of one item, if their number depends on a count."""
    records = 1 if parameter.length.is_per_count else parameter.length.records
    places = range(0, records * parameter.record.size(), 8)
    return tuple(variable(Place(parameter.name, at)) for at in places)


def shown(parameter: Parameter, words: Vector) -> Any:
    records = meanings(parameter.record, words)
    return records if len(records) > 1 else records[0]


@dataclass(frozen=True)
class Result:
    words: Vector
    lane: int | None
    """In a batch, the lane whose inputs it may use."""


class Operands:
    def __init__(self, kernel: Kernel, computation: Computation, lanes: Lanes, data: bytes) -> None:
        self.kernel, self.computation, self._lanes, self.data = kernel, computation, lanes, data
        self._parameters = {p.name: p for p in kernel.parameters}
        self._sizes = {p.name: p.record.size() for p in kernel.parameters if p.is_pointer}

    def inputs(self) -> dict[str, Any]:
        """In variables named for their places. An integer is its register."""
        return {
            p.name: shown(p, entry_words(p)) if p.is_pointer else variable(Argument(p.name))
            for p in self.kernel.parameters[1:]
        }

    def named(self, term: Term, lane: int | None) -> Term | None:
        """The variable of `inputs` that a term reads, if it is one of that lane."""
        if term.op == "variable":
            return term if isinstance(term.detail, Place | Argument) else None
        base, offset = base_and_offset(term.args[0]) if term.op == "load" else (None, 0)
        if base not in self._lanes:
            return None
        name, own_lane = self._lanes[base]
        if self._parameters[name].passing is Passing.EACH:
            is_own = own_lane == lane and 0 <= offset < self._sizes[name]
            require(is_own, f"a result depends on another item of {name}")
        return variable(Place(name, offset % self._sizes[name]))

    def is_from_table(self, term: Term) -> bool:
        """Whether it is read through a pointer that moves, and is no item of a batch."""
        return term.op == "load" and base_and_offset(term.args[0])[0] not in self._lanes

    def unrolling(self, named: Callable[[Term], Term | None]) -> Unrolling:
        fixed = (p for p in self.kernel.parameters if p.is_pointer and not p.length.is_per_count)
        tables = [p.name for p in fixed if not p.written and self.kernel.overlap is Overlap.NONE]
        return Unrolling(self.computation.loops(), self.data, named, tables)

    def results(self) -> Iterator[Result]:
        result = self.kernel.parameters[0]
        if not result.length.is_per_count:
            yield Result(tuple(self.computation.memory.values()), None)
            return
        size = self._sizes[result.name]
        for run in self.computation.runs():
            items: dict[tuple[Term, int], dict[int, Term]] = defaultdict(dict)
            for access in run:
                for i, word in enumerate(access.stored or ()):
                    item, at = divmod(access.offset + 8 * i, size)
                    items[access.base, item][at] = word
            for (base, item), words in items.items():
                is_placed = item == 0 or result.passing is not Passing.EACH
                require(8 * len(words) == size and is_placed, "it stores a part of an item")
                yield Result(tuple(words[at] for at in sorted(words)), self._lanes[base][1])
