"""Records the operations that a formula asks for, each result in a new virtual register."""

from collections.abc import Callable, Sequence
from itertools import count

from . import operations
from .origins import Origins
from .program import (
    FRAME,
    Carried,
    Data,
    File,
    Form,
    GenerationError,
    Instruction,
    Loop,
    Mark,
    Marker,
    Mem,
    Node,
    Op,
    Operand,
    Program,
    Reg,
    Sources,
)
from .target import Target

_UNREAD = Reg(File.GENERAL, -2)
_MOST_CARRIED_WORDS = 10
_COPIES = {File.GENERAL: operations.COPY_WORD, File.VECTOR: operations.COPY_VECTOR}


class Trace:
    def __init__(self, target: Target, origins: Origins) -> None:
        self.target = target
        self.origins = origins
        self._nodes: list[Node] = []
        self._arguments: list[Reg] = []
        self._assumptions: dict[str, None] = {}
        self._frame = 0
        self._numbers = count()
        self._known: dict[tuple[object, ...], Reg] = {}
        self._known_loads: set[tuple[object, ...]] = set()
        self._definitions: dict[int, Instruction] = {}
        self._constants: dict[bytes, Data] = {}

    def program(self) -> Program:
        return Program(
            tuple(self._nodes), self._frame, tuple(self._arguments), tuple(self._assumptions)
        )

    def register(self, file: File, size: int = 8) -> Reg:
        return Reg(file, next(self._numbers), size)

    def argument(self) -> Reg:
        self._arguments.append(self.register(File.GENERAL))
        return self._arguments[-1]

    def constant(self, content: bytes) -> Mem:
        data = self._constants.setdefault(content, Data(f"c{len(self._constants)}", content))
        return Mem(data, 0, len(content))

    def scratch(self, size: int) -> Mem:
        """That many bytes of stack, for more state than a loop can carry."""
        alignment = min(size & -size, self.target.register_bytes)
        self._frame += -self._frame % alignment + size
        return Mem(FRAME, self._frame - size, size)

    def definition(self, operand: Operand) -> Instruction | None:
        return self._definitions.get(operand.number) if isinstance(operand, Reg) else None

    def compute(self, op: Op, file: File, size: int, *sources: Operand) -> Reg:
        """Record `op`, unless the same computation has been recorded already."""
        if Form.COMMUTES in op.form and isinstance(sources[0], Mem):
            sources = sources[::-1]
        sources = tuple(
            self.in_register(source) if isinstance(source, Mem) and i != op.memory else source
            for i, source in enumerate(sources)
        )
        key = (op, size, frozenset(sources) if Form.COMMUTES in op.form else sources)
        if key not in self._known:
            result = self._known[key] = self.register(file, size)
            instruction = self._definitions[result.number] = self._record(op, result, sources)
            if instruction.reads_writable_memory:
                self._known_loads.add(key)
        return self._known[key]

    def arithmetic(self, op: Op, sources: Sequence[Operand], *extra: File) -> tuple[Reg, ...]:
        """Record work on words, even for a second time, since the first one's flag is gone."""
        results = tuple(map(self.register, (File.GENERAL, *extra)))
        self._record(op, results[0], tuple(sources), results[1:])
        return results

    def in_register(self, operand: Reg | Mem) -> Reg:
        if isinstance(operand, Reg):
            return operand
        return self.compute(operations.COPY_VECTOR, File.VECTOR, operand.size, operand)

    def store(self, op: Op, destination: Mem, *sources: Operand) -> None:
        self._record(op, destination, sources)
        self._forget_loads()

    def assume(self, claim: str, holds: Callable[..., bool], *sources: Operand) -> None:
        """The kernel's contract lists the claim, and the interpreter checks it on every run."""

        def check(*values: int) -> int:
            if not holds(*values):
                raise GenerationError(f"it assumes that {claim}, and that is false")
            return 0

        self._assumptions[claim] = None
        self._record(Op(claim, check), self.register(File.GENERAL), sources)

    def mark(self, mark: Mark) -> None:
        self._nodes.append(Instruction(Marker("a mark", lambda: 0, mark=mark), _UNREAD, ()))

    def loop(
        self, passes: Reg, initial: Sequence[Reg], body: Callable[[list[Reg]], Sequence[Reg]]
    ) -> list[Reg]:
        """Record a counted loop. `body` turns the carried values into their successors.

        Vector work that every pass would repeat moves in front of the loop.
        """
        room = {File.GENERAL: _MOST_CARRIED_WORDS, File.VECTOR: self.target.vector_registers - 4}
        if any(sum(reg.file is file for reg in initial) > max(room[file], 5) for file in room):
            return self._loop_in_frame(passes, initial, body)
        current, final = ([self.register(reg.file, reg.size) for reg in initial] for _ in range(2))
        counter = self.register(File.GENERAL)
        self._forget_loads()
        outer_nodes, outer_known = self._nodes, dict(self._known)
        self._nodes = []
        carried = tuple(map(Carried, current, initial, body(current), final))
        varying = {reg.number for reg in current}
        inside = []
        for node in self._nodes:
            if _is_invariant(node, varying):
                outer_nodes.append(node)
            else:
                inside.append(node)
                varying.update(reg.number for reg in node.writes)
        countdown = Carried(counter, passes, counter, self.register(File.GENERAL))
        self._nodes, self._known = (
            [*outer_nodes, Loop(countdown, carried, tuple(inside))],
            outer_known,
        )
        return final

    def _loop_in_frame(
        self, passes: Reg, initial: Sequence[Reg], body: Callable[[list[Reg]], Sequence[Reg]]
    ) -> list[Reg]:
        """For more values than the registers can carry."""
        places = [(self.scratch(reg.size), reg.file) for reg in initial]

        def save(registers: Sequence[Reg]) -> list[Reg]:
            for (place, file), reg in zip(places, registers, strict=True):
                self.store(_COPIES[file], place, reg)
            return []

        def saved() -> list[Reg]:
            return [self.compute(_COPIES[file], file, place.size, place) for place, file in places]

        self.loop(passes, save(initial), lambda _: save(body(saved())))
        return saved()

    def _record(
        self, op: Op, result: Reg | Mem, sources: Sources, extra: tuple[Reg, ...] = ()
    ) -> Instruction:
        instruction = Instruction(op, result, sources, extra, self.origins.running())
        self._nodes.append(instruction)
        return instruction

    def _forget_loads(self) -> None:
        while self._known_loads:
            self._known.pop(self._known_loads.pop(), None)


def _is_invariant(node: Node, varying: set[int]) -> bool:
    if isinstance(node, Loop) or isinstance(node.result, Mem) or node.reads_writable_memory:
        return False
    return node.result.file is File.VECTOR and all(r.number not in varying for r in node.reads)
