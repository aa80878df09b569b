"""Splits a scalar by an endomorphism psi whose square is -1."""

from dataclasses import dataclass

ROUNDING_BITS = 320
"""Quotients by the order are taken as products with a reciprocal of this many fractional bits."""


@dataclass(frozen=True)
class Lattice:
    """The order of the group is e^2 + f^2, and e + f*psi is zero on it. So is f - e*psi."""

    e: int
    f: int

    @property
    def order(self) -> int:
        return self.e**2 + self.f**2

    def reciprocals(self) -> list[int]:
        """e and f over the order."""
        return [(x << ROUNDING_BITS) // self.order for x in (self.e, self.f)]

    def split(self, scalar: int) -> tuple[int, int]:
        """(scalar, 0), less the nearest c*(e, f) + d*(f, -e)."""
        half = 1 << ROUNDING_BITS - 1
        c, d = ((scalar * x + half) >> ROUNDING_BITS for x in self.reciprocals())
        return scalar - c * self.e - d * self.f, d * self.e - c * self.f

    def half_bound(self) -> int:
        """No half of a 256-bit scalar is larger: each quotient is off by at most 1/2 + 2^-64."""
        return (self.e + self.f) // 2 + (self.e + self.f >> ROUNDING_BITS - 256) + 1
