"""The kernels without a field, against their standards. The operands and results are words."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, islice
from operator import xor

from flint import fmpz

from ..fields.bits import Expansion
from ..machine.vectors import Vector, elements, packed
from ..refusal import require
from ..terms import Term, concat, constant


def _require_same(found: Sequence[Term], wanted: Sequence[Term], what: str) -> None:
    bits = Expansion().of_term
    pairs = zip(found, wanted, strict=True)
    require(all(bits(a) == bits(b) for a, b in pairs), f"its result is not {what}")


def scan(result: Vector, table: Vector, index: Vector) -> None:
    entries = [table[at : at + len(result)] for at in range(0, len(table), len(result))]
    require(index[0].is_constant and index[0].detail < len(entries), "its index may pass the table")
    _require_same(result, entries[index[0].detail], f"entry {index[0].detail}")


def _chacha20_block(key: Vector, position: Sequence[Term]) -> Vector:
    """RFC 8439, section 2.3."""
    sigma = constant(int.from_bytes(b"expand 32-byte k", "little"), 128)
    start = [*elements((sigma[:64], sigma[64:], *key), 32), *position]
    x = list(start)
    for diagonal in (0, 1) * 10:
        for column in range(4):
            a, b, c, d = (4 * row + (column + row * diagonal) % 4 for row in range(4))
            for total, term, mixed, by in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                x[total] += x[term]
                x[mixed] = (x[mixed] ^ x[total]).rotated_right(-by)
    return packed(a + b for a, b in zip(x, start, strict=True))


def chacha20_stream(result: Vector, key: Vector, low: Vector, high: Vector) -> None:
    counter, *nonce = elements(low + high, 32)
    blocks = (_chacha20_block(key, [counter + i, *nonce]) for i in range(len(result) // 8))
    _require_same(result, sum(blocks, ()), "the key stream")


def chacha20_blocks(result: Vector, inputs: Vector) -> None:
    each = (inputs[at : at + 6] for at in range(0, len(inputs), 6))
    blocks = (_chacha20_block(words[:4], elements(words[4:], 32)) for words in each)
    _require_same(result, sum(blocks, ()), "the key stream")


def _round_constants() -> Iterator[int]:
    """The fractions of the cube roots of the primes."""
    return (int(fmpz(n << 192).root(3)) for n in count(2) if fmpz(n).is_prime())


def _sigma(x: Term, *rotations: int) -> Term:
    return reduce(xor, map(x.rotated_right, rotations))


def sha512(result: Vector, state: Vector, block: Vector) -> None:
    """FIPS 180-4, section 6.4.2."""
    w = [concat(*elements((word,), 8)[::-1]) for word in block]
    while len(w) < 80:
        early, late = _sigma(w[-15], 1, 8) ^ w[-15] >> 7, _sigma(w[-2], 19, 61) ^ w[-2] >> 6
        w.append(w[-16] + early + w[-7] + late)
    a, b, c, d, e, f, g, h = state
    for word, k in zip(w, islice(_round_constants(), 80), strict=True):
        t1 = h + _sigma(e, 14, 18, 41) + (e & f ^ ~e & g) + k + word
        t2 = _sigma(a, 28, 34, 39) + (a & b ^ a & c ^ b & c)
        a, b, c, d, e, f, g, h = t1 + t2, a, b, c, d + t1, e, f, g
    wanted = [x + y for x, y in zip((a, b, c, d, e, f, g, h), state, strict=True)]
    _require_same(result, wanted, "the compression function")
