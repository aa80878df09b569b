"""A fixed-base product by a signed comb in two dimensions.

Column j of the comb is bit j of each nibble of A and of B. A row takes some nibbles, its teeth,
and so has a digit for each column. One row of the table serves all four.
"""

from dataclasses import dataclass
from functools import cache, partial
from typing import Annotated, ClassVar

from ... import Bits, Record, kernel, repeat
from ...arith.scan import by_words, entries_by_permutes, entries_by_slices
from ...arith.signs import Queue, Signs, Words, columns_in_lanes, masks_in_lanes, of_column
from ...ir.marks import saying
from ...ir.records import Array, Length, Results
from ...kernels import kernel_with_lanes
from ...model.gls254_scalars import comb_row
from .extended import Entry, Extended, add_entry
from .units import Unit

TEETH = 4
"""Where products are dear. In four lanes, three teeth take a third of the table and a fourth of
the scans."""
_TEETH_IN_LANES = 3


@dataclass(frozen=True)
class Slice(Record):
    """Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
    where a word has 32 bits."""

    c_name: ClassVar[str] = "gls254_slice"
    words: Entry


@kernel
def gls254_lookup_comb(
    r: Annotated[Results[Entry], Length(4)],
    row: Annotated[Array[Slice], Length(64)],
    a: Bits,
    b: Bits,
) -> None:
    """r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
    4096 in p, and a clear bit means minus. Those of b give q.

    Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
    2, 1 and 0 of i each turn a plus into a minus.
    """
    *signs, indices = Words.of(a, b).columns(TEETH)
    unit, entries = Unit.of(*signs), entries_by_slices(row, Entry, 4 ** (TEETH - 1), indices)
    for column, entry in enumerate(entries):
        r[column] = unit.map(partial(of_column, column)).times_entry(entry)


@dataclass(frozen=True)
class _Row(Record):
    words: Entry

    @classmethod
    def size(cls) -> int:
        return Entry.size() << 2 * (_TEETH_IN_LANES - 1)


@cache
def _table_for_lanes() -> bytes:
    """Its first row starts a nibble below A and B, so that the last ends with them."""
    starts = range(-1, 32, _TEETH_IN_LANES)
    return b"".join(by_words(comb_row(start, _TEETH_IN_LANES)) for start in starts)


def _entries_in_lanes(row: Array[_Row], words: Words) -> Entry:
    *signs, indices = words.columns(_TEETH_IN_LANES)
    entries = entries_by_permutes(row.pointer(), Entry, columns_in_lanes(indices))
    return Unit.of(*signs).map(masks_in_lanes).times_entry(entries)


@kernel_with_lanes(4)
def gls254_comb(r: Annotated[Results[Extended], Length(4)], k: Signs) -> None:
    """Four points with k*G = r[0] + 2*r[1] + 4*r[2] + 8*r[3], for the generator G."""
    table, queue = _table_for_lanes(), Queue.of(k)
    row_bits = 4 * _TEETH_IN_LANES
    with saying(k, "the first row has one tooth less"):
        rows, words = (
            Array.of_table(_Row, k.trace, "gls254_comb_rows", table),
            queue.head.shifted_up(4),
        )
    first = _entries_in_lanes(rows, words)
    start = (
        Extended(first.x, first.s, first.x.constant(1), first.x),
        queue.after(row_bits - 4),
        rows,
    )

    def one_row(state: tuple[Extended, Queue, Array[_Row]]) -> tuple[Extended, Queue, Array[_Row]]:
        total, queue, row = state
        row += 1
        return add_entry(total, _entries_in_lanes(row, queue.head)), queue.after(row_bits), row

    total, *_ = repeat(len(table) // _Row.size() - 1, start, one_row)
    with saying(r, "store the sum of each column"):
        total.store(r.at(range(4)))
