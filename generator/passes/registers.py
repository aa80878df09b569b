"""Where each value is, at one moment of register allocation."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from itertools import count

from ..ir.program import (
    FRAME,
    File,
    Form,
    GenerationError,
    Instruction,
    Loop,
    Mem,
    Node,
    Operand,
    Program,
    Reg,
    instructions,
    rename,
)
from ..ir.target import Target

_NEVER = 1 << 62


def _use_times(nodes: Sequence[Node]) -> dict[int, list[int]]:
    """When each value is read. An instruction takes one tick, and so does each end of a loop."""
    times: dict[int, list[int]] = {}
    clock = count()

    def tick(registers: Iterable[Reg]) -> None:
        now = next(clock)
        for reg in registers:
            times.setdefault(reg.number, []).append(now)

    def walk(nodes: Sequence[Node]) -> None:
        for node in nodes:
            tick(node.reads)
            if isinstance(node, Loop):
                walk(node.body)
                tick([*node.invariants, *(variable.following for variable in node.variables)])

    walk(nodes)
    return times


def _classes(nodes: Sequence[Node], target: Target) -> dict[int, Sequence[Reg]]:
    """The class of each vector that some instruction cannot take in just any register."""
    classes: dict[int, Sequence[Reg]] = {}

    def narrow(reg: Reg, allowed: Sequence[Reg] | None) -> None:
        if reg.file is File.VECTOR and allowed and len(allowed) < target.vector_registers:
            classes[reg.number] = [r for r in classes.get(reg.number, allowed) if r in allowed]

    def walk(nodes: Sequence[Node]) -> None:
        for node in reversed(nodes):
            if isinstance(node, Loop):
                for variable in node.carried:
                    narrow(variable.current, classes.get(variable.final.number))
                walk(node.body)
                continue
            allowed = target.architecture.register_class(target, node)
            for reg in (*node.reads, *node.writes):
                narrow(reg, allowed)
            if Form.TIED in node.op.form and isinstance(first := node.sources[0], Reg):
                narrow(first, classes.get(node.writes[0].number))  # this spares a copy

    walk(nodes)
    return classes


class Registers:
    """A value is in a register, or at home in memory, or both. Moves go to `output`."""

    def __init__(self, program: Program, target: Target, withheld: Sequence[Reg]) -> None:
        self._architecture = architecture = target.architecture
        self._uses = _use_times(program.nodes)
        self._classes = _classes(program.nodes, target)
        ops = {instruction.op for instruction in instructions(program.nodes)}
        self.reserved = {r for op in ops for r in (op.pinned_source, *op.pinned_results) if r}
        """Registers that some instruction insists on. No value is put there by choice."""
        unusable = self.reserved.union(withheld)
        scarce = {reg for allowed in self._classes.values() for reg in allowed}
        self._pool = {
            file: sorted(
                (r for r in architecture.registers(target, file) if r not in unusable),
                key=scarce.__contains__,
            )
            for file in (File.GENERAL, File.VECTOR)
        }
        self._scratch = Mem(FRAME, 0, program.frame)
        self.frame = program.frame
        self.now = 0
        self.output: list[Node] = []
        self.held: dict[int, Reg] = {}  # virtual number -> its register, at the value's full size
        self.home: dict[int, Mem] = {}  # virtual number -> a copy in memory

    def fork(self) -> Registers:
        """A copy with an empty output, for the body of a loop."""
        other = copy(self)
        other.held, other.home, other.output = dict(self.held), dict(self.home), []
        return other

    # Looking

    def is_dead(self, virtual: Reg) -> bool:
        return self._next_use(virtual.number) == _NEVER

    def _next_use(self, number: int) -> int:
        times = self._uses.get(number, [])
        position = bisect_left(times, self.now)
        return times[position] if position < len(times) else _NEVER

    def physical(self, virtual: Reg) -> Reg:
        return self.held[virtual.number].sized(virtual.size)

    def location(self, operand: Operand) -> Operand:
        if isinstance(operand, Mem):
            return rename(operand, self.physical)
        if isinstance(operand, int):
            return operand
        if operand.number in self.held:
            return self.physical(operand)
        return replace(self.home[operand.number], size=operand.size)

    def can_hand_over(self, source: Operand, successor: Reg) -> bool:
        """Whether the source dies here, in a register that its successor may have."""
        if not isinstance(source, Reg) or source.number not in self.held:
            return False
        allowed = self._classes.get(successor.number)
        fits = allowed is None or self.held[source.number].sized(8) in allowed
        return fits and self.is_dead(source)

    # Changing

    def assign(self, virtual: Reg, physical: Reg) -> Reg:
        self.held[virtual.number] = physical.sized(virtual.size)
        return self.held[virtual.number]

    def release(self, registers: Iterable[Reg]) -> None:
        """Forget those that will not be read again."""
        for reg in filter(self.is_dead, registers):
            self.held.pop(reg.number, None)
            self.home.pop(reg.number, None)

    def move(self, to: Reg | Mem, source: Operand, file: File) -> None:
        if to != source:
            self.output.append(Instruction(self._architecture.move(file), to, (source,)))

    def take(self, virtual: Reg, keep: Iterable[Reg], wish: Reg | None = None) -> Reg:
        """Give the value a register of its class, after a spill if need be. `keep` stays put."""
        pool = self._classes.get(virtual.number) or self._pool[virtual.file]
        holders = {reg.number: n for n, reg in self.held.items() if reg.file is virtual.file}
        for reg in (wish.sized(8), *pool) if wish and wish.sized(8) in pool else pool:
            if reg.number not in holders:
                return self.assign(virtual, reg)
        kept, usable = {reg.number for reg in keep}, {reg.number for reg in pool}
        victims = [n for physical, n in holders.items() if physical in usable and n not in kept]
        if not victims:
            raise GenerationError(f"{len(pool)} {virtual.file.name.lower()} registers are too few")
        return self.assign(virtual, self.evict(max(victims, key=self._eviction_rank)))

    def _eviction_rank(self, number: int) -> int:
        """A value with a copy in memory leaves for free, so it counts as twice as far away."""
        return (self._next_use(number) - self.now) * (2 if number in self.home else 1)

    def evict(self, number: int) -> Reg:
        reg = self.held.pop(number)
        if number not in self.home:
            self.home[number] = self._free_stack(reg.size)
            self.move(self.home[number], reg, reg.file)
        return reg

    def _free_stack(self, size: int) -> Mem:
        taken = [self._scratch, *(home for home in self.home.values() if home.base == FRAME)]
        offset = next(
            offset
            for offset in count(0, size)
            if all(offset + size <= s.offset or s.offset + s.size <= offset for s in taken)
        )
        self.frame = max(self.frame, offset + size)
        return Mem(FRAME, offset, size)

    def reload(self, virtual: Reg, keep: Iterable[Reg]) -> None:
        if virtual.number not in self.held:
            home = self.home[virtual.number]
            self.move(self.take(virtual.sized(home.size), keep), home, virtual.file)

    def vacate(self, register: Reg, keep: Iterable[Reg]) -> None:
        for number in [number for number, reg in self.held.items() if reg == register]:
            self.move(self.take(Reg(register.file, number), keep), register, register.file)
