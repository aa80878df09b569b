"""What vector instructions do, written from the processor manuals.

A vector is a tuple of 64-bit words. The names and the order of the operands are those of x86-64.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import add, sub

from .. import terms
from ..refusal import require
from ..terms import ZERO, Term, concat, constant, equal, fill, logic, multiply, select

Vector = tuple[Term, ...]
Meaning = Callable[..., Vector]


def elements(vector: Vector, bits: int) -> list[Term]:
    return [word[at : at + bits] for word in vector for at in range(0, 64, bits)]


def packed(pieces: Iterable[Term]) -> Vector:
    pieces = list(pieces)
    step = 64 // pieces[0].width
    return tuple(concat(*pieces[at : at + step]) for at in range(0, len(pieces), step))


def each(bits: int, function: Callable[..., Term]) -> Meaning:
    """The function on each element of that width. An immediate goes to all of them."""

    def apply(*operands: Vector | int) -> Vector:
        columns = [elements(o, bits) for o in operands if isinstance(o, tuple)]
        immediates = [o for o in operands if isinstance(o, int)]
        return packed(function(*row, *immediates) for row in zip(*columns, strict=True))

    return apply


def _each_lane(function: Meaning) -> Meaning:
    def apply(*operands: Vector | int) -> Vector:
        assert isinstance(operands[0], tuple)
        return tuple(
            word
            for at in range(0, len(operands[0]), 2)
            for word in function(*(o if isinstance(o, int) else o[at : at + 2] for o in operands))
        )

    return apply


def interleaved(bits: int, half: int, a: Vector, b: Vector) -> Vector:
    pairs = zip(elements((a[half],), bits), elements((b[half],), bits), strict=True)
    return packed(piece for pair in pairs for piece in pair)


def slid(high: Vector, low: Vector, count: int) -> Vector:
    whole = concat(*low, *high) >> 8 * count
    return whole[:64], whole[64:128]


def looked_up(table: Vector, indices: Vector) -> Vector:
    return tuple(terms.lookup(concat(*table), word) for word in indices)


def carryless(a: Term, b: Term) -> Vector:
    product = terms.carryless(a, b)
    return product[:64], product[64:]


def signed_product(a: Term, b: Term) -> Term:
    """Of the low 32 bits of each."""
    return a[:32].sign_extended(64) * b[:32].sign_extended(64)


def equality(a: Term, b: Term) -> Term:
    return fill(equal(a, b), a.width)


def absolute(a: Term) -> Term:
    return select(a[-1], -a, a)


def _shuffled_bytes(table: Vector, indices: Vector) -> Vector:
    return looked_up(table, tuple(word & 0x8F8F8F8F8F8F8F8F for word in indices))


def _picked(order: int, *sources: Sequence[Term]) -> Vector:
    """From each source, the element that the next two bits of the order name."""
    return packed(source[order >> 2 * i & 3] for i, source in enumerate(sources))


def _shuffled32(a: Vector, b: Vector, order: int) -> Vector:
    return _picked(order, *[elements(a, 32)] * 2, *[elements(b, 32)] * 2)


def _blended(bits: int, a: Vector, b: Vector, choices: int) -> Vector:
    pairs = zip(elements(a, bits), elements(b, bits), strict=True)
    return packed(pair[choices >> i % 8 & 1] for i, pair in enumerate(pairs))


def _selected_bytes(a: Term, b: Term, mask: Term) -> Term:
    """By the top bit of each byte of the mask."""
    if mask.op == "fill":
        return select(mask[-1], b, a)
    return concat(*(select(mask[at + 7], b[at : at + 8], a[at : at + 8]) for at in range(0, 64, 8)))


def _inserted(a: Vector, part: Vector, place: int) -> Vector:
    at = place * len(part) % len(a)
    return a[:at] + part + a[at + len(part) :]


def _extracted(words: int, a: Vector, place: int) -> Vector:
    return a[place * words % len(a) :][:words]


def _chosen(options: Sequence[Term], index: Term) -> Term:
    if len(options) == 1:
        return options[0]
    return select(index[0], _chosen(options[1::2], index[1:]), _chosen(options[::2], index[1:]))


def _permuted64(a: Vector, b: Vector | int) -> Vector:
    if isinstance(b, int):
        return tuple(w for at in range(0, len(a), 4) for w in _picked(b, *[a[at : at + 4]] * 4))
    return tuple(_chosen(b, index) for index in a)


def _permuted_bytes(indices: Vector, table: Vector) -> Vector:
    mask = 0x0101010101010101 * (8 * len(table) - 1)
    return looked_up(table, tuple(word & mask for word in indices))


def _two_lanes(a: Vector, b: Vector, order: int) -> Vector:
    lanes = (order & 15, order >> 4)
    return tuple(w for n in lanes for w in ((ZERO, ZERO) if n & 8 else _extracted(2, a + b, n)))


def _four_lanes(a: Vector, b: Vector, order: int) -> Vector:
    require(len(a) == 8, "only its form on 512 bits has a meaning here")
    return tuple(w for i, x in enumerate((a, a, b, b)) for w in _extracted(2, x, order >> 2 * i))


def _with_sign(a: Term, sign: Term) -> Term:
    zero = constant(0, 32)
    return a * select(equal(sign, zero), zero, fill(sign[-1], 32) | 1)


def _plus_product52(half: int, total: Term, a: Term, b: Term) -> Term:
    return total + multiply(a[:52], b[:52])[52 * half :][:52].widened(64)


def _affine(x: Term, matrix: Term, offset: int) -> Term:
    """Bit i of a byte's image is its parity under byte 7 - i of the matrix."""
    require(matrix.is_constant, "its matrix is not constant")
    rows = matrix.detail.to_bytes(8, "big")
    block = [sum((row >> j & 1) << i for i, row in enumerate(rows)) for j in range(8)]
    columns = tuple(column << at for at in range(0, 64, 8) for column in block)
    return terms.linear(columns, x) ^ 0x0101010101010101 * offset


def _ternary(a: Term, b: Term, c: Term, table: int) -> Term:
    return terms.ternary(table, a, b, c)


_SIZES = {"b": 8, "d": 32, "q": 64}
_UNPACKED = {"bw": 8, "dq": 32, "qdq": 64}
_LOGIC = {"xor": "xor", "and": "and", "or": "or", "andn": "and-not"}
_ON_WORDS: dict[str, Callable[..., Term]] = {
    "vpadd": add,
    "vpsub": sub,
    "vpsll": Term.__lshift__,
    "vpsrl": Term.__rshift__,
    "vpsra": Term.signed_shift,
    "vprol": lambda a, count: a.rotated_right(-count),
    "vpcmpeq": equality,
    "vpabs": absolute,
}

MEANINGS: dict[str, Meaning] = {
    **{
        name + letter: each(bits, function)
        for name, function in _ON_WORDS.items()
        for letter, bits in _SIZES.items()
    },
    **{
        f"vp{name}{letter}": each(64, partial(logic, op))
        for name, op in _LOGIC.items()
        for letter in ("", "q")
    },
    **{
        f"vpunpck{side}{name}": _each_lane(partial(interleaved, bits, half))
        for name, bits in _UNPACKED.items()
        for half, side in enumerate("lh")
    },
    **dict.fromkeys(("vmovdqu", "vmovdqu64"), lambda a: a),
    **dict.fromkeys(("vinserti128", "vinserti32x4", "vinserti64x4"), _inserted),
    **dict.fromkeys(("vextracti128", "vextracti32x4"), partial(_extracted, 2)),
    "vextracti64x4": partial(_extracted, 4),
    "vpextrq": partial(_extracted, 1),
    "vmovq": lambda a: a[:1],
    "vpblendw": partial(_blended, 16),
    "vpblendd": partial(_blended, 32),
    "vpshufb": _each_lane(_shuffled_bytes),
    "vpshufd": _each_lane(lambda a, order: _shuffled32(a, a, order)),
    "vshufps": _each_lane(_shuffled32),
    "vpalignr": _each_lane(slid),
    "vpermq": _permuted64,
    "vpermt2q": lambda low, indices, high: tuple(_chosen(low + high, i) for i in indices),
    "vpblendvb": each(64, _selected_bytes),
    "vpermb": _permuted_bytes,
    "vperm2i128": _two_lanes,
    "vshufi64x2": _four_lanes,
    "vpsignd": each(32, _with_sign),
    "vpmuldq": each(64, signed_product),
    "vpmadd52luq": each(64, partial(_plus_product52, 0)),
    "vpmadd52huq": each(64, partial(_plus_product52, 1)),
    "vpclmulqdq": _each_lane(lambda a, b, halves: carryless(a[halves & 1], b[halves >> 4 & 1])),
    "vgf2p8affineqb": each(64, _affine),
    "vpternlogq": each(64, _ternary),
}
READ_THEIR_DESTINATION = ("vpternlogq", "vpermt2q", "vpmadd52luq", "vpmadd52huq")
