"""Constant-time table scans. One scan serves a digit of each half of the scalar."""

from ...fields.gf254 import F
from ...kernel import kernel
from ...records import Array, Bits
from ...x86.isa import LANE
from ...x86.values import Vec, repeated
from .extended import B, Entry, Pair

VARIABLE_WIDTH = 4
BASE_WIDTH = 5


def _psi(p: Entry) -> Entry:
    x = p.x.conjugate()
    return Entry(x, p.s.conjugate() + x.times_u_plus_1())


def _scan(table: Array[Entry], width: int, first: Bits, second: Bits) -> Pair:
    size = table.trace.target.vector_bytes
    digits = [digit.to_vector().shuffle32(0, 0, 0, 0) for digit in (first, second)]
    magnitudes = [digit.absolute32().widen(size) for digit in digits]

    found: list[dict[int, Vec]] = [{}, {}]
    for index in range(1 << width - 1):
        for offset in range(0, Entry.size(), size):
            piece = (table.pointer(index) + offset).load(size)
            for pieces, magnitude in zip(found, magnitudes, strict=True):
                masked = piece & magnitude.equals(repeated(index + 1, 32), 32)
                pieces[offset] = pieces[offset] ^ masked if index else masked

    def signed(pieces: dict[int, Vec], digit: Vec) -> Entry:
        p = Entry.from_vectors(v.lane(i) for v in pieces.values() for i in range(size // LANE))
        identity = F(p.s.first ^ (digit.equals(0, 32) & B), p.s.second)
        return Entry(p.x, identity + (p.x & digit.sign32()))

    p, q = map(signed, found, digits)
    return Pair(p, _psi(q))


@kernel
def gls254_lookup(table: Array[Entry], first: Bits, second: Bits) -> Pair:
    """r = (first*P, second*psi(P)), for digits from -8 to 8. The table holds P to 8P."""
    return _scan(table, VARIABLE_WIDTH, first, second)


@kernel
def gls254_lookup_base(table: Array[Entry], first: Bits, second: Bits) -> Pair:
    """r = (first*P, second*psi(P)), for digits from -16 to 16. The table holds P to 16P."""
    return _scan(table, BASE_WIDTH, first, second)
