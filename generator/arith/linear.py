"""Linear maps of 128 bits, given as Python functions: the tables are computed from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import product
from operator import xor as xor_integers
from typing import Any

from ..ir import operations
from ..ir.packing import LANE, join, repeated
from ..ir.program import Data
from ..ir.records import repeat
from ..ir.values import Gpr, Pointer, Vec, bit_matrix, select, xor
from ..methods import Method

_WIDEST_MATRIX_ROW = 32
"""Reading the matrix is the limit, so wider rows would only add lanes to fold at the end."""


@dataclass(frozen=True)
class LinearMap:
    name: str
    function: Callable[[int], int]

    @cached_property
    def columns(self) -> list[int]:
        return [self.function(1 << bit) for bit in range(128)]

    @cached_property
    def nibble_table(self) -> list[list[int]]:
        """For each of the 32 nibbles of the input, the images of its 16 values."""
        return [
            [
                reduce(xor_integers, (self.columns[4 * at + i] for i in range(4) if n >> i & 1), 0)
                for n in range(16)
            ]
            for at in range(32)
        ]


Evaluator = Callable[[LinearMap, Vec], Vec]
"""A way to apply a map to each lane of a vector."""


_MEETINGS = list(product(range(4), range(4)))
"""How many words the masks are rotated by, and how many bytes the accumulator."""
_PAIR_BYTES = 2 * LANE * len(_MEETINGS)
"""The table has so many for each two bits of a byte."""


def by_masks(matrix: LinearMap, x: Vec, in_a_loop: bool = False) -> Vec:
    """Apply the map in constant time, reading all 2 KiB of it in order.

    One bit of every input byte becomes a byte mask, a different bit in each lane. Rotating the
    masks by whole words, and four accumulators by bytes, brings every input byte to every output
    byte; the table holds, at each meeting, that byte of that bit's column.
    """
    if x.lanes == 4 and x.can(operations.MAP_BYTES) and x.can(operations.GATHER_BYTES):
        return _by_blocks(matrix, x)
    if x.lanes > 1:
        return Vec.of_lanes([by_masks(matrix, x.lane(i), in_a_loop) for i in range(x.lanes)])
    content = bytes(
        matrix.columns[8 * ((at + 4 * words) % LANE) + bit] >> 8 * ((at - skew) % LANE) & 0xFF
        for pair in range(4)
        for words, skew in _MEETINGS
        for bit in (2 * pair, 2 * pair + 1)
        for at in range(LANE)
    )
    table = Data(f"{matrix.name}_masks", content, True)
    wide = x.widen(min(x.trace.target.register_bytes, _WIDEST_MATRIX_ROW))

    def two_bits(state: tuple[Any, ...]) -> tuple[Any, ...]:
        bits, address, *sums = state
        sums = _accumulated(sums, bits, range(2), Pointer(x.trace, address.reg))
        return bits.shift_right(2), address + _PAIR_BYTES, *sums

    if in_a_loop and not x.trace.target.timing.is_in_order:  # which would wait at each end
        start: tuple[Any, ...] = wide, Gpr.address(x.trace, table), *[wide.constant(0)] * 4
        sums = repeat(4, start, two_bits)[2:]
    else:
        sums = tuple(_accumulated([], wide, range(8), Pointer(x.trace, table)))
    return xor([total.rotate_bytes(skew) for skew, total in enumerate(sums)]).fold_lanes()


def by_masks_in_a_loop(matrix: LinearMap, x: Vec) -> Vec:
    """A quarter of the code, for the calls of a handshake, which often find it in no cache."""
    return by_masks(matrix, x, in_a_loop=True)


def _accumulated(earlier: Sequence[Vec], x: Vec, bits: range, table: Pointer) -> list[Vec]:
    sums = dict(enumerate(earlier))
    for first, (row, (words, skew)) in product(bits[:: x.lanes], enumerate(_MEETINGS)):
        mask = _byte_masks(x, range(first, first + x.lanes))
        place = table + _PAIR_BYTES * (first // 2) + LANE * (2 * row + first % 2)
        term = mask.shuffle32(*((i + words) % 4 for i in range(4))) & place.view(x.size)
        sums[skew] = sums[skew] ^ term if skew in sums else term
    return list(sums.values())


def _by_blocks(matrix: LinearMap, x: Vec) -> Vec:
    """Four inputs at once, with the matrix cut into blocks of 8 x 8 bits.

    Byte j of all four inputs fills every word. Word i of a sum then collects their byte i.
    """

    def block(j: int, i: int) -> bytes:
        columns = matrix.columns[8 * j : 8 * j + 8]
        rows = [join((column >> 8 * i + bit for column in columns), 1) for bit in range(8)]
        return bit_matrix(rows).to_bytes(8, "little")

    content = b"".join(block(j, i) for j in range(LANE) for i in range(LANE))
    table = Pointer(x.trace, Data(f"{matrix.name}_blocks", content, True))
    sums: dict[int, Vec] = {}
    for j, half in product(range(LANE), range(2)):
        four_bytes = x.gather_bytes(
            at % 4 * LANE + j // 4 * 4 + at // 4 % 4 for at in range(x.size)
        )
        spread = four_bytes.shuffle32(*[j % 4] * 4)
        term = spread.map_bytes_by((table + (2 * j + half) * x.size).view(x.size))
        sums[half] = sums[half] ^ term if j else term
    both = select(x.constant(repeated(0xFFFFFFFF, 64)), sums[0], sums[1])
    return both.gather_bytes(
        i % 8 * 8 + i // 8 * 4 + lane for lane in range(4) for i in range(LANE)
    )


def _byte_masks(x: Vec, bits: Sequence[int]) -> Vec:
    """Each byte filled with one of its bits, as given for each lane."""
    if x.can(operations.MAP_BYTES):
        return x.map_bytes(*([1 << bit] * 8 for bit in bits))
    selector = x.constant(*(repeated(1 << bit, 8) for bit in bits))
    return (x & selector).equals(selector, 8)


def by_lookups_vartime(matrix: LinearMap, x: Vec) -> Vec:
    """Apply the map with 32 lookups in 8 KiB. The addresses give x away."""
    if x.lanes > 1 or x.trace.target.prefers(Method.MASKS_FOR_ALL_MAPS):
        return by_masks(matrix, x)
    content = b"".join(n.to_bytes(LANE, "little") for row in matrix.nibble_table for n in row)
    nibble_table = Data(f"{matrix.name}_nibbles", content, is_table=True, is_indexed=True)
    table = Pointer(x.trace, Gpr.address(x.trace, nibble_table).reg)

    # In the high half of its byte, a nibble is already the offset of its entry.
    offsets = [nibbles & repeated(0xF0, 8) for nibbles in (x.shift_left(4), x)]
    words = {
        16 * word.index + odd: word.to_general()
        for odd, vector in enumerate(offsets)
        for word in (vector.low, vector.high)
    }
    sums: dict[int, Vec] = {}
    for byte, first in product(range(8), list(words)):
        entry = (
            replace(table, index=words[first].low_byte()) + 16 * LANE * (first + 2 * byte)
        ).view()
        sums[first] = sums[first] ^ entry if byte else entry.loaded()
        words[first] >>= 8
    return xor(list(sums.values()))
