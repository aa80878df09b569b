"""For each kernel: inputs, and what the plain model says of the result.

A case is (inputs, size of the result, check). The inputs are bytes or integers.
"""

import spec
from spec import CURVE, ELLIGATOR, GF127, T0, from_bytes, point_to_bytes, to_bytes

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
    raw = [operand(rng)[0] for _ in range(rng.randint(1, 5))]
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
    raw, values = zip(*(maybe_zero(rng) for _ in range(rng.randint(1, 9))), strict=True)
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
def gls254_residue(rng):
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


def c_behind(preimage):
    return ZERO if preimage is None else c_of(preimage)


@case
def gls254_squared_slot(rng):
    raw, parsed, p, mapped, denominators = squared_batch(rng)
    inverses = unreduced(rng, *(d.invert() for d in denominators))
    expected = [c_behind(ELLIGATOR.squared_preimage(p, v, spare)) for v, spare in parsed]
    inputs = [point_to_bytes(p), to_bytes(*coordinates(*mapped)), inverses, raw, len(parsed)]
    return exactly(inputs, to_bytes(*expected))


@case
def chacha20_x4(rng):
    key, position = (
        rng.randbytes(32),
        rng.randrange(1 << 31).to_bytes(4, "little") + rng.randbytes(12),
    )
    return exactly([key, position], spec.key_stream(key, position).update(bytes(256)))
