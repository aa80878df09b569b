"""The group law and scalar multiplication, against PARI/GP and the model."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from generator.curves.gls254.windows import WIDTH
from generator.model import gls254_scalars as scalars
from generator.model.gls254 import GENERATOR, ORDER
from tests.support import frozen, spec
from tests.support.driver import ROOT, Driver
from tests.support.inputs import invalid_points
from tests.support.kernel_cases import signed_sum
from tests.support.library import Library
from tests.support.prime_spec import pack
from tests.support.programs import run
from tests.support.spec import CURVE, point_to_bytes

G = point_to_bytes(GENERATOR)
P = spec.random_point(Random(0))
LATTICE = scalars.lattice()
E, F = LATTICE.e, LATTICE.f
MU = scalars.eigenvalue()


def special_scalars():
    """Scalars with chosen halves, and those near the corners of the cell that halves lie in."""
    runs = [int(d * 31, 16) for d in "78f"] + [int("01111" * 25, 2), int("10000" * 25, 2)]
    halves = [0, 1, -1, 2, -2, 8, -16, 1 << 64, -(1 << 64), 1 << 124]
    pairs = [*product(halves[:5], repeat=2), *((h, 0) for h in halves), *((0, h) for h in halves)]
    pairs += [(run * sign, -run) for run in runs for sign in (1, -1)]
    # Every digit but the top one is the same, so that the other buckets stay the identity.
    alike = [sum(digit << 2 * i for i in range(62)) for digit in (-3, -1, 1, 3)]
    pairs += [((a + b) // 2, (b - a) // 2) for a, b in product(alike, repeat=2)]
    for s, t, inward in product((1, -1), (1, -1), (-1, 0, 1)):
        corner = ((s * E + t * F) // 2, (s * F - t * E) // 2)
        pairs.append(tuple(half - inward * (half >> 60) for half in corner))
    reduced = sorted({(k0 + k1 * MU) % ORDER for k0, k1 in pairs})
    edges = [m * ORDER + d for m in (1, 2, 7) for d in (-1, 0, 1)] + [2**253, 2**255, 2**256 - 1]
    return reduced + edges + [k + 6 * ORDER for k in reduced[::8]]


SCALARS = special_scalars() + [Random(i).getrandbits(256) for i in range(40)]


def test_the_special_scalars_have_the_halves_that_they_should():
    halves = [LATTICE.split(k) for k in SCALARS]
    assert all((k0 + k1 * MU - k) % ORDER == 0 for k, (k0, k1) in zip(SCALARS, halves, strict=True))
    assert {(0, 0), (0, 1), (-1, 0), (2, -2), (0, -(1 << 64))} <= set(halves)
    for half in zip(*halves, strict=True):
        assert 0 <= LATTICE.half_bound() - max(half) < 2**70
        assert 0 <= LATTICE.half_bound() + min(half) < 2**70


def test_the_digits_cover_every_half():
    largest = sum((2 ** (WIDTH - 1) - 1) << WIDTH * i for i in range(scalars.windows(WIDTH)))
    assert LATTICE.half_bound() <= min(largest, 2**127 - 1)
    assert (E + F + abs(E - F)) // 2 + 2**65 + E + F < 2**128  # which bounds A and B
    assert E * E + F * F == ORDER


def buckets_of(scalar, lanes):
    """For each addition: what its bucket holds and what it gains, as multiples of the point."""
    held, (a, b) = Counter(), scalars.signs(scalar)
    for digit in range(64):
        p, q, unit = 2 * (a >> 2 * digit & 3) - 3, 2 * (b >> 2 * digit & 3) - 3, 1
        while p < 0 or q < 0:
            p, q, unit = q, -p, unit * MU
        yield held[digit % lanes, p, q] % ORDER, unit * 4**digit % ORDER
        held[digit % lanes, p, q] += unit * 4**digit


def test_the_special_scalars_stress_the_signs():
    signs = [scalars.signs(k) for k in SCALARS]
    odd = [[2 * bits + 1 - 2**128 for bits in pair] for pair in signs]
    assert all(
        (a + b * MU - k * (1 + MU)) % ORDER == 0 for k, (a, b) in zip(SCALARS, odd, strict=True)
    )
    assert {sum(LATTICE.split(k)) % 2 for k in SCALARS} == {0, 1}
    assert min(b for _, b in odd) < -1.49 * 2**127
    # A bucket's powers of 4 differ, and add up to less than the order. So no addition cancels or
    # doubles a bucket but that of the identity, and only the last sums of the buckets can.
    assert all(held not in (new, ORDER - new) for k in SCALARS for held, new in buckets_of(k, 4))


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
    broken = Library(plant(("ref/split.h", "product[4] >> 63", "64"), on=["ref"]), "ref")
    assert [broken.mul_base(pack(k)) for k in SCALARS] != pari_multiples(G)


def test_the_arithmetic_without_128_bit_integers_agrees(plant):
    build = plant(("ref/products.h", "defined(__SIZEOF_INT128__)", "0"), on=["ref"])
    narrow = Library(build, "ref")
    assert [narrow.mul_base(pack(k)) for k in SCALARS] == pari_multiples(G)
    assert frozen.failures(Driver(build, "ref")) == []


def scalars_that_reach_every_entry(teeth):
    """With random signs, so many make it all but certain, and the test checks that they do."""
    chosen = [Random(seed).getrandbits(256) for seed in range(5 * 4 ** (teeth - 1))]
    reached = set()
    for (a, b), start, column in product(
        map(scalars.signs, chosen), range(32 % teeth - teeth, 32, teeth), range(4)
    ):
        places = [4 * nibble + column for nibble in range(start, start + teeth) if nibble >= 0]
        p, q = (signed_sum(bits, places) >> column for bits in (a, b))
        reached.add((start, *((abs(p), abs(q)) if p * q > 0 else (abs(q), abs(p)))))
    return chosen, reached


@pytest.mark.parametrize(("teeth", "entries"), [(4, 8 * 64), (3, 4 + 10 * 16)])
def test_every_entry_of_the_fixed_base_tables_is_right(best, teeth, entries):
    chosen, reached = scalars_that_reach_every_entry(teeth)
    assert sum(1 for _, p, _ in reached if p) == entries
    assert [best.mul_base(pack(k)) for k in chosen] == [best.mul(pack(k), G) for k in chosen]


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
