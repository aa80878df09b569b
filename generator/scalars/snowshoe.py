"""Integers modulo q, the order of Snowshoe's group, which is just below 2^252."""

from ..arith.natural import Natural
from ..ir.marks import saying
from ..kernels import kernel
from ..model.snowshoe import LATTICE, ORDER
from .integer import Integer, Unsigned, Verdict, least
from .splitting import halved, halves, lattice_point, plus_one_if_even, quotients


class OddHalves(Unsigned):
    """k0 and then k1, each in 127 bits of 16 bytes, little-endian.

    Bit i stands for 2^i if it is set, and otherwise for -2^i. The top bit is not read.
    """

    c_name, length = "snowshoe_halves", 4


@kernel
def snowshoe_scalar_is_valid(k: Integer) -> Verdict:
    """r = 1 if k is from 1 to q - 1, and otherwise 0."""
    with saying(k, "k - 1 wraps around if k is 0, and then is not below q - 1"):
        less, _ = k.value.wrapping_sub(Natural.of(k.trace, 1), k.length)
        return Verdict(less.wrapping_sub(Natural.of(k.trace, ORDER - 1), k.length)[1].times(1))


@kernel
def snowshoe_scalar_mul_add(x: Integer, y: Integer, z: Integer) -> Integer:
    """r = x*y + z modulo q."""
    bits = ORDER.bit_length()
    with saying(x, "x*y + z"):
        value = x.value * y.value + z.value
    with saying(x, "replace 2^256 by its remainder, until less than a word is left above 2^252"):
        while value.most >> bits + 64:
            value = value.below(4) + value.above(4) * Natural.of(x.trace, 2**256 % ORDER)
    with saying(x, "replace 2^252 by its remainder"):
        low, excess = value.split(bits)
        value = low + excess * Natural.of(x.trace, 2**bits - ORDER)
    return least(value, ORDER)


@kernel
def snowshoe_scalar_halves(k: Integer) -> OddHalves:
    """r = k0 and k1 with k0 + k1*psi = k on the group."""
    c, d = quotients(k.value, LATTICE)
    # As e is odd and f is even, k0 has the parity of k + c, and k1 that of d.
    c, d = lattice_point(plus_one_if_even(c, k.value), plus_one_if_even(d))
    k0, k1 = map(halved, halves(k.value, c, d, LATTICE, bias=2**127))
    return OddHalves(k0 + k1.raised(2))
