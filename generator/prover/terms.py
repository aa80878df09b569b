"""Terms: bit vectors as functions of a kernel's inputs.

A term is made only once, so two that are the same object are equal on every input. Each
constructor rewrites its term towards a normal form, so that different instructions for the same
work arrive at the same object.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import count, groupby, product
from typing import Any

_numbers = count()
_MOST_EDGES = 6
"""A mask with more changes between 0 and 1 than this is not worth cutting into slices."""


class Term:
    __slots__ = ("args", "detail", "number", "op", "width", "zeros")

    def __init__(self, op: str, width: int, args: tuple[Term, ...], detail: Any, zeros: int):
        self.op, self.width, self.args, self.detail = op, width, args, detail
        self.zeros: int = zeros
        """The bits that are 0 on every input."""
        self.number = next(_numbers)

    def __lt__(self, other: Term) -> bool:
        """Constants come last, and otherwise the older term comes first."""
        return (self.is_constant, self.number) < (other.is_constant, other.number)

    @property
    def is_constant(self) -> bool:
        return self.op == "constant"

    def has_value(self, value: int) -> bool:
        return self.op == "constant" and self.detail == value & ones(self.width)

    def __getitem__(self, bits: int | slice) -> Term:
        if isinstance(bits, int):
            return _slice(self, bits % self.width, 1)
        start, stop, _ = bits.indices(self.width)
        return _slice(self, start, stop - start)

    def _like(self, other: Term | int) -> Term:
        return constant(other, self.width) if isinstance(other, int) else other

    def __xor__(self, other: Term | int) -> Term:
        return logic("xor", self, self._like(other))

    def __and__(self, other: Term | int) -> Term:
        return logic("and", self, self._like(other))

    def __or__(self, other: Term | int) -> Term:
        return logic("or", self, self._like(other))

    def __invert__(self) -> Term:
        return self ^ -1

    def __add__(self, other: Term | int) -> Term:
        return add(self, self._like(other), FALSE)

    def __sub__(self, other: Term | int) -> Term:
        return add(self, ~self._like(other), TRUE)

    def __neg__(self) -> Term:
        return self._like(0) - self

    def __mul__(self, other: Term | int) -> Term:
        return multiply(self, self._like(other))[: self.width]

    def __lshift__(self, by: int) -> Term:
        return concat(constant(0, by), self)[: self.width]

    def __rshift__(self, by: int) -> Term:
        return self.widened(self.width + by)[by:]

    def signed_shift(self, by: int) -> Term:
        return self.sign_extended(self.width + by)[by:]

    def rotated_right(self, by: int) -> Term:
        return concat(self[by % self.width :], self[: by % self.width])

    def widened(self, width: int) -> Term:
        return concat(self, constant(0, width - self.width))

    def sign_extended(self, width: int) -> Term:
        return concat(self, fill(self[-1], width - self.width))


def ones(width: int) -> int:
    return (1 << width) - 1


def signed(value: int, width: int) -> int:
    """In two's complement."""
    return value - (1 << width) if value >> (width - 1) else value


def _carryless_product(a: int, b: int) -> int:
    return reduce(int.__xor__, (a << i for i in range(b.bit_length()) if b >> i & 1), 0)


def _joined(term: Term, *values: int) -> int:
    total = 0
    for part, value in zip(term.args[::-1], values[::-1], strict=True):
        total = total << part.width | value
    return total


def _looked_up(term: Term, table: int, indices: int) -> int:
    entries = table.to_bytes(256, "little")
    return int.from_bytes(indices.to_bytes(term.width // 8).translate(entries))


def _mapped(term: Term, x: int) -> int:
    return reduce(int.__xor__, (c for i, c in enumerate(term.detail) if x >> i & 1), 0)


MEANINGS: dict[str, Callable[..., int]] = {
    "constant": lambda term: term.detail,
    "slice": lambda term, a: a >> term.detail,
    "concat": _joined,
    "fill": lambda _, bit: -bit,
    "xor": lambda _, a, b: a ^ b,
    "and": lambda _, a, b: a & b,
    "or": lambda _, a, b: a | b,
    "select": lambda _, condition, a, b: a if condition else b,
    "equal": lambda _, a, b: a == b,
    "add": lambda _, a, b, carry: a + b + carry,
    "carry": lambda term, a, b, carry: a + b + carry >> term.args[0].width,
    "multiply": lambda _, a, b: a * b,
    "carryless": lambda _, a, b: _carryless_product(a, b),
    "lookup": _looked_up,
    "linear": _mapped,
}
"""From the term and the values of its arguments. The result is cut to the term's width."""


@cache
def _made(op: str, width: int, args: tuple[Term, ...], detail: Any = None, zeros: int = 0) -> Term:
    term = Term(op, width, args, detail, zeros)
    if op in MEANINGS and all(arg.is_constant for arg in args):
        return constant(MEANINGS[op](term, *(arg.detail for arg in args)), width)
    return constant(0, width) if zeros == ones(width) else term


_constants: dict[tuple[int, int], Term] = {}


def constant(value: int, width: int = 64) -> Term:
    key = value & ones(width), width
    if key not in _constants:
        _constants[key] = Term("constant", width, (), key[0], ones(width) ^ key[0])
    return _constants[key]


FALSE, TRUE, ZERO = constant(0, 1), constant(1, 1), constant(0)


def variable(name: Hashable, width: int = 64, zeros: int = 0) -> Term:
    return _made("variable", width, (), name, zeros)


def load(address: Term, moment: Hashable) -> Term:
    """The word that memory held there at that moment."""
    return _made("load", 64, (address,), moment)


@cache
def _slice(a: Term, start: int, width: int) -> Term:
    if width == a.width:
        return a
    if width == 0:
        return constant(0, 0)
    if a.op == "slice":
        return _slice(a.args[0], a.detail + start, width)
    if a.op == "fill":
        return fill(a.args[0], width)
    if a.op == "concat":
        return concat(
            *(part[max(start - at, 0) : max(start + width - at, 0)] for at, part in parts(a))
        )
    if a.op == "select" and a.args[1].is_constant and a.args[2].is_constant:
        return select(a.args[0], *(_slice(arm, start, width) for arm in a.args[1:]))
    return _made("slice", width, (a,), start, a.zeros >> start & ones(width))


def parts(a: Term) -> Iterator[tuple[int, Term]]:
    """Each part of a concatenation, with its first bit."""
    at = 0
    for part in a.args if a.op == "concat" else (a,):
        yield at, part
        at += part.width


def _merged(low: Term, high: Term) -> Term | None:
    width = low.width + high.width
    bits = [part.args[0] if part.op == "fill" else part for part in (low, high)]
    if bits[0] is bits[1] and bits[0].width == 1:
        return fill(bits[0], width)
    if low.op != high.op:
        return None
    if low.is_constant:
        return constant(low.detail | high.detail << low.width, width)
    if low.op == "slice" and low.args == high.args and low.detail + low.width == high.detail:
        return _slice(low.args[0], low.detail, width)
    return None


@cache
def concat(*terms: Term) -> Term:
    """The least significant comes first."""
    kept: list[Term] = []
    for part in (part for term in terms if term.width for _, part in parts(term)):
        if kept and (merged := _merged(kept[-1], part)):
            kept[-1] = merged
        else:
            kept.append(part)
    if len(kept) == 1:
        return kept[0]
    width = zeros = 0
    for part in kept:
        width, zeros = width + part.width, zeros | part.zeros << width
    return _made("concat", width, tuple(kept), None, zeros)


def fill(bit: Term, width: int) -> Term:
    return bit if width == 1 else _made("fill", width, (bit,))


def _filling(a: Term) -> Term | None:
    """The bit of which it is all copies, if there is one."""
    if a.op == "fill":
        return a.args[0]
    return a[0] if a.has_value(0) or a.has_value(-1) else None


def _spliced(mask: int, if_set: Term, otherwise: Term) -> Term | None:
    if ((mask ^ mask >> 1) & ones(if_set.width - 1)).bit_count() > _MOST_EDGES:
        return None
    pieces, at = [], 0
    for digit, run in groupby(f"{mask:0{if_set.width}b}"[::-1]):
        length = len(list(run))
        pieces.append((if_set if digit == "1" else otherwise)[at : at + length])
        at += length
    return concat(*pieces)


def _is_doubled(a: Term) -> bool:
    return a.width == 64 and a.op in ("concat", "constant") and a[:32] is a[32:]


def _is_rounding(mask: Term) -> bool:
    """Whether it is -2^n."""
    return mask.zeros & mask.zeros + 1 == 0


def _simplified(op: str, a: Term, b: Term) -> Term | None:
    zero, everything = constant(0, a.width), ones(a.width)
    if op == "and-not":
        return ~a & b
    if a is b:
        return zero if op == "xor" else a
    if b.has_value(0):
        return zero if op == "and" else a
    if b.has_value(-1) and op != "xor":
        return a if op == "and" else b
    if b.has_value(-1) and a.op == "xor" and a.args[1] is b:
        return a.args[0]
    if a.is_constant:
        return None
    x, y = _filling(a), _filling(b)
    if x and y:
        return fill(logic(op, x, y), a.width)
    if op == "and" and x:
        return select(x, b, zero)
    if op == "and" and y:
        return select(y, a, zero)
    if _is_doubled(a) and _is_doubled(b):
        return concat(*[logic(op, a[:32], b[:32])] * 2)
    if op != "and":
        return _spliced(a.zeros, b, a) if a.zeros | b.zeros == everything else None
    base, offset = base_and_offset(a)
    if b.is_constant and offset and _is_rounding(b) and base.zeros | b.detail == everything:
        return base + constant(offset & b.detail, a.width)
    if b.is_constant:
        return a if a.zeros | b.detail == everything else _spliced(b.detail, a, zero)
    return None


_logic: dict[tuple[str, Term, Term], Term] = {}


def logic(op: str, a: Term, b: Term) -> Term:
    """One of xor, and, or and and-not, which complements its first argument."""
    if op != "and-not" and b < a:
        a, b = b, a
    if (op, a, b) not in _logic:
        zeros = a.zeros | b.zeros if op == "and" else a.zeros & b.zeros
        _logic[op, a, b] = _simplified(op, a, b) or _made(op, a.width, (a, b), None, zeros)
    return _logic[op, a, b]


_TABLES: dict[str, Callable[[int, int], int]] = {
    "xor": int.__xor__,
    "and": int.__and__,
    "or": int.__or__,
    "and-not": lambda a, b: ~a & b,
}


_Ternary = tuple[int, Term, Term, Term]
_ternaries: set[_Ternary] = set()


def _computed_as(table: int, a: Term, b: Term, c: Term) -> Iterator[Term]:
    """The terms in which earlier logic computed that function of these three."""
    rows = [(0xF0, a), (0xCC, b), (0xAA, c)]
    for index, newest in enumerate(rows):
        if newest[0] == table:
            yield newest[1]
        for other, op in product(rows[: index + 1], _TABLES):
            for (s, x), (t, y) in ((newest, other), (other, newest)):
                found = _logic.get((op, x, y))
                if found and (row := (_TABLES[op](s, t), found)) not in rows:
                    rows.append(row)


def merge_equal_logic() -> bool:
    """From now on, only the oldest is made of the terms that one ternary could stand for.

    It says whether there were any, in which case a match that failed is worth a second try.
    """
    groups = (sorted(_computed_as(*call), key=lambda term: term.number) for call in _ternaries)
    oldest = {term: group[0] for group in groups for term in group[1:]}
    merged = {key: oldest[term] for key, term in _logic.items() if term in oldest}
    _logic.update(merged)
    return bool(merged)


def ternary(table: int, a: Term, b: Term, c: Term) -> Term:
    """Bit 4a + 2b + c of the table. If earlier logic computed that function, it is that term."""
    _ternaries.add((table, a, b, c))
    if known := next(_computed_as(table, a, b, c), None):
        return known
    minterms = (
        (a if i & 4 else ~a) & (b if i & 2 else ~b) & (c if i & 1 else ~c)
        for i in range(8)
        if table >> i & 1
    )
    return reduce(Term.__or__, minterms, constant(0, a.width))


def select(condition: Term, if_set: Term, otherwise: Term) -> Term:
    if condition.is_constant or if_set is otherwise:
        return otherwise if condition is FALSE else if_set
    if condition.op == "xor" and condition.args[1] is TRUE:
        return select(~condition, otherwise, if_set)
    if if_set.has_value(-1) and otherwise.has_value(0):
        return fill(condition, if_set.width)
    if if_set.has_value(0) and otherwise.has_value(-1):
        return fill(~condition, if_set.width)
    zeros = if_set.zeros & otherwise.zeros
    return _made("select", if_set.width, (condition, if_set, otherwise), None, zeros)


def equal(a: Term, b: Term) -> Term:
    return TRUE if a is b else _made("equal", 1, tuple(sorted((a, b))))


def add(a: Term, b: Term, carry: Term) -> Term:
    a, b = sorted((a, b))
    if a is b and not a.is_constant:
        return concat(carry, a[:-1])
    if a.is_constant:
        total = a.detail + b.detail
        return select(carry, constant(total + 1, a.width), constant(total, a.width))
    if b.is_constant and carry.is_constant:
        base, offset = base_and_offset(a)
        b = constant(offset + b.detail + carry.detail, a.width)
        return _made("add", a.width, (base, b, FALSE)) if b.detail else base
    return _made("add", a.width, (a, b, carry))


def base_and_offset(a: Term) -> tuple[Term, int]:
    if a.op == "add" and a.args[1].is_constant and a.args[2] is FALSE:
        offset = a.args[1].detail
        return a.args[0], offset - (offset >> a.width - 1 << a.width)
    return a, 0


def carry_of(a: Term, b: Term, carry: Term) -> Term:
    """Of a + b + carry."""
    return a[-1] if a is b else _made("carry", 1, (*sorted((a, b)), carry))


def multiply(a: Term, b: Term) -> Term:
    """The whole product of unsigned integers."""
    a, b = sorted((a, b))
    if b.is_constant and b.detail.bit_count() <= 1:
        return (a.widened(2 * a.width) << max(b.detail.bit_length() - 1, 0)) & -bool(b.detail)
    return _made("multiply", 2 * a.width, (a, b))


def carryless(a: Term, b: Term) -> Term:
    return _made("carryless", 2 * a.width, tuple(sorted((a, b))))


def lookup(table: Term, indices: Term) -> Term:
    """For each byte of the indices, that byte of the table, or 0 past its end."""
    if not indices.is_constant:
        return _made("lookup", indices.width, (table, indices))
    places = indices.detail.to_bytes(indices.width // 8, "little")
    zero = constant(0, 8)
    return concat(*(table[8 * i : 8 * i + 8] if 8 * i < table.width else zero for i in places))


def linear(columns: tuple[int, ...], a: Term) -> Term:
    """The exclusive or of the columns whose bits are set."""
    return _made("linear", a.width, (a,), columns)


_CONSTRUCTORS: dict[str, Callable[..., Term]] = {
    "concat": concat,
    "select": select,
    "equal": equal,
    "add": add,
    "carry": carry_of,
    "multiply": multiply,
    "carryless": carryless,
    "lookup": lookup,
}


def built(op: str, width: int, detail: Any, args: Sequence[Term]) -> Term:
    """The inverse of taking a term apart."""
    match op:
        case "constant":
            return constant(detail, width)
        case "slice":
            return _slice(args[0], detail, width)
        case "fill":
            return fill(args[0], width)
        case "linear":
            return linear(detail, args[0])
        case "load":
            return load(args[0], detail)
    return logic(op, *args) if op in _TABLES else _CONSTRUCTORS[op](*args)


def cone(roots: Iterable[Term], stops: Container[Term] = ()) -> list[Term]:
    """Everything that the roots are made of, down to the stops, with arguments before users."""
    seen: set[Term] = set()
    pending = list(roots)
    while pending:
        term = pending.pop()
        if term not in seen:
            seen.add(term)
            pending += () if term in stops else term.args
    return sorted(seen, key=lambda term: term.number)


def substituted(roots: Sequence[Term], replacements: dict[Term, Term]) -> list[Term]:
    new = dict(replacements)
    for term in cone(roots, replacements):
        if term not in new:
            args = tuple(new[arg] for arg in term.args)
            new[term] = term if args == term.args else built(term.op, term.width, term.detail, args)
    return [new[root] for root in roots]


@cache
def narrowed(a: Term, start: int, end: int) -> Term:
    """a[start:end], but computed from those bits alone of its logic and of its lookups' indices."""
    if a.op in _TABLES:
        return logic(a.op, *(narrowed(arg, start, end) for arg in a.args))
    if a.op == "lookup" and start % 8 == end % 8 == 0:
        return lookup(a.args[0], narrowed(a.args[1], start, end))
    if a.op == "slice":
        return narrowed(a.args[0], a.detail + start, a.detail + end)
    if a.op == "concat":
        spans = ((part, max(start - at, 0), min(end - at, part.width)) for at, part in parts(a))
        return concat(*(narrowed(*span) for span in spans if span[1] < span[2]))
    return a[start:end]


def forget() -> None:
    """Frees every term but the constants. None that was made before may be used again."""
    _logic.clear()
    _ternaries.clear()
    for constructor in (_made, _slice, concat, narrowed):
        constructor.cache_clear()
