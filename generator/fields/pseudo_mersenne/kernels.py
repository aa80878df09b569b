"""The fields of Curve25519 and Curve1174, and their kernels."""

from dataclasses import dataclass
from typing import ClassVar, Self, TypeVar, cast

from ...ir.records import Compound
from ...ir.target import Target
from ...ir.values import LanePointer, Pointer
from ...kernels import exported_kernel, for_each, kernel
from ...promises import Reduced
from .divsteps import E, invert
from .lanes import Residues, residue_lanes
from .residue import Residue


def _invert(a: E) -> E:
    """1/a, and 1/0 = 0."""
    return invert(a)[0]


class P25519(Residue):
    k, c = 255, 19
    invert = _invert

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return residue_lanes(target)

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        """From several places come Residues, which a formula cannot tell from one."""
        if isinstance(pointer, LanePointer):
            return cast(Self, Residues.load(pointer))
        return super().load(pointer)


class P1174(Residue):
    k, c = 251, 9
    invert = _invert


@dataclass(frozen=True)
class Inverse(Compound[Residue]):
    """1/a, or 0 if a is 0; then 1 if a is a non-square, or else 0. Each is a residue."""

    c_name = "residue_inverse"
    element: ClassVar[type[Residue]] = P25519
    inverse: Residue
    non_square: Residue


R = TypeVar("R", bound=Inverse)


class Inverse1174(Inverse):
    __doc__, element = Inverse.__doc__, P1174


def _inverse(a: Residue, kind: type[R]) -> R:
    inverse, non_square = invert(a)
    return kind(inverse, type(a)(non_square))


@exported_kernel
def p25519_add(a: P25519, b: P25519) -> P25519:
    """r = a + b modulo 2^255 - 19."""
    return a + b


@exported_kernel
def p25519_sub(a: P25519, b: P25519) -> P25519:
    """r = a - b modulo 2^255 - 19."""
    return a - b


@exported_kernel
def p25519_mul(a: P25519, b: P25519) -> P25519:
    """r = a*b modulo 2^255 - 19."""
    return a * b


@exported_kernel
def p25519_sqr(a: P25519) -> P25519:
    """r = a^2 modulo 2^255 - 19."""
    return a.square()


@exported_kernel
def p25519_reduce(a: P25519) -> Reduced[P25519]:
    """r = a modulo 2^255 - 19."""
    return a.reduced()


@exported_kernel
def p25519_pow(a: P25519) -> P25519:
    """r = a^((p - 5)/8) modulo p = 2^255 - 19. Roots come from it."""
    return a.power(250, 2)


p25519_pow_each = for_each(p25519_pow)


@exported_kernel
def p25519_inv(a: P25519) -> Inverse:
    """r = the inverse and the character of a, modulo 2^255 - 19."""
    return _inverse(a, Inverse)


@kernel
def p1174_add(a: P1174, b: P1174) -> P1174:
    """r = a + b modulo 2^251 - 9."""
    return a + b


@kernel
def p1174_sub(a: P1174, b: P1174) -> P1174:
    """r = a - b modulo 2^251 - 9."""
    return a - b


@kernel
def p1174_mul(a: P1174, b: P1174) -> P1174:
    """r = a*b modulo 2^251 - 9."""
    return a * b


@kernel
def p1174_sqr(a: P1174) -> P1174:
    """r = a^2 modulo 2^251 - 9."""
    return a.square()


@kernel
def p1174_reduce(a: P1174) -> Reduced[P1174]:
    """r = a modulo 2^251 - 9."""
    return a.reduced()


@kernel
def p1174_pow(a: P1174) -> P1174:
    """r = a^((p - 3)/4) modulo p = 2^251 - 9. Roots come from it."""
    return a.power(247, 2)


@kernel
def p1174_inv(a: P1174) -> Inverse1174:
    """r = the inverse and the character of a, modulo 2^251 - 9."""
    return _inverse(a, Inverse1174)
