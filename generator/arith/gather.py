"""Moves 64-bit words between items in memory and vectors that hold one word of every item."""

from collections.abc import Sequence

from ..ir.marks import says
from ..ir.values import Pointer, Vec, transpose


@says("transpose the words of the items into vectors")
def gather_words(places: Sequence[Pointer], count: int) -> list[Vec]:
    """Word i of vector j is word j at place i."""

    def two_words(offset: int) -> tuple[Vec, Vec]:
        even, odd = ([(p + offset).view() for p in places[i::2]] for i in range(2))
        return transpose(Vec.of_lanes(even), Vec.of_lanes(odd))

    return [vector for offset in range(0, 8 * count, 16) for vector in two_words(offset)]


def scatter_words(places: Sequence[Pointer], vectors: Sequence[Vec]) -> None:
    for first in range(0, len(vectors), 2):
        halves = transpose(*vectors[first : first + 2])
        for index, place in enumerate(places):
            (place + 8 * first).store_lane(halves[index % 2], index // 2)
