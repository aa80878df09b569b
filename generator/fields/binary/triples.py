"""An element of F as x0, x1 and x0 + x1 in three lanes of one K, which a product with u rotates.

The squares of the lanes are the conjugate of its square. If p holds the products of the lanes of
two elements, u*p + u^2*p is the conjugate of their product.
"""

from collections.abc import Sequence

from ...ir.values import Vec
from .gf127 import K
from .gf254 import F


def triple(a: F) -> K:
    return K(Vec.of_lanes([part.bits for part in (a.x0, a.x1, a.x0 + a.x1, a.x0)]))


def times_u(triple: K, power: int) -> K:
    return K(triple.bits.shuffle_lanes(*((lane + power) % 3 for lane in range(3)), 3))


def gathered(triples: Sequence[K], conjugated: bool = False) -> F:
    """Four triples as one element with four lanes."""
    a, b, c, d = (triple.bits for triple in triples)
    order = [2 if conjugated else 0, 1] * 2
    ab, cd = a.shuffle_lanes_with(b, *order), c.shuffle_lanes_with(d, *order)
    return F(ab.alternate_lanes(cd, 0), ab.alternate_lanes(cd, 1))
