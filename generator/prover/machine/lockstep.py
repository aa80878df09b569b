"""Runs the object and the trace side by side, and proves their loops equal by induction.

Cells that hold the same term before a pass are guessed to be equal in every pass, and share a
variable. Where a pass refutes the guess, the class is split and the pass is run again (van Eijk,
1998). What survives is true before the first pass and kept by each, so it is true after the last.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from ...ir import program as ir
from ..refusal import RefusalError, require
from ..terms import Term, variable
from .code import Code, Repetition
from .difference import blame
from .state import Access, Log, Loop, Machine, Place, Processor
from .trace import TraceMachine

_Cell = tuple[Machine, Hashable]


@dataclass(frozen=True)
class Computation:
    """What the object and the trace both do."""

    memory: dict[Place, Term]
    """The words of the parameters of fixed size that they change."""
    log: Log
    """The object's."""
    observations: list[object]
    """The trace's."""

    def loops(self) -> Iterator[Loop]:
        return loops_in(self.log)

    def runs(self) -> Iterator[list[Access]]:
        return runs_in(self.log)


def runs_in(log: Log) -> Iterator[list[Access]]:
    for entry in log:
        yield from runs_in(entry.log) if isinstance(entry, Loop) else [entry]


def loops_in(log: Log) -> Iterator[Loop]:
    for entry in log:
        if isinstance(entry, Loop):
            yield entry
            yield from loops_in(entry.log)


def _runs_and_loops(nodes: Sequence[Any]) -> tuple[list[list[Any]], list[Any]]:
    runs: list[list[Any]] = [[]]
    loops = []
    for node in nodes:
        if isinstance(node, ir.Loop | Repetition):
            loops.append(node)
            runs.append([])
        else:
            runs[-1].append(node)
    return runs, loops


class Lockstep:
    def __init__(self, trace: TraceMachine, processor: Processor) -> None:
        self._trace, self._processor = trace, processor
        self._machines: tuple[Machine, Machine] = trace, processor
        self._numbers = count()
        self._differences: list[tuple[Term, Term, object]] = []

    def call(self, program: ir.Program, code: Code) -> Computation:
        log = self._block(program.nodes, code, 0)
        self._processor.check_return()
        self._compare_places(log)
        places = {c for m in self._machines for c in m.cells if isinstance(c, Place)}
        for place in sorted(places):
            self._compare(self._processor[place], self._trace[place], self._processor.where)
        for found, wanted, where in self._differences:
            culprit = blame(found, wanted, self._processor.makers, list(loops_in(log))) or where
            raise RefusalError(f"it departs from the trace at or before {culprit}")
        memory = {place: self._processor[place] for place in sorted(places)}
        return Computation(memory, log, self._trace.observations)

    def _compare_places(self, log: Log) -> None:
        for store in (access for run in runs_in(log) for access in run if access.stored):
            expected = self._trace.places(store.base, store.offset, store.size)
            is_stray = any(place not in self._trace.cells for place in expected)
            require(not is_stray, f"the store at {store.where} is not the trace's")

    def _compare(self, found: Term, wanted: Term, where: object) -> None:
        if found is not wanted:
            self._differences.append((found, wanted, where))

    def _block(self, nodes: Sequence[ir.Node], code: Code, depth: int) -> Log:
        (traced_runs, traced_loops), (runs, loops) = map(_runs_and_loops, (nodes, code))
        require(
            len(loops) == len(traced_loops),
            f"its loops up to {code[-1]} are not those of the trace",
        )
        log: Log = []
        for index, both in enumerate(zip(traced_runs, runs, strict=True)):
            moment = next(self._numbers)
            self._processor.flags = {}
            for machine, run in zip(self._machines, both, strict=True):
                machine.accesses, machine.moment = [], moment
                machine.run(run)
            self._compare_stores()
            log.append(self._processor.accesses)
            if index < len(loops):
                log.append(self._loop(traced_loops[index], loops[index], depth + 1))
        return log

    def _compare_stores(self) -> None:
        """Their order matters only where they meet, and the footprint shows that to be at the
        same offset from two bases."""
        wanted, found = (sorted(m.moving_stores(), key=lambda s: s.offset) for m in self._machines)
        for ours, theirs in zip(found, wanted, strict=False):
            assert ours.stored
            assert theirs.stored
            require(ours[1:3] == theirs[1:3], f"the store at {ours.where} is not the trace's")
            for a, b in zip((ours.base, *ours.stored), (theirs.base, *theirs.stored), strict=True):
                self._compare(a, b, ours.where)
        require(len(found) == len(wanted), f"the stores up to {self._processor.where} differ")

    def _loop(self, traced: ir.Loop, repetition: Repetition, depth: int) -> Loop:
        trace, processor = self._trace, self._processor
        counter = ("counter", depth)
        (trace.cells[counter],) = trace.read(traced.counter.initial)
        trace.fill_cells(traced, "initial")
        before = {machine: dict(machine.cells) for machine in self._machines}
        observed, differences = len(trace.observations), len(self._differences)

        def initial(cell: _Cell) -> Term:
            return before[cell[0]].get(cell[1]) or cell[0].on_entry(cell[1])

        current: dict[_Cell, Term] = {}  # a cell that is not here is guessed never to change
        while True:
            self._set_cells(before, current)
            del trace.observations[observed:], self._differences[differences:]
            trace.fill_registers(traced, "current")
            log = self._block(traced.body, repetition.body, depth)
            trace.fill_cells(traced, "following")
            trace.cells[counter] -= 1
            after = {(m, cell): value for m in self._machines for cell, value in m.cells.items()}
            classes = {
                cell: (current.get(cell) or initial(cell), value)
                for cell, value in after.items()
                if cell in current or value is not initial(cell)
            }
            if classes.keys() == current.keys() and _size(classes) == _size(current):
                break
            current = self._variables(classes)

        assert processor.tested
        self._compare(processor.tested, trace[counter], processor.where)
        final = self._variables({cell: after[cell] for cell in current})
        self._set_cells(before, final)
        trace.fill_registers(traced, "final")
        return Loop(
            initial((trace, counter)),
            depth,
            {term: initial(cell) for cell, term in current.items()},
            {term: after[cell] for cell, term in current.items()},
            {term: after[cell] for cell, term in final.items()},
            log,
        )

    def _variables(self, keys: dict[_Cell, Any]) -> dict[_Cell, Term]:
        """A new one for each distinct key."""
        names = {key: variable(next(self._numbers)) for key in dict.fromkeys(keys.values())}
        return {cell: names[key] for cell, key in keys.items()}

    def _set_cells(self, before: dict[Any, dict[Hashable, Term]], new: dict[_Cell, Term]) -> None:
        for machine in self._machines:
            machine.cells = dict(before[machine])
        for (machine, cell), value in new.items():
            machine.cells[cell] = value


def _size(partition: dict[_Cell, Any]) -> int:
    return len(set(partition.values()))
