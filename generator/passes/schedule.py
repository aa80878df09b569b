"""Reorders vector instructions, so that a core finds independent work nearby.

One field multiplication fills a core's whole scheduler, so the hardware cannot overlap it with
the next. This pass acts as a core with a longer view: of the next few instructions as written,
it takes the one that could start first. It only ever moves an instruction past others that it
does not depend on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..ir.program import File, Instruction, Mem, Node, Program, Reg, Unit
from ..ir.target import Target

_SPARE_REGISTERS = 2


def schedule(program: Program, target: Target) -> Program:
    """Each straight run on its own. Nothing moves into, out of or across a loop."""

    def block(nodes: Sequence[Node], needed: Sequence[Reg]) -> Iterator[Node]:
        done = 0
        for _, group in groupby(nodes, key=type):
            run = list(group)
            done += len(run)
            later = {reg.number for node in nodes[done:] for reg in node.reads}
            later.update(reg.number for reg in needed)
            straight = [node for node in run if isinstance(node, Instruction)]
            yield from _Run(straight, later, target).order() if _may_move(straight) else run

    return program.rewritten(block)


def _may_move(code: list[Instruction]) -> bool:
    """A flag ties its reader to its writer, and the core itself reorders integer code well."""
    has_vectors = any(instruction.size > 8 for instruction in code)
    return has_vectors and not any(instruction.extra for instruction in code)


def dependencies(code: Sequence[Instruction]) -> list[set[int]]:
    """For each instruction, the positions of those that must come before it."""
    writer: dict[int, int] = {}
    accesses: list[int] = []
    last_store: set[int] = set()
    after = []
    for position, instruction in enumerate(code):
        needs = {writer[reg.number] for reg in instruction.reads if reg.number in writer}
        if isinstance(instruction.result, Mem):
            needs |= {*accesses, *last_store}
            accesses, last_store = [], {position}
        elif instruction.reads_writable_memory:
            needs |= last_store
            accesses.append(position)
        writer.update((reg.number, position) for reg in instruction.writes)
        after.append(needs)
    return after


class _Run:
    """A straight run of instructions, named by their positions as written."""

    def __init__(self, code: list[Instruction], outlive: set[int], target: Target) -> None:
        self.code, self.outlive, self.timing = code, outlive, target.timing
        self.reads = [{reg.number for reg in i.reads} for i in code]
        self.file = {reg.number: reg.file for i in code for reg in (*i.reads, *i.writes)}
        scratch = target.architecture.scratch_registers(target, File.GENERAL)
        counts = {File.GENERAL: len(scratch), File.VECTOR: target.vector_registers}
        self.room = {file: count - _SPARE_REGISTERS for file, count in counts.items()}
        self.is_load = [_is_plain_load(i) and not self.timing.is_in_order for i in code]
        self.after = dependencies(code)
        self.blockers: list[set[int]] = []
        for earlier in self.after:  # what must be issued first, looking through loads
            self.blockers.append(
                {b for p in earlier for b in (self.blockers[p] if self.is_load[p] else (p,))}
            )
        self.readers: dict[int, set[int]] = {}
        for position, numbers in enumerate(self.reads):
            for number in numbers:
                self.readers.setdefault(number, set()).add(position)
        self.live = set(self.readers) - {reg.number for i in code for reg in i.writes}
        self.finished: dict[int, float] = {}
        self.operands_ready: dict[int, float] = {}
        self.ordered: list[Instruction] = []
        self.clock = self.multiplier_free = self.last_result = 0.0

    def order(self) -> list[Instruction]:
        """Loads wait until something needs them, so that they hold no register meanwhile."""
        pending = [p for p, is_load in enumerate(self.is_load) if not is_load]
        issued = self.finished.keys()
        while pending:
            ready = [p for p in pending[: self.timing.window] if self.blockers[p] <= issued]
            for file in self._crowded_files():
                ready = [p for p in ready if p == pending[0] or self._growth(p, file) <= 0]
            chosen = min(ready, key=self._rank)
            pending.remove(chosen)
            self._issue(chosen)
        for position in range(len(self.code)):
            self._issue(position)
        return self.ordered

    def _rank(self, position: int) -> tuple[float, int]:
        """In order, a quick instruction waits after a slow one, so each kind is kept together."""
        latency = self.code[position].op.latency if self.timing.is_in_order else 0
        return self._start(position), latency

    def _crowded_files(self) -> list[File]:
        held = Counter(map(self.file.__getitem__, self.live))
        return [file for file, room in self.room.items() if held[file] >= room]

    def _growth(self, position: int, file: File) -> int:
        """How many more registers of that file are held once this has been issued."""
        issued = [position, *(p for p in self.after[position] if p not in self.finished)]
        born = sum(reg.file is file for p in issued for reg in self.code[p].writes)
        last_reads = (n for n in self.reads[position] if self.readers[n] == {position})
        return born - sum(self.file[n] is file and n not in self.outlive for n in last_reads)

    def _start(self, position: int) -> float:
        if position not in self.operands_ready:
            ends = (self.finished[p] for p in self.blockers[position])
            self.operands_ready[position] = max(ends, default=0.0)
        start = max(self.clock, self.operands_ready[position])
        if self.timing.is_in_order:  # a result cannot overtake an earlier one
            start = max(start, self.last_result - self.code[position].op.latency)
        if self.code[position].op.unit is Unit.CARRYLESS_MULTIPLIER:
            return max(start, self.multiplier_free)
        return start

    def _issue(self, position: int) -> None:
        if position in self.finished:
            return
        for earlier in sorted(self.after[position]):
            self._issue(earlier)
        instruction, start, timing = self.code[position], self._start(position), self.timing
        latency = instruction.op.latency
        slots = 0 if _is_plain_load(instruction) else -(-instruction.size // timing.pipe_bytes)
        if instruction.op.unit is Unit.CARRYLESS_MULTIPLIER:
            latency, slots = timing.product_latency, timing.product_slots
            self.multiplier_free = start + timing.product_interval
        self.clock = start + slots / timing.pipes
        self.finished[position] = start + latency
        self.last_result = start + latency
        self.ordered.append(instruction)

        for number in self.reads[position]:
            self.readers[number].discard(position)
            if not self.readers[number] and number not in self.outlive:
                self.live.discard(number)
        if not instruction.is_constant_load:
            self.live.update(reg.number for reg in instruction.writes)


def _is_plain_load(instruction: Instruction) -> bool:
    source = instruction.sources[0]
    return instruction.is_vector_load and isinstance(source, Mem) and not source.index
