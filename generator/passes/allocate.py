"""Gives each virtual register a physical one, in one sweep that spills the value needed latest.

It adds nothing but moves, which leave the flags alone.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import cast

from ..ir.program import (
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
    Sources,
    registers_in,
    rename,
)
from ..ir.target import Target
from .registers import Registers


def allocate(program: Program, target: Target) -> Program:
    architecture = target.architecture
    if len(program.arguments) > len(architecture.argument_registers):
        raise GenerationError(f"it has more than {len(architecture.argument_registers)} arguments")
    for withheld in ((), architecture.registers(target, File.GENERAL)[-1:]):
        state = Registers(program, target, withheld)
        arguments = tuple(map(state.assign, program.arguments, architecture.argument_registers))
        state.release(program.arguments)
        _Block(state, {}).run(program.nodes)
        done = replace(program, nodes=tuple(state.output), frame=state.frame, arguments=arguments)
        if aligned := architecture.with_aligned_frame(done):
            return aligned
    raise GenerationError("no register is left to align its frame with")


class _Block:
    """The whole kernel, or the body of one loop."""

    def __init__(self, state: Registers, wishes: dict[int, Reg]) -> None:
        self.state = state
        self.wishes = wishes  # virtual number -> where the loop will want it
        self.flags: set[Reg] = set()
        self.pinned: dict[Operand, Reg] = {}  # an operand -> the reserved register with a copy

    def run(self, nodes: Sequence[Node]) -> None:
        for node in nodes:
            self.state.now += 1
            if isinstance(node, Loop):
                self._loop(node)
            elif node.is_constant_load:
                self.state.home[node.writes[0].number] = cast(Mem, node.sources[0])
            else:
                self._follow_flags(node)
                self._instruction(node)

    def _follow_flags(self, instruction: Instruction) -> None:
        if any(reg.is_flag and reg not in self.flags for reg in instruction.reads):
            raise GenerationError(f"{instruction.op.name} reads a flag that was overwritten")
        self.flags = {flag for flag in self.flags if flag.file not in instruction.op.clobbers}
        self.flags.update(reg for reg in instruction.extra if reg.is_flag)

    # Instructions

    def _instruction(self, instruction: Instruction) -> None:
        state, op = self.state, instruction.op
        sources = min(
            op.arrangements(instruction.sources), key=lambda s: self._cost(instruction, s)
        )
        keep = [*instruction.reads, *instruction.writes]
        for position, source in enumerate(sources):
            if isinstance(source, Mem) or self._needs_register(instruction, position):
                for reg in (reg for reg in registers_in(source) if not reg.is_flag):
                    state.reload(reg, keep)

        result = instruction.result
        if isinstance(result, Mem):
            for reg in registers_in(result):
                state.reload(reg, keep)
            placed = tuple(map(self._place, sources))
            results: list[Reg | Mem] = [rename(result, state.physical)]
            self.pinned = {o: reg for o, reg in self.pinned.items() if not isinstance(o, Mem)}
        elif Form.TIED in op.form:
            placed = self._tie(result, sources, keep)
            results = [state.physical(result), *map(_flag, instruction.extra)]
        else:
            placed = self._pin(instruction, sources, keep)
            results = [*self._new_registers(instruction, keep)]
        state.release(keep)
        extra = cast(tuple[Reg, ...], tuple(results[1:]))
        state.output.append(Instruction(op, results[0], placed, extra, instruction.origin))

    @staticmethod
    def _needs_register(instruction: Instruction, position: int) -> bool:
        """A first source that is tied or pinned is copied into place from wherever it is."""
        op = instruction.op
        is_copied = position == 0 and (Form.TIED in op.form or op.pinned_source is not None)
        may_be_memory = position == op.memory and isinstance(instruction.result, Reg)
        return not (is_copied or may_be_memory)

    def _cost(self, instruction: Instruction, sources: Sources) -> float:
        """How many moves this arrangement of the sources takes."""
        op, state, cost = instruction.op, self.state, 0.0
        for position, source in enumerate(sources):
            if self._needs_register(instruction, position):
                is_away = isinstance(source, Reg) and source.number not in state.held
                cost += inf if isinstance(source, Mem) else is_away
            elif position == op.memory:
                cost += inf if isinstance(source, int) and Form.IMMEDIATE not in op.form else 0
            elif op.pinned_source:
                cost += 0 if source in self.pinned else 1
            elif not state.can_hand_over(source, instruction.writes[0]):
                cost += 1.5 if isinstance(source, int) else 1  # a core can elide a register move
        return cost

    def _place(self, operand: Operand) -> Operand:
        if isinstance(operand, Reg) and operand.is_flag:
            return _flag(operand)
        copy = None if isinstance(operand, int) else self.pinned.get(operand)
        return copy or self.state.location(operand)

    def _tie(self, result: Reg, sources: Sources, keep: Sequence[Reg]) -> Sources:
        """The result's register starts with the first source: its own, or else a copy."""
        state, first = self.state, sources[0]
        if isinstance(first, Reg) and state.can_hand_over(first, result):
            register = state.assign(result, state.held[first.number])
        else:
            register = state.take(result, keep, self.wishes.get(result.number))
            state.move(register, self._place(first), result.file)
        return (register, *map(self._place, sources[1:]))

    def _pin(self, instruction: Instruction, sources: Sources, keep: Sequence[Reg]) -> Sources:
        state, op = self.state, instruction.op
        for register in op.pinned_results:
            state.vacate(register, keep)
        if not op.pinned_source:
            return tuple(map(self._place, sources))
        if sources[0] not in self.pinned:
            state.vacate(op.pinned_source, keep)
            state.move(op.pinned_source, self._place(sources[0]), op.pinned_source.file)
            self.pinned = {} if op.pinned_results else {sources[0]: op.pinned_source}
        return (op.pinned_source, *map(self._place, sources[1:]))

    def _new_registers(self, instruction: Instruction, keep: Sequence[Reg]) -> list[Reg]:
        """A source's register can be reused at once, but not its home: a spill comes first."""
        state = self.state
        for reg in filter(state.is_dead, instruction.reads):
            state.held.pop(reg.number, None)
        if pinned := instruction.op.pinned_results:
            return list(map(state.assign, instruction.writes, pinned))
        return [
            _flag(reg) if reg.is_flag else state.take(reg, keep, self.wishes.get(reg.number))
            for reg in instruction.writes
        ]

    # Loops

    def _loop(self, loop: Loop) -> None:
        """Each pass must find every value where the first did.

        So a trial of the body shows which outer values it would push out of their registers,
        and those leave before the loop instead.
        """
        state = self.state
        self.flags, self.pinned = set(), {}
        for register in sorted(state.reserved, key=lambda reg: reg.number):
            state.vacate(register, [])
        places = self._enter(loop)
        wishes = {v.following.number: at for v, at in zip(loop.variables, places, strict=True)}
        own = {variable.current.number for variable in loop.variables}
        while True:
            trial = state.fork()
            _Block(trial, self.wishes | wishes).run(loop.body)
            moved = [n for n, at in state.held.items() if n not in own and trial.held.get(n) != at]
            if not moved:
                break
            for number in moved:
                state.evict(number)

        following = (variable.following for variable in loop.variables)
        _move_at_once(trial, list(zip(places, following, strict=True)))
        state.output.append(Loop.counted_in(places[0], trial.output))
        for variable in loop.variables:
            state.assign(variable.final, state.held.pop(variable.current.number))
        state.now, state.frame = trial.now + 1, trial.frame
        state.release([*loop.invariants, *loop.writes])

    def _enter(self, loop: Loop) -> list[Reg]:
        """Gives the register of each of the loop's variables."""
        state = self.state
        entered: list[Reg] = []
        for position, variable in enumerate(loop.variables):
            initial, current = variable.initial, variable.current
            state.reload(initial, entered)
            wanted_again = any(v.initial == initial for v in loop.variables[position + 1 :])
            if not wanted_again and state.can_hand_over(initial, current):
                state.assign(current, state.held[initial.number])
            else:
                register = state.take(current, [initial, *entered])
                state.move(register, state.physical(initial), current.file)
            state.release([] if wanted_again else [initial])
            entered.append(current)
        return list(map(state.physical, entered))


def _move_at_once(state: Registers, moves: list[tuple[Reg, Reg]]) -> None:
    """Put each virtual value into its physical register, without overwriting another."""
    while moves := [(to, value) for to, value in moves if state.location(value) != to]:
        occupied = (state.location(value) for _, value in moves)
        busy = {reg.sized(8) for reg in occupied if isinstance(reg, Reg)}
        ready = next((move for move in moves if move[0].sized(8) not in busy), None)
        if ready is None:  # a cycle, which a detour through memory breaks
            state.evict(next(value.number for _, value in moves if value.number in state.held))
            continue
        moves.remove(ready)
        state.move(ready[0], state.location(ready[1]), ready[0].file)


def _flag(virtual: Reg) -> Reg:
    return Reg(virtual.file, 0)
