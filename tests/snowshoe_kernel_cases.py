"""The cases of kernel_cases.py for Snowshoe."""

from functools import cache, partial
from operator import add, mul, sub

from prime_spec import number
from snowshoe_spec import G, affine, elements, encode, with_torsion

from generator.model.snowshoe import CURVE, Element, P

CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


def part(rng):
    """From 0 to p, and often with a limb of 0, 1 or all ones."""
    limbs = (0, 0, 1, 2, 2**62, 2**63, 2**64 - 2, 2**64 - 1, 2**64 - 1, rng.getrandbits(64))
    return rng.choice([rng.getrandbits(127), (rng.choice(limbs) | rng.choice(limbs) << 64) & P])


def gaussian(rng):
    return (part(rng) | part(rng) << 128).to_bytes(32, "little")


def field_case(arity, function, rng):
    values = [gaussian(rng) for _ in range(arity)]
    return values, 32, lambda result: elements(result) == (function(*elements(b"".join(values))),)


for name, function in (("add", add), ("sub", sub), ("mul", mul)):
    CASES[f"p127i_{name}"] = partial(field_case, 2, function)
CASES["p127i_sqr"] = partial(field_case, 1, lambda a: a * a)


@case
def p127i_reduce(rng):
    value = gaussian(rng)
    return [value], 32, lambda result: result == encode(*elements(value))


@case
def p127_pow(rng):
    value = part(rng)
    return [value.to_bytes(16, "little")], 16, lambda r: number(r) % P == pow(value, P // 4, P)


@cache
def points():
    return [CURVE.identity, *CURVE.odd_multiples(CURVE.multiply(2**200, G), 15)]


def scale(rng):
    return Element(rng.randrange(1, P), rng.choice([0, rng.randrange(P)]))


def fractions(rng, point):
    f, g = scale(rng), scale(rng)
    return encode(point[0] * g, f, g, point[1] * f)


def gives_point(inputs, expected):
    def check(result):
        e, f, g, h = elements(result)
        return f * g and (CURVE.divide(e, g), CURVE.divide(h, f)) == expected

    return inputs, 128, check


@case
def snowshoe_prepare(rng):
    p = rng.choice(points())

    def check(result):
        x, y, dt, z = elements(result)
        return affine(encode(x, y, CURVE.divide(dt, CURVE.d), z)) == p

    return [fractions(rng, p)], 128, check


@case
def snowshoe_double(rng):
    p = rng.choice(points()[1:])
    return gives_point([fractions(rng, rng.choice([p, *with_torsion(p)]))], CURVE.add(p, p))


def addition(projective, rng):
    p, subtract, z = rng.choice(points()), rng.getrandbits(64), scale(rng)
    x, y = q = rng.choice([p, *rng.sample(points(), 3)])
    entry = (x, y, CURVE.d * x * y)
    second = encode(*(value * z for value in (*entry, 1))) if projective else encode(*entry)
    expected = CURVE.add(p, CURVE.negate(q) if subtract & 1 else q)
    return gives_point([fractions(rng, p), second, subtract], expected)


CASES["snowshoe_add"] = partial(addition, True)
CASES["snowshoe_add_entry"] = partial(addition, False)
