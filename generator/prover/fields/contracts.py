"""What each field operation of the generator promises. Each `@operation` needs a line here."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import add, mul, neg, sub
from typing import Any

from ...arith import scan
from ...curves.gls254.comb import Slice
from ...curves.gls254.extended import Entry
from ...fields.binary import lanes, parity
from ...fields.binary.any_field import BinaryElement
from ...fields.binary.gf127 import K
from ...fields.binary.gf254 import F
from ...fields.mersenne127.gaussian import Gaussian, Real
from ...fields.mersenne127.lanes import FourGaussians
from ...fields.pseudo_mersenne import divsteps
from ...fields.pseudo_mersenne.eight import BitQueue, EightResidues
from ...fields.pseudo_mersenne.lanes import Residues
from ...fields.pseudo_mersenne.residue import Residue
from ...ir.records import Array, Bits
from ...ir.values import Pointer, Vec
from ..machine.vectors import elements
from ..terms import Term, constant, equal
from .layouts import leaves, meaning, meanings, natural
from .values import Complex, Quadratic, Value, choice, condition, lifted, plain
from .views import View, side_by_side

Pairs = Iterator[tuple[Any, Any]]
"""What an operation gave, and what that must be equal to."""
Contract = Callable[..., Pairs]
"""It takes a view, the result and the arguments."""


def _lanewise(rule: Callable[..., Any]) -> Contract:
    def contract(view: View, result: object, *arguments: object) -> Pairs:
        for found, *operands in side_by_side([view(x) for x in (result, *arguments)]):
            yield found, rule(*operands)

    return contract


def _same(a: Any) -> Any:
    return a


def _square(a: Any) -> Any:
    return a * a


def _unless(a: Any, bit: Value, other: Any) -> Any:
    (term,) = bit.detail.limbs
    return (other if term.detail else a) if term.is_constant else choice(bit, other, a)


def _total(terms: Sequence[Any]) -> Any:
    return reduce(add, terms)


def _in_gf2(a: Value) -> Value:
    return a.is_zero() + (a + 1).is_zero()


def _one_of(masks: list[Value], constants: list[Any]) -> Quadratic:
    terms = [lifted(c.x0) * mask for mask, c in zip(masks, constants, strict=True)]
    return Quadratic(_total(terms), lifted(0))


def without_top_bits(a: Quadratic) -> Quadratic:
    """z^127 = z^63 + 1."""
    tops = (plain(x.detail.limbs[1][63]) for x in a.parts())
    return a + Quadratic(*(lifted(1 << 63 | 1) * top for top in tops))


def _entry_by_size(entries: list[Any], digit: Term) -> list[Value]:
    """Entry |digit| - 1, or zeros."""

    def has_size(n: int) -> Value:
        return plain(
            equal(digit, constant(n, digit.width)) | equal(digit, constant(-n, digit.width))
        )

    columns = zip(*map(leaves, entries), strict=True)
    return [_total([x * has_size(n) for n, x in enumerate(column, 1)]) for column in columns]


def _entry_at(entries: list[Any], index: Term) -> list[Value]:
    """Only as many low bits count as an index needs."""
    bits = [condition(index[at]) for at in range(len(entries).bit_length() - 1)]
    columns = zip(*map(leaves, entries), strict=True)
    return [Value("entry", (*bits, *column), len(bits)) for column in columns]


def _by_size(
    view: View, found: list[Any], table: Pointer, kind: Any, count: int, *digits: Any
) -> Pairs:
    """Each vector of the table has a lane for each item."""
    for result, digit in zip(found, digits, strict=True):
        items = view.lanes(digit.value)
        words = view.memory(table, len(items) * count * kind.size())
        for lane, (entry, (word, _)) in enumerate(zip(view(result), items, strict=True)):
            own = tuple(w for at, w in enumerate(words) if at // 2 % len(items) == lane)
            yield entry, _entry_by_size(meanings(kind, own), word[:32])


def _by_slices(
    view: View, found: list[Any], table: Array[Any], _: Any, count: int, indices: Vec
) -> Pairs:
    entries = meanings(Slice, view.memory(table.pointer(), count * Entry.size()))
    for entry, index in zip(found, elements(view.read(indices.operand), 32), strict=True):
        yield view(entry), _entry_at(entries, index)


def _by_permutes(view: View, found: Any, table: Pointer, kind: Any, indices: Vec) -> Pairs:
    words = view.memory(table, 16 * kind.size())
    entries = [meaning(kind, words[index::16]) for index in range(16)]
    for entry, (index, _) in zip(view(found), view.lanes(indices), strict=True):
        yield entry, _entry_at(entries, index)


def _root(view: View, result: BinaryElement, a: BinaryElement) -> Pairs:
    yield view(result), [x.frobenius(a.model.modulus.bit_length() - 2) for x in view(a)]


def _gather(view: View, result: Residues, _: type, places: Sequence[Pointer]) -> Pairs:
    yield view(result), [natural(view.memory(place, 32)) for place in places]


def _scatter(view: View, _: None, residues: Residues, places: Sequence[Pointer]) -> Pairs:
    yield [natural(view.memory(place, 32)) for place in places], view(residues)[: len(places)]


def _masked(view: View, result: Residues, a: Residues, mask: Vec, other: Residues) -> Pairs:
    bits = [condition(word[0]) for word in view.read(mask.operand)]
    yield view(result), list(map(_unless, view(a), bits, view(other)))


def _picked_by(
    view: View, result: Residues, x: Residues, bits: BitQueue, moving: Sequence[int], *order: int
) -> Pairs:
    lanes, tops = view(x), [condition(word[63]) for word in view.read(bits.copies.operand)]
    for lane, (found, source) in enumerate(zip(view(result), order, strict=True)):
        stays = lanes[source]
        yield found, _unless(stays, tops[lane], lanes[source + 2]) if lane in moving else stays


def _sums_and_differences(view: View, result: Residues, x: Residues) -> Pairs:
    pairs = zip(view(x)[::2], view(x)[1::2], strict=True)
    yield view(result), [each for a, b in pairs for each in (a + b, a - b)]


def _plus_multiple_in(
    view: View, result: Residues, x: Residues, lane: int, factor: int, other: Residues
) -> Pairs:
    wanted = view(x)
    wanted[lane] += view(other)[lane] * factor
    yield view(result), wanted


def _without_top_bit(a: Value) -> Value:
    limbs = a.detail.limbs
    return a - condition(limbs[-1][63]) * (1 << (64 * len(limbs) - 1))


def _four_of(view: View, result: FourGaussians, _: type, *elements: Gaussian) -> Pairs:
    yield view(result), list(map(view, elements))


def _store_four(view: View, _: None, four: FourGaussians, pointer: Pointer) -> Pairs:
    yield meanings(Gaussian, view.memory(pointer, 4 * Gaussian.size())), view(four)


def _signed(view: View, result: FourGaussians, four: FourGaussians, *signs: int) -> Pairs:
    yield view(result), list(map(mul, view(four), signs))


def _negated_addend(view: View, result: FourGaussians, four: FourGaussians, bit: Bits) -> Pairs:
    a, b, c, d = view(four)
    yield (
        view(result),
        list(map(_unless, view(four), [condition(view.word(bit)[0])] * 4, (b, a, c, d * -1))),
    )


_RULES: dict[Callable[..., Any], Callable[..., Any]] = {
    # Any binary field
    BinaryElement._plus: add,
    BinaryElement._times: mul,
    BinaryElement._times_constant: mul,
    BinaryElement._square: _square,
    BinaryElement._narrowed: _same,
    BinaryElement._reduced: _same,
    BinaryElement._frobenius: lambda a, times, _: a.frobenius(times),
    BinaryElement._trace_bit: Value.trace,
    BinaryElement._half_trace: Value.half_trace,
    BinaryElement._has_no_bits: Value.is_zero,
    BinaryElement._unless: _unless,
    # GF(2^127)
    K.__add__: add,
    K.__mul__: mul,
    K.__and__: mul,
    K.square: _square,
    K.square_by_nibbles: _square,
    K.times_binomial: mul,
    K.frobenius: lambda a, times, _: a.frobenius(times),
    K.reduced: _same,
    K.trace_bit: Value.trace,
    K.is_zero: Value.is_zero,
    K.unless: _unless,
    K.of_condition: _same,
    # GF(2^254)
    F.__add__: add,
    F.__mul__: mul,
    F.__and__: mul,
    F.square: Quadratic.square,
    F.fourth_root: lambda a: Quadratic(*(x.frobenius(127 - 2) for x in a.parts())),
    F.times_binomial: mul,
    F.norm: lambda a: (a * a.conjugate()).x0,
    F.half_trace: lambda a, *_: a.half_trace(),
    F.reduced: _same,
    F.plus_if: lambda a, bit, term=1: a + lifted(term) * bit,
    F.unless: _unless,
    F.one_of: _one_of,
    F.trace_mask: Quadratic.trace,
    F.sgn_mask: lambda a: a.x0.trace(),
    F.is_zero: lambda a: a.x0.is_zero() * a.x1.is_zero(),
    F.in_gf4: lambda a: _in_gf2(a.x0) * _in_gf2(a.x1),
    F.without_top_bits: without_top_bits,
    lanes.sums_of_products: lambda *sums: [_total([a * b for a, b in s]) for s in sums],
    parity.parity_form: lambda function, *operands: function(*operands),
    parity.trace_form: lambda a, b: (a * b).trace(),
    parity.parities: _same,
    parity.Parity.__xor__: add,
    # The prime fields
    **{kind.__add__: add for kind in (Residue, Residues, Gaussian, FourGaussians)},
    **{kind.__sub__: sub for kind in (Residue, Residues, Gaussian)},
    **{kind.__mul__: mul for kind in (Residue, Residues, Real, Gaussian, FourGaussians)},
    **{kind.square: _square for kind in (Residue, Residues, Real, Gaussian, FourGaussians)},
    **{kind.plus_multiple: lambda a, k, b: a + b * k for kind in (Residue, Residues)},
    **{kind.unless: _unless for kind in (Residue, Real, Gaussian)},
    **{kind.reduced: _same for kind in (Residue, Gaussian)},
    divsteps.invert: lambda a: [Value("inverse", (a,)), Value("is_non_square", (a,))],
    Residue.__neg__: neg,
    Residue.times: mul,
    Residue.square_in_a_chain: _square,
    Residue.without_top_bit: _without_top_bit,
    Residues.carried: _same,
    Gaussian.doubled: lambda a: a * 2,
    Gaussian.times_u: lambda a: a * Complex(2, 1),
}
"""For an operation that does the same in each lane: its result, from its arguments."""

CONTRACTS: dict[Callable[..., Any], Contract] = {
    **{operation: _lanewise(rule) for operation, rule in _RULES.items()},
    BinaryElement._sqrt: _root,
    scan.entries_by_size: _by_size,
    scan.entries_by_slices: _by_slices,
    scan.entries_by_permutes: _by_permutes,
    Residues.gather: _gather,
    Residues.scatter: _scatter,
    Residues.masked: _masked,
    EightResidues.picked_by: _picked_by,
    EightResidues.plus_multiple_in: _plus_multiple_in,
    EightResidues.sums_and_differences: _sums_and_differences,
    FourGaussians.of: _four_of,
    FourGaussians.store_gaussians: _store_four,
    FourGaussians.signed: _signed,
    FourGaussians.negated_addend: _negated_addend,
}
