"""Binary fields on plain integers, written apart from the generator's model."""

from functools import cache, reduce
from operator import xor

from flint import nmod_poly

Matrix = list[int]
"""The images of 1, z, z^2 and so on."""


class Binary(int):
    """A modulus with bit i for z^i. Any other modulus is a prime."""

    @property
    def degree(self) -> int:
        return self.bit_length() - 1

    def powers(self) -> list[int]:
        return [power for power in range(self.bit_length()) if self >> power & 1]

    def remainder(self, x: int) -> int:
        while (shift := x.bit_length() - self.bit_length()) >= 0:
            x ^= self << shift
        return x

    def product(self, a: int, b: int) -> int:
        return self.remainder(_image([a << i for i in range(b.bit_length())], b))

    def inverse(self, a: int) -> int:
        """a^(2^n - 2)."""
        total = 1
        for _ in range(self.degree - 1):
            a = self.product(a, a)
            total = self.product(total, a)
        return total


def _image(matrix: Matrix, x: int) -> int:
    return reduce(xor, (column for i, column in enumerate(matrix) if x >> i & 1), 0)


@cache
def is_irreducible(modulus: Binary) -> bool:
    _, factors = nmod_poly([modulus >> i & 1 for i in range(modulus.bit_length())], 2).factor()
    return [times for _, times in factors] == [1]


@cache
def frobenius(modulus: Binary, times: int) -> Matrix:
    """Of x^(2^times)."""
    if times < 2:
        return [modulus.remainder(1 << (i << times)) for i in range(modulus.degree)]
    first, second = (frobenius(modulus, half) for half in (times // 2, times - times // 2))
    return [_image(second, column) for column in first]


@cache
def orbit_sum(modulus: Binary, stride: int, terms: int) -> Matrix:
    """Of the sum of x^(2^(stride*i)), for i below `terms`."""
    if terms == 1:
        return frobenius(modulus, 0)
    first, second = (orbit_sum(modulus, stride, half) for half in (terms // 2, terms - terms // 2))
    onward = frobenius(modulus, stride * (terms // 2))
    return [a ^ _image(onward, b) for a, b in zip(first, second, strict=True)]
