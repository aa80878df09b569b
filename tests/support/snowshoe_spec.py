"""Snowshoe as docs/snowshoe.md gives it, with no thought for speed."""

from generator.model.snowshoe import CURVE, GENERATOR, LATTICE, ORDER, Element, P, U
from tests.support.prime_spec import number

G, Q = GENERATOR, ORDER
LAMBDA = 0x0EC2108006820E1AB0A9480CCBB42BE2A827C49CDE94F5CCCBF95D17BD8CF58F
assert LATTICE.order == Q


def elements(data):
    halves = [number(data[at : at + 16]) for at in range(0, len(data), 16)]
    assert max(halves) <= P
    return tuple(map(Element, (h % P for h in halves[::2]), (h % P for h in halves[1::2])))


def encode(*values):
    return b"".join(bytes(Element(0) + value) for value in values)


def affine(e):
    x, y, t, z = elements(e)
    assert x * y == t * z
    return CURVE.divide(x, z), CURVE.divide(y, z)


def is_square(value):
    return pow(value, P // 2, P) == 1


def lift(y):
    return CURVE.divide(y * y - 1, CURVE.d * y * y + U).root(), y


def cubic(s):
    return s * (s + U) * (s - 109 * U)


def elligator(key):
    n = [number(key[at : at + 8]) for at in range(0, 32, 8)]
    r = Element(n[0] + (n[1] >> 1 << 64), n[2] + (n[3] >> 1 << 64))
    if not r:
        return None
    z = CURVE.divide(108 * U, 1 + U * r * r)
    s = z if is_square(cubic(z).norm()) else 108 * U - z
    x, y = lift(CURVE.divide(cubic(s) + 110 * U * s * s, cubic(s) - 110 * U * s * s))
    return CURVE.multiply(4, (x if is_square(x.real) != n[3] & 1 else -x, y))


def with_torsion(point):
    """The point plus each of the three of order 2. Two of those are at infinity."""
    (x, y), j = point, Element(pow(-109, -1, P)).root()
    far = CURVE.divide(Element(1), 109 * U * j * x), CURVE.divide(j, y)
    return [(-x, -y), far, (-far[0], -far[1])]
