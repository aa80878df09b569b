"""Polynomials over GF(2) of any length, as sums of vectors that may overlap."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..ir.operations import CARRYLESS_PRODUCT, XOR
from ..ir.values import ONES, Half, Vec, xor


def _ahead_of_a_product(total: Vec, term: Vec) -> Vec:
    """Their sum. If a product has just been added to the total, the term goes in before it.

    A sum from an earlier operation stays whole, since the proof of this one starts from it.
    """
    trace, last = total.trace, total.trace.definition(total.operand)
    if last and last.op is XOR and last.origin == trace.origins.running():
        early, late = last.sources[0], trace.definition(last.sources[1])
        if late and late.op is CARRYLESS_PRODUCT and not isinstance(early, int):
            return Vec(trace, early) ^ term ^ Vec(trace, late.result)
    return total ^ term


@dataclass(frozen=True, eq=False)
class Columns:
    """Term k holds a share of word k, and then one of word k + 1.

    Only the words from `start` up to `end` count. So the half of a term that lies outside may hold
    anything, and is cleared only where it would do harm.
    """

    terms: Mapping[int, Vec]
    start: int
    end: int

    @staticmethod
    def of_pairs(pairs: Iterable[Vec], words: int) -> Columns:
        return Columns({2 * at: pair for at, pair in enumerate(pairs)}, 0, words)

    @staticmethod
    def sum_of(terms: Iterable[tuple[int, Vec]], start: int, end: int) -> Columns:
        columns = defaultdict(list)
        for at, term in terms:
            if start - 1 <= at < end:
                columns[at].append(term)
        return Columns({at: xor(columns[at]) for at in sorted(columns)}, start, end)

    def within(self, start: int, end: int) -> Columns:
        return Columns.sum_of(self.terms.items(), max(start, self.start), min(end, self.end))

    def _exact_terms(self, start: int, end: int) -> Iterable[tuple[int, Vec]]:
        """For a sum over those words."""
        for at, term in self.terms.items():
            if start <= at < self.start:
                yield at + 1, term.down64()
            else:
                yield at, term.zip_low(0) if at + 1 == self.end < end else term

    def __add__(self, other: Columns) -> Columns:
        span = min(self.start, other.start), max(self.end, other.end)
        return Columns.sum_of((*self._exact_terms(*span), *other._exact_terms(*span)), *span)

    def pair(self, at: int) -> Vec:
        """Words `at` and `at` + 1."""
        below, own, above = (self.terms.get(at + i) for i in (-1, 0, 1))
        if below is None and above is None:
            return next(iter(self.terms.values())).constant(0) if own is None else own
        if below is None or above is None:
            moved = self.terms[at + 1].up64() if below is None else below.down64()
        else:
            moved = below.followed_by(above, 8)
        return moved if own is None else _ahead_of_a_product(own, moved)

    def pairs(self) -> list[Vec]:
        """If the words are odd in number, the last is followed by anything."""
        return [self.pair(at) for at in range(self.start, self.end, 2)]

    def exact_pairs(self) -> list[Vec]:
        *lower, top = self.pairs()
        return [*lower, top.zip_low(0) if (self.end - self.start) % 2 else top]

    def word(self, at: int) -> Half:
        shares = [Half(self.terms[at - half], half) for half in (0, 1) if at - half in self.terms]
        # In a window of two words, the lower one can leave the term that arrives last in place.
        half = 1 if self.end - self.start == 2 else (at - self.start) % 2
        return shares[0] if len(shares) == 1 else Half(self.pair(at - half), half)

    def from_bit(self, bit: int) -> Columns:
        """The lower bits become 0, and the others stay where they are."""
        first, dropped = divmod(bit, 64)
        high = self.within(first, self.end)
        if not dropped:
            return high
        terms = dict(Columns.sum_of(high._exact_terms(first - 1, high.end), first, high.end).terms)
        if first in terms:
            terms[first] &= ONES >> dropped << dropped
        return Columns(terms, first, high.end)

    def below_bit(self, bit: int) -> Columns:
        """In terms that do not overlap."""
        words = -(-bit // 64)
        pairs = self.within(0, words).pairs()
        if bit % 64:
            pairs[-1] &= (1 << bit % 128) - 1
        return Columns.of_pairs(pairs, words)
