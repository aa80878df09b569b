"""The parameters of Snowshoe, a GLS curve over GF(p)[i] for p = 2^127 - 1."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import isqrt

from .edwards_curve import Curve
from .lattice import Lattice

P = 2**127 - 1


def _real_root(value: int) -> int:
    return pow(value, (P + 1) // 4, P)


@dataclass(frozen=True)
class Element:
    """It mixes with integers, and has their `%` and `pow`, so that a Curve can use either."""

    real: int
    imag: int = 0

    def __add__(self, other: Element | int) -> Element:
        return Element((self.real + other.real) % P, (self.imag + other.imag) % P)

    def __mul__(self, other: Element | int) -> Element:
        a, b, c, d = self.real, self.imag, other.real, other.imag
        return Element((a * c - b * d) % P, (a * d + b * c) % P)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Element:
        return self * -1

    def __sub__(self, other: Element | int) -> Element:
        return self + -other

    def __rsub__(self, other: int) -> Element:
        return -self + other

    def __mod__(self, _: int) -> Element:
        return self + 0

    def __bool__(self) -> bool:
        return bool(self.real % P or self.imag % P)

    def __pow__(self, exponent: int, _: int = P) -> Element:
        assert exponent == -1
        return self.conjugate() * pow(self.norm(), -1, P)

    def conjugate(self) -> Element:
        return Element(self.real, -self.imag % P)

    def norm(self) -> int:
        return (self * self.conjugate()).real

    def root(self) -> Element:
        for sign in (1, -1):
            a = _real_root((self.real + sign * _real_root(self.norm())) * pow(2, -1, P))
            x = Element(a, self.imag * pow(2 * a, -1, P) % P if a else _real_root(-self.real))
            if not x * x - self:
                return x
        raise ValueError("not a square")

    def __bytes__(self) -> bytes:
        return (self.real % P | self.imag % P << 128).to_bytes(32, "little")


U, D_OVER_U = Element(2, 1), 109
CURVE = Curve(P, -U, D_OVER_U * U)
ORDER = 0x0FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA6261414C0DC87D3CE9B68E3B09E01A5
GENERATOR = (
    Element(15),
    Element(0x7869C919DD649B4C36D073DADE2014AB, 0x6E848B46758BA443DD9869FE923191B0),
)

LATTICE = Lattice(P // 2, isqrt(ORDER - (P // 2) ** 2))


def psi(point: tuple[Element, Element]) -> tuple[Element, Element]:
    """The endomorphism of the lattice."""
    return _twist() * point[0].conjugate(), point[1].conjugate()


@cache
def _twist() -> Element:
    """The factor of x, read off the generator."""
    x, _ = CURVE.multiply(-LATTICE.e * pow(LATTICE.f, -1, ORDER) % ORDER, GENERATOR)
    return CURVE.divide(x, GENERATOR[0].conjugate())


CONSTANTS = {
    "U": U,
    "U_108": (D_OVER_U - 1) * U,
    "U_110": (D_OVER_U + 1) * U,
    "SNOWSHOE_D": CURVE.d,
    "D_TIMES_U": CURVE.d * U,
    "IMAGINARY_UNIT": Element(0, 1),
    "SQRT_MINUS_5": Element(_real_root(-U.norm())),
    "PSI_FACTOR": _twist(),
}
INTEGERS = {"GROUP_ORDER": ORDER, "RADIX": 2**256 % ORDER}
