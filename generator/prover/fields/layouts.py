"""What the bytes of each record mean, as the kernels' contracts describe them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from ...arith.scan import Nibbles
from ...arith.signs import Signs
from ...curves.gls254.comb import Slice
from ...curves.gls254.extended import Entry
from ...curves.gls254.svdw import Slot
from ...fields.binary.any_field import BinaryElement
from ...fields.binary.gf127 import K
from ...fields.binary.gf254 import F
from ...fields.binary.parity import Parity
from ...fields.mersenne127.gaussian import Gaussian, Real
from ...fields.mersenne127.lanes import FourGaussians
from ...fields.pseudo_mersenne.conditions import Conditions
from ...fields.pseudo_mersenne.eight import EightResidues
from ...fields.pseudo_mersenne.lanes import Residues
from ...fields.pseudo_mersenne.residue import Residue
from ...ir.records import Record
from ...scalars.digits import Digits, JointDigits
from ...scalars.integer import Integer, Verdict
from ...scalars.snowshoe import OddHalves
from ..machine.vectors import Vector, elements, packed
from ..refusal import require
from ..terms import Term, ones
from .binary import Binary
from .values import MERSENNE, TRINOMIAL, Complex, Kind, Numeral, Quadratic, Value, lifted

_SIGNED_STARTS = (0, 26, 51, 77, 102)
_SIGNED_MOST = 2**27 + 2**13


def polynomial(words: Sequence[Term], starts: Sequence[int] = ()) -> Value:
    """Words that overlap add up."""
    is_plain = list(starts) == list(range(0, 64 * len(starts), 64))
    return lifted(Numeral(Kind.POLYNOMIAL, tuple(words), () if is_plain else tuple(starts)))


def natural(words: Sequence[Term], most: int | None = None) -> Value:
    starts = tuple(range(0, 64 * len(words), 64))
    bound = ones(64 * len(words)) if most is None else most
    return lifted(Numeral(Kind.UNSIGNED, tuple(words), starts, (bound,)))


def signed_gaussian(words: Sequence[Term], most: Sequence[int]) -> Complex[Value]:
    """Each word holds a limb of the real part, and then that of the imaginary one."""
    halves = ([word[at : at + 32] for word in words] for at in (0, 32))
    return Complex(
        *(lifted(Numeral(Kind.SIGNED, tuple(h), _SIGNED_STARTS, tuple(most))) for h in halves)
    )


_MODULI: dict[type, int] = {
    **dict.fromkeys((K, F, Parity), TRINOMIAL),
    **dict.fromkeys((Real, Gaussian, FourGaussians), MERSENNE),
    **dict.fromkeys((Residues, EightResidues), 2**255 - 19),
}


def _moduli(thing: Any) -> Iterator[int]:
    if isinstance(thing, Residue):
        yield thing.prime()
    elif isinstance(thing, BinaryElement):
        yield Binary(thing.model.modulus)
    elif type(thing) in _MODULI:
        yield _MODULI[type(thing)]
    elif isinstance(thing, list | tuple | Record):
        for part in vars(thing).values() if isinstance(thing, Record) else thing:
            yield from _moduli(part)


def modulus_of(things: list[Any]) -> int:
    """Of the one field that the elements among these values of a formula lie in."""
    moduli = set(_moduli(things))
    require(len(moduli) == 1, f"it works on {len(moduli)} fields that the prover knows, not on one")
    return moduli.pop()


_WORDS: dict[type, int] = {
    Verdict: 1,
    **dict.fromkeys((K, Real, Nibbles), 2),
    **dict.fromkeys((F, Gaussian, Signs, Conditions, Integer, OddHalves), 4),
    Digits: 8,
    Slot: 10,
    JointDigits: 16,
    FourGaussians: 20,
}


def check_size(record: type[Record]) -> None:
    """A statement on too few bytes could be true, and still not the one that is meant."""
    for kind in record.fields_within():
        words = next((n for base, n in _WORDS.items() if issubclass(kind, base)), None)
        if issubclass(kind, Residue):
            words = -(-kind.prime().bit_length() // 64)
        elif issubclass(kind, BinaryElement):
            words = -(-Binary(kind.model.modulus).degree // 64)
        require(not words or kind.size() == 8 * words, f"{kind.__name__} has the wrong size")


def meaning(record: type[Record], words: Vector) -> Any:
    """An element, or a list for a record of several parts. Raw words stay a tuple."""
    if record is K or issubclass(record, BinaryElement):
        return polynomial(words)
    if record is F:
        return Quadratic(polynomial(words[:2]), polynomial(words[2:]))
    if record is Gaussian:
        return Complex(natural(words[:2], MERSENNE), natural(words[2:], MERSENNE))
    if record is FourGaussians:
        return [signed_gaussian(words[i::4], [_SIGNED_MOST] * 5) for i in range(4)]
    if record is Real or issubclass(record, Residue):
        return natural(words, MERSENNE if record is Real else None)
    if record in (Nibbles, Signs) or issubclass(record, Conditions):
        return words
    if record is Slot:
        return [words[:2], meaning(F, words[2:6]), meaning(F, words[6:])]
    require(
        record.parts() == record.field_types(), f"the prover has no layout for {record.__name__}"
    )
    parts, at = [], 0
    for kind in record.field_types():
        parts.append(meaning(kind, words[at : at + kind.size() // 8]))
        at += kind.size() // 8
    return parts[0] if len(parts) == 1 else parts


def _unsliced(words: Vector) -> Vector:
    """In words of 32 bits, word 4*j + k of entry i is word 4*j + i of slice k, four at a time."""
    pieces = elements(words, 32)
    slices = [pieces[at : at + 16] for at in range(0, len(pieces), 16)]
    places = product(range(0, len(slices), 4), range(4), range(4), range(4))
    return packed(slices[first + k][4 * j + i] for first, i, j, k in places)


def meanings(record: type[Record], words: Vector) -> list[Any]:
    """Of an array."""
    if record is Slice:
        return meanings(Entry, _unsliced(words))
    length = record.size() // 8
    return [meaning(record, words[at : at + length]) for at in range(0, len(words), length)]


def leaves(thing: Any) -> Iterator[Any]:
    """The values and the raw words in it."""
    if isinstance(thing, list | Quadratic | Complex):
        for part in thing if isinstance(thing, list) else thing.parts():
            yield from leaves(part)
    else:
        yield thing
