"""Inputs that make every carry of the prime fields' kernels matter."""

import ctypes
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

from generator.catalog import KERNELS
from generator.kernels import Passing
from generator.model.snowshoe import P as MERSENNE
from tests.support.library import internal
from tests.support.prime_kernel_cases import residue
from tests.support.prime_spec import ED, P, Q, number, pack
from tests.support.snowshoe_kernel_cases import part

PRIMES = {"25519": P, "1174": Q, "127": MERSENNE, "snowshoe": MERSENNE}
NAMES = {name: p for name in KERNELS for key, p in PRIMES.items() if key in name}
NAMES = {name: p for name, p in NAMES.items() if "lanes" not in name}  # those have no flags
del NAMES["x25519"]  # no choice of inputs steers its carries; its parts are kernels too


def width(name):
    return 16 if NAMES[name] == MERSENNE else 32


def residues(name, rng):
    """A deep carry needs a value to reach it unspoilt, so often most of the others are trivial."""
    p, trivial = NAMES[name], rng.choice([0, 0.5, 0.8])
    while True:
        value = part(rng) if p == MERSENNE else residue(rng, p)
        if name.endswith("inv") and trivial:
            yield pow(value, p - 2, p)
        elif rng.random() < trivial and name.startswith("curve"):
            yield rng.choice([0, 1, 1, p - 1, p + 1])
        elif rng.random() < trivial and name.startswith("snowshoe"):
            yield rng.choice([0, 0, 1, 1, p - 1, p])
        elif name == "p127_pow" and trivial:
            yield pow(value, rng.choice([p // 4 + 1, pow(p // 4, -1, p - 1)]), p)
        elif "ladder" in name and rng.random() < 0.3 and ED.character(value) == 1:
            yield ED.root(value)
        else:
            yield value


def halves(rng):
    """Rungs whose double has chosen X and Z. With t = (X + Z)^4 they solve a quadratic."""
    x, z = (residue(rng, P) % 2 ** rng.choice([8, 64, 128, 193]) for _ in range(2))
    b = (2 * 121665 + 1) * x + z
    with suppress(ValueError):
        t = ED.divide(b + ED.root(b * b - 4 * 121666 * 121665 * x * x), 2 * 121666)
        first = ED.root(ED.root(t))
        yield [pack(first, ED.divide(ED.root(x), first), 1, 1), pack(1)]


def small_coordinates(rng):
    """A point whose X and Y come out of their products as p plus little, so their sum overflows."""
    x, y = (residue(rng, P) % 2 ** rng.choice([8, 64, 128, 193]) for _ in range(2))
    f, g = rng.randrange(1, P), rng.randrange(1, P)
    return pack(ED.divide(x, f), f, g, ED.divide(y, g))


def chosen_products(rng):
    """Two points for which 2d*T1*T2 and 2*Z1*Z2 are chosen."""
    t, z = (residue(rng, P) % 2 ** rng.choice([8, 64, 128, 193, 256]) for _ in range(2))
    e, f = rng.randrange(1, P), rng.randrange(1, P)
    yield [pack(ED.divide(t, 2 * ED.d * e), ED.divide(z, 2 * f), 1, 1), pack(e, f, 1, 1), 1]


def operands(name, rng):
    supply = residues(name, rng)
    for parameter in KERNELS[name].parameters[1:]:
        if parameter.is_pointer:
            values = islice(supply, parameter.record.size() // width(name))
            yield b"".join(value.to_bytes(width(name), "little") for value in values)
        else:
            yield rng.getrandbits(64) if parameter.passing is Passing.BITS else 1


def values_of(name, result):
    values = (number(result[at : at + width(name)]) for at in range(0, len(result), width(name)))
    return [v if name.endswith("reduce") else v % NAMES[name] for v in values]


def evaluate(function, name, inputs):
    result = ctypes.create_string_buffer(KERNELS[name].parameters[0].record.size())
    function(result, *(v if isinstance(v, bytes) else ctypes.c_uint64(v) for v in inputs))
    return values_of(name, result)


@cache
def cases(name):
    """With the results of the portable C, which has none of the assembly's shortcuts."""
    ref, rng = internal(f"gharial_ref_{name}"), Random(name)
    every = [
        list(operands(name, rng)) for _ in range(3000 if "pow" in name or "inv" in name else 10000)
    ]
    if name in ("p25519_inv", "p1174_inv"):
        # With two batches of divsteps to go, the low 193 bits of the coefficient d are all ones.
        every.append([pack(pow(2**120 * (2**193 - 1), -1, NAMES[name]))])
    no_swap = [pack(0), 1] if name.endswith("each") else [0, 1]
    if name == "curve25519_ladder":
        every += [inputs + no_swap for _ in range(3000) for inputs in halves(rng)]
    if name == "curve25519_ladder_each":
        every = [
            [p, u, swaps.to_bytes(8, "little") * 4, 1] for (p, u, swaps, _), _ in cases(name[:-5])
        ]
    if name.startswith("curve25519_add_entry"):
        every += [[small_coordinates(rng), pack(1, 1, 1), *no_swap] for _ in range(3000)]
    if name == "curve25519_add_each":
        every += [[small_coordinates(rng), small_coordinates(rng), 1] for _ in range(3000)]
        every += [inputs for _ in range(3000) for inputs in chosen_products(rng)]
    return [(inputs, evaluate(ref, name, inputs)) for inputs in every]
