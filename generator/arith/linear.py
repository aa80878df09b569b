"""Linear maps of whole words, given as Python functions: the tables are computed from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import product, starmap
from operator import xor as xor_integers
from typing import Any, NamedTuple

from ..ir import operations
from ..ir.packing import LANE, join, repeated
from ..ir.program import Data
from ..ir.records import repeat
from ..ir.target import Target
from ..ir.values import Gpr, Pointer, Vec, bit_matrix, select, xor
from ..methods import Method

_WIDEST_MATRIX_ROW = 32
"""Reading the matrix is the limit, so wider rows would only add lanes to fold at the end."""
_FIRST_CACHE_BYTES = 32 * 1024
_INSTRUCTIONS_A_ROW = 2.5
_FIXED_CYCLES = 20
"""To make the first masks, and to fold the sums."""


class Shape(NamedTuple):
    """How many words a map takes, and how many it gives."""

    taken: int
    given: int


@dataclass(frozen=True)
class LinearMap:
    name: str
    function: Callable[[int], int]
    shape: Shape = field(default=Shape(2, 2))

    @cached_property
    def columns(self) -> list[int]:
        return [self.function(1 << bit) for bit in range(64 * self.shape.taken)]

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


class _Meeting(NamedTuple):
    """Of the masks of one piece of the input with a sum for one piece of the output.

    A piece is 128 bits. The masks are rotated by so many bytes, and the sum by `skew` at the end.
    """

    source: int
    rotation: int
    skew: int
    target: int


def _pieces(words: int) -> list[int]:
    """The bytes of each."""
    return [min(LANE, 8 * words - at) for at in range(0, 8 * words, LANE)]


def _meetings(shape: Shape, registers: int) -> list[_Meeting]:
    """Each skew spares rotations but takes registers. Half a piece needs only half the meetings."""
    sources, targets = map(_pieces, shape)
    skews = next((n for n in (4, 2) if len(sources) + n * len(targets) <= max(registers - 4, 5)), 1)
    every = product(range(len(sources)), range(0, LANE, skews), range(skews), range(len(targets)))
    meetings = starmap(_Meeting, every)
    return [m for m in meetings if m.rotation < min(sources[m.source], targets[m.target])]


def _by_blocks_applies(target: Target, size: int) -> bool:
    both = operations.MAP_BYTES, operations.GATHER_BYTES
    return size == 4 * LANE and all(target.offers(op, size) for op in both)


def bytes_and_cycles(shape: Shape, target: Target, size: int) -> tuple[int, float]:
    """Of the table of any such map, and roughly of applying it to vectors of that size."""
    if _by_blocks_applies(target, size):
        table_bytes = 64 * shape.taken * 8 * shape.given
        return table_bytes, _FIXED_CYCLES + 2 * table_bytes / size
    table_bytes = 8 * LANE * len(_meetings(shape, target.vector_registers))
    rows = table_bytes / min(target.register_bytes, _WIDEST_MATRIX_ROW)
    busy = size // LANE * _INSTRUCTIONS_A_ROW * rows / target.timing.pipes
    return table_bytes, _FIXED_CYCLES + busy * (1 if table_bytes < _FIRST_CACHE_BYTES else 2)


def by_masks(matrix: LinearMap, x: Vec) -> Vec:
    return pieces_by_masks(matrix, [x])[0]


def by_masks_in_a_loop(matrix: LinearMap, x: Vec) -> Vec:
    """A quarter of the code, for the calls of a handshake, which often find it in no cache.

    A core that runs in order would wait at the end of each pass.
    """
    return pieces_by_masks(matrix, [x], not x.trace.target.timing.is_in_order)[0]


def pieces_by_masks(matrix: LinearMap, pieces: Sequence[Vec], in_a_loop: bool = False) -> list[Vec]:
    """Apply the map in constant time, reading all of it in order.

    One bit of every input byte becomes a byte mask, a different bit in each lane. Rotating the
    masks and the sums brings every input byte to every output byte; the table holds, at each
    meeting, that byte of that bit's column. An odd last word fills both halves of its piece.
    """
    trace, lanes = pieces[0].trace, pieces[0].lanes
    if _by_blocks_applies(trace.target, pieces[0].size):
        return _by_blocks(matrix, pieces)
    if lanes > 1:
        each = ([piece.lane(i) for piece in pieces] for i in range(lanes))
        images = [pieces_by_masks(matrix, item, in_a_loop) for item in each]
        return [Vec.of_lanes(parts) for parts in zip(*images, strict=True)]
    meetings = _meetings(matrix.shape, trace.target.vector_registers)
    table = Data(f"{matrix.name}_masks", _masks_table(matrix, meetings), True)
    places = list(dict.fromkeys((m.target, m.skew) for m in meetings))
    if matrix.shape.taken % 2:
        pieces = [*pieces[:-1], pieces[-1].zip_low(pieces[-1])]
    wide = [x.widen(min(trace.target.register_bytes, _WIDEST_MATRIX_ROW)) for x in pieces]

    def two_bits(state: tuple[Any, ...]) -> tuple[Any, ...]:
        bits, (address, *earlier) = state[: len(wide)], state[len(wide) :]
        sums = dict(zip(places, earlier, strict=True))
        _accumulate(sums, meetings, bits, range(2), Pointer(trace, address.reg))
        return *(x.shift_right(2) for x in bits), address + len(table.content) // 4, *sums.values()

    sums: dict[tuple[int, int], Vec] = {}
    if in_a_loop:
        zeros = [wide[0].constant(0)] * len(places)
        start: tuple[Any, ...] = *wide, Gpr.address(trace, table), *zeros
        sums = dict(zip(places, repeat(4, start, two_bits)[len(wide) + 1 :], strict=True))
    else:
        _accumulate(sums, meetings, wide, range(8), Pointer(trace, table))
    *lower, top = (
        xor([x.rotate_bytes(skew) for (at, skew), x in sums.items() if at == piece]).fold_lanes()
        for piece in range(len(_pieces(matrix.shape.given)))
    )
    return [*lower, top ^ top.swap64() if matrix.shape.given % 2 else top]


def _masks_table(matrix: LinearMap, meetings: Sequence[_Meeting]) -> bytes:
    sources, targets = map(_pieces, matrix.shape)

    def entry(m: _Meeting, bit: int, at: int) -> int:
        source, target = (at + m.rotation) % sources[m.source], (at - m.skew) % LANE
        if target >= max(sources[m.source], targets[m.target]):  # Two halves meet only once.
            return 0
        column = matrix.columns[8 * (LANE * m.source + source) + bit]
        return column >> 8 * (LANE * m.target + target % targets[m.target]) & 0xFF

    return bytes(
        entry(m, bit, at)
        for pair in range(4)
        for m in meetings
        for bit in (2 * pair, 2 * pair + 1)
        for at in range(LANE)
    )


def _accumulate(
    sums: dict[tuple[int, int], Vec],
    meetings: Sequence[_Meeting],
    pieces: Sequence[Vec],
    bits: range,
    table: Pointer,
) -> None:
    lanes = pieces[0].lanes
    for first, (row, m) in product(bits[::lanes], enumerate(meetings)):
        mask = _rotated(_byte_masks(pieces[m.source], range(first, first + lanes)), m.rotation)
        place = table + LANE * (2 * (first // 2 * len(meetings) + row) + first % 2)
        term, at = mask & place.view(mask.size), (m.target, m.skew)
        sums[at] = sums[at] ^ term if at in sums else term


def _rotated(x: Vec, count: int) -> Vec:
    """By bytes. More pipes can shuffle whole words."""
    if count % 4:
        return x.rotate_bytes(count)
    return x.shuffle32(*((i + count // 4) % 4 for i in range(4)))


def _by_blocks(matrix: LinearMap, pieces: Sequence[Vec]) -> list[Vec]:
    """Four inputs at once, with the matrix cut into blocks of 8 x 8 bits.

    Byte j of all four inputs fills every word. Word i of a sum then collects their byte i.
    """

    def block(j: int, i: int) -> bytes:
        columns = matrix.columns[8 * j : 8 * j + 8]
        rows = [join((column >> 8 * i + bit for column in columns), 1) for bit in range(8)]
        return bit_matrix(rows).to_bytes(8, "little")

    (taken, words), size = matrix.shape, pieces[0].size
    content = b"".join(block(j, i) for j in range(8 * taken) for i in range(8 * words))
    table = Pointer(pieces[0].trace, Data(f"{matrix.name}_blocks", content, True))
    sums: dict[int, Vec] = {}
    for j, word in product(range(8 * taken), range(words)):
        piece, byte = divmod(j, LANE)
        four_bytes = pieces[piece].gather_bytes(
            at % 4 * LANE + byte // 4 * 4 + at // 4 % 4 for at in range(size)
        )
        spread = four_bytes.shuffle32(*[j % 4] * 4)
        term = spread.map_bytes_by((table + (words * j + word) * size).view(size))
        sums[word] = sums[word] ^ term if j else term

    def piece_from(word: int) -> Vec:
        low, high = sums[word], sums.get(word + 1)
        both = low if high is None else select(low.constant(repeated(2**32 - 1, 64)), low, high)
        return both.gather_bytes(
            i % 8 * 8 + i // 8 * 4 + lane for lane in range(4) for i in range(LANE)
        )

    return [piece_from(word) for word in range(0, words, 2)]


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
