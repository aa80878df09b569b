"""Walks every path of a function. Public numbers are computed, so a counted loop is unrolled."""

from dataclasses import dataclass, field

from ..errors import UndecidedError
from . import latency
from .conditions import Flags
from .flow import Flow, Function, Instruction, Loop
from .memory import STACK
from .merging import Merger
from .program import Program
from .state import HINT, STACK_POINTER, State, World
from .values import Secret, Span, Value, is_true_secret, options, secret_in, whole

_RETURNED = -1
_DEEPEST_CALL = 100
_MOST_TARGETS, _MOST_VAGUE_PLACES = 16, 100
_CHEAP_LOOP, _MOST_OPEN_PASSES = 2_000, 70
Pending = dict[int, State]
"""The paths that wait at the start of each block."""


class GivingUpError(Exception):
    pass


class _NewJumpError(Exception):
    """An indirect jump has a target that the function's blocks do not have yet."""


class TooHastyError(Exception):
    """A finding may only come from the ranges of a loop, which is now to be unrolled."""


@dataclass
class Trail:
    """What a walk has met, besides leaks."""

    undecided: dict[int, str] = field(default_factory=dict)
    unlisted: set[str] = field(default_factory=set)
    """The instructions on secrets for which the maker gives no promise, or only a qualified one."""
    steps: int = 0


class Walk:
    def __init__(self, program: Program, world: World, most_steps: int, unrolls: bool) -> None:
        self._unrolls = unrolls
        self._program, self._world, self._most_steps = program, world, most_steps
        self.trail = Trail()
        self._compared: dict[int, tuple[Value, Value]] = {}
        self._widened: dict[int, bool] = {}
        """The loops that it was hasty with, the latest last, and whether each has a known count."""

    def call(self, entry: int, state: State, back: int) -> State | None:
        """The state at its returns, if any is reached."""
        if len(self._world.callers) > _DEEPEST_CALL:
            raise UndecidedError("its calls nest too deeply")
        world, top = self._world, _height(state)
        deepest, world.deepest = world.deepest, top
        world.returns.append(back)
        while True:
            if entry not in self._program.functions:
                self._program.functions[entry] = Function(
                    entry, self._program.instruction, self._program.jumps
                )
            function = self._program.functions[entry]
            pending = {entry: state.copy() if function.jumps_indirectly else state}
            try:
                self._run(function, function.order, pending, back)
                break
            except _NewJumpError:
                del self._program.functions[entry]
        if after := pending.get(_RETURNED):
            after.memory.forget_stack(world.deepest, top)
        world.deepest = deepest
        world.returns.pop()
        return after

    def _run(
        self, function: Function, order: list[int | Loop], pending: Pending, back: int
    ) -> None:
        for element in order:
            if isinstance(element, Loop):
                self._loop(function, element, pending, back)
            elif state := pending.pop(element, None):
                try:
                    self._block(function, element, state, pending, back)
                except UndecidedError as error:
                    self.trail.undecided.setdefault(self._blamed(), str(error))
                if self._widened and (suspects := self._too_hasty()):
                    self._program.unrolled.update(suspects)
                    raise TooHastyError

    def _too_hasty(self) -> list[int]:
        """The latest loop after an alarm, or the counted ones if their ranges cost too much."""
        if self.trail.undecided or self._world.leaks:
            return [next(reversed(self._widened))]
        places, self._world.widest_on_the_stack = self._world.widest_on_the_stack, 0
        counted = [head for head, is_counted in self._widened.items() if is_counted]
        return counted if places > _MOST_VAGUE_PLACES else []

    def _blamed(self) -> int:
        """An import has no code to show, so its caller stands for it."""
        is_import = self._world.address in self._world.image.imports
        return self._world.callers[-1] if is_import and self._world.callers else self._world.address

    def _loop(self, function: Function, loop: Loop, pending: Pending, back: int) -> None:
        """It is unrolled for a while, and then walked on ranges that hold in all later passes.

        A pass is open if the loop may or may not end with it.
        """
        passes = open_passes = 0
        start, invariant, bounds = self.trail.steps, None, None
        while not loop.members.isdisjoint(pending):
            if self._unrolls or loop.head in self._program.unrolled:
                is_enough = open_passes > _MOST_OPEN_PASSES
            else:
                is_enough = open_passes > 1 or (
                    passes > 2 and self.trail.steps - start > _CHEAP_LOOP
                )
                if is_enough:
                    self._widened[loop.head] = self._widened.pop(loop.head, not open_passes)
            if is_enough and loop.head in pending:
                bounds = bounds or self._bounds(function, loop)
                merge = Merger(bounds)
                arriving = pending.pop(loop.head)
                state = invariant.merged(arriving, merge) if invariant else arriving
                if merge.has_grown or not invariant:
                    state.forget_equalities()
                    invariant, pending[loop.head] = state, state.fork()
            outside = {
                block: state for block, state in pending.items() if block not in loop.members
            }
            self._run(function, loop.order, pending, back)
            passes += 1
            open_passes += any(
                outside.get(b) is not x for b, x in pending.items() if b not in loop.members
            )

    def _bounds(self, function: Function, loop: Loop) -> set[int]:
        """The constants that its exits compare with."""
        exits = (b for b in loop.members if not loop.members.issuperset(function.graph[b]))
        values = (whole(value, 8) for block in exits for value in self._compared.get(block, ()))
        return {
            0,
            *(x.high for value in values if isinstance(value, int | Span) for x in options(value)),
        }

    def _block(
        self, function: Function, start: int, state: State, pending: Pending, back: int
    ) -> None:
        world, block = self._world, function.blocks[start]
        self.trail.steps += len(block)
        if self.trail.steps > self._most_steps:
            raise GivingUpError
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
            if self._targets(result) != [back]:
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
            self.trail.unlisted.update([i.name] * is_true_secret(secret))
        else:
            self.trail.undecided.setdefault(
                i.address, f"nothing is known of the time that {i.name} takes"
            )

    def _branch(
        self, start: int, i: Instruction, outcomes: object, state: State, pending: Pending
    ) -> None:
        assert i.target is not None
        if isinstance(outcomes, Secret):
            self._world.leak("a branch", outcomes)
            outcomes = {True: {}, False: {}}
        assert isinstance(outcomes, dict)
        if isinstance(flags := state.flags[2], Flags) and flags.compared:
            self._compared[start] = flags.compared
        states = [state, state.fork()] if len(outcomes) > 1 else [state]
        for (is_taken, narrowing), path in zip(outcomes.items(), states, strict=False):
            path.narrow(narrowing)
            _send(pending, i.target if is_taken else i.following, path)

    def _targets(self, value: Value) -> list[int]:
        if isinstance(value, int):
            return [value]
        if secret := secret_in(value):
            self._world.leak("the target of a jump", secret)
            return []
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
