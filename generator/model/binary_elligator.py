"""The Shallue-van de Woestijne map and the encodings built on it, one candidate at a time.

This follows docs/formats.md line by line, for a field of any size.
"""

from dataclasses import dataclass
from functools import lru_cache

from .binary_curve import Curve, Point
from .binary_field import Element


def in_gf4(t: Element) -> bool:
    return t.x0 <= 1 and t.x1 <= 1


@lru_cache
def multipliers(t: Element) -> tuple[Element, Element, Element]:
    """t1, t2 and t3."""
    over_d = (t.square() + t + 1).invert()
    return t * over_d, (t + 1) * over_d, (t.square() + t) * over_d


@dataclass(frozen=True)
class Elligator:
    curve: Curve
    t0: Element

    def map(self, t: Element, w: Element) -> Point:
        """f(t, w)."""
        c = w.square() + w + self.curve.a
        x = next(x for tj in multipliers(t) if self.curve.g(x := tj * c).trace() == 0)
        return Point(x, self.curve.g(x).half_trace() * x)

    def signed(self, t: Element, w: Element) -> Point:
        return -self.map(t, w) if w.sgn() else self.map(t, w)

    def slots(self, t: Element, x: Element) -> list[Element]:
        """The w of sgn 0 for which f(t, w) has this x."""
        t1, t2, t3 = multipliers(t)
        return [
            (c + self.curve.a).half_trace()
            for j, c in enumerate((x / t1, x / t2, x / t3), 1)
            if c.trace() and (j == 1 or self.curve.g(t1 * c).trace())
        ]

    def squared_sum(self, v1: Element, v2: Element) -> Point | None:
        """What a squared string maps to, before clearing."""
        return self.curve.add(self.map(self.t0, v1), self.map(self.t0, v2))

    def squared_preimage(self, p: Point, v1: Element, spare: int) -> Element | None:
        """The v2 that completes the candidate v1, or None if v1 is skipped."""
        r = self.map(self.t0, v1)
        q = self.curve.add(p, -r)
        if r.x == p.x or q is None or q == self.curve.torsion or q.sign:
            return None
        entries = self.slots(self.t0, q.x)
        return entries[spare >> 1] + (spare & 1) if spare >> 1 < len(entries) else None

    def swift_point(self, t: Element, w: Element) -> Point:
        """What a swift string maps to, before clearing."""
        return self.signed(self.t0 if in_gf4(t) else t, w)

    def swift_preimage(self, p: Point, t: Element, spare: int) -> Element | None:
        """The w that completes the candidate t, or None if t is skipped."""
        entries = [] if in_gf4(t) else self.slots(t, p.x)
        return entries[spare & 1] + p.sign if spare & 1 < len(entries) else None
