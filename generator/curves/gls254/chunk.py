"""Thirty-two arbitrary bytes, as they come from the wire or from the random stream."""

from dataclasses import dataclass
from typing import ClassVar

from ... import Record
from ...fields.binary.gf254 import F, Mask
from ...ir.marks import landmark


@dataclass(frozen=True)
class Chunk(Record):
    """A gf254 of degree below 127, with a spare bit on top of each half."""

    c_name: ClassVar[str] = "gls254_chunk"
    raw: F

    @landmark
    def parse(self) -> F:
        return self.raw.without_top_bits()

    def spare(self, index: int) -> Mask:
        return self.raw.top_bit(index)
