"""Each bit of a term, as a polynomial over GF(2) in the bits of its variables.

That form is unique, so it decides every claim of low degree. A sum of words is not expanded: its
bits are new variables, which two sums share if they add up the same words.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, reduce
from operator import xor

from ..refusal import RefusalError, require
from ..terms import Term, cone
from .binary import Binary, frobenius, orbit_sum
from .values import TRINOMIAL, Kind, Numeral, Value

Bit = frozenset[int]
"""A sum of monomials. A monomial is a set of variables, as the bits of an integer."""
Bits = tuple[Bit, ...]

ZERO: Bit = frozenset()
ONE: Bit = frozenset({0})
_MOST_TERMS = 1 << 16
_MOST_PAIRS = 1 << 24


def _constant(value: int, width: int) -> Bits:
    return tuple(ONE if value >> i & 1 else ZERO for i in range(width))


def _sum(bits: Iterable[Bit]) -> Bit:
    total: set[int] = set()
    for bit in bits:
        total ^= bit
    return frozenset(total)


def _times(a: Bit, b: Bit) -> Bit:
    if not a or b == ONE or a == b:
        return a
    if not b or a == ONE:
        return b
    require(len(a) * len(b) <= _MOST_TERMS, "its degree is too high")
    return frozenset(m for m, times in Counter(x | y for x in a for y in b).items() if times & 1)


def _chosen(index: Sequence[Bit], options: Sequence[Bit]) -> Bit:
    """options[index], or 0 past their end. The least significant bit of the index comes first."""
    if not any(options) or not index:
        return options[0] if options else ZERO
    if index[0] <= ONE:
        return _chosen(index[1:], options[len(index[0]) :: 2])
    even, odd = _chosen(index[1:], options[::2]), _chosen(index[1:], options[1::2])
    return even ^ _times(index[0], even ^ odd)


def _rippled(a: Bits, b: Bits, carry_in: Bits) -> Iterable[Bit]:
    (carry,) = carry_in
    for x, y in zip(a, b, strict=True):
        yield x ^ y ^ carry
        carry = _times(x, y) ^ _times(x ^ y, carry)


def _product(a: Bits, b: Bits) -> Bits:
    if a == b:  # The cross terms cancel in pairs.
        return tuple(term for bit in a for term in (bit, ZERO))
    sizes = [sum(len(bit - ONE) for bit in factor) for factor in (a, b)]
    require(sizes[0] * sizes[1] <= _MOST_PAIRS, "its degree is too high")
    columns: list[set[int]] = [set() for _ in a + b]
    for i, x in enumerate(a):
        for j, y in enumerate(b if x else ()):
            columns[i + j] ^= _times(x, y)
    return tuple(map(frozenset, columns))


@cache
def _rows(columns: tuple[int, ...]) -> list[list[int]]:
    """For each bit of the image, the bits that it sums."""
    return [[j for j, c in enumerate(columns) if c >> i & 1] for i in range(len(columns))]


def _mapped(columns: Sequence[int], x: Bits) -> Bits:
    return tuple(_sum(x[j] for j in row) for row in _rows(tuple(columns)))


_MEANINGS: dict[str, Callable[..., Iterable[Bit]]] = {
    "constant": lambda t: _constant(t.detail, t.width),
    "slice": lambda t, a: a[t.detail :][: t.width],
    "concat": lambda _, *parts: (bit for part in parts for bit in part),
    "fill": lambda t, bit: bit * t.width,
    "xor": lambda _, a, b: map(xor, a, b),
    "and": lambda _, a, b: map(_times, a, b),
    "or": lambda _, a, b: (x ^ y ^ _times(x, y) for x, y in zip(a, b, strict=True)),
    "select": lambda _, c, a, b: (_chosen(c, pair) for pair in zip(b, a, strict=True)),
    "equal": lambda _, a, b: [reduce(_times, (ONE ^ x ^ y for x, y in zip(a, b, strict=True)))],
    "carryless": lambda _, a, b: _product(a, b),
    "linear": lambda t, a: _mapped(t.detail, a),
    "lookup": lambda t, table, indices: (
        _chosen(indices[at : at + 8], table[bit::8])
        for at in range(0, t.width, 8)
        for bit in range(8)
    ),
}


def _reduced(bits: Sequence[Bit], modulus: Binary) -> Bits:
    *powers, degree = modulus.powers()
    low = [*bits, *[ZERO] * (degree - len(bits))]
    while len(low) > degree:
        top = low.pop()
        for power in powers if top else ():
            low[len(low) - degree + power] ^= top
    return tuple(low)


_IN_THE_FIELD: dict[str, Callable[..., Iterable[Bit]]] = {
    "constant": lambda v, f: _reduced(_constant(v.detail, v.detail.bit_length()), f),
    **dict.fromkeys("+-", lambda _, __, a, b: map(xor, a, b)),
    "*": lambda _, f, a, b: _reduced(_product(a, b), f),
    "frobenius": lambda v, f, a: _mapped(frobenius(f, v.detail), a),
    "trace": lambda _, f, a: _mapped(orbit_sum(f, 1, f.degree), a),
    "half_trace": lambda _, f, a: _mapped(orbit_sum(f, 2, (f.degree + 1) // 2), a),
}


class Expansion:
    def __init__(self, modulus: Binary = TRINOMIAL, carries: bool = False) -> None:
        """With carries, sums are expanded too, which serves for words that few bits decide."""
        self._modulus, self._carries = modulus, carries
        self._terms: dict[Term, Bits] = {}
        self._values: dict[Value, Bits] = {}
        self._words: dict[Hashable, Bits] = {}
        self._addends: dict[Bits, dict[Bits, int]] = {}
        self._variables = 0

    def _word(self, name: Hashable, term: Term) -> Bits:
        if name not in self._words:
            self._words[name] = tuple(
                ZERO if term.zeros >> i & 1 else frozenset({1 << self._variables + i})
                for i in range(term.width)
            )
            self._variables += term.width
        return self._words[name]

    def _added(self, term: Term, a: Bits, b: Bits, carry: Bits) -> Bits:
        addends: Counter[Bits] = Counter()
        for word in (a, b, carry + (ZERO,) * (term.width - 1)):
            if all(bit <= ONE for bit in word):
                addends[_constant(1, term.width)] += sum(len(x) << i for i, x in enumerate(word))
            else:
                addends.update(self._addends.get(word, {word: 1}))
        kept = {word: n % 2**term.width for word, n in addends.items() if n % 2**term.width}
        total = self._word(frozenset(kept.items()), term)
        self._addends[total] = kept
        return total

    def of_term(self, root: Term) -> Bits:
        known = self._terms
        for term in cone([root], known):
            if term in known:
                continue
            args = (known[arg] for arg in term.args)
            if term.op == "variable":
                known[term] = self._word(term, term)
            elif term.op == "add":
                known[term] = tuple(_rippled(*args)) if self._carries else self._added(term, *args)
            elif term.op in _MEANINGS:
                known[term] = tuple(_MEANINGS[term.op](term, *args))
            else:
                raise RefusalError(f"it has a {term.op}, which is no polynomial of low degree")
        return known[root]

    def of_numeral(self, numeral: Numeral) -> Bits:
        bits: dict[int, Bit] = defaultdict(frozenset)
        for start, limb in numeral.placed():
            for at, bit in enumerate(self.of_term(limb), start):
                bits[0 if numeral.kind is Kind.PARITY else at] ^= bit
        return _reduced([bits[at] for at in range(max(bits) + 1)], self._modulus)

    def of_value(self, value: Value) -> Bits:
        """As a fully reduced element."""
        if isinstance(value.detail, Numeral):
            return self.of_numeral(value.detail)
        if value not in self._values:
            is_known = value.op in _IN_THE_FIELD and not (
                value.op == "constant" and value.detail < 0
            )
            require(is_known, f"this {value.op} has no meaning in a binary field")
            args = map(self.of_value, value.args)
            self._values[value] = tuple(_IN_THE_FIELD[value.op](value, self._modulus, *args))
        return self._values[value]
