"""Collects the instructions that a straight run of the trace turns into."""

from dataclasses import replace
from itertools import count

from ...ir.packing import LANE
from ...ir.program import (
    Data,
    File,
    Instruction,
    Mem,
    Node,
    Op,
    Operand,
    Program,
    Reg,
    Statement,
    instructions,
)
from . import isa


class Block:
    """It loads operands, since only a move can name memory, and computes no helper twice."""

    def __init__(self, program: Program) -> None:
        self.definitions: dict[Operand, Instruction] = {}
        self._loads = {
            i.result: i.sources[0] for i in instructions(program.nodes) if i.is_constant_load
        }
        self.origin: tuple[Statement, ...] = ()
        self.inverted_flags: set[Reg] = set()
        """Those for which the processor holds the opposite of the trace's bit."""
        self._numbers = count(1 << 32)
        self._constants = {d.content: d for d in program.data if not d.is_table}
        self._labels = program.free_labels()
        self._nodes: list[Node] = []
        self._known: dict[tuple[object, ...], Reg] = {}

    def finished(self) -> list[Node]:
        nodes, self._nodes, self._known = self._nodes, [], {}
        return nodes

    def fresh(self, file: File) -> Reg:
        return Reg(file, next(self._numbers), LANE if file is File.VECTOR else 8)

    def write(self, result: Reg, op: Op, *sources: Operand, flag: Reg | None = None) -> Reg:
        extra = (flag,) if flag else ()
        self.definitions[result] = Instruction(op, result, sources, extra, self.origin)
        self._nodes.append(self.definitions[result])
        if not flag:
            self._known[op, *sources] = result
        return result

    def helper(self, file: File, op: Op, *sources: Operand) -> Reg:
        return self._known.get((op, *sources)) or self.write(self.fresh(file), op, *sources)

    def is_known(self, op: Op, *sources: Operand) -> bool:
        return (op, *sources) in self._known

    def store(self, op: Op, place: Mem, value: Reg) -> None:
        self._nodes.append(Instruction(op, self.address(place), (value,), (), self.origin))
        self._known = {
            key: reg
            for key, reg in self._known.items()
            if not (isinstance(key[1], Mem) and isinstance(key[1].base, Reg))
        }

    def address(self, place: Mem) -> Mem:
        """As a base and an offset. A table needs a base of its own, unlike the constants."""
        base = place.base
        if isinstance(base, Data) and base.is_table:
            base = self.helper(File.GENERAL, isa.ADDRESS, Mem(base, 0, 8))
        if place.index:
            assert isinstance(base, Reg)
            base = self.helper(File.GENERAL, isa.ADD[0], base, place.index)
        if isinstance(base, Reg) and not isa.reaches(place):
            base = self.helper(File.GENERAL, isa.ADD[0], base, self.word(place.offset))
            return Mem(base, 0, place.size)
        return replace(place, base=base, index=None)

    def pooled(self, value: int, size: int) -> Mem:
        content = value.to_bytes(size, "little")
        if content not in self._constants:
            self._constants[content] = Data(next(self._labels), content)
        return Mem(self._constants[content], 0, size)

    def vector(self, operand: Operand) -> Reg:
        """An integer is a constant lane."""
        if isinstance(operand, Reg):
            return operand
        if isinstance(operand, int):
            return self.helper(File.VECTOR, isa.MOVE_VECTOR, self.pooled(operand, LANE))
        place = self.address(operand)
        if isinstance(operand.base, Data) and operand.base.is_table:
            # Keeping its entries for a later use would spill the whole table to the stack.
            return self.write(self.fresh(File.VECTOR), isa.MOVE_VECTOR, place)
        return self.helper(File.VECTOR, isa.MOVE_VECTOR, place)

    def movable(self, operand: Operand) -> Operand:
        """The word as the source of one move."""
        if isinstance(operand, Mem):
            return self.address(operand)
        if isinstance(operand, int):
            value = operand % 2**64
            return value if isa.is_move_immediate(value) else self.pooled(value, 8)
        return operand

    def word(self, operand: Operand) -> Reg | int:
        """A register, or 0 for xzr."""
        if isinstance(operand, Reg) or operand == 0:
            return operand if isinstance(operand, Reg) else 0
        return self.helper(File.GENERAL, isa.MOVE_WORD, self.movable(operand))

    def constant_in(self, operand: Operand) -> int | None:
        """The value of a vector, if it is known."""
        if (load := self.definitions.get(operand)) and load.op is isa.MOVE_VECTOR:
            operand = load.sources[0]
        elif isinstance(operand, Reg):
            operand = self._loads.get(operand, operand)
        if isinstance(operand, Mem) and isinstance(operand.base, Data):
            return int.from_bytes(operand.base.content[operand.offset :][:LANE], "little")
        return None
