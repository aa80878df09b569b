"""Walks every path of a function. Public numbers are computed, so a counted loop is unrolled."""

from collections import Counter
from functools import partial

from ..errors import UndecidedError
from . import latency
from .addresses import HINT
from .budget import Budget
from .conditions import Flags
from .flow import Flow, Function, Instruction, Loop
from .induction import Comparison
from .loops import Manner, Passes
from .memory import STACK
from .merging import Merger
from .program import Program
from .state import STACK_POINTER, State
from .summaries import Summaries
from .values import Secret, Span, Value, is_true_secret, secret_in
from .world import World

_RETURNED = -1
_DEEPEST_CALL = 100
_MOST_TARGETS = 16
_CHEAP_CALL = 60
"""A function of fewer steps is walked sooner than it is looked up."""
Pending = dict[int, State]
"""The paths that wait at the start of each block."""


class TooHastyError(Exception):
    """A finding may only come from ranges, of a loop or of the arguments."""


class _NewJumpError(Exception):
    """An indirect jump has a target that the function's blocks do not have yet."""


class Walk:
    def __init__(
        self, program: Program, world: World, budget: Budget, manner: Manner, summaries: Summaries
    ) -> None:
        self._program, self._world, self._budget = program, world, budget
        self._manner, self._summaries = manner, summaries
        self._compared: dict[int, Comparison] = {}
        self._costs: Counter[int] = Counter()
        """The most steps that each function has taken."""
        self._was_hasty = False

    def stop_at_an_alarm(self) -> None:
        self._was_hasty = True

    def call(self, entry: int, state: State, back: Value) -> State | None:
        """The state at its returns, if any is reached."""
        world, top, start = self._world, _height(state), self._budget.steps
        if len(world.callers) > _DEEPEST_CALL:
            raise UndecidedError("its calls nest too deeply")
        walk = partial(self._function, entry, top)
        if not world.callers or 0 < self._costs[entry] < _CHEAP_CALL:
            after = walk(state, back)
        else:
            state.memory.forget_stack(world.deepest, top)
            after = self._summaries.call(entry, top, state, back, walk)
        self._costs[entry] = max(self._costs[entry], self._budget.steps - start)
        return after

    def _function(self, entry: int, top: int, state: State, back: Value) -> State | None:
        world, program = self._world, self._program
        deepest, world.deepest = world.deepest, top
        try:
            while True:
                if entry not in program.functions:
                    program.functions[entry] = Function(entry, program.instruction, program.jumps)
                function = program.functions[entry]
                pending = {entry: state.copy() if function.jumps_indirectly else state}
                try:
                    self._run(function, function.order, pending, back)
                    break
                except _NewJumpError:
                    del program.functions[entry]
            if after := pending.get(_RETURNED):
                after.memory.forget_stack(world.deepest, top + 8 * (not program.architecture.link))
            return after
        finally:
            world.deepest = deepest

    def _run(
        self, function: Function, order: list[int | Loop], pending: Pending, back: Value
    ) -> None:
        world = self._world
        for element in order:
            if isinstance(element, Loop):
                self._loop(function, element, pending, back)
            elif state := pending.pop(element, None):
                try:
                    self._block(function, element, state, pending, back)
                except UndecidedError as error:
                    world.doubt(str(error))
                if self._was_hasty and world.findings.alarms:
                    raise TooHastyError

    def _loop(self, function: Function, loop: Loop, pending: Pending, back: Value) -> None:
        passes = Passes(self._manner)
        while not loop.members.isdisjoint(pending):
            if (arriving := pending.pop(loop.head, None)) and (
                state := passes.next_state(arriving)
            ):
                pending[loop.head] = state
            self._was_hasty |= passes.was_hasty
            outside = {block: x for block, x in pending.items() if block not in loop.members}
            start = self._budget.steps
            self._run(function, loop.order, pending, back)
            has_left = any(
                outside.get(b) is not x for b, x in pending.items() if b not in loop.members
            )
            compared = {b: self._compared.pop(b) for b in loop.exits if b in self._compared}
            passes.count(self._budget.steps - start, has_left, compared)

    def _block(
        self, function: Function, start: int, state: State, pending: Pending, back: Value
    ) -> None:
        world, block = self._world, function.blocks[start]
        self._budget.spend(len(block))
        for i in block:
            world.address = i.address
            if i.name not in latency.PROMISED:
                self._judge(i, state)
            result = i.execute(state)
            if i.flow is Flow.CALL:
                if not (after := self._call_each(i, result, state)):
                    return
                state = after

        if i.flow is Flow.BRANCH:
            self._branch(start, i, result, state, pending)
        elif i.flow is Flow.JUMP:
            for target in self._targets(result):
                if target not in function.graph[start]:
                    self._program.jumps[i.address].add(target)
                    raise _NewJumpError
                _send(pending, target, state if isinstance(result, int) else state.fork())
        elif i.flow is Flow.RETURN and result is not None:
            if result is not back and self._targets(result) != [back]:
                raise UndecidedError("it may return to somewhere else than its caller")
            _send(pending, _RETURNED, state)
        elif i.flow in (Flow.NEXT, Flow.CALL):
            _send(pending, i.following, state)

    def _judge(self, i: Instruction, state: State) -> None:
        if not (secret := secret_in(*i.inputs(state))):
            return
        if latency.VARIABLE.fullmatch(i.name):
            self._world.leak("the time of an instruction", secret)
        elif i.name in latency.TOLERATED:
            self._world.findings.unlisted.update([i.name] * is_true_secret(secret))
        else:
            raise UndecidedError(f"nothing is known of the time that {i.name} takes")

    def _branch(
        self, start: int, i: Instruction, outcomes: object, state: State, pending: Pending
    ) -> None:
        assert i.target is not None
        if isinstance(outcomes, Secret):
            self._world.leak("a branch", outcomes)
            outcomes = {True: {}, False: {}}
        assert isinstance(outcomes, dict)
        if isinstance(flags := state.world.tested, Flags):
            self._compared[start] = flags.compared or (flags.result, 0)
        states = [state, state.fork()] if len(outcomes) > 1 else [state]
        for (is_taken, narrowing), path in zip(outcomes.items(), states, strict=False):
            path.narrow(narrowing)
            _send(pending, i.target if is_taken else i.following, path)

    def _targets(self, value: Value) -> list[int]:
        if isinstance(value, int):
            return [value]
        if secret := secret_in(value):
            self._world.leak("the target of a jump", secret, is_followed=False)
            return []
        if isinstance(value, Span) and value.choices:
            return sorted(value.choices)
        if not isinstance(value, Span) or value.base or value.offsets[_MOST_TARGETS:]:
            raise UndecidedError(f"the target of a jump is not known{HINT}")
        return list(value.offsets)

    def _call_each(self, i: Instruction, target: Value, state: State) -> State | None:
        targets, returned = self._targets(target), Pending()
        self._world.callers.append(i.address)
        try:
            for entry in targets:
                if after := self.call(
                    entry, state.fork() if len(targets) > 1 else state, i.following
                ):
                    _send(returned, _RETURNED, after)
        finally:
            self._world.callers.pop()
        return returned.get(_RETURNED)


def _send(pending: Pending, block: int, state: State) -> None:
    pending[block] = pending[block].merged(state, Merger()) if block in pending else state


def _height(state: State) -> int:
    top = state.registers[STACK_POINTER]
    if not isinstance(top, Span) or top.base != STACK or top.low < top.high:
        raise UndecidedError("the stack pointer is not known")
    return top.low
