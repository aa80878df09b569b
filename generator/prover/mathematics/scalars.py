"""The lookup, the walk, the comb and the buckets of GLS254 give their scalar's multiple."""

from collections.abc import Sequence
from itertools import product

from ...model.gls254_scalars import comb_row, tooth_sums
from ..fields.values import lifted
from ..refusal import require
from ..terms import Term, concat
from .evaluation import Invocation
from .multiples import ONE, PSI, Multiple, Multiples

_BITS = 128


def _require_same(found: Multiple, wanted: Multiple) -> None:
    require(found == wanted, "its result is not the scalar's multiple")


def _signed(points: Multiples, word: Term, places: Sequence[int], lowest: int = 0) -> Multiple:
    """A bit that is set counts plus, and any other minus."""
    return Multiple.total(
        (points.bit(word[at]) * 2 + ONE * -1) * (1 << at - lowest) for at in places
    )


def _a_plus_b_psi(points: Multiples, signs: Sequence[Term]) -> Multiple:
    a, b = (_signed(points, concat(*half), range(_BITS)) for half in (signs[:2], signs[2:]))
    return a + b * PSI


def _weighted(points: Multiples, results: Sequence[object], weights: Sequence[int]) -> Multiple:
    pairs = zip(results, weights, strict=True)
    return Multiple.total(points.of_result("extended", point) * weight for point, weight in pairs)


def walk(call: Invocation) -> None:
    points, (table, halves) = Multiples(call.program), call.operands
    for times, entry in enumerate(table, 1):
        points.know("entry", entry, ONE * times)
    eights = ONE * -sum(8 << at for at in range(0, _BITS, 4))
    k0, k1 = (
        Multiple.total(points.bit(concat(*half)[at]) * (1 << at) for at in range(_BITS)) + eights
        for half in halves
    )
    _require_same(points.of_result("extended", call.result), k0 + k1 * PSI)


def lookup_comb(call: Invocation) -> None:
    points, (row, a, b) = Multiples(call.program), call.operands
    for entry, (q, p) in zip(row, product(tooth_sums(0, 4), repeat=2), strict=True):
        points.know("entry", entry, Multiple.number(p, q))
    for column, result in enumerate(call.result):
        of_a, of_b = (_signed(points, word, range(column, 16, 4), column) for word in (a, b))
        _require_same(points.of_result("entry", result), of_a + of_b * PSI)


def comb(call: Invocation) -> None:
    """Its point is G/(1 + psi). The model computes the multiples that its table may hold."""
    points, teeth = Multiples(call.program), 3
    for start in range(-1, _BITS // 4, teeth):
        factors = product(tooth_sums(start, teeth), repeat=2)
        for entry, (q, p) in zip(comb_row(start, teeth), factors, strict=True):
            parts = [
                lifted(int.from_bytes(entry[at : at + 16], "little")) for at in range(0, 64, 16)
            ]
            points.know("entry", parts, Multiple.number(p, q))
    _require_same(
        _weighted(points, call.result, (1, 2, 4, 8)), _a_plus_b_psi(points, *call.operands)
    )


def buckets(call: Invocation) -> None:
    points, (p, signs) = Multiples(call.program), call.operands
    points.know("affine", p, ONE)
    total = _weighted(points, call.result, (1, 2, 1, 3, 2, 1))
    _require_same(total * (ONE + PSI), _a_plus_b_psi(points, signs))
