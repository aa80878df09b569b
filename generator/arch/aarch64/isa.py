"""The instruction table: for each one its spelling, its meaning and its latency on a Cortex-A55.

In a spelling, {0} is the result and the others are the sources. After a colon comes a vector's
arrangement, or # for an immediate. An integer in the place of a register is 0, and means xzr.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from ...ir import operations as ir
from ...ir.packing import LANE, join, repeated, signed, split
from ...ir.program import File, Form, Instruction, Mem, Op, Sources, Unit
from .features import Feature

_WORD = 2**64 - 1


@dataclass(frozen=True, eq=False)
class ArmOp(Op):
    spelling: str = ""
    needs: Feature = Feature.BASELINE


def row_of(instruction: Instruction) -> ArmOp:
    assert isinstance(instruction.op, ArmOp)
    return instruction.op


def _row(text: str, meaning: Callable[..., int], **details: Any) -> ArmOp:
    name, _, spelling = text.partition(" ")
    return ArmOp(name, meaning, spelling=spelling, **details)


def _vector(text: str, meaning: Callable[..., int], **details: Any) -> ArmOp:
    return _row(text, meaning, **{"needs": Feature.NEON, "latency": 2} | details)


def _three(name: str, shape: str, meaning: Callable[..., int], **details: Any) -> ArmOp:
    return _vector(f"{name} {{0:{shape}}}, {{1:{shape}}}, {{2:{shape}}}", meaning, **details)


def _shift(name: str, shape: str, meaning: Callable[..., int]) -> ArmOp:
    return _vector(f"{name} {{0:{shape}}}, {{1:{shape}}}, {{2:#}}", meaning)


_SHAPES = {8: "16b", 16: "8h", 32: "4s", 64: "2d"}

# A move, a load and a store are one row, which is spelt by its operands.
MOVE_VECTOR = _vector("mov", ir.COPY_VECTOR.meaning, form=Form.COPY, memory=0, latency=4)
MOVE_WORD = _row("mov", ir.COPY_WORD.meaning, form=Form.COPY | Form.IMMEDIATE, memory=0)
ADDRESS = _row("adrp", ir.ADDRESS.meaning, form=Form.ADDRESS, memory=0, latency=2)

EOR = _three("eor", "16b", ir.XOR.meaning, form=Form.COMMUTES, latency=1)
AND = _three("and", "16b", ir.AND.meaning, form=Form.COMMUTES, latency=1)

SAME_AS = {
    ir.XOR: EOR,
    ir.AND: AND,
    ir.OR: _three("orr", "16b", ir.OR.meaning, form=Form.COMMUTES, latency=1),
    ir.AND_NOT: _vector("bic {0:16b}, {2:16b}, {1:16b}", ir.AND_NOT.meaning, latency=1),
    # Arm makes no promise about the time of fmov, so dup and umov stand in for it.
    ir.FROM_WORD_TWICE: _vector("dup {0:2d}, {1}", ir.FROM_WORD_TWICE.meaning, latency=3),
    ir.LOW_WORD: _vector("umov {0}, {1:d}[0]", ir.LOW_WORD.meaning),
    ir.WORD_AT: _vector("umov {0}, {1:d}[{2}]", ir.WORD_AT.meaning),
    ir.ABSOLUTE32: _vector("abs {0:4s}, {1:4s}", ir.ABSOLUTE32.meaning, latency=3),
    ir.SHIFT_SIGNED32: _shift("sshr", "4s", ir.SHIFT_SIGNED32.meaning),
    **{
        op: make(name, _SHAPES[bits], op.meaning)
        for make, name, family in (
            (_three, "add", ir.ADD),
            (_three, "sub", ir.SUBTRACT),
            (_three, "cmeq", ir.EQUAL),
            (_shift, "shl", ir.SHIFT_LEFT),
            (_shift, "ushr", ir.SHIFT_RIGHT),
        )
        for bits, op in family.items()
    },
    ir.LOW_BYTE: _row("and {0}, {1}, #0xff", ir.LOW_BYTE.meaning),
    ir.WORD_SHIFT_LEFT: _row("lsl {0}, {1}, {2:#}", ir.WORD_SHIFT_LEFT.meaning),
    ir.WORD_SHIFT_RIGHT: _row("lsr {0}, {1}, {2:#}", ir.WORD_SHIFT_RIGHT.meaning),
    ir.WORD_SHIFT_SIGNED: _row("asr {0}, {1}, {2:#}", ir.WORD_SHIFT_SIGNED.meaning),
    ir.WORD_ROTATE_RIGHT: _row("ror {0}, {1}, {2:#}", ir.WORD_ROTATE_RIGHT.meaning),
}
"""The operations of the trace that are one instruction, once their sources are in registers."""

# Vectors


def _each(bits: int, function: Callable[..., int]) -> Callable[..., int]:
    return lambda *vectors: join(map(function, *(split(v, bits) for v in vectors)), bits)


def _polynomial_product(name: str, shape: str, halves: int) -> ArmOp:
    return _vector(
        f"{name} {{0:1q}}, {{1:{shape}}}, {{2:{shape}}}",
        lambda a, b: ir.CARRYLESS_PRODUCT.meaning(a, b, halves),
        form=Form.COMMUTES,
        needs=Feature.NEON | Feature.PMULL,
        unit=Unit.CARRYLESS_MULTIPLIER,
        latency=4,
    )


def _shift_in(bits: int) -> ArmOp:
    def meaning(kept: int, a: int, count: int) -> int:
        top = repeated(-1 << bits - count, bits)
        return kept & top | ir.SHIFT_RIGHT[bits].meaning(a, count)

    shape = _SHAPES[bits]
    return _vector(f"sri {{0:{shape}}}, {{2:{shape}}}, {{3:#}}", meaning, form=Form.TIED)


PMULL = _polynomial_product("pmull", "1d", 0x00), _polynomial_product("pmull2", "2d", 0x11)
SHIFT_IN = {bits: _shift_in(bits) for bits in (32, 64)}
MUL32 = _three("mul", "4s", _each(32, lambda a, b: a * b), latency=4)
IS_POSITIVE32 = _vector("cmgt {0:4s}, {1:4s}, #0", _each(32, lambda a: -(signed(a, 32) > 0)))
NARROW = _vector("xtn {0:2s}, {1:2d}", lambda a: join(split(a, 64), 32))
SMULL = _vector(
    "smull {0:2d}, {1:2s}, {2:2s}",
    lambda a, b: join((signed(a >> at, 32) * signed(b >> at, 32) for at in (0, 32)), 64),
    latency=4,
)

SELECTIONS = ("bsl", "bit", "bif")
_ROLES = ((0, 1, 2), (2, 1, 0), (2, 0, 1))
"""For each of them: which sources are the mask, the value where it is set, and the other."""


def _select(*sources: int) -> int:
    mask, if_set, otherwise = (sources[i] for i in _ROLES[sources[3]])
    return mask & if_set | ~mask & otherwise


def _other_selections(sources: Sources) -> Iterator[Sources]:
    assert isinstance(sources[3], int)
    values = [sources[i] for i in _ROLES[sources[3]]]
    for kind, roles in enumerate(_ROLES):
        yield *(values[roles.index(position)] for position in range(3)), kind


SELECT = _vector(
    "bsl {0:16b}, {2:16b}, {3:16b}", _select, form=Form.TIED, reordered=_other_selections, latency=4
)
"""Its last source picks one of SELECTIONS, which differ in the source that they overwrite."""

# Vectors: moving bytes


def _look_up(otherwise: int, table: int, indices: int) -> int:
    pairs = zip(split(otherwise, 8), split(indices, 8), strict=True)
    return join((table >> 8 * index if index < LANE else kept for kept, index in pairs), 8)


TBL = _vector(
    "tbl {0:16b}, {{{1:16b}}}, {2:16b}", lambda *sources: _look_up(0, *sources), latency=4
)
TBX = _vector("tbx {0:16b}, {{{2:16b}}}, {3:16b}", _look_up, form=Form.TIED, latency=4)


def _permutation(text: str, bits: int, words: list[int]) -> tuple[ArmOp, list[int]]:
    """Word i of the result is word words[i] of the two sources, end to end."""
    size = bits // 8
    row = _vector(
        text, lambda a, b: join(((b << 128 | a) >> bits * w for w in words), bits), latency=4
    )
    return row, [size * word + byte for word in words for byte in range(size)]


def _permutations() -> Iterator[tuple[ArmOp, list[int]]]:
    for bits in (64, 32, 8):
        n, shape = 128 // bits, _SHAPES[bits]
        for half in range(2):
            orders = {
                "zip": [half * n // 2 + i // 2 + n * (i % 2) for i in range(n)],
                "uzp": [2 * i + half for i in range(n)],
                "trn": [i - i % 2 + half + n * (i % 2) for i in range(n)],
            }
            for name, order in orders.items():
                operands = f"{{0:{shape}}}, {{1:{shape}}}, {{2:{shape}}}"
                yield _permutation(f"{name}{half + 1} {operands}", bits, order)
    for count in range(1, LANE):
        text = f"ext {{0:16b}}, {{1:16b}}, {{2:16b}}, #{count}"
        yield _permutation(text, 8, [count + i for i in range(LANE)])
    for word in range(4):
        yield _permutation(f"dup {{0:4s}}, {{1:s}}[{word}]", 32, [word] * 4)
    yield _permutation("rev64 {0:4s}, {1:4s}", 32, [i ^ 1 for i in range(4)])
    yield _permutation("rev64 {0:16b}, {1:16b}", 8, [i ^ 7 for i in range(LANE)])
    yield _permutation("rev32 {0:8h}, {1:8h}", 16, [i ^ 1 for i in range(8)])


PERMUTATIONS = list(_permutations())
"""Each has two sources, and comes with the byte of them that goes to each byte of its result."""

# Words. After a subtraction the carry flag is set unless it borrowed.


def _sum(name: str, second: str, meaning: Callable[..., int]) -> tuple[ArmOp, ArmOp]:
    """Without and with a carry out."""
    operands = f"{{0}}, {{1}}, {{2{second}}}"
    setting = _row(f"{name}s {operands}", meaning, clobbers=(File.CARRY,))
    return _row(f"{name} {operands}", meaning), setting


def _difference(a: int, b: int, carry: int = 1) -> int:
    return a + (b ^ _WORD) + carry


ADD, ADD_IMMEDIATE = (_sum("add", second, ir.WORD_ADD.meaning) for second in ("", ":#"))
SUB, SUB_IMMEDIATE = (_sum("sub", second, _difference) for second in ("", ":#"))
ADC, SBC = _sum("adc", "", ir.ADD_WITH_CARRY.meaning), _sum("sbc", "", _difference)
CSEL = (
    _row("csel {0}, {1}, {2}, cc", lambda a, b, carry: b if carry else a),
    _row("csel {0}, {1}, {2}, cs", lambda a, b, carry: a if carry else b),
)
"""The first source, if the carry flag is the index here."""
LOGIC = {
    op: tuple(_row(f"{name} {{0}}, {{1}}, {{2{second}}}", op.meaning) for second in ("", ":#"))
    for op, name in ((ir.WORD_AND, "and"), (ir.WORD_XOR, "eor"))
}
"""With a register, and with an immediate."""
EOR_SHIFTED = {
    SAME_AS[shift]: _row(
        f"eor {{0}}, {{1}}, {{2}}, {SAME_AS[shift].name} {{3:#}}",
        lambda a, b, count, shift=shift: a ^ shift.meaning(b, count),
    )
    for shift in (ir.WORD_SHIFT_LEFT, ir.WORD_SHIFT_RIGHT, ir.WORD_ROTATE_RIGHT)
}
MUL = _row("mul {0}, {1}, {2}", ir.WORD_PRODUCT.meaning, latency=4, unit=Unit.WIDE_MULTIPLIER)
UMULH = _row("umulh {0}, {1}, {2}", lambda a, b: a * b >> 64, latency=5, unit=Unit.WIDE_MULTIPLIER)


def is_logical_immediate(value: int) -> bool:
    """One run of ones, rotated. The instruction set takes repeated patterns too."""
    return (value ^ (value >> 1 | value << 63) & _WORD).bit_count() == 2


def is_move_immediate(value: int) -> bool:
    fewest = min(sum(map(bool, split(v, 16, 64))) for v in (value, value ^ _WORD))
    return fewest <= 1 or is_logical_immediate(value)


def reaches(place: Mem) -> bool:
    """Whether a load or a store can hold that offset."""
    return place.offset in range(0, place.size << 12, place.size) or -256 <= place.offset < 256


def is_sum_immediate(value: int) -> bool:
    return 0 <= value < 1 << 12
