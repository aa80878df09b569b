"""An isogeny of degree 4, from Snowshoe to a curve with a = -1 and a complete addition law.

Write a curve as a = d*s^2. Its point of order 2 with y = s is the kernel of Landen's
transformation, which keeps d and replaces s by 2*sqrt(s)/(1 + s). After two of those s^2 is a
non-square, like d. So a is a square, and scaling x makes it -1.
"""

from .edwards_curve import Curve, Group
from .snowshoe import CONSTANTS, CURVE, GENERATOR, INTEGERS, ORDER, Element, P, psi

Point = tuple[Element, Element]

NAF_WIDTH = 8

_FIRST = CURVE.divide(CURVE.a, CURVE.d).root()
_SECOND = CURVE.divide(2 * _FIRST.root(), 1 + _FIRST)
_LAST_A = CURVE.divide(4 * CURVE.d * _SECOND, (1 + _SECOND) * (1 + _SECOND))
_X_SCALE = (-_LAST_A).root()

ISOGENOUS = Curve(P, -Element(1), CURVE.divide(-CURVE.d, _LAST_A))


def isogeny(point: Point) -> Point:
    x, y = point
    for s in (_FIRST, _SECOND):
        x, y = CURVE.divide(x * (s * s - y * y), y * y - s), CURVE.divide(y * y + s, (1 + s) * y)
    return _X_SCALE * x, y


def _dual_constant(s: Element) -> Element:
    """The c of a step back, which is to x' = -c*x/y and y' = (2 - c - y^2)/(y^2 - c)."""
    return CURVE.divide(Element(2), 1 + s)


# The dual of the isogeny after the isogeny is 4, so the comb's base stands for G.
SNOWSHOE = Group(
    "snowshoe",
    ISOGENOUS,
    isogeny(CURVE.multiply(pow(4, -1, ORDER), GENERATOR)),
    ISOGENOUS.identity,
    cofactor=1,
    forced_bits=0,
    constants={
        **CONSTANTS,
        "FIRST_S": _FIRST,
        "SECOND_S": _SECOND,
        "ISOGENY_X_SCALE": _X_SCALE,
        "FIRST_C": _dual_constant(_FIRST),
        "SECOND_C": _dual_constant(_SECOND),
        "DUAL_X_SCALE": CURVE.divide(_dual_constant(_FIRST) * _dual_constant(_SECOND), _X_SCALE),
    },
    integers=INTEGERS,
)


def odd_multiples() -> list[list[Point]]:
    """1, 3, 5, ... times what stands for 4G, and for 4*psi(G)."""
    bases = map(isogeny, (GENERATOR, psi(GENERATOR)))
    return [ISOGENOUS.odd_multiples(base, 1 << NAF_WIDTH - 2) for base in bases]
