"""The model, which the library matches byte for byte, enumerated over GF(2^10) and GF(2^14)."""

from collections import defaultdict
from functools import cache
from math import sqrt
from random import Random

import pytest

from generator.model.binary_elligator import Elligator, in_gf4, multipliers
from tests.support.small_fields import SmallCurve

MODULI = {5: 0b101001, 7: 0b10001001}
curve_of = cache(lambda degree: SmallCurve(MODULI[degree]))


@pytest.fixture(params=MODULI)
def small(request):
    return curve_of(request.param)


def slots_are_exact(small, elligator, t):
    preimages = defaultdict(set)
    for w in small.field:
        point = elligator.map(t, w)
        assert small.curve.contains(point)
        assert point.sign == 0
        preimages[point.x].add(w)
    found = {p.x: elligator.slots(t, p.x) for p in small.lambda_points if p.sign == 0}
    return all(
        len(entries) <= 2 and {e + bit for e in entries for bit in (0, 1)} == preimages[x]
        for x, entries in found.items()
    )


@pytest.mark.slow
def test_slots_are_exactly_the_preimages(small):
    others = Random(0).sample([t for t in small.field if not in_gf4(t)], 2**15 // small.size)
    assert all(slots_are_exact(small, small.elligator, t) for t in (small.elligator.t0, *others))


def test_slots_without_the_test_of_the_first_branch_are_caught():
    class Careless(Elligator):
        def slots(self, t, x):
            return [(x / tj).half_trace() for tj in multipliers(t) if (x / tj).trace()]

    small = curve_of(5)
    assert not slots_are_exact(small, Careless(small.curve, small.elligator.t0), small.elligator.t0)


def test_compact_is_a_bijection(small):
    e = small.elligator
    tries = [(p, e.swift_preimage(p, e.t0, index)) for p in small.lambda_points for index in (0, 1)]
    successes = [(p, w) for p, w in tries if w is not None]
    assert len(successes) == len({w for _, w in successes}) == small.size
    assert all(e.signed(e.t0, w) == p for p, w in successes)


@pytest.mark.parametrize("scheme", ["squared", "swift"])
@pytest.mark.slow
def test_encoders_reach_every_preimage_once_and_strings_are_nearly_uniform(small, scheme):
    e, counts = small.elligator, getattr(small, f"{scheme}_counts")()
    decode = e.squared_sum if scheme == "squared" else e.swift_point
    preimage, spares = getattr(e, f"{scheme}_preimage"), range(4 if scheme == "squared" else 2)
    for point in Random(1).sample(small.lambda_points, max(1, 2**13 // small.size)):
        tries = [
            (first, preimage(point, first, spare)) for first in small.field for spare in spares
        ]
        strings = [string for string in tries if string[1] is not None]
        assert len(strings) == len(set(strings)) == counts[point]
        assert all(decode(*string) == point for string in strings)

    lost = small.size**2 - sum(counts.values())
    assert 0 <= lost < 8 * small.size
    distance = small.distance(list(counts.values()), lost)
    print(f"{scheme} over GF(2^{2 * small.base.degree}): {distance * sqrt(small.size):.2f}/sqrt(q)")
    assert distance < 1.5 / sqrt(small.size)


def test_an_encoder_that_never_adds_t_is_far_from_uniform():
    small = curve_of(5)
    counts = [count for p, count in small.swift_counts().items() if p.x.trace()]
    assert small.distance(counts, small.size**2 - sum(counts)) > 0.45


def test_the_trace_cannot_tell_a_point_from_its_negative():
    """The paper tests Tr(lambda - x) where sgn is needed, and counts up to six preimages."""
    small = curve_of(5)
    assert all((p.lam + p.x).trace() == ((-p).lam + p.x).trace() for p in small.lambda_points)
    assert all(p.sign != (-p).sign for p in small.lambda_points)
    assert not sum((t.invert() for t in multipliers(small.elligator.t0)), small.base.element(0))
