"""Twisted Edwards curves in affine coordinates: slow, and plain enough to check by eye."""

from dataclasses import dataclass

Point = tuple[int, int]
IDENTITY = (0, 1)


@dataclass(frozen=True)
class Curve:
    """a*x^2 + y^2 = 1 + d*x^2*y^2 modulo p."""

    p: int
    a: int
    d: int

    def divide(self, numerator: int, denominator: int) -> int:
        return numerator * pow(denominator, -1, self.p) % self.p

    def character(self, value: int) -> int:
        return (pow(value, self.p // 2, self.p) + 1) % self.p - 1

    def root(self, value: int) -> int:
        """The even square root, for p = 3 modulo 4 or p = 5 modulo 8."""
        p = self.p
        root = pow(value, (p + 1) // 4 if p % 4 == 3 else (p + 3) // 8, p)
        if (root * root - value) % p:
            root = root * pow(2, p // 4, p) % p
        if (root * root - value) % p:
            raise ValueError("not a square")
        return p - root if root & 1 else root

    def lift(self, y: int) -> Point:
        """The point with that y and an even x."""
        return self.root(self.divide(y * y - 1, self.d * y * y - self.a)), y % self.p

    def contains(self, point: Point) -> bool:
        x, y = point
        return (self.a * x * x + y * y - 1 - self.d * x * x * y * y) % self.p == 0

    def negate(self, point: Point) -> Point:
        return -point[0] % self.p, point[1]

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2) = first, second
        m = self.d * x1 * x2 * y1 * y2
        return self.divide(x1 * y2 + y1 * x2, 1 + m), self.divide(y1 * y2 - self.a * x1 * x2, 1 - m)

    def multiply(self, scalar: int, point: Point) -> Point:
        result = IDENTITY
        for bit in f"{scalar:b}":
            result = self.add(result, result)
            result = self.add(result, point) if bit == "1" else result
        return result
