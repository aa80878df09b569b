"""Prints a kernel's portable twin: its trace, as one call for each operation.

Each language has a template that defines those operations. A pointer is only an offset here,
since it always points into one and the same buffer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap

from ...ir import operations as ops
from ...ir.program import (
    FRAME,
    Data,
    File,
    Form,
    Instruction,
    Loop,
    Mem,
    Node,
    Op,
    Operand,
    Reg,
    Statement,
)
from ...kernels import Kernel
from ...passes.annotate import annotate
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
    """How one language spells the parts of a twin. Each string is a format."""

    function: str
    word: str
    """Makes a word of a literal or of a parameter."""
    reading: str
    writing: str
    table: str
    unread: str
    """Takes a second result that nothing reads."""

    statement: str
    word_definition: str
    vector_definition: str
    pair_definition: str
    discard: str
    """Tells the compiler that a variable is unread on purpose."""
    loop: str
    indent: str
    camel_case: bool = False


class Twin:
    """The lines of the function's body, and the frame, tables and variables that they use."""

    def __init__(self, kernel: Kernel, syntax: Syntax) -> None:
        traced = kernel.traced(PLAINEST_TARGET)
        program = annotate(prune(traced, PLAINEST_TARGET), PLAINEST_TARGET)
        self.frame, self.data = program.frame, program.data
        self.has_vectors = bool(program.vectors)
        self.variables: list[str] = []

        self._syntax = syntax
        self._read = {reg.number for reg in _reads(program.nodes)}
        self._buffers = {FRAME: "frame"}
        self._spellings = {FRAME.number: "0"}
        for parameter, reg in zip(kernel.parameters, program.arguments, strict=True):
            if parameter.is_pointer:
                self._buffers[reg], self._spellings[reg.number] = parameter.name, "0"
            else:
                self._spellings[reg.number] = syntax.word.format(parameter.name)
        self.lines = list(self._block(program.nodes))

    def _block(self, nodes: Sequence[Node]) -> Iterator[str]:
        """A statement's algebra stands above its operations."""
        above: tuple[Statement, ...] = ()
        for node in nodes:
            if isinstance(node, Loop):
                yield from self._loop(node)
                continue
            if node.origin and node.origin != above:
                above = node.origin
                yield from wrap(above[0].text, 92, initial_indent="// ", subsequent_indent="// ")
            yield from map(self._syntax.statement.format, self._instruction(node))

    def _loop(self, loop: Loop) -> Iterator[str]:
        syntax = self._syntax
        yield from map(syntax.statement.format, self._first_values(loop))
        passes = self._name(loop.counter.initial)
        yield syntax.loop.format(left=f"left{loop.counter.current.number}", passes=passes)
        yield from (syntax.indent + line for line in self._block(loop.body))
        yield from (syntax.indent + syntax.statement.format(s) for s in self._next_values(loop))
        yield "}"

    def _first_values(self, loop: Loop) -> Iterator[str]:
        """One variable holds a carried value, in the loop and after it."""
        for carried in loop.carried:
            self._derive(carried.current, carried.initial)
            self._derive(carried.final, carried.initial)
            name = self._spellings[carried.final.number] = self._name(carried.current)
            yield self._definition(carried.current.file, name, self._name(carried.initial))
            if not {carried.current.number, carried.final.number} & self._read:
                yield self._syntax.discard.format(name)

    def _next_values(self, loop: Loop) -> Iterator[str]:
        """The variables change at once, so one that another takes its value from is saved first."""
        changing = [carried for carried in loop.carried if carried.following != carried.current]
        values = {self._name(c.current): self._name(c.following) for c in changing}
        saved = {name: f"old{name}" for name in values if name in values.values()}
        for carried in changing:
            if (name := self._name(carried.current)) in saved:
                yield self._definition(carried.current.file, saved[name], name)
        yield from (f"{name} = {saved.get(value, value)}" for name, value in values.items())

    def _instruction(self, instruction: Instruction) -> Iterator[str]:
        op, result, first = instruction.op, instruction.result, instruction.sources[0]
        if isinstance(result, Mem):
            place = self._syntax.writing.format(self._buffer(result.base)), self._offset(result)
            value = self._value(first)
            value = self._call("low_word", value) if instruction.moves_one_word else value
            yield self._call(f"store{8 * result.size}", *place, value)
            return
        name = self._name(result)
        if op is ops.ADDRESS:
            assert isinstance(first, Mem)
            self._buffers[result] = self._buffer(first.base)
            yield self._definition(result.file, name, self._offset(first))
        elif instruction.moves_one_word:
            yield self._definition(result.file, name, self._call("from_word", self._value(first)))
        elif Form.COPY in op.form:
            yield self._definition(result.file, name, self._value(first))
        else:
            self._derive(result, first)
            function, *sizes = _FUNCTIONS[op]
            arguments = [*map(self._value, instruction.sources), *map(str, sizes)]
            if op in _PAIRS:
                yield self._pair_definition(instruction.writes, function, arguments)
            else:
                yield self._definition(result.file, name, self._call(function, *arguments))
        if result.number not in self._read:
            yield self._syntax.discard.format(name)

    def _definition(self, file: File, name: str, value: str) -> str:
        syntax = self._syntax
        self.variables.append(name)
        form = syntax.vector_definition if file is File.VECTOR else syntax.word_definition
        is_literal = value[0].isdigit()
        return form.format(name, syntax.word.format(value) if is_literal else value)

    def _pair_definition(self, results: Sequence[Reg], function: str, arguments: list[str]) -> str:
        first, *others = results
        names = [self._name(first), *(self._name(r) for r in others if r.number in self._read)]
        self.variables += names
        return self._syntax.pair_definition.format(
            first=names[0],
            second=names[1] if len(names) == 2 else self._syntax.unread.format(first.number),
            function=self._function(function),
            arguments=", ".join(arguments),
        )

    def _function(self, name: str) -> str:
        if self._syntax.camel_case:
            first, *others = name.split("_")
            name = first + "".join(map(str.capitalize, others))
        return self._syntax.function.format(name)

    def _call(self, name: str, *arguments: str) -> str:
        return f"{self._function(name)}({', '.join(arguments)})"

    def _value(self, operand: Operand) -> str:
        if isinstance(operand, Reg):
            return self._name(operand)
        if isinstance(operand, Mem):
            source = self._syntax.reading.format(self._buffer(operand.base))
            return self._call(f"load{8 * operand.size}", source, self._offset(operand))
        return str(operand) if 0 <= operand < 2**16 else hex(operand % 2**64)

    def _name(self, reg: Reg) -> str:
        stem = {File.VECTOR: "v", File.GENERAL: "w"}.get(reg.file, "carry")
        return self._spellings.get(reg.number, f"{stem}{reg.number:02}")

    def _derive(self, result: Reg, source: Operand) -> None:
        """What is computed from a pointer points into the same buffer."""
        if isinstance(source, Reg) and source in self._buffers:
            self._buffers[result] = self._buffers[source]

    def _buffer(self, base: Reg | Data) -> str:
        if isinstance(base, Data):
            return self._syntax.table.format(base.name)
        return self._buffers[base]

    def _offset(self, mem: Mem) -> str:
        registers = (self._name(reg) for reg in (mem.base, mem.index) if isinstance(reg, Reg))
        terms = (term for term in (*registers, f"{mem.offset}") if term != "0")
        return "+".join(terms).replace("+-", "-") or "0"


def _reads(nodes: Sequence[Node]) -> Iterator[Reg]:
    for node in nodes:
        yield from node.reads
        if isinstance(node, Loop):
            yield from (*_reads(node.body), *node.outputs)
