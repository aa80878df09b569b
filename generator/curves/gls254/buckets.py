"""A variable-base product from right to left, where only the doublings are in series.

A digit takes two bits of A and of B, so its p and its q are each 1 or 3. Every second point of
the chain, times its digit's unit, goes into the bucket for that p and q. Each lane has four
buckets of its own. A round adds the points of the round before, beside its own doublings.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from ... import Record, repeat
from ...arith.signs import Queue, Signs, Words
from ...fields.binary.gf254 import F
from ...ir.marks import saying
from ...ir.records import Length, Results, Spilled, repeat_by_halves
from ...kernels import kernel_with_lanes
from .affine import Point
from .chain import chain_from
from .extended import Extended, add, add_unscaled
from .units import Unit, negative, psi

_DIGITS = 64


@dataclass(frozen=True)
class _Waiting(Record):
    """A point in each lane, and the bits of its digit."""

    point: Extended
    words: Words


class _Buckets:
    """Those for (p, q) = (1, 1), (3, 1), (1, 3) and (3, 3), in the frame."""

    def __init__(self, empty: Extended) -> None:
        self._coordinates = [[Spilled(part) for _ in range(4)] for part in empty.coordinates()]

    def __getitem__(self, index: int) -> Extended:
        return Extended(*(places[index].get() for places in self._coordinates))

    def __setitem__(self, index: int, point: Extended) -> None:
        for places, part in zip(self._coordinates, point.coordinates(), strict=True):
            places[index].set(part)

    def add(self, waiting: _Waiting) -> None:
        *signs, p_is_3, q_is_3 = waiting.words.two_bits()
        unit = Unit.of(*signs)
        with saying(unit, "read every bucket, and keep the digit's"):
            parts = ([place.get() for place in places] for places in self._coordinates)
            old = [a.unless(p_is_3, b).unless(q_is_3, c.unless(p_is_3, d)) for a, b, c, d in parts]
        new = add_unscaled(Extended(*old), unit.times(waiting.point))
        for places, part in zip(self._coordinates, new.coordinates(), strict=True):
            with saying(unit, "write every bucket, and change the digit's"):
                others = (p | q for q in (q_is_3, ~q_is_3) for p in (p_is_3, ~p_is_3))
                for place, is_another in zip(places, others, strict=True):
                    place.set(F.of(part.x0, part.x1).unless(is_another, place.get()))

    def merged(self, lanes: int) -> list[Extended]:
        """Each bucket summed over its lanes. They form a queue, whose head is added in pairs."""

        def one_pass() -> None:
            with saying(self[0], "the even lanes of the first two in the queue, and the odd ones"):
                halves = [self[0].alternate_lanes(self[1], first) for first in range(2)]
            total = add(*halves)
            with saying(total, "the others move up, and the sum joins them"):
                self[0], self[1] = self[2], self[3]
                self[2] = self[3] = total

        def after_a_level() -> None:
            with saying(self[0], "the sums of this level lead the queue"):
                self[1] = self[2]

        repeat_by_halves(self[0].trace, 2, lanes.bit_length() - 1, one_pass, after_a_level)
        with saying(self[0], "take each bucket from its lane"):
            return [self[i].lane(j) for i in range(2 - 4 // lanes, 2) for j in range(lanes)]


@kernel_with_lanes(2)
def gls254_buckets(r: Annotated[Results[Extended], Length(6)], p: Point, k: Signs) -> None:
    """Six points with k*p = r[0] + r[2] + r[3] + r[5] + 2*(r[1] + r[3] + r[4]).

    p is valid or all zeros.
    """
    lanes = r.trace.target.batch_lanes
    with saying(k, "lane j starts from digit j"):
        queue = Spilled(Queue.of_lanes([Queue.of(k).after(2 * lane) for lane in range(lanes)]))
    with saying(k, "the buckets start as the identity, and so do the points that wait"):
        words = queue.get().head
        buckets = _Buckets(Extended.identity(words))
        waiting = Spilled(_Waiting(Extended.identity(words, s=1), words))  # its S lacks a factor b

    def one_round(state: tuple[Any]) -> tuple[Any]:
        buckets.add(waiting.get())
        chain = list(state)
        for _ in range(lanes):
            chain.append(chain[-1].doubled().doubled())
        kept = chain[0].side_by_side(chain[:-1])
        with saying(kept, "the points that were kept wait for the next round, with their digits"):
            waiting.set(_Waiting(kept, queue.get().head))
            queue.set(queue.get().after(2 * lanes))
        return (chain[-1],)

    repeat(_DIGITS // lanes + 1, (chain_from(p),), one_round)

    # The buckets count 1, 2 - psi, 2 + psi and 3 times.
    b11, b31, b13, b33 = buckets.merged(lanes)
    for index, term in enumerate((b11, b13, psi(b13), b33, b31, negative(psi(b31)))):
        r[index] = term
