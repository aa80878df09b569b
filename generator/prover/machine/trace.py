"""Runs the generator's trace on terms.

Nothing here is trusted. The later steps are about the terms that the object is proved to compute,
and the trace only tells them where each field operation begins and ends.
"""

from collections.abc import Callable, Sequence

from ...ir import operations as ops
from ...ir.program import (
    FRAME,
    Data,
    Instruction,
    Loop,
    Mark,
    Marker,
    Mem,
    Op,
    Operand,
    Program,
    Reg,
)
from ...kernels import Kernel
from ..refusal import require
from ..terms import FALSE, ZERO, Term, add, carry_of, constant, multiply, select
from .state import DATA_ADDRESS, Machine
from .vectors import MEANINGS, Meaning, Vector

_LETTERS = {8: "b", 32: "d", 64: "q"}
_ZIPS = {8: "bw", 32: "dq", 64: "qdq"}
_SIZED = {
    **{"vpadd": ops.ADD, "vpsub": ops.SUBTRACT, "vpcmpeq": ops.EQUAL},
    **{"vpsll": ops.SHIFT_LEFT, "vpsrl": ops.SHIFT_RIGHT, "vprol": ops.ROTATE},
}
_LIKE_X86: dict[Op, str] = {
    **{op: name + _LETTERS[bits] for name, row in _SIZED.items() for bits, op in row.items()},
    **{op: f"vpunpckl{_ZIPS[bits]}" for bits, op in ops.ZIP_LOW.items()},
    **{op: f"vpunpckh{_ZIPS[bits]}" for bits, op in ops.ZIP_HIGH.items()},
    **dict.fromkeys(ops.INSERT.values(), "vinserti128"),
    ops.EXTRACT[16]: "vextracti128",
    ops.EXTRACT[32]: "vextracti64x4",
    ops.COPY_VECTOR: "vmovdqu",
    ops.LOW_WORD: "vmovq",
    ops.WORD_AT: "vpextrq",
    ops.GATHER_BYTES: "vpermb",
    ops.GATHER_EIGHT_WORDS: "vpermq",
    ops.GATHER_FROM_SIXTEEN: "vpermt2q",
    ops.SELECT_BYTES: "vpblendvb",
    ops.SHUFFLE_FOUR_WORDS: "vpermq",
    ops.SHUFFLE_FOUR_LANES: "vshufi64x2",
    ops.PICK_TWO_LANES: "vperm2i128",
    ops.XOR: "vpxor",
    ops.AND: "vpand",
    ops.OR: "vpor",
    ops.AND_NOT: "vpandn",
    ops.WITH_SIGN32: "vpsignd",
    ops.ABSOLUTE32: "vpabsd",
    ops.SIGNED_PRODUCT32: "vpmuldq",
    ops.ADD_LOW_PRODUCT52: "vpmadd52luq",
    ops.ADD_HIGH_PRODUCT52: "vpmadd52huq",
    ops.MAP_BYTES: "vgf2p8affineqb",
    ops.CARRYLESS_PRODUCT: "vpclmulqdq",
    ops.SHIFT_SIGNED32: "vpsrad",
    ops.LOOK_UP: "vpshufb",
    ops.SHUFFLE32: "vpshufd",
    ops.SHUFFLE32_OF_TWO: "vshufps",
    ops.BLEND[16]: "vpblendw",
    ops.BLEND[32]: "vpblendd",
    ops.SLIDE_BYTES: "vpalignr",
}
_ON_VECTORS: dict[Op, Meaning] = {
    **{op: MEANINGS[name] for op, name in _LIKE_X86.items()},
    ops.FROM_WORD: lambda word: (*word, ZERO),
    ops.FROM_WORD_TWICE: lambda word: word * 2,
}


def _sum(a: Term, b: Term, carry: Term = FALSE) -> tuple[Term, Term]:
    return add(a, b, carry), carry_of(a, b, carry)


def _difference(a: Term, b: Term, borrow: Term = FALSE) -> tuple[Term, Term]:
    return add(a, ~b, ~borrow), ~carry_of(a, ~b, ~borrow)


_ON_WORDS: dict[Op, Callable[..., tuple[Term, ...]]] = {
    **dict.fromkeys((ops.WORD_ADD, ops.ADD_WITH_CARRY, *ops.ADD_IN_CHAIN), _sum),
    **dict.fromkeys((ops.WORD_SUBTRACT, ops.SUBTRACT_WITH_BORROW), _difference),
    **dict.fromkeys(
        (ops.WORD_PRODUCT, ops.WORD_MULTIPLE, ops.WIDE_PRODUCT),
        lambda a, b: (a * b, multiply(a, b)[64:]),
    ),
    ops.COPY_WORD: lambda a: (a,),
    ops.LOW_BYTE: lambda a: (a & 0xFF,),
    ops.PICK_IF_CARRY: lambda a, b, carry: (select(carry, b, a),),
    ops.PICK_UNLESS_CARRY: lambda a, b, carry: (select(carry, a, b),),
    ops.WORD_AND: lambda a, b: (a & b,),
    ops.WORD_XOR: lambda a, b: (a ^ b,),
    ops.WORD_SHIFT_LEFT: lambda a, n: (a << n.detail,),
    ops.WORD_SHIFT_RIGHT: lambda a, n: (a >> n.detail,),
    ops.WORD_SHIFT_SIGNED: lambda a, n: (a.signed_shift(n.detail), a[n.detail - 1]),
    ops.WORD_ROTATE_RIGHT: lambda a, n: (a.rotated_right(n.detail),),
    ops.TAKE_BIT: lambda a, n: (a & ~(1 << n.detail), a[n.detail]),
    ops.START_TWO_CHAINS: lambda: (ZERO, FALSE, FALSE),
}
"""The result, and then any further ones."""

Reader = Callable[[Operand], Vector]
Observe = Callable[[Mark, Reader], Sequence[object]]
"""It looks at the terms that a mark's values hold at that moment."""


class TraceMachine(Machine):
    """Its only cells are memory and what its loops carry, since no register is written twice."""

    def __init__(self, kernel: Kernel, program: Program, data: bytes, observe: Observe) -> None:
        super().__init__(kernel, data)
        self.observations: list[object] = []
        self._observe, self._assumptions = observe, program.assumptions
        self._values: dict[int, Vector] = {FRAME.number: (self.stack,)} | {
            reg.number: (argument,)
            for reg, argument in zip(program.arguments, self.arguments, strict=True)
        }

    def _address(self, memory: Mem) -> Term:
        if isinstance(memory.base, Data):
            at = self.data.find(memory.base.content)
            require(at >= 0, f"the object lacks the table {memory.base.name}")
            base = constant(DATA_ADDRESS + at)
        else:
            (base,) = self.read(memory.base)
        return sum(self.read(memory.index) if memory.index else (), base) + memory.offset

    def read(self, operand: Operand) -> Vector:
        if isinstance(operand, int):
            return (constant(operand),)
        if isinstance(operand, Reg):
            words = self._values[operand.number]
            return (words + (ZERO,) * 8)[: operand.size // 8]
        if isinstance(operand.base, Data) and not operand.index:
            content = operand.base.content[operand.offset :]
            places = range(0, operand.size, 8)
            return tuple(constant(int.from_bytes(content[i : i + 8], "little")) for i in places)
        address = self._address(operand)
        stored = {
            store.base + (store.offset + 8 * i): word
            for store in self.moving_stores()
            for i, word in enumerate(store.stored or ())
        }
        loaded = enumerate(self.load(address, operand.size))
        return tuple(stored.get(address + 8 * i, word) if stored else word for i, word in loaded)

    def execute(self, instruction: Instruction) -> None:
        op, sources = instruction.op, instruction.sources
        results: Sequence[Vector] = []
        if op in _ON_VECTORS:
            results = [
                _ON_VECTORS[op](*(s if isinstance(s, int) else self.read(s) for s in sources))
            ]
        elif op in _ON_WORDS:
            results = [(term,) for term in _ON_WORDS[op](*(self.read(s)[0] for s in sources))]
        elif op is ops.ADDRESS:
            assert isinstance(sources[0], Mem)
            results = [(self._address(sources[0]),)]
        elif isinstance(op, Marker):
            self.observations += self._observe(op.mark, self.read)
        else:
            require(op.name in self._assumptions, f"the trace has {op.name}, which has no meaning")
        if isinstance(instruction.result, Mem):
            self.store(
                self._address(instruction.result), results[0][: instruction.result.size // 8]
            )
        for reg, value in zip(instruction.writes, results, strict=False):
            self._values[reg.number] = value

    def fill_cells(self, loop: Loop, which: str) -> None:
        """From the carried registers of one kind: the initial or the following."""
        for carried in loop.carried:
            words = enumerate(self.read(getattr(carried, which)))
            self.cells.update(((carried.current.number, i), word) for i, word in words)

    def fill_registers(self, loop: Loop, which: str) -> None:
        """The current or the final ones."""
        for carried in loop.carried:
            number, words = carried.current.number, range(carried.current.size // 8)
            self._values[getattr(carried, which).number] = tuple(self[number, i] for i in words)
