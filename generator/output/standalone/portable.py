"""A kernel's twin in a language without C: its trace, as one call for each operation.

A pointer is only an offset there, since each always points into one and the same slice of bytes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...ir import operations as ops
from ...ir.packing import LANE
from ...ir.program import FRAME, Data, File, Form, Instruction, Loop, Mem, Node, Op, Operand, Reg
from ...kernel import Kernel
from ...passes.prune import prune
from ...targets import PLAINEST_TARGET

_SIZED: dict[str, dict[int, Op]] = {
    "add": ops.ADD,
    "subtract": ops.SUBTRACT,
    "equal": ops.EQUAL,
    "shift_left": ops.SHIFT_LEFT,
    "shift_right": ops.SHIFT_RIGHT,
    "blend": ops.BLEND,
    "zip_low": ops.ZIP_LOW,
    "zip_high": ops.ZIP_HIGH,
}
_PAIRS = (
    *(ops.WORD_ADD, ops.ADD_WITH_CARRY, ops.WORD_SUBTRACT, ops.SUBTRACT_WITH_BORROW),
    *(ops.WIDE_PRODUCT, ops.TAKE_BIT, ops.WORD_SHIFT_SIGNED),
)
"""They give two results, whether or not the second is wanted."""

_FUNCTIONS: dict[Op, tuple[str, *tuple[int, ...]]] = {
    **{op: (name.lower(),) for name, op in vars(ops).items() if isinstance(op, Op)},
    **{op: (name, bits) for name, family in _SIZED.items() for bits, op in family.items()},
}
"""The function that does each operation, and its further arguments."""


@dataclass(frozen=True)
class Syntax:
    """Formats for a statement or an expression of one language."""

    statement: str
    call: str
    definition: str
    assignment: str
    pair: str
    word: str
    loop: str
    reading: str
    writing: str
    table: str
    indent: str
    camel_case: bool = False


class Twin:
    def __init__(self, kernel: Kernel, syntax: Syntax) -> None:
        program = prune(kernel.traced(PLAINEST_TARGET), PLAINEST_TARGET)
        self.frame, self.data, self._syntax = program.frame, program.data, syntax
        self._slices: dict[Reg, str] = {FRAME: "frame"}
        self._spellings: dict[int, str] = {FRAME.number: "0"}
        self._read = {reg.number for reg in _reads(program.nodes)}
        for parameter, reg in zip(kernel.parameters, program.arguments, strict=True):
            self._slices[reg] = parameter.name if parameter.is_pointer else ""
            self._spellings[reg.number] = (
                "0" if parameter.is_pointer else syntax.word.format(parameter.name)
            )
        self.variables: list[str] = []
        self.lines = list(self._block(program.nodes))

    def _call(self, name: str, *arguments: object) -> str:
        first, *rest = name.split("_")
        name = first + "".join(map(str.capitalize, rest)) if self._syntax.camel_case else name
        return self._syntax.call.format(name, ", ".join(map(str, arguments)))

    def _name(self, reg: Reg) -> str:
        letter = {File.VECTOR: "v", File.GENERAL: "w"}.get(reg.file, "carry")
        return self._spellings.get(reg.number, f"{letter}{reg.number:02}")

    def _slice(self, base: Reg | Data) -> str:
        return (
            self._syntax.table.format(base.name) if isinstance(base, Data) else self._slices[base]
        )

    def _offset(self, mem: Mem) -> str:
        registers = (self._name(reg) for reg in (mem.base, mem.index) if isinstance(reg, Reg))
        terms = (term for term in (*registers, f"{mem.offset}") if term != "0")
        return "+".join(terms).replace("+-", "-") or "0"

    def _value(self, operand: Operand) -> str:
        if isinstance(operand, Mem):
            source = self._syntax.reading.format(self._slice(operand.base))
            return self._call(f"load{8 * operand.size}", source, self._offset(operand))
        return self._name(operand) if isinstance(operand, Reg) else f"{operand % 2**64}"

    def _instruction(self, instruction: Instruction) -> str:
        op, result, first = instruction.op, instruction.result, instruction.sources[0]
        if isinstance(result, Mem):
            assert result.size in (8, LANE)
            place = self._syntax.writing.format(self._slice(result.base)), self._offset(result)
            return self._call(f"store{8 * result.size}", *place, self._value(first))
        if op is ops.ADDRESS:
            assert isinstance(first, Mem)
            self._slices[result], value = self._slice(first.base), self._offset(first)
        elif Form.COPY in op.form:
            value = self._value(first)
        else:
            name, *bits = _FUNCTIONS[op]
            value = self._call(name, *map(self._value, instruction.sources), *bits)
            self._slices[result] = self._slices.get(first, "") if isinstance(first, Reg) else ""
        names = [self._name(r) if r.number in self._read else "_" for r in instruction.writes]
        self.variables += (name for name in names if name != "_")
        target = (
            self._syntax.pair.format(", ".join([*names, "_"][:2])) if op in _PAIRS else names[0]
        )
        return self._syntax.definition.format(target, self._typed(value))

    def _typed(self, value: str) -> str:
        return self._syntax.word.format(value) if value.isdigit() else value

    def _loop(self, loop: Loop) -> Iterator[str]:
        syntax = self._syntax
        for v in loop.carried:
            self._slices[v.current] = self._slices[v.final] = self._slices.get(v.initial, "")
            self._spellings[v.final.number] = name = self._name(v.current)
            self.variables.append(name)
            yield syntax.statement.format(
                syntax.definition.format(name, self._typed(self._name(v.initial)))
            )
            if not {v.current.number, v.final.number} & self._read:
                yield syntax.statement.format(syntax.assignment.format("_", name))
        yield syntax.loop.format(self._name(loop.counter.initial))
        yield from (syntax.indent + line for line in self._block(loop.body))
        if changing := [v for v in loop.carried if v.following != v.current]:
            sides = zip(*((v.current, v.following) for v in changing), strict=True)
            tuples = (", ".join(map(self._name, side)) for side in sides)
            grouped = map(syntax.pair.format if len(changing) > 1 else str, tuples)
            yield syntax.indent + syntax.statement.format(syntax.assignment.format(*grouped))
        yield "}"

    def _block(self, nodes: Sequence[Node]) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, Loop):
                yield from self._loop(node)
            else:
                yield self._syntax.statement.format(self._instruction(node))


def _reads(nodes: Sequence[Node]) -> Iterator[Reg]:
    for node in nodes:
        yield from node.reads
        if isinstance(node, Loop):
            yield from (*_reads(node.body), *node.outputs)
