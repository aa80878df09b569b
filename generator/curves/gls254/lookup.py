"""Constant-time table scans. One scan serves a digit of each half of the scalar."""

from functools import reduce

from ...fields.gf254 import F
from ...kernel import kernel
from ...records import Array, Bits
from ...x86.isa import LANE
from ...x86.target import Feature
from ...x86.values import ONES, Vec, repeated, select
from .extended import B, Entry, Pair

VARIABLE_WIDTH = 4
BASE_WIDTH = 5


def _psi(p: Entry) -> Entry:
    x = p.x.conjugate()
    return Entry(x, p.s.conjugate() + x.times_u_plus_1())


def _pick(rows: list[Vec], magnitude: Vec) -> Vec:
    """Row magnitude - 1, or zeros."""
    if not magnitude.has(Feature.AVX512):
        masks = (magnitude.equals(repeated(i + 1, 32), 32) for i in range(len(rows)))
        return reduce(Vec.__xor__, map(Vec.__and__, rows, masks))
    # Selecting takes one instruction here, and a tree of selections needs few masks.
    index = magnitude.add(ONES, 32)
    for bit in range(len(rows).bit_length() - 1):
        mask = index.shift_left(31 - bit, 32).sign32()
        rows = [select(mask, odd, even) for even, odd in zip(rows[::2], rows[1::2], strict=True)]
    return rows[0].without(index.sign32())


def _scan(table: Array[Entry], width: int, first: Bits, second: Bits) -> Pair:
    size = table.trace.target.vector_bytes

    def multiple(bits: Bits) -> Entry:
        digit = bits.to_vector().shuffle32(0, 0, 0, 0)
        magnitude = digit.absolute32()
        pieces = (
            _pick(
                [(table.pointer(i) + at).view(size) for i in range(1 << width - 1)],
                magnitude.widen(size),
            )
            for at in range(0, Entry.size(), size)
        )
        p = Entry.from_vectors(piece.lane(i) for piece in pieces for i in range(size // LANE))
        s = F(p.s.first ^ (magnitude.add(ONES, 32).sign32() & B), p.s.second)  # 0 is the identity
        return Entry(p.x, s + (p.x & digit.sign32()))

    return Pair(multiple(first), _psi(multiple(second)))


@kernel
def gls254_lookup(table: Array[Entry], first: Bits, second: Bits) -> Pair:
    """r = (first*P, second*psi(P)), for digits from -8 to 8. The table holds P to 8P."""
    return _scan(table, VARIABLE_WIDTH, first, second)


@kernel
def gls254_lookup_base(table: Array[Entry], first: Bits, second: Bits) -> Pair:
    """r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P."""
    return _scan(table, BASE_WIDTH, first, second)
