"""For each kernel: inputs, and what the plain model says of the result.

A case is (inputs, size of the result, check). The inputs are bytes or integers.
"""

import hashlib
import struct
from functools import cache, partial

from generator.arith.scan import sliced
from generator.model.binary_curve import Point
from generator.model.gls254 import GENERATOR, ORDER
from generator.model.gls254_scalars import eigenvalue, extended, psi, tooth_sums
from generator.model.sha512 import INITIAL_STATE
from tests.support import spec
from tests.support.spec import CURVE, ELLIGATOR, GF127, T0, from_bytes, point_to_bytes, to_bytes

ZERO = GF127.element(0)
SQRT_B = CURVE.torsion.y
ONES = (1 << 128) - 1
EDGES = [0, 1, GF127.modulus, GF127.modulus ^ 1, ONES, ONES >> 1, ONES >> 64, ONES << 64 & ONES]
EDGES += [1 << bit for bit in (31, 32, 63, 64, 95, 96, 126, 127)]

CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


def half(rng):
    value = rng.choice(EDGES) if rng.random() < 0.4 else rng.getrandbits(128)
    return value.to_bytes(16, "little")


def operand(rng):
    data = half(rng) + half(rng)
    return data, from_bytes(data)[0]


def unreduced(rng, *elements):
    """The same elements, with the modulus added to some halves."""
    halves = (h ^ GF127.modulus * rng.getrandbits(1) for e in elements for h in (e.x0, e.x1))
    return b"".join(h.to_bytes(16, "little") for h in halves)


def coordinates(*points):
    return [c for p in points for c in (p.x, p.lam)]


def congruent(inputs, *expected):
    return inputs, 32 * len(expected), lambda result: from_bytes(result) == list(expected)


def exactly(inputs, expected):
    return inputs, len(expected), lambda result: result == expected


def chunks(rng):
    raw = [operand(rng)[0] for _ in range(rng.randint(1, 4))]
    return b"".join(raw), [spec.parse(chunk) for chunk in raw]


def c_of(w):
    return w.square() + w + CURVE.a


@case
def gf254_mul(rng):
    (a, x), (b, y) = operand(rng), operand(rng)
    return congruent([a, b], x * y)


@case
def gf254_mul_sparse(rng):
    (a, x), b = operand(rng), half(rng)
    return congruent([a, b], x * int.from_bytes(b, "little"))


@case
def gf254_sqr(rng):
    a, x = operand(rng)
    return congruent([a], x * x)


def maybe_zero(rng):
    return (unreduced(rng, ZERO), ZERO) if rng.random() < 0.2 else operand(rng)


@case
def gf254_inv(rng):
    a, x = maybe_zero(rng)
    return congruent([a], x.invert())


@case
def gf254_inv_batch(rng):
    raw, values = zip(*(maybe_zero(rng) for _ in range(rng.randint(1, 4))), strict=True)
    return congruent([b"".join(raw), len(raw)], *(x.invert() for x in values))


@case
def gf254_half_trace(rng):
    a, c = maybe_zero(rng)
    s = c.half_trace()
    assert (s * s + s, s.sgn()) == (c + CURVE.a * c.trace(), 0)
    return exactly([a], to_bytes(s))


@case
def gls254_add(rng):
    p, q = spec.random_curve_point(rng), spec.random_curve_point(rng)
    inputs = [unreduced(rng, *coordinates(point)) for point in (p, q)]
    return congruent(inputs, *coordinates(CURVE.add(p, q)))


@case
def gls254_equation(rng):
    (a, x), (b, lam) = operand(rng), operand(rng)
    return exactly([a + b], to_bytes(c_of(lam) * x * x + x * x * x * x + CURVE.b))


@case
def gls254_add_torsion(rng):
    p, bits = spec.random_curve_point(rng), rng.getrandbits(64)
    q = CURVE.add(p, CURVE.torsion) if bits & 1 else p
    inputs = [point_to_bytes(p), unreduced(rng, p.x.invert()), bits]
    return exactly(inputs, to_bytes(q.x, q.lam, SQRT_B / q.x))


@case
def gls254_map_denominator(rng):
    raw, parsed = chunks(rng)
    return congruent([raw, len(parsed)], *(c_of(w) for w, _ in parsed))


@case
def gls254_map(rng):
    ws = [w for w, _ in chunks(rng)[1]]
    inputs = [unreduced(rng, *map(c_of, ws)), unreduced(rng, *(c_of(w).invert() for w in ws))]
    return exactly([*inputs, len(ws)], to_bytes(*coordinates(*(ELLIGATOR.map(T0, w) for w in ws))))


@case
def gls254_map_chunk(rng):
    w, _ = operand(rng)
    return exactly([w], spec.map_to_curve(w))


def string_with_twin_halves(rng):
    """v1 and v2 whose points differ by T. After clearing they are equal or opposite."""
    while True:
        v1 = spec.random_element(rng)
        if entries := ELLIGATOR.slots(T0, SQRT_B / ELLIGATOR.map(T0, v1).x):
            return to_bytes(v1), to_bytes(entries[0])


@case
def gls254_squared_decode(rng):
    v1, v2 = operand(rng)[0], operand(rng)[0]
    v1, v2 = rng.choice([(v1, v2), (v1, v2), (v1, v1), string_with_twin_halves(rng)])
    return exactly([v1, v2], spec.decode("squared", v1 + v2))


@case
def gls254_squared_decode_vartime(rng):
    inputs, size, check = gls254_squared_decode(rng)
    x1, x2 = (CURVE.clear(ELLIGATOR.map(T0, spec.parse(v)[0])).x for v in inputs)
    return inputs, size, (lambda result: not any(result[:32])) if x1 == x2 else check


def squared_batch(rng):
    """Now and then the point is the first candidate's own, its negative, or either plus T."""
    raw, parsed = chunks(rng)
    mapped = [ELLIGATOR.map(T0, v) for v, _ in parsed]
    p = rng.choice([mapped[0], -mapped[0], *[spec.random_curve_point(rng)] * 4])
    p = spec.with_torsion(p, rng.getrandbits(8))
    return raw, parsed, p, mapped, [(p.x + r.x).square() * (p.lam + r.lam + 1) for r in mapped]


@case
def gls254_squared_denominator(rng):
    _, _, p, mapped, denominators = squared_batch(rng)
    return congruent(
        [point_to_bytes(p), to_bytes(*coordinates(*mapped)), len(mapped)], *denominators
    )


def slots_of(inputs, preimages):
    def check(result):
        for at, preimage in zip(range(0, len(result), 80), preimages, strict=True):
            x, over_t = from_bytes(result[at + 16 : at + 80])
            if result[at : at + 16] != (bytes(16) if preimage is None else b"\xff" * 16):
                return False
            if preimage is not None and x * over_t != c_of(preimage):
                return False
        return True

    return [*inputs, len(preimages)], 80 * len(preimages), check


@case
def gls254_squared_slot(rng):
    raw, parsed, p, mapped, denominators = squared_batch(rng)
    inverses = unreduced(rng, *(d.invert() for d in denominators))
    inputs = [point_to_bytes(p), to_bytes(*coordinates(*mapped)), inverses, raw]
    return slots_of(inputs, [ELLIGATOR.squared_preimage(p, v, spare) for v, spare in parsed])


@case
def gls254_preimage(rng):
    (a, x), (b, over_t) = operand(rng), operand(rng)
    return exactly([b"\xff" * 16 + a + b], to_bytes((x * over_t + CURVE.a).half_trace()))


def swift_candidate(rng):
    in_gf4 = to_bytes(GF127.element(rng.getrandbits(1), rng.getrandbits(1)))
    return spec.with_spare(
        rng.choice([in_gf4, operand(rng)[0], rng.randbytes(32)]), rng.getrandbits(2)
    )


@case
def gls254_swift_decode(rng):
    t, w = swift_candidate(rng), operand(rng)[0]
    return exactly([t, w], spec.decode("swift", t + w))


@case
def gls254_swift_denominator(rng):
    raw, parsed = chunks(rng)
    return congruent([raw, len(parsed)], *(t.square() + t for t, _ in parsed))


@case
def gls254_swift_slot(rng):
    p, raw = spec.random_curve_point(rng), [swift_candidate(rng) for _ in range(rng.randint(1, 4))]
    parsed = list(map(spec.parse, raw))
    inverses = unreduced(rng, *((t.square() + t).invert() for t, _ in parsed))
    inputs = [unreduced(rng, p.x, p.lam, SQRT_B / p.x), b"".join(raw), inverses]
    return slots_of(inputs, [ELLIGATOR.swift_preimage(p, t, spare) for t, spare in parsed])


def group_points(rng, count):
    """With repeats, opposites and the identity among them."""
    p, q = (spec.to_point(spec.random_point(rng)) for _ in range(2))
    return rng.choices([p, p, -p, q, None], k=count)


def scaled(rng, point):
    (x, s), z = extended(point), spec.random_element(rng)
    return x * z, s * z * z, z, x * z * z


def extended_bytes(rng, *points):
    return unreduced(rng, *(c for point in points for c in scaled(rng, point)))


def entries(*points):
    return [c for point in points for c in extended(point)]


def projectively(inputs, *points):
    def check(result):
        found = zip(*[iter(from_bytes(result))] * 4, strict=True)
        return all(
            z and t == x * z and (x / z, s / z.square()) == extended(point)
            for (x, s, z, t), point in zip(found, points, strict=True)
        )

    return inputs, 128 * len(points), check


@case
def gls254_extend(rng):
    (p,) = group_points(rng, 1)
    return projectively([point_to_bytes(p)], p)


@case
def gls254_retract(rng):
    (p,) = group_points(rng, 1)
    q = scaled(rng, p)
    return exactly([unreduced(rng, *q), unreduced(rng, q[3].invert())], point_to_bytes(p))


def two_batches(rng):
    points = group_points(rng, 2 * rng.randint(1, 4))
    ps, qs = ([scaled(rng, point) for point in half] for half in (points[::2], points[1::2]))
    inputs = [b"".join(unreduced(rng, *point) for point in half) for half in (ps, qs)]
    return points[::2], inputs, [p[2] * q[2] for p, q in zip(ps, qs, strict=True)]


@case
def gls254_z_product(rng):
    _, inputs, products = two_batches(rng)
    return congruent([*inputs, len(products)], *products)


@case
def gls254_normalize(rng):
    points, inputs, products = two_batches(rng)
    inverses = unreduced(rng, *(product.invert() for product in products))
    return congruent([*inputs, inverses, len(points)], *entries(*points))


@case
def gls254_sum(rng):
    p, q = group_points(rng, 2)
    return projectively([extended_bytes(rng, p), extended_bytes(rng, q)], CURVE.add(p, q))


@case
def gls254_add_extended(rng):
    points = group_points(rng, 2 * rng.randint(1, 4))
    ps, qs = points[::2], points[1::2]
    inputs = [extended_bytes(rng, *ps), extended_bytes(rng, *qs), len(ps)]
    return projectively(inputs, *map(CURVE.add, ps, qs))


@case
def gls254_add_entries(rng):
    points = group_points(rng, 2 * rng.randint(1, 4))
    ps, qs = points[::2], points[1::2]
    inputs = [unreduced(rng, *entries(*ps)), unreduced(rng, *entries(*qs)), len(ps)]
    return projectively(inputs, *map(CURVE.add, ps, qs))


@case
def gls254_fold(rng):
    p, q = group_points(rng, 2)
    q = CURVE.multiply(rng.choice([1, 2]), q)
    inputs = [extended_bytes(rng, p), extended_bytes(rng, q)]
    return projectively(inputs, CURVE.add(CURVE.multiply(2, p), q))


def signed_sum(bits, places):
    return sum(2**at if bits >> at & 1 else -(2**at) for at in places)


def gaussian_multiple(p, q, point):
    return CURVE.multiply((p + q * eigenvalue()) % ORDER, point)


@cache
def a_row_of_the_comb():
    points = [CURVE.multiply(n, GENERATOR) for n in tooth_sums(0, 4)]
    return [CURVE.add(p, psi(q)) for q in points for p in points]


@case
def gls254_lookup_comb(rng):
    a, b = (rng.choice([0, 2**64 - 1, *[rng.getrandbits(64)] * 6]) for _ in range(2))
    row = sliced([unreduced(rng, *entries(point)) for point in a_row_of_the_comb()])
    digits = ([signed_sum(x >> j, range(0, 16, 4)) for x in (a, b)] for j in range(4))
    return congruent(
        [row, a, b], *entries(*(gaussian_multiple(p, q, GENERATOR) for p, q in digits))
    )


def signs(rng):
    """Any 32 bytes, and their scalar. In some, every digit is the same."""
    alike = [int.from_bytes(bytes([0x55 * digit] * 16)) for digit in range(4)]
    a, b = (rng.choice([*alike, *[rng.getrandbits(128)] * 8]) for _ in range(2))
    numerator = signed_sum(a, range(128)) + signed_sum(b, range(128)) * eigenvalue()
    scalar = numerator * pow(1 + eigenvalue(), -1, ORDER) % ORDER
    return (b << 128 | a).to_bytes(32, "little"), scalar


def weighted(inputs, weights, expected):
    """For a result of several points in extended coordinates, which count so many times."""

    def check(result):
        total = None
        for weight, (x, s, z, t) in zip(
            weights, zip(*[iter(from_bytes(result))] * 4, strict=True), strict=True
        ):
            if not z or t != x * z:
                return False
            total = CURVE.add(total, CURVE.multiply(weight, from_extended(x / z, s / z.square())))
        return total == expected

    return inputs, 128 * len(weights), check


def from_extended(x, s):
    if not x:
        return None
    fourth_powers = x.invert() * CURVE.b, s / x + CURVE.a + 1
    roots = (GF127.element(GF127.square(e.x0, 125), GF127.square(e.x1, 125)) for e in fourth_powers)
    return Point.from_lambda(*roots)


@case
def gls254_buckets(rng):
    (p,), (bits, scalar) = group_points(rng, 1), signs(rng)
    return weighted([point_to_bytes(p), bits], (1, 2, 1, 3, 2, 1), CURVE.multiply(scalar, p))


@case
def gls254_comb(rng):
    bits, scalar = signs(rng)
    return weighted([bits], (1, 2, 4, 8), CURVE.multiply(scalar, GENERATOR))


def chacha20(blocks, rng):
    key = rng.randbytes(32)
    position = rng.randrange(1 << 31).to_bytes(4, "little") + rng.randbytes(12)
    words = [int.from_bytes(position[at : at + 8], "little") for at in (0, 8)]
    return exactly([key, *words], spec.key_stream(key, position).update(bytes(64 * blocks)))


CASES["chacha20_x2"] = partial(chacha20, 2)
CASES["chacha20_x4"] = partial(chacha20, 4)


@case
def wipe_blocks(rng):
    count = rng.choice([1, 2, 3, 64])
    return exactly([count], bytes(256 * count))


@case
def sha512_compress(rng):
    """A message that one block holds. The key tests hash longer ones."""
    message = rng.randbytes(rng.randrange(112))
    block = (message + b"\x80").ljust(112, b"\0") + (8 * len(message)).to_bytes(16, "big")
    digest = struct.unpack(">8Q", hashlib.sha512(message).digest())
    return exactly([struct.pack("<8Q", *INITIAL_STATE), block], struct.pack("<8Q", *digest))
