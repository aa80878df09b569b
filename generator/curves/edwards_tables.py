"""Constant-time scans of tables of Edwards points. They move bytes, so they serve every curve."""

from typing import Annotated

from .. import Bits, kernel
from ..arith.scan import copy_entry
from ..ir.records import Array, Length, Results
from ..promises import Within
from .curve1174 import Entry, Extended


@kernel
def edwards_scan_entries(
    r: Results[Entry],
    table: Annotated[Array[Entry], Length(16)],
    index: Annotated[Bits, Within(0, 15)],
) -> None:
    """r[0] = table[index]."""
    copy_entry(r, table, 16, index)


@kernel
def edwards_scan_extended(
    r: Results[Extended],
    table: Annotated[Array[Extended], Length(8)],
    index: Annotated[Bits, Within(0, 7)],
) -> None:
    """r[0] = table[index]."""
    copy_entry(r, table, 8, index)
