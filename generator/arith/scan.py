"""Reads every entry of a table, and keeps those that secret indices name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from ..ir import operations
from ..ir.marks import operation, says
from ..ir.packing import LANE, join, repeated
from ..ir.records import Array, Bits, R, Record, Results
from ..ir.values import ONES, Pointer, Vec, select, transpose, xor
from ..methods import Method

Table = Pointer
Row = list[Vec]
"""An entry, in pieces as wide as the registers."""


def _by_comparison(rows: list[Row], indices: list[Vec]) -> list[Row]:
    """A piece is loaded once for all the indices."""
    found: list[dict[int, Vec]] = [{} for _ in indices]
    for number, row in enumerate(rows):
        for at, piece in enumerate(row):
            loaded = piece.loaded() if len(indices) > 1 else piece
            for pieces, index in zip(found, indices, strict=True):
                mask = index.equals(repeated(number, 32), 32)
                if at in pieces and mask.trace.target.prefers(Method.SCAN_BY_INSERTION):
                    pieces[at] = select(mask, loaded, pieces[at])
                else:
                    masked = loaded & mask
                    pieces[at] = pieces[at] ^ masked if at in pieces else masked
    return [list(pieces.values()) for pieces in found]


def _by_selection(rows: list[Row], index: Vec) -> Row:
    if len(rows) == 1:
        return rows[0]
    half = len(rows) // 2
    low, high = _by_selection(rows[:half], index), _by_selection(rows[half:], index)
    mask = index.shift_left(32 - half.bit_length(), 32).sign32()
    return [select(mask, b, a.loaded()) for a, b in zip(low, high, strict=True)]


def _scan(
    table: Pointer, entries: int, entry_bytes: int, indices: list[Vec], size: int, may_miss: bool
) -> list[Row]:
    """An index fills every 32-bit word of its lane. If it may miss, then -1 gives zeros."""
    target, wide = table.trace.target, [index.widen(size) for index in indices]
    rows = [
        [(table + start + at).view(size) for at in range(0, entry_bytes, size)]
        for start in range(0, entries * entry_bytes, entry_bytes)
    ]
    if target.offers(operations.EQUAL[32], size) and not target.prefers(Method.SCAN_BY_SELECTION):
        return _by_comparison(rows, wide)
    return [
        [
            piece.without(index.sign32()) if may_miss else piece
            for piece in _by_selection(rows, index)
        ]
        for index in wide
    ]


@says("read every entry of the table, and keep the one at the index")
def copy_entry(r: Results[R], table: Array[R], entries: int, index: Bits) -> None:
    """r[0] = table[index]. Its callers multiply on 256 bits at most, so it goes no wider."""
    size = min(table.trace.target.register_bytes, 32)
    indices = [index.to_vector().shuffle32(0, 0, 0, 0)]
    (pieces,) = _scan(table.pointer(), entries, table.kind.size(), indices, size, False)
    for number, piece in enumerate(pieces):
        (r.pointer() + number * size).store(piece)


@dataclass(frozen=True)
class Digit:
    """A small signed integer, in every 32-bit word of a lane."""

    value: Vec

    @staticmethod
    @says("copy a digit to every word")
    def of(bits: Bits) -> "Digit":
        return Digit(bits.to_vector().shuffle32(0, 0, 0, 0))

    @property
    def index(self) -> Vec:
        return self.value.absolute32().add(ONES, 32)

    def is_zero(self) -> Vec:
        return self.index.sign32()

    def is_negative(self) -> Vec:
        return self.value.sign32()


@dataclass(frozen=True)
class Nibbles(Record):
    """An integer of 32 signed digits, lowest first. A nibble n stands for the digit n - 8."""

    c_name: ClassVar[str] = "signed_nibbles"
    bits: Vec

    @says("the top digit")
    def top(self) -> Digit:
        return Digit((self.bits.shuffle32(3, 3, 3, 3) ^ repeated(1 << 31, 32)).shift_signed32(28))

    @says("move the other digits up")
    def rest(self) -> "Nibbles":
        return Nibbles(self.bits.shift_left(4) | self.bits.shift_right(60).up64())


@says("copy the table to the stack")
def table_in_frame(entries: Record) -> Table:
    """If the entries have several lanes, each lane keeps its own table, in wide vectors."""
    vectors = entries.vectors()
    table = Pointer.to_scratch(entries.trace, sum(vector.size for vector in vectors))
    for index, vector in enumerate(vectors):
        (table + index * vector.size).store(vector)
    return table


@operation("scan the table: keep entry |d| - 1 for each digit d, or zeros for 0")
def entries_by_size(table: Table, kind: type[R], entries: int, *digits: Digit) -> list[R]:
    indices, lanes = [digit.index for digit in digits], digits[0].value.lanes
    size = LANE * lanes if lanes > 1 else min(table.trace.target.register_bytes, kind.size())
    rows = _scan(table, entries, lanes * kind.size(), indices, size, True)
    return [kind.from_vectors(iter(row)) if lanes > 1 else _record_of(kind, row) for row in rows]


def sliced(entries: list[bytes]) -> bytes:
    """A table for entries_by_slices. Of four entries at a time, it has word 0 of each of their
    lanes side by side, and then words 1, 2 and 3."""
    return b"".join(
        entry[at : at + 4]
        for first in range(0, len(entries), 4)
        for word in range(0, LANE, 4)
        for at in range(word, len(entries[0]), LANE)
        for entry in entries[first : first + 4]
    )


@operation("scan the table: keep entry |d| - 1 for each digit d, or zeros for 0")
def entries_by_slices(
    table: Table, kind: type[R], entries: int, four_bytes: Bits
) -> list[tuple[R, Digit]]:
    """As entries_by_size, for a digit in each byte. One byte shuffle serves all four."""
    digits = (
        four_bytes.to_vector().lookup(join((i // 4 for i in range(LANE)), 8)).shift_signed32(24)
    )
    size = min(table.trace.target.register_bytes, kind.size())
    index = Digit(digits).index
    first_bytes = (index & repeated(entries - 1, 32)).shift_left(2, 32)
    offsets = first_bytes.lookup(join((i - i % 4 for i in range(LANE)), 8)) ^ repeated(
        0x03020100, 32
    )
    offsets, is_zero = offsets.widen(size), index.sign32().widen(size)
    # A shuffle gives zero where the top bit is set, and 0x70 sets it unless the group is right.
    picks = [
        (offsets ^ repeated(LANE * group, 8)).add(repeated(0x70, 8), 32) | is_zero
        for group in range(entries // 4)
    ]

    def four_words(offset: int) -> Vec:
        places = (table + offset + 4 * kind.size() * group for group in range(len(picks)))
        return xor([place.load(size).lookup(p) for place, p in zip(places, picks, strict=True)])

    def four_pieces(at: int) -> tuple[Vec, ...]:
        a, b, c, d = (four_words(at + kind.size() * word) for word in range(4))
        low, high = ((side(a, b, 32), side(c, d, 32)) for side in (Vec.zip_low, Vec.zip_high))
        return *transpose(*low), *transpose(*high)

    rows = zip(*map(four_pieces, range(0, kind.size(), size)), strict=True)
    return [
        (_record_of(kind, row), Digit(digits.shuffle32(i, i, i, i))) for i, row in enumerate(rows)
    ]


def _record_of(kind: type[R], row: Sequence[Vec]) -> R:
    return kind.from_vectors(piece.lane(i) for piece in row for i in range(piece.lanes))
