"""The curve y^2 + xy = x^3 + u*x^2 + b over F, with the textbook affine group law."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .binary_field import BaseField, Element


class Point(NamedTuple):
    """A finite point. The identity is None."""

    x: Element
    y: Element

    @staticmethod
    def from_lambda(x: Element, lam: Element) -> Point:
        return Point(x, (lam + x) * x)

    @property
    def lam(self) -> Element:
        return self.x + self.y / self.x

    @property
    def sign(self) -> int:
        return (self.y / self.x).sgn()

    def __neg__(self) -> Point:
        return Point(self.x, self.y + self.x)


@dataclass(frozen=True)
class Curve:
    base: BaseField
    b: int

    @cached_property
    def a(self) -> Element:
        return self.base.element(0, 1)

    @cached_property
    def torsion(self) -> Point:
        """T, the point of order 2."""
        return Point(self.base.element(0), self.base.element(self.b).sqrt())

    def g(self, x: Element) -> Element:
        """x is on the curve exactly when Tr(g(x)) = 0."""
        return x + self.a + x.square().invert() * self.b

    def contains(self, p: Point) -> bool:
        return p.y * (p.y + p.x) == p.x.square() * (p.x + self.a) + self.b

    def add(self, p: Point | None, q: Point | None) -> Point | None:
        if p is None or q is None:
            return p or q
        if p == -q:
            return None
        slope = p.lam if p == q else (p.y + q.y) / (p.x + q.x)
        x = slope.square() + slope + p.x + q.x + self.a
        return Point(x, slope * (p.x + x) + x + p.y)

    def multiply(self, scalar: int, p: Point | None) -> Point | None:
        total = None
        for bit in f"{scalar:b}":
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, p)
        return total

    def clear(self, p: Point | None) -> Point | None:
        """Whichever of P and P + T has odd order."""
        return p if p is None or p.x.trace() else self.add(p, self.torsion)
