"""A short proof that some words are the product of two polynomials, before any reduction.

A carry-less product distributes over exclusive or. So each word is a sum of halves of products of
the operands' own words, and these need not be expanded into bits.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache
from itertools import product

from ..terms import Term
from .values import Kind, Numeral, Value

_Sum = frozenset[Hashable]


def _halves(a: _Sum, b: _Sum, half: int) -> _Sum:
    total: set[Hashable] = set()
    for x, y in product(a, b):
        total ^= {(half, frozenset((x, y)))}
    return frozenset(total)


def is_plain_product(result: Numeral, value: Value) -> bool:
    """False says nothing: the claim may still hold."""
    factors = [arg.detail for arg in value.args if arg.op == "numeral"]
    if value.op != "*" or [x.kind for x in (result, *factors)] != [Kind.POLYNOMIAL] * 3:
        return False

    @cache
    def expanded(word: Term) -> _Sum:
        if word.op == "xor":
            return expanded(word.args[0]) ^ expanded(word.args[1])
        if word.op == "slice" and word.args[0].op == "carryless" and word.detail in (0, 64):
            a, b = map(expanded, word.args[0].args)
            return _halves(a, b, word.detail)
        return frozenset(() if word.has_value(0) else [word])

    difference: dict[int, _Sum] = defaultdict(frozenset)
    for at, word in result.placed():
        difference[at] ^= expanded(word)
    for (i, x), (j, y), half in product(factors[0].placed(), factors[1].placed(), (0, 64)):
        difference[i + j + half] ^= _halves(expanded(x), expanded(y), half)
    return not any(difference.values())
