"""The instruction table: for each one the operation that it does, its needs and its form."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from ...ir import operations as ir
from ...ir.packing import LANE
from ...ir.program import File, Form, Instruction, Op, Sources, Unit
from .features import Feature
from .registers import RAX, RDX, VEX_REGISTERS


@dataclass(frozen=True, eq=False)
class X86Op(Op):
    needs: Feature = Feature.AVX
    needs_ymm: Feature = Feature.AVX2
    evex_name: str | None = ""
    """Its name on a zmm register or on registers 16 to 31. None if it cannot have those."""

    def features(self, size: int, evex: bool = False) -> Feature | None:
        """None if it has no such form."""
        if evex or size > 2 * LANE:
            return None if self.evex_name is None else self.needs | self.needs_ymm | Feature.AVX512
        return self.needs | (self.needs_ymm if size > LANE else Feature.BASELINE)


def row_of(instruction: Instruction) -> X86Op:
    assert isinstance(instruction.op, X86Op)
    return instruction.op


def is_evex(instruction: Instruction) -> bool:
    """After allocation: whether its registers exist only under AVX-512."""
    registers = (*instruction.reads, *instruction.writes)
    return any(reg.size > 2 * LANE or reg.number >= VEX_REGISTERS for reg in registers)


CHOICES: dict[Op, list[X86Op]] = {}
"""For each operation of the trace, the instructions that do it, best first."""


def _row(name: str, does: Op, form: Form = Form.PLAIN, **details: Any) -> X86Op:
    inherited: dict[str, Any] = {"memory": does.memory, "reordered": does.reordered}
    row = X86Op(name, does.meaning, does.form | form, **inherited | details)
    CHOICES.setdefault(does, []).append(row)
    return row


# Vector moves. A load, a store and a copy are one instruction with different operands.
VMOVDQU = _row("vmovdqu", ir.COPY_VECTOR, needs_ymm=Feature.BASELINE, evex_name="vmovdqu64")
_row("vmovq", ir.FROM_WORD, latency=4)
_row("vmovq", ir.LOW_WORD, latency=4)
_row("vpextrq", ir.WORD_AT, latency=5)

# Moves between lanes.
_row("vinserti128", ir.INSERT[16], evex_name="vinserti32x4")
_row("vextracti128", ir.EXTRACT[16], latency=3, evex_name="vextracti32x4")
_row("vinserti64x4", ir.INSERT[32])
_row("vextracti64x4", ir.EXTRACT[32], latency=4)
_row("vpermb", ir.GATHER_BYTES, needs=Feature.AVX512_VBMI, latency=5)
_row("vpermq", ir.GATHER_EIGHT_WORDS, needs=Feature.AVX512, latency=4)
_row("vpermt2q", ir.GATHER_FROM_SIXTEEN, Form.TIED, needs=Feature.AVX512, latency=4)
_row("vpermq", ir.SHUFFLE_FOUR_WORDS, latency=6)
_row("vshufi64x2", ir.SHUFFLE_FOUR_LANES, latency=4)
_row("vperm2i128", ir.PICK_TWO_LANES, latency=3, evex_name=None)

# Logic.
VPXOR = _row("vpxor", ir.XOR, evex_name="vpxorq")
VPAND = _row("vpand", ir.AND, evex_name="vpandq")
VPOR = _row("vpor", ir.OR, evex_name="vporq")
VPANDN = _row("vpandn", ir.AND_NOT, evex_name="vpandnq")
KXORW = X86Op("kxorw", ir.XOR.meaning, needs=Feature.AVX512)

TERNARY_COLUMNS = (0xF0, 0xCC, 0xAA)
"""The truth tables of the three operands themselves."""


def _ternary(a: int, b: int, c: int, table: int) -> int:
    result = 0
    for row in (row for row in range(8) if table >> row & 1):
        result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
    return result


def _ternary_reordered(sources: Sources) -> Iterator[Sources]:
    table = sources[3]
    assert isinstance(table, int)
    for order in permutations(range(3)):
        a, b, c = (TERNARY_COLUMNS[order.index(i)] for i in range(3))
        yield (*(sources[i] for i in order), _ternary(a, b, c, table) & 0xFF)


VPTERNLOGQ = X86Op("vpternlogq", _ternary, Form.TIED, 2, _ternary_reordered, needs=Feature.AVX512)

# Vector arithmetic.
_row("vpaddd", ir.ADD[32])
_row("vpaddq", ir.ADD[64])
_row("vpsubd", ir.SUBTRACT[32])
_row("vpsubq", ir.SUBTRACT[64])
_row("vpsignd", ir.WITH_SIGN32, evex_name=None)
_row("vpabsd", ir.ABSOLUTE32)
_row("vpcmpeqb", ir.EQUAL[8], evex_name=None)
_row("vpcmpeqd", ir.EQUAL[32], evex_name=None)
_row("vpcmpeqq", ir.EQUAL[64], evex_name=None)
_row("vpmuldq", ir.SIGNED_PRODUCT32, latency=3)
_IFMA = Feature.AVX512_IFMA | Feature.AVX512
_row("vpmadd52luq", ir.ADD_LOW_PRODUCT52, Form.TIED, needs=_IFMA, latency=4)
_row("vpmadd52huq", ir.ADD_HIGH_PRODUCT52, Form.TIED, needs=_IFMA, latency=4)
_row("vgf2p8affineqb", ir.MAP_BYTES, needs=Feature.AVX | Feature.GFNI, latency=3)
VPCLMULQDQ = _row(
    "vpclmulqdq",
    ir.CARRYLESS_PRODUCT,
    needs=Feature.AVX | Feature.PCLMULQDQ,
    needs_ymm=Feature.VPCLMULQDQ,
    unit=Unit.CARRYLESS_MULTIPLIER,
)

# Shifts by an immediate.
_row("vpslld", ir.SHIFT_LEFT[32])
_row("vpsllq", ir.SHIFT_LEFT[64])
_row("vpsrld", ir.SHIFT_RIGHT[32])
_row("vpsrlq", ir.SHIFT_RIGHT[64])
_row("vpsrad", ir.SHIFT_SIGNED32)
_row("vprold", ir.ROTATE[32], needs=Feature.AVX512)
_row("vprolq", ir.ROTATE[64], needs=Feature.AVX512)

# Shuffles.
_row("vpshufb", ir.LOOK_UP, latency=2)
_row("vpshufd", ir.SHUFFLE32)
_row("vshufps", ir.SHUFFLE32_OF_TWO, needs_ymm=Feature.BASELINE)
_row("vpblendd", ir.BLEND[32], needs=Feature.AVX2, evex_name=None)
_row("vpblendw", ir.BLEND[16], evex_name=None)
_row("vpblendvb", ir.SELECT_BYTES, evex_name=None)
_row("vpalignr", ir.SLIDE_BYTES, latency=2)
_row("vpunpcklbw", ir.ZIP_LOW[8])
_row("vpunpckhbw", ir.ZIP_HIGH[8])
_row("vpunpckldq", ir.ZIP_LOW[32])
_row("vpunpckhdq", ir.ZIP_HIGH[32])
_row("vpunpcklqdq", ir.ZIP_LOW[64])
_row("vpunpckhqdq", ir.ZIP_HIGH[64])

# General registers. The second carry is the overflow flag.
_BOTH_FLAGS = (File.CARRY, File.SECOND_CARRY)
_IN_PLACE = Form.TIED | Form.IMMEDIATE


def _integer(name: str, does: Op, form: Form = Form.PLAIN, **details: Any) -> X86Op:
    return _row(name, does, form, **{"needs": Feature.BASELINE, "clobbers": _BOTH_FLAGS} | details)


MOV = _integer("mov", ir.COPY_WORD, Form.IMMEDIATE, clobbers=())
MOVZX = _integer("movzx", ir.LOW_BYTE, clobbers=())
LEA = _integer("lea", ir.ADDRESS, clobbers=())
_integer("cmovc", ir.PICK_IF_CARRY, Form.TIED, clobbers=())
_integer("cmovnc", ir.PICK_UNLESS_CARRY, Form.TIED, clobbers=())
AND = _integer("and", ir.WORD_AND, _IN_PLACE)
_integer("xor", ir.WORD_XOR, _IN_PLACE)
_integer("shl", ir.WORD_SHIFT_LEFT, Form.TIED)
_integer("shr", ir.WORD_SHIFT_RIGHT, Form.TIED)
_integer("sar", ir.WORD_SHIFT_SIGNED, Form.TIED)
_integer("rorx", ir.WORD_ROTATE_RIGHT, needs=Feature.BMI2, clobbers=())
_integer("ror", ir.WORD_ROTATE_RIGHT, Form.TIED)
_integer("btr", ir.TAKE_BIT, Form.TIED)
ADD = _integer("add", ir.WORD_ADD, _IN_PLACE)
_integer("adc", ir.ADD_WITH_CARRY, _IN_PLACE)
_integer("sub", ir.WORD_SUBTRACT, _IN_PLACE)
_integer("sbb", ir.SUBTRACT_WITH_BORROW, _IN_PLACE)
CLEAR = _integer("xor", ir.START_TWO_CHAINS)
_integer("adcx", ir.ADD_IN_CHAIN[0], Form.TIED, needs=Feature.ADX, clobbers=(File.CARRY,))
_integer("adox", ir.ADD_IN_CHAIN[1], Form.TIED, needs=Feature.ADX, clobbers=(File.SECOND_CARRY,))
_integer("imul", ir.WORD_MULTIPLE, latency=3)
_integer("imul", ir.WORD_PRODUCT, Form.TIED, latency=3)
_WIDE: dict[str, Any] = {"does": ir.WIDE_PRODUCT, "unit": Unit.WIDE_MULTIPLIER}
MULX = _integer("mulx", **_WIDE, needs=Feature.BMI2, clobbers=(), pinned_source=RDX)
MUL = _integer("mul", **_WIDE, pinned_source=RAX, pinned_results=(RAX, RDX))
