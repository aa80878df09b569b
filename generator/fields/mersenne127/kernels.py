"""The kernels of Snowshoe's fields, for p = 2^127 - 1."""

from ...kernels import kernel
from ...promises import Reduced
from .gaussian import Gaussian, Real


@kernel
def p127_pow(a: Real) -> Real:
    """r = a^((p - 3)/4) in GF(p). Roots, inverses and characters come from it."""
    return a.power(125)


@kernel
def p127i_add(a: Gaussian, b: Gaussian) -> Gaussian:
    """r = a + b in GF(p)[i]."""
    return a + b


@kernel
def p127i_sub(a: Gaussian, b: Gaussian) -> Gaussian:
    """r = a - b in GF(p)[i]."""
    return a - b


@kernel
def p127i_mul(a: Gaussian, b: Gaussian) -> Gaussian:
    """r = a*b in GF(p)[i]."""
    return a * b


@kernel
def p127i_sqr(a: Gaussian) -> Gaussian:
    """r = a^2 in GF(p)[i]."""
    return a.square()


@kernel
def p127i_reduce(a: Gaussian) -> Reduced[Gaussian]:
    """r = a in GF(p)[i]."""
    return a.reduced()
