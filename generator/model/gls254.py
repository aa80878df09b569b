"""The parameters of GLS254, from which every other constant is computed, and its bytes."""

from .binary_curve import Curve, Point
from .binary_elligator import Elligator
from .binary_field import BaseField, Element

GF127 = BaseField(1 << 127 | 1 << 63 | 1)
CURVE = Curve(GF127, b=1 << 27 | 1)
ELLIGATOR = Elligator(CURVE, t0=GF127.element(1 << 27 | 1))

ORDER = 2**253 + 83877821160623817322862211711964450037
GENERATOR = Point(
    GF127.element(0x5E0B72A98520F5A2D203CD2E4A5AE839, 0x71B98581F8673A759639BBC43B8D797B),
    GF127.element(0x3ADACC9B694B43DB1D0CB95BEE9D4C31, 0x3C8194E0263521C800C63FF2D65C6505),
)


def to_bytes(*elements: Element) -> bytes:
    return b"".join(half.to_bytes(16, "little") for e in elements for half in (e.x0, e.x1))


def from_bytes(data: bytes) -> list[Element]:
    """Each 32 bytes as an element. A top bit is the coefficient of z^127."""
    halves = [int.from_bytes(data[at : at + 16], "little") for at in range(0, len(data), 16)]
    return list(map(GF127.element, halves[::2], halves[1::2]))


def point_to_bytes(p: Point | None) -> bytes:
    return to_bytes(p.x, p.lam) if p else bytes(64)
