"""Montgomery's trick on the norms of a batch, so that one inversion in K serves it all."""

from functools import reduce
from operator import mul

from ...arith.linear import Evaluator
from ...ir.marks import saying, says
from ...ir.packing import LANE
from ...ir.records import BATCH, Array, Count, repeat
from ...ir.values import Gpr
from .gf127 import K
from .gf254 import F

_Cursor = tuple[Array[F], Array[F], K]


def invert_all(results: Array[F], values: Array[F], count: Count, evaluate: Evaluator) -> None:
    if count.trace.target.batch_lanes > 1:
        _in_lanes(results, values, count, evaluate)
    else:
        invert_in_turn(results, values, count, evaluate)


@says("the norm of an element, or 1 for a zero")
def _nonzero_norm(a: F) -> K:
    """A zero would spoil the product. Its conjugate zeroes its own result all the same."""
    return a.norm() + K.of_condition(a.is_zero())


def _in_lanes(results: Array[F], values: Array[F], count: Count, evaluate: Evaluator) -> None:
    """1/a = conj(a)*(all the other norms)/(all the norms). Only the last factor is late."""
    lanes = count.trace.target.batch_lanes
    places = [range(first, first + lanes) for first in range(0, BATCH, lanes)]
    with saying(count, "load an element into each lane"):
        groups = [F.load(values.spread(group, count)) for group in places]
    norms = list(map(_nonzero_norm, groups))
    with saying(count, "total = the product of all the norms"):
        total, other_lanes = reduce(mul, norms), []
        for level in range(lanes.bit_length() - 1):
            other_lanes.append(K(total.bits.swap_lanes(1 << level)))
            if 2 << level == lanes:  # every lane would get the same product
                total = K(total.bits.lane(0)) * K(other_lanes[-1].bits.lane(0))
            else:
                total *= other_lanes[-1]
    with saying(count, "cofactor[i] = conj(a[i])*(all the other norms)"):
        cofactors = [
            a.conjugate() * reduce(mul, [*norms[:i], *norms[i + 1 :], *other_lanes])
            for i, a in enumerate(groups)
        ]
    inverse = total.invert(evaluate)
    with saying(count, "r[i] = cofactor[i]/total"):
        inverse = K(inverse.bits.widen(norms[0].bits.size))
        for group, cofactor in zip(places, cofactors, strict=True):
            (cofactor * inverse).store(results.spread(group, count))


def invert_in_turn(results: Array[F], values: Array[F], passes: Gpr, evaluate: Evaluator) -> None:
    """Each pass has an element for each lane, and each lane has a product of its own.

    On the way up, the place of a pass's results holds the product so far and their norms.
    """
    lanes = passes.trace.target.batch_lanes
    size = lanes * LANE

    def up(cursor: _Cursor) -> _Cursor:
        r, a, product = cursor
        norm = _nonzero_norm(F.load(a.at(range(lanes))))
        with saying(r, "keep the product so far and the norm in r[i]; product = product*norm"):
            r.pointer().store(product.bits)
            (r.pointer() + size).store(norm.bits)
            return r + lanes, a + lanes, product * norm

    def down(cursor: _Cursor) -> _Cursor:
        r, a, inverse = cursor
        product, norm = (K((r.pointer(-lanes) + at).load(size)) for at in (0, size))
        following, places = inverse * norm, range(-lanes, 0)
        with saying(r, "r[i] = conj(a[i])*inverse*product, and i goes down"):
            (F.load(a.at(places)).conjugate() * (inverse * product)).store(r.at(places))
            return r + -lanes, a + -lanes, following

    one = K(values.pointer().view(size).constant(1))
    results, values, product = repeat(passes, (results, values, one), up)
    repeat(passes, (results, values, product.invert(evaluate)), down)
