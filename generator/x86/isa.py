"""The instruction table: for each instruction its name, needs, form and meaning."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, Flag, auto

from .target import Feature

LANE = 16
"""Bytes in a lane. Most vector instructions treat each lane on its own."""


class Form(Flag):
    PLAIN = 0
    LANEWISE = auto()  # the meaning describes one lane
    COMMUTES = auto()  # the two sources may change places
    MEMORY = auto()  # the last source that is not an immediate may be in memory
    TIED = auto()  # the result overwrites the first source


class Unit(Enum):
    """What an instruction competes for, as far as the scheduler cares."""

    SIMPLE = auto()
    MULTIPLIER = auto()


@dataclass(frozen=True, eq=False)
class Op:
    mnemonic: str
    meaning: Callable[..., int]
    """The result from the sources, as unsigned integers; it is cut to the result's size."""
    form: Form = Form.PLAIN
    needs: Feature = Feature.AVX
    needs_ymm: Feature = Feature.AVX2
    latency: int = 1
    unit: Unit = Unit.SIMPLE

    def features(self, size: int) -> Feature:
        return self.needs | (self.needs_ymm if size > LANE else Feature.BASELINE)


def split(value: int, bits: int, total: int = 128) -> list[int]:
    return [value >> shift & (1 << bits) - 1 for shift in range(0, total, bits)]


def join(words: Iterable[int], bits: int) -> int:
    return sum((word & (1 << bits) - 1) << bits * i for i, word in enumerate(words))


def _pairwise(bits: int, function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    return lambda a, b: join(map(function, split(a, bits), split(b, bits)), bits)


def _shift(bits: int, function: Callable[[int, int], int]) -> Callable[[int, int], int]:
    return lambda a, count: join((function(word, count) for word in split(a, bits)), bits)


def _unpack(bits: int, half: int) -> Callable[[int, int], int]:
    def meaning(a: int, b: int) -> int:
        pairs = zip(split(a >> 64 * half, bits, 64), split(b >> 64 * half, bits, 64), strict=True)
        return join((word for pair in pairs for word in pair), bits)

    return meaning


def _pick32(a: int, b: int, order: int) -> int:
    sources = (a, a, b, b)
    return join((s >> 32 * i for s, i in zip(sources, split(order, 2, 8), strict=True)), 32)


def _pick8(table: int, indices: int) -> int:
    return join((0 if i & 0x80 else table >> 8 * (i & 15) for i in split(indices, 8)), 8)


def _clmul(a: int, b: int, halves: int) -> int:
    x, y = split(a, 64)[halves & 1], split(b, 64)[halves >> 4 & 1]
    product = 0
    for i in range(64):
        product ^= x * (y & 1 << i)
    return product


def _same(value: int) -> int:
    return value


_UNARY = Form.LANEWISE
_BINARY = Form.LANEWISE | Form.MEMORY
_SYMMETRIC = _BINARY | Form.COMMUTES
_NONE = Feature.BASELINE

# Vector moves. A load, a store and a copy are one instruction with different operands.
VMOVDQU = Op("vmovdqu", _same, Form.MEMORY, needs_ymm=_NONE)
VMOVQ = Op("vmovq", lambda a: a & (1 << 64) - 1, latency=4)
VPEXTRQ = Op("vpextrq", lambda a, half: a >> 64 * half, latency=5)
VINSERTI128 = Op(
    "vinserti128", lambda a, b, lane: join((a, b) if lane else (b, a >> 128), 128), Form.MEMORY
)
VEXTRACTI128 = Op("vextracti128", lambda a, lane: a >> 128 * lane, latency=3)

# Logic and arithmetic.
VPXOR = Op("vpxor", lambda a, b: a ^ b, _SYMMETRIC)
VPAND = Op("vpand", lambda a, b: a & b, _SYMMETRIC)
VPOR = Op("vpor", lambda a, b: a | b, _SYMMETRIC)
VPANDN = Op("vpandn", lambda a, b: ~a & b, _BINARY)
VPADDD = Op("vpaddd", _pairwise(32, lambda a, b: a + b), _SYMMETRIC)
VPADDQ = Op("vpaddq", _pairwise(64, lambda a, b: a + b), _SYMMETRIC)
VPABSD = Op("vpabsd", lambda a: join((min(w, 2**32 - w) for w in split(a, 32)), 32), _BINARY)
VPCMPEQB = Op("vpcmpeqb", _pairwise(8, lambda a, b: -(a == b)), _SYMMETRIC)
VPCMPEQD = Op("vpcmpeqd", _pairwise(32, lambda a, b: -(a == b)), _SYMMETRIC)
VPCMPEQQ = Op("vpcmpeqq", _pairwise(64, lambda a, b: -(a == b)), _SYMMETRIC)
VPCLMULQDQ = Op(
    "vpclmulqdq", _clmul, _BINARY, Feature.AVX | Feature.PCLMULQDQ, unit=Unit.MULTIPLIER
)

# Shifts by an immediate.
VPSLLD = Op("vpslld", _shift(32, lambda a, n: a << n), _UNARY)
VPSRLD = Op("vpsrld", _shift(32, lambda a, n: a >> n), _UNARY)
VPSRAD = Op("vpsrad", _shift(32, lambda a, n: a - (a >> 31 << 32) >> n), _UNARY)
VPSLLQ = Op("vpsllq", _shift(64, lambda a, n: a << n), _UNARY)
VPSRLQ = Op("vpsrlq", _shift(64, lambda a, n: a >> n), _UNARY)

# Shuffles.
VPSHUFB = Op("vpshufb", _pick8, _BINARY, latency=2)
VPSHUFD = Op("vpshufd", lambda a, order: _pick32(a, a, order), _BINARY)
VPALIGNR = Op("vpalignr", lambda high, low, n: (high << 128 | low) >> 8 * n, _BINARY, latency=2)
VPUNPCKLBW = Op("vpunpcklbw", _unpack(8, 0), _BINARY)
VPUNPCKHBW = Op("vpunpckhbw", _unpack(8, 1), _BINARY)
VPUNPCKLDQ = Op("vpunpckldq", _unpack(32, 0), _BINARY)
VPUNPCKHDQ = Op("vpunpckhdq", _unpack(32, 1), _BINARY)
VPUNPCKLQDQ = Op("vpunpcklqdq", _unpack(64, 0), _BINARY)
VPUNPCKHQDQ = Op("vpunpckhqdq", _unpack(64, 1), _BINARY)

# General registers. No flag is read, except by the branch that closes a loop.
MOV = Op("mov", _same, Form.MEMORY, _NONE)
MOVZX = Op("movzx", _same, Form.MEMORY, _NONE)
LEA = Op("lea", _same, Form.MEMORY, _NONE)
ADD = Op("add", lambda a, b: a + b, Form.TIED, _NONE)
SHR = Op("shr", lambda a, n: a >> n, Form.TIED, _NONE)
IMUL = Op("imul", lambda a, b: a * b, Form.PLAIN, _NONE, latency=3)
