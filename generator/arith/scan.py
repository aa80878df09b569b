"""Reads every entry of a table, and keeps those that secret indices name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import xor
from typing import Any, ClassVar

from ..ir import operations
from ..ir.marks import operation, says
from ..ir.packing import LANE, join, repeated
from ..ir.records import Array, Bits, R, Record, Results, repeat
from ..ir.values import ONES, Pointer, Vec, select, transpose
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


@operation("scan the table: keep the entry at each of four indices")
def entries_by_slices(table: Array[Any], kind: type[R], entries: int, indices: Vec) -> list[R]:
    """An index is the low byte of each 32-bit word. One byte shuffle serves all four."""
    size = min(table.trace.target.register_bytes, 2 * LANE)
    first_bytes = (indices & repeated(3, 32)).shift_left(2, 32)
    copies = first_bytes.lookup(join((at - at % 4 for at in range(LANE)), 8))
    offsets = (copies ^ repeated(0x03020100, 32)).widen(size)
    groups = (indices & repeated(entries - 1, 32)).shift_right(2, 32).widen(size)

    def two_pieces(at: int) -> Iterator[tuple[Vec, ...]]:
        """Of each of the four entries."""
        places = [piece + kind.size() * word for piece in (at, at + size) for word in range(4)]

        def one_group(state: tuple[Any, ...]) -> tuple[Any, ...]:
            ahead, slices, *words = state
            # Unless the group is the right one, each top bit is set, and a shuffle gives zeros.
            picks = ahead.equals(0, 32) ^ ~offsets
            found = ((slices.pointer() + place).load(size).lookup(picks) for place in places)
            return ahead.add(ONES, 32), slices + 4, *map(xor, words, found)

        start: tuple[Any, ...] = groups, table, *[groups.constant(0)] * 8
        _, _, *words = repeat(entries // 4, start, one_group)
        for a, b, c, d in (words[:4], words[4:]):
            low, high = ((side(a, b, 32), side(c, d, 32)) for side in (Vec.zip_low, Vec.zip_high))
            yield *transpose(*low), *transpose(*high)

    pieces = [piece for at in range(0, kind.size(), 2 * size) for piece in two_pieces(at)]
    return [_record_of(kind, row) for row in zip(*pieces, strict=True)]


def by_words(entries: list[bytes]) -> bytes:
    """A table for entries_by_permutes: word 0 of every entry, then word 1, and so on."""
    return b"".join(entry[at : at + 8] for at in range(0, len(entries[0]), 8) for entry in entries)


@operation("permute the table's 16 entries: keep the one at each lane's index")
def entries_by_permutes(table: Table, kind: type[R], indices: Vec) -> R:
    """Both words of a lane hold its index."""

    def word(number: int) -> Vec:
        column = table + 128 * number
        return column.load(64).gather64_with((column + 64).view(64), indices)

    return kind.from_vectors(word(n).zip_low(word(n + 1)) for n in range(0, kind.size() // 8, 2))


def _record_of(kind: type[R], row: Sequence[Vec]) -> R:
    return kind.from_vectors(piece.lane(i) for piece in row for i in range(piece.lanes))
