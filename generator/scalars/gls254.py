"""The scalars of GLS254, and what can be wrong with a point."""

from ..arith.natural import Carry, Natural
from ..arith.signs import Signs
from ..curves.gls254.affine import gls254_equation
from ..curves.gls254.windows import Halves
from ..ir.marks import saying
from ..ir.packing import repeated
from ..ir.records import Bits, Results
from ..kernels import kernel, kernel_citing
from ..model.gls254 import ORDER
from ..model.gls254_scalars import lattice
from .integer import Integer, Verdict, is_zero, least
from .splitting import (
    combination,
    halved,
    halves,
    lattice_point,
    plus_one_if_even,
    quotients,
    store_halves,
)


@kernel
def gls254_scalar_reduce(k: Integer) -> Integer:
    """r = k modulo the order of the group."""
    bits = ORDER.bit_length() - 1
    with saying(k, "the order is just above 2^253: replace that by minus the difference"):
        low, excess = k.value.split(bits)
        value = low + (excess * Natural.of(k.trace, ORDER - 2**bits)).taken_from(ORDER)
    return least(value, ORDER)


@kernel
def gls254_scalar_halves(r: Results[Halves], k: Integer) -> None:
    """r[0] = k0 and k1 with k0 + k1*psi = k on the group."""
    c, d = lattice_point(*quotients(k.value, lattice()))
    store_halves(r.pointer(), halves(k.value, c, d, lattice(), bias=repeated(8, 4)))


@kernel
def gls254_scalar_signs(r: Results[Signs], k: Integer) -> None:
    """r[0] = k on the group."""
    e, f = lattice().e, lattice().f
    c, d = quotients(k.value, lattice())
    # A = k0 - k1 and B = k0 + k1 have the parity of k + c + d, since e + f is odd.
    c, d = lattice_point(plus_one_if_even(c, k.value, d), d)
    a = combination(2**128, 3, (1, k.value), (f - e, c), (-e - f, d))
    b = combination(2**128, 3, (1, k.value), (-e - f, c), (e - f, d))
    store_halves(r.pointer(), [halved(a), halved(b)])


@kernel_citing(gls254_equation)
def gls254_point_fault(x: Integer, lam: Integer, equation: Integer, may_be_zero: Bits) -> Verdict:
    """r = the first fault of the point (x, lam), given its gls254_equation, or 0.

    1: a half has its top bit set. 2: it is all zeros, which is the identity. 3: the equation is not
    0. 4: the trace of x is 0. The identity has no fault if bit 0 of may_be_zero is set.
    """
    trace, words = x.trace, x.words() + lam.words()

    def number(fault: int) -> Natural:
        return Natural.of(trace, fault)

    with saying(x, "each test overrides those before it"):
        of_identity = Carry.of_bit(may_be_zero, 0).select(number(0), number(2))
        fault = Carry.of_bit(words[2], 0).select(number(0), number(4))
        fault = is_zero(equation.value).select(fault, number(3))
        fault = is_zero(x.value + lam.value.raised(4)).select(of_identity, fault)
        for top in words[1::2]:
            fault = Carry.of_bit(top, 63).select(number(1), fault)
    return Verdict(fault)
