"""Formulas that use the whole interface."""

from dataclasses import dataclass

from gharial import (
    GF127,
    GF254,
    P127I,
    P1174,
    P25519,
    BinaryField,
    Bits,
    Each,
    Record,
    Steps,
    for_each,
    kernel,
    repeat,
    select,
)

F = BinaryField("z^163 + z^7 + z^6 + z^3 + 1")
Large = BinaryField("z^571 + z^10 + z^5 + z^2 + 1")


@dataclass(frozen=True)
class Pair(Record):
    x: F
    y: F


@dataclass(frozen=True)
class Nested(Record):
    first: Pair
    second: Pair
    third: Pair
    last: Pair


@dataclass(frozen=True)
class Four(Record):
    a: Large
    b: Large
    c: Large
    d: Large


@dataclass(frozen=True)
class Residues(Record):
    x: P25519
    y: P25519


@kernel
def fused(a: F, b: F, c: F, d: F) -> F:
    return a * b + c.square() * d.invert()


@kernel
def constants(a: F, b: F) -> Pair:
    dense = a * (3**102) + 5 * b.square() + (1 << 200)
    return Pair(dense / 7 - a * 1 + b * 0 + a + a, a.constant(3) * a.constant(9) + 1)


@kernel
def linear(a: F) -> Pair:
    return Pair(a.sqrt() + a.trace_bit(), a.half_trace().reduced())


@kernel
def conditions(p: Pair, q: Pair, flags: Bits) -> Pair:
    a, b, c = p.x.is_zero(), (p.x * p.y + q.y).is_zero(), q.x.is_zero()
    chosen = select((a | ~b) & (b ^ c), p, q)
    return Pair(*select((flags ^ flags >> 1).bit(40), (chosen.x, chosen.y), (chosen.y, p.x)))


fused_each = for_each(fused)


@kernel
def power(a: Each[F], start: F, exponent: Bits) -> Each[F]:
    def step(state):
        total, bits = state
        total = total.square()
        return select(bits.bit(63), total * a, total), bits << 1

    return repeat(5, (start, exponent), step)[0]


@kernel
def far_apart(n: Nested) -> Nested:
    return Nested(n.last, n.third, n.second, Pair(n.first.y, n.first.x + n.last.y))


@kernel
def beyond_the_registers(f: Four, steps: Steps) -> Four:
    return repeat(steps, (f,), lambda s: (Four(s[0].b, s[0].c, s[0].d, s[0].a + s[0].b),))[0]


@kernel
def tower(a: GF254, b: GF254, k: GF127) -> GF254:
    return select(a.is_zero(), b, (a * k + b.square()).invert() + 1).reduced()


@kernel
def swapped(p: Residues, flag: Bits) -> Residues:
    return select(flag.bit(0), Residues(p.y, p.x), p)


@kernel
def exchanged(p: Residues) -> Residues:
    return Residues(p.y, p.x)


@kernel
def residues(a: Each[P25519], b: Each[P25519]) -> Each[P25519]:
    return (a * b - b.square() + a.constant(121665)).reduced()


@kernel
def horner(a: P1174, b: P1174) -> P1174:
    return repeat(3, (a,), lambda state: (state[0] * b + a,))[0].reduced()


@kernel
def gaussian(a: P127I, b: P127I, flag: Bits) -> P127I:
    return select(flag.bit(5), a * b, a.square() - b + a.constant(2)).reduced()
