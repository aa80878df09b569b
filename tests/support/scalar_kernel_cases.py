"""The cases of kernel_cases.py for the kernels on plain integers."""

from itertools import pairwise

from generator.model import gls254_scalars
from generator.model.gls254 import ORDER
from generator.model.snowshoe import LATTICE
from tests.support.kernel_cases import exactly, signed_sum
from tests.support.prime_spec import number, pack
from tests.support.snowshoe_spec import LAMBDA, Q

CASES = {}


def case(function):
    CASES[function.__name__] = function
    return function


def sparse(rng):
    """Mostly words of zeros."""
    return sum(rng.choice([0, 0, 0, 1 << rng.randrange(64)]) << at for at in range(0, 256, 64))


def integer(rng, order=2**251):
    """Often beside a multiple of the order, or of the power of two that is next to it."""
    unit = rng.choice([order, 1 << (order + 2**200).bit_length() - 1])
    near = unit * rng.choice([0, 1, rng.randrange(17)]) + rng.choice([-1, 0, 1, sparse(rng)])
    one_bit = 1 << rng.randrange(256)
    return rng.choice([near, near, one_bit, ~sparse(rng), rng.getrandbits(256)]) % 2**256


def verdict(inputs, expected):
    return exactly(inputs, int(expected).to_bytes(8, "little"))


@case
def integers_equal(rng):
    a, difference = integer(rng), sparse(rng)
    return verdict([pack(a), pack(a ^ difference)], not difference)


@case
def gls254_point_fault(rng):
    fitting = (2**127 - 1) * (2**128 + 1)
    top_bit = rng.choice([0] * 12 + [1 << at for at in range(127, 512, 128)])
    x, lam = (rng.choice([0, sparse(rng), rng.getrandbits(256)]) & fitting for _ in range(2))
    lam, x = divmod(lam << 256 | x | top_bit, 2**256)
    equation, may_be_zero = rng.choice([0, sparse(rng)]), rng.getrandbits(64)
    faults = [top_bit, not x | lam, equation, not x >> 128 & 1, True]
    first = next(n for n, has_it in zip((1, 2, 3, 4, 0), faults, strict=True) if has_it)
    inputs = [pack(x), pack(lam), pack(equation), may_be_zero]
    return verdict(inputs, 0 if first == 2 and may_be_zero & 1 else first)


@case
def gls254_scalar_reduce(rng):
    k = integer(rng, ORDER)
    return exactly([pack(k)], pack(k % ORDER))


def both(first, second):
    return pack(first | second << 128)


@case
def gls254_scalar_halves(rng):
    k, eights = integer(rng, ORDER), int("8" * 32, 16)
    k0, k1 = gls254_scalars.lattice().split(k)
    return exactly([pack(k)], both(k0 + eights, k1 + eights))


@case
def gls254_scalar_signs(rng):
    k = integer(rng, ORDER)
    return exactly([pack(k)], both(*gls254_scalars.signs(k)))


@case
def snowshoe_scalar_is_valid(rng):
    k = integer(rng, Q)
    return verdict([pack(k)], 0 < k < Q)


@case
def snowshoe_scalar_mul_add(rng):
    x, y, z = (integer(rng, Q) for _ in range(3))
    return exactly([pack(x), pack(y), pack(z)], pack((x * y + z) % Q))


@case
def snowshoe_scalar_halves(rng):
    k, (e, f) = integer(rng, Q), (LATTICE.e, LATTICE.f)
    k0, k1 = LATTICE.split(k)
    k0, k1 = k0 - ~k0 % 2 * e - ~k1 % 2 * f, k1 - ~k0 % 2 * f + ~k1 % 2 * e
    assert (k0 - k1 * LAMBDA - k) % Q == 0
    return exactly([pack(k)], both((k0 + 2**127) // 2, (k1 + 2**127) // 2))


def digits(inputs, size, expected):
    return exactly(
        [*map(pack, inputs)], bytes(abs(d) - (d > 0) for d in expected).ljust(size, b"\0")
    )


def window(bits, start, width):
    return signed_sum(bits >> start, range(width))


@case
def edwards_comb_digits(rng):
    k = integer(rng)
    return digits([k], 64, [2 * (k & 15) + 1, *(window(k, at, 5) for at in range(4, 254, 5))])


@case
def curve1174_digits(rng):
    sk = integer(rng)
    k = sk & 2**251 - 4
    expected = [window(k // 4 + 2**251, at, 4) for at in range(0, 252, 4)]
    assert sum(digit << 4 * i for i, digit in enumerate(expected)) == k // 2 + 1
    return digits([sk], 64, expected)


@case
def snowshoe_digits(rng):
    k = integer(rng)
    spans = [(start, end - start) for start, end in pairwise([*range(0, 127, 2), 127])]
    return digits([k], 64, [4 * window(k, at, n) + window(k, 128 + at, n) for at, n in spans])


@case
def snowshoe_joint_digits(rng):
    a, b = integer(rng), integer(rng)
    halves = list(enumerate([b >> 128, b, a >> 128, a]))
    expected = [sum(window(half, at, 1) << i for i, half in halves) for at in range(127)]
    return digits([a, b], 128, expected)


@case
def curve25519_swaps(rng):
    k = rng.randbytes(32)
    clamped = number(k) & 2**254 - 8 | 2**254
    return exactly([k], pack(clamped ^ clamped << 1))
