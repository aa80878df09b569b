"""The group law and scalar multiplication, against PARI/GP and the model."""

from functools import cache
from itertools import product
from random import Random

import pytest

from generator.curves.gls254.lookup import BASE_WIDTH, VARIABLE_WIDTH
from generator.model import gls254_scalars as scalars
from generator.model.gls254 import GENERATOR, ORDER
from tests.support import frozen, spec
from tests.support.driver import ROOT, Driver
from tests.support.inputs import invalid_points
from tests.support.library import Library
from tests.support.prime_spec import pack
from tests.support.programs import run
from tests.support.spec import CURVE, point_to_bytes

G = point_to_bytes(GENERATOR)
P = spec.random_point(Random(0))
E, F = scalars.lattice()
MU = scalars.eigenvalue()


def special_scalars():
    """Scalars with chosen halves, and those near the corners of the cell that halves lie in."""
    runs = [int(d * 31, 16) for d in "78f"] + [int("01111" * 25, 2), int("10000" * 25, 2)]
    halves = [0, 1, -1, 2, -2, 8, -16, 1 << 64, -(1 << 64), 1 << 124]
    pairs = [*product(halves[:5], repeat=2), *((h, 0) for h in halves), *((0, h) for h in halves)]
    pairs += [(run * sign, -run) for run in runs for sign in (1, -1)]
    for s, t, inward in product((1, -1), (1, -1), (-1, 0, 1)):
        corner = ((s * E + t * F) // 2, (s * F - t * E) // 2)
        pairs.append(tuple(half - inward * (half >> 60) for half in corner))
    reduced = sorted({(k0 + k1 * MU) % ORDER for k0, k1 in pairs})
    edges = [m * ORDER + d for m in (1, 2, 7) for d in (-1, 0, 1)] + [2**253, 2**255, 2**256 - 1]
    return reduced + edges + [k + 6 * ORDER for k in reduced[::8]]


SCALARS = special_scalars() + [Random(i).getrandbits(256) for i in range(40)]


def test_the_special_scalars_have_the_halves_that_they_should():
    halves = [scalars.split(k) for k in SCALARS]
    assert all((k0 + k1 * MU - k) % ORDER == 0 for k, (k0, k1) in zip(SCALARS, halves, strict=True))
    assert {(0, 0), (0, 1), (-1, 0), (2, -2), (0, -(1 << 64))} <= set(halves)
    for half in zip(*halves, strict=True):
        assert 0 <= scalars.half_bound() - max(half) < 2**70
        assert 0 <= scalars.half_bound() + min(half) < 2**70


@pytest.mark.parametrize("width", [VARIABLE_WIDTH, BASE_WIDTH])
def test_the_digits_cover_every_half(width):
    largest = sum((2 ** (width - 1) - 1) << width * i for i in range(scalars.windows(width)))
    assert scalars.half_bound() <= min(largest, 2**127 - 1)
    assert E * E + F * F == ORDER


@cache
def pari_multiples(point):
    script = "".join(f"multiple({k}, {int.from_bytes(point, 'little')});\n" for k in SCALARS)
    printed = run("gp", "-q", "-f", "-s", "256M", ROOT / "tests/support/pari.gp", input=script)
    return [int(line).to_bytes(64, "little") for line in printed.split()]


@pytest.mark.slow
def test_mul_base_agrees_with_pari(library):
    assert [library.mul_base(pack(k)) for k in SCALARS] == pari_multiples(G)


@pytest.mark.slow
def test_mul_agrees_with_pari(library):
    assert [library.mul(pack(k), P) for k in SCALARS] == pari_multiples(P)


def test_a_half_that_outgrows_its_digits_is_caught(plant):
    broken = Library(plant(("src/base/split.h", "product[4] >> 63", "64")))
    assert [broken.mul_base(pack(k)) for k in SCALARS] != pari_multiples(G)


def test_the_arithmetic_without_128_bit_integers_agrees(plant):
    build = plant(("src/base/integer.h", "defined(__SIZEOF_INT128__)", "0"), on=["ref"])
    narrow = Library(build, "ref")
    assert [narrow.mul_base(pack(k)) for k in SCALARS] == pari_multiples(G)
    assert frozen.failures(Driver(build, "ref")) == []


def test_every_entry_of_the_fixed_base_table_is_right(best):
    for window, digit in product(range(25), range(1, 17)):
        for k in (digit << 5 * window, -digit * MU << 5 * window):
            assert best.mul_base(pack(k % ORDER)) == best.mul(pack(k % ORDER), G)


def test_addition_is_complete(library):
    p = spec.to_point(P)
    points = [None, p, -p, CURVE.add(p, p), scalars.psi(p), GENERATOR]
    for a, b in product(points, repeat=2):
        assert library.add(point_to_bytes(a), point_to_bytes(b)) == point_to_bytes(CURVE.add(a, b))


def test_multiples_of_the_identity_are_the_identity(library):
    assert {library.mul(pack(k), bytes(64)) for k in SCALARS[::10]} == {bytes(64)}


def test_invalid_points_are_refused_with_zeroed_output(library):
    for point, code in invalid_points():
        assert library.refusal("mul", pack(1), point) == code
        assert library.refusal("add", point, P) == library.refusal("add", bytes(64), point) == code
