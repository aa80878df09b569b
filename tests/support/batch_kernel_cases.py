"""The cases of kernel_cases.py for the kernels that serve the _many functions."""

from functools import partial

from generator.model.gls254 import ORDER
from generator.model.gls254_scalars import eigenvalue
from generator.model.prime_curves import CURVE25519
from tests.support import kernel_cases as gls254
from tests.support import prime_kernel_cases as prime
from tests.support import spec
from tests.support.kernel_cases import SQRT_B, congruent, exactly, projectively, unreduced
from tests.support.prime_spec import ED, pack
from tests.support.spec import CURVE, ELLIGATOR, T0, point_to_bytes, to_bytes

CASES = {}
GLS254_ITEMS, OTHER_ITEMS = 6, 11
"""Enough for a full pass and a ragged one."""


def together(item, most, rng):
    """Cases of one item each, end to end."""
    inputs, sizes, checks = zip(*(item(rng) for _ in range(rng.randint(1, most))), strict=True)

    def check(result):
        return all(each(result[sizes[0] * i :][: sizes[0]]) for i, each in enumerate(checks))

    return [*map(b"".join, zip(*inputs, strict=True)), len(checks)], sum(sizes), check


def item(function, name=None):
    name = name or function.__name__
    CASES[name] = partial(together, function, GLS254_ITEMS if "gls254" in name else OTHER_ITEMS)
    return function


def with_a_count_of_one(case, rng):
    while True:
        (*inputs, count), size, check = case(rng)
        if count == 1:
            return inputs, size, check


for name in (
    "gls254_equation",
    "gls254_preimage",
    "gls254_extend",
    "gls254_retract",
    "gls254_fold",
    "sha512_compress",
):
    item(gls254.CASES[name], f"{name}_each")
for name in ("gls254_squared_denominator", "gls254_squared_slot", "gls254_swift_slot"):
    item(partial(with_a_count_of_one, gls254.CASES[name]), f"{name}_each")
item(prime.CASES["p25519_pow"], "p25519_pow_each")


def inverses_in_fours(rng):
    raw, values = zip(*(gls254.maybe_zero(rng) for _ in range(4 * rng.randint(1, 3))), strict=True)
    return congruent([b"".join(raw), len(raw) // 4], *(x.invert() for x in values))


def eight_blocks(rng):
    inputs = [rng.randbytes(48) for _ in range(8)]
    blocks = (spec.key_stream(each[:32], each[32:]).update(bytes(64)) for each in inputs)
    return exactly([b"".join(inputs)], b"".join(blocks))


CASES |= {"gf254_inv_many": inverses_in_fours, "chacha20_x8": eight_blocks}


def twins(p):
    return p.x, p.lam, SQRT_B / p.x


@item
def gls254_add_torsion_each(rng):
    p, header = spec.random_curve_point(rng), rng.randbytes(32)
    inputs = [point_to_bytes(p), unreduced(rng, p.x.invert()), header]
    return exactly(inputs, to_bytes(*twins(spec.with_torsion(p, header[0]))))


@item
def gls254_map_twins(rng):
    w = spec.parse(gls254.operand(rng)[0])[0]
    inputs = [unreduced(rng, c) for c in (gls254.c_of(w), gls254.c_of(w).invert())]
    return congruent(inputs, *twins(ELLIGATOR.map(T0, w)))


def resolved(d, n, s, o):
    return to_bytes(n * d.invert(), s * s * d.invert() + o)


@item
def gls254_resolve(rng):
    raw, values = zip(*(gls254.maybe_zero(rng) for _ in range(4)), strict=True)
    return exactly([b"".join(raw), unreduced(rng, values[0].invert())], resolved(*values))


@item
def gls254_squared_sum(rng):
    p = spec.random_curve_point(rng)
    q = spec.with_torsion(rng.choice([p, -p, spec.random_curve_point(rng)]), rng.getrandbits(8))
    expected = point_to_bytes(CURVE.clear(CURVE.add(p, q)))
    inputs = [unreduced(rng, *twins(p), *twins(q))]
    return inputs, 128, lambda result: resolved(*spec.from_bytes(result)) == expected


def string_and_divisors(rng):
    string = gls254.swift_candidate(rng) + gls254.operand(rng)[0]
    t, w = spec.halves(string)
    e = (t.square() + t) if t.x0 > 1 or t.x1 > 1 else T0.square() + T0
    return string, (e + 1, e * gls254.c_of(w))


@item
def gls254_swift_divisors(rng):
    string, divisors = string_and_divisors(rng)
    return congruent([string], *divisors)


@item
def gls254_swift_point(rng):
    string, divisors = string_and_divisors(rng)
    inverses = unreduced(rng, *(divisor.invert() for divisor in divisors))
    return exactly([string, inverses], spec.decode("swift", string))


@item
def gls254_double(rng):
    (p,) = gls254.group_points(rng, 1)
    return projectively([gls254.extended_bytes(rng, p)], CURVE.add(p, p))


@item
def gls254_walk(rng):
    (p,) = gls254.group_points(rng, 1)
    halves = [rng.choice([0, 2**128 - 1, *[rng.getrandbits(128)] * 4]) for _ in range(2)]
    k0, k1 = (half - int("8" * 32, 16) for half in halves)
    table = unreduced(rng, *gls254.entries(*(CURVE.multiply(n, p) for n in range(1, 9))))
    inputs = [table, b"".join(half.to_bytes(16, "little") for half in halves)]
    return projectively(inputs, CURVE.multiply((k0 + k1 * eigenvalue()) % ORDER, p))


@item
def curve25519_add_entry_each(rng):
    (p, q, subtract), size, check = prime.CASES["curve25519_add_entry"](rng)
    return [p, q, pack(rng.getrandbits(255) | (subtract & 1) << 255)], size, check


@item
def curve25519_add_each(rng):
    p = prime.any_point(rng, CURVE25519)
    q = rng.choice([p, prime.any_point(rng, CURVE25519)])
    return prime.gives_point([prime.fractions(rng, ED, r) for r in (p, q)], ED, ED.add(p, q))


@item
def curve25519_ladder_each(rng):
    swaps = rng.getrandbits(256)
    rungs, difference, check = prime.ladder(rng, [swaps >> 255 - step & 1 for step in range(255)])
    return [rungs, difference, pack(swaps)], 128, check
