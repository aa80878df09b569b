"""The steps of docs/uniformity.md, by its numbers, on small curves."""

from collections import Counter
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import isqrt, sqrt
from random import Random

import numpy as np
import pytest

from generator.model import gls254
from generator.model.binary_curve import Curve, Point
from generator.model.binary_elligator import Elligator, in_gf4, multipliers
from generator.model.prime_curves import CURVE1174, CURVE25519, MONTGOMERY_A, PrimeCurve
from tests.support.small_fields import SmallCurve, SmallField

# The modulus of K, and b. Over GF(2^6) these are all the curves, up to conjugation.
TINY = [(0b1011, 1), (0b1011, 2), (0b1011, 3)]
CURVES = [*TINY, (0b101001, 2), (0b101001, 7)]
ROUNDING = 1e-6


def chi(y):
    return 1 - 2 * y.trace()


def multiples(add, points):
    """A cyclic group, as the multiples of one point, from the identity None."""
    for generator in points:
        group = [None, generator]
        while (following := add(group[-1], generator)) is not None:
            group.append(following)
        if len(group) == len(points) + 1:
            return group
    raise AssertionError("the group is not cyclic")


def largest_sum(values):
    """Of values[i]*psi(i), over the characters psi but the trivial one."""
    return np.abs(np.fft.fft(values))[1:].max() - ROUNDING


def sums_of_two(m):
    return np.rint(np.fft.ifft(np.fft.fft(m) ** 2).real)


def distance(weights, outcomes):
    """By the definition. The outcomes that are not listed have no weight."""
    total, missing = sum(weights), outcomes - len(weights)
    gaps = sum(abs(Fraction(w) / total - Fraction(1, outcomes)) for w in weights)
    return (gaps + Fraction(missing, outcomes)) / 2


class AnyCurve(SmallCurve):
    """The proof does not need a prime r."""

    def __init__(self, modulus, b):
        self.base = SmallField(modulus)
        self.field = list(self.base.extension())
        self.size = len(self.field)
        self.curve = curve = Curve(self.base, b)
        self.elligator = Elligator(curve, self.base.element(b if b > 1 else 2))
        self.xs = [x for x in self.field if x and curve.g(x).trace() == 0]
        lifts = [Point(x, curve.g(x).half_trace() * x) for x in self.xs]
        self.points = multiples(curve.add, [*lifts, *(-p for p in lifts), curve.torsion])
        self.s, self.theta = curve.torsion.y, curve.a + 1
        self.ts = [t for t in self.field if not in_gf4(t)]

    @cached_property
    def kloosterman(self):
        """Kl(c) for every c, on logarithms."""
        powers = next(p for g in self.field[::-1] if len(p := self._powers(g)) == self.size - 1)
        signs = np.array([chi(y) for y in powers])
        sums = dict(zip(powers, map(int, sums_of_two(signs)), strict=True))
        return sums | {self.field[0]: int(signs.sum())}

    @cached_property
    def kl_b(self):
        return self.kloosterman[self.base.element(self.curve.b)]

    @cached_property
    def m(self):
        hits = Counter(self.mapped.values())
        return np.array([hits[p] for p in self.points])

    def some(self, values, count):
        """All of them over GF(2^6)."""
        return values if self.size == 64 else Random(self.curve.b).sample(values, count)

    def u(self, k, x):
        return chi(k * x + self.s / (k * x))

    def count(self, x):
        """(5)."""
        return self.size - chi(x) * self.kloosterman[x] + self.kl_b + chi(x) - 1


curve_of = cache(AnyCurve)


@pytest.fixture(params=CURVES, ids=str)
def small(request):
    return curve_of(*request.param)


@cache
def parts(t):
    """The three 1/tj, and the four k of (4)."""
    over, next_over = t.invert(), (t + 1).invert()
    inverses = over + t + 1, t + next_over, over + next_over + 1
    return inverses, (t, over, t * next_over, next_over)


def count_is_exact(small, slots):
    return all(
        sum(len(slots(t, x)) for t in small.ts) == small.count(x) for x in small.some(small.xs, 2)
    )


def is_well_distributed(small, m):
    return largest_sum(m) <= 18 * sqrt(small.size) + 3


def test_kloosterman_sums(small):
    q, kl = small.size, small.kloosterman
    for c in small.some(small.field, 2):
        assert kl[c] == sum(chi(y + c / y) for y in small.field if y)
    assert small.xs == [x for x in small.field if x and chi(x + small.s / x) == -1]
    assert len(small.points) == q + 1 - small.kl_b
    assert all(kl[c.square()] == kl[c] and kl[c] ** 2 <= 4 * q for c in small.field)
    assert sum(value**2 for value in kl.values()) == q * (q - 1)


def test_the_multipliers(small):
    g, a = small.curve.g, small.curve.a
    for t in small.ts:
        (t1, t2, t3), (inverses, ks) = multipliers(t), parts(t)
        assert inverses == (t1.invert(), t2.invert(), t3.invert())
        assert not t1 + t2 + t3 + 1
        assert not inverses[0] + inverses[1] + inverses[2]
        assert (t1 / t2, t1 / t3) == ks[2:]
        assert all(k.square() != k for k in (*inverses, *ks))
        assert g(t1 * a) + g(t2 * a) + g(t3 * a) == a + a
    for c in small.field[1:]:
        x1, x2, x3 = (tj * c for tj in multipliers(small.elligator.t0))
        assert g(x1) + g(x2) + g(x3) == c + a


def test_the_length_of_slots_and_the_sum_of_each_term(small):
    for x in small.some(small.xs, 1):
        u, totals = {k: small.u(k, x) for k in small.field[1:]}, np.zeros(7, dtype=int)
        for t in small.field[2:]:
            inverses, ks = parts(t)
            (a1, a2, a3), us = [chi(x * i) for i in inverses], [u[k] for k in ks]
            length = 0 if in_gf4(t) else len(small.elligator.slots(t, x))
            assert 4 * length == 2 * (1 - a1) + (1 - a2) * (1 + us[2]) + (1 - a3) * (1 + us[3])
            assert (a2 * us[2], a3 * us[3]) == (-us[0], -us[1])
            assert 4 * length == 4 - (2 * a1 + a2 + a3) + sum(us) <= 8
            totals += (a1, a2, a3, *us)
        assert list(totals) == [chi(x) * (small.kloosterman[x] - 1)] * 3 + [small.kl_b + 1] * 4


def test_the_exact_count_and_the_distance_of_swift(small):
    assert count_is_exact(small, small.elligator.slots)
    q, counts = small.size, small.swift_counts()  # from the map, not from slots
    assert counts == {p: small.count(p.x) for p in small.lambda_points}
    assert all(abs(n - q) <= 4 * sqrt(q) + 2 for n in counts.values())

    m, e = len(counts), small.kl_b + 1
    kl = {p: abs(small.kloosterman[p.x]) for p in counts}
    assert e == q - m
    assert all(abs(n * m - q * q) <= (kl[p] + 3) * m + e * e for p, n in counts.items())
    assert sum(kl.values()) <= q * sqrt(2 * m)
    bound = (q * sqrt(2 * m) + 3 * m + e * e + 4 * q) / (2 * q * q)
    assert small.distance(list(counts.values()), lost=4 * q) <= bound


def test_slots_with_the_wrong_branch_first_are_caught(small):
    def slots(t, x):
        t1, t2, t3 = multipliers(t)
        cs = [x / t1] + [c for c in (x / t2, x / t3) if small.curve.g(t2 * c).trace()]
        return [c for c in cs if c.trace()]

    assert not count_is_exact(small, slots)


def test_the_poles_of_a_term(small):
    curve, theta = small.curve, small.theta
    assert theta.trace() == 1
    assert all(v.sgn() == (theta * v).trace() for v in small.field)
    assert all(chi(y.square()) == chi(y) for y in small.field)
    for p in small.lambda_points:
        v, twin = p.y / p.x, curve.add(p, curve.torsion)
        assert v.square() + v == curve.g(p.x)
        assert (twin.x, twin.y / twin.x) == (small.s / p.x, v + p.x + twin.x + 1)


def test_each_term_of_the_map_keeps_to_its_conductor(small):
    q, points, (inverses, ks) = small.size, small.points, parts(small.elligator.t0)

    def values(function):
        return np.array([function(p) if p and p.x else 0 for p in points])

    # The weight, the values, D without the sign, and how many of T and the identity are no pole.
    terms = [(1, values(lambda p: 1), 0, 2)]
    for weight, i in zip((-0.5, -0.25, -0.25), inverses, strict=True):
        terms.append((weight, values(lambda p, i=i: chi(p.x * i)), 2, 1))
    terms += [(0.25, values(lambda p, k=k: small.u(k, p.x)), 4, 0) for k in ks]
    sign = values(lambda p: chi(small.theta * p.y / p.x))
    terms += [(weight, term * sign, 4, 0) for weight, term, _, _ in terms]

    assert np.array_equal(sum(weight * term for weight, term, _, _ in terms), small.m)
    assert all(largest_sum(term) <= d * sqrt(q) + extra for _, term, d, extra in terms)
    totals = sum(abs(weight) * np.array([1, d, extra]) for weight, _, d, extra in terms)
    assert list(totals) == [6, 18, 3]

    # Products of a term at R and a term at P' - R, for every P'.
    targets = values(lambda p: 1) == 1
    spectra = [(np.fft.fft(term), d) for _, term, d, _ in terms]
    for (first, d1), (second, d2) in product(spectra, repeat=2):
        sums = np.fft.ifft(first * second).real[targets] - (0 if d1 + d2 else len(points))
        assert np.abs(sums).max() <= (d1 + d2) * sqrt(q) + 4 + ROUNDING


def test_the_distance_of_squared(small):
    q, n, m = small.size, len(small.points), small.m
    assert m.max() <= 4
    assert is_well_distributed(small, m)

    b, c = largest_sum(m), sums_of_two(m)  # the true B, so that (2) and (7) have little slack
    assert ((c - q * q / n) ** 2).sum() <= b * b * (m * m).sum()
    assert np.abs(c / q**2 - 1 / n).sum() <= b * sqrt(n * (m * m).sum()) / q**2

    counts = small.squared_counts()
    skipped = [c[i] - counts[p] for i, p in enumerate(small.points) if p in counts]
    assert 0 <= min(skipped) <= max(skipped) <= 16
    assert sum(skipped) <= 4 * q
    found = small.distance(list(counts.values()), q * q - sum(counts.values()))
    assert found <= b * sqrt(n / q) / q + 4 / q + 2 / n


def test_a_map_that_stays_in_the_group_is_caught():
    small = curve_of(*CURVES[-1])
    hits = Counter(map(small.curve.clear, small.mapped.values()))
    assert not is_well_distributed(small, [hits[p] for p in small.points])


def targets(small):
    """P', for every valid point and either value of the header's bit."""
    group = [p for p in small.lambda_points if p.x.trace()]
    return group + [small.curve.add(p, small.curve.torsion) for p in group]


@pytest.mark.parametrize(("scheme", "spares"), [("swift", 2), ("squared", 4)])
def test_the_encoders_have_the_distance_that_their_counts_give(scheme, spares):
    small = curve_of(*TINY[1])
    preimage, chances = getattr(small.elligator, f"{scheme}_preimage"), Counter()
    for p in targets(small):
        tries = [(t, preimage(p, t, spare)) for t in small.field for spare in range(spares)]
        strings = [string for string in tries if string[1] is not None]
        for string in strings:
            chances[string] += Fraction(1, len(strings))

    counts, z = getattr(small, f"{scheme}_counts")().values(), small.size**2
    found = distance(chances.values(), z)
    assert found == sum(max(0, Fraction(1, len(counts)) - Fraction(n, z)) for n in counts)
    assert float(found) == pytest.approx(small.distance(list(counts), z - sum(counts)))


def test_compact_gives_each_string_once(small):
    e = small.elligator
    tries = Counter(e.swift_preimage(p, e.t0, index) for p in targets(small) for index in (0, 1))
    del tries[None]
    assert tries == Counter(small.field)


def test_the_rule_of_weights():
    for weights, c in product(product(range(4), repeat=4), (1, 2, 3)):
        short, over = (sum(max(0, sign * (c - w)) for w in weights) for sign in (1, -1))
        assert not any(weights) or distance(weights, 4) <= Fraction(max(short, over), 4 * c)


@pytest.mark.parametrize(("bits", "excess"), [(4, 1), (6, 3), (8, 7), (10, 9)])
def test_the_weights_of_scalars(bits, excess):
    def weights(scalars, order):
        return Counter(np.bincount(np.array(scalars) % order, minlength=order).tolist())

    size = 2**bits
    assert weights(range(8 * size), size + excess) == {7: 8 * excess, 8: size - 7 * excess}
    assert weights(range(size), size - excess) == {2: excess, 1: size - 2 * excess}
    clamped = range(size // 2, size)
    both = weights([*clamped, *(-j for j in clamped)], size + excess)
    assert (both[0], both[2], max(both)) == (2 * excess + 1, excess + 1, 2)
    assert weights(clamped, size + excess)[0] == size // 2 + excess


@pytest.mark.parametrize("p", [101, 509, 1021])
def test_elligator_2_is_well_distributed(p):
    """p is 5 modulo 8, and A and A^2 - 4 are no squares, as on Curve25519."""
    field = PrimeCurve(p, 0, 0)
    square, divide, cyclic = field.character, field.divide, 0
    for a in Random(p).sample([a for a in range(p) if square(a) == square(a * a - 4) == -1], 3):
        roots = {v * v % p: v for v in range(0, p, 2)}
        lifts = {u: roots[y] for u in range(p) if (y := (u**3 + a * u * u + u) % p) in roots}

        def add(first, second, a=a):
            (u1, v1), (u2, v2) = first, second
            if u1 == u2 and (v1 + v2) % p == 0:
                return None
            rise, run = (3 * u1 * u1 + 2 * a * u1 + 1, 2 * v1) if u1 == u2 else (v2 - v1, u2 - u1)
            u = ((slope := divide(rise, run)) ** 2 - a - u1 - u2) % p
            return u, (slope * (u1 - u) - v1) % p

        points = sorted({(u, sign * v % p) for u, v in lifts.items() for sign in (1, -1)})
        n, h = len(points) + 1, (p + 1) // 2
        ws = [divide(-a, 1 + 2 * r * r) for r in range(1, h)]
        image = [(w, p - lifts[w]) if w in lifts else (u := (-w - a) % p, lifts[u]) for w in ws]
        assert sorted(image) == [(u, v) for u, v in points if square(-2 * u * (u + a)) == 1]
        if n % 9 and n % 25 and n % 49:  # the curve is cyclic, so that an FFT gives the sums
            cyclic += 1
            hit = {None, *image}
            m = [int(point in hit) for point in multiples(add, points)]
            assert largest_sum(m) <= sqrt(p) + 2
            assert np.abs(sums_of_two(m) / h**2 - 1 / n).sum() <= (sqrt(p) + 2) * sqrt(n * h) / h**2
    assert cyclic


def below(bits):
    return Fraction(1, 2**bits)


def test_the_figures_of_gls254():
    q, root, r = 2**254, 2**127, gls254.ORDER
    m, rho, b = 2 * r - 2, r - 2**253, 18 * root + 3
    assert not in_gf4(gls254.ELLIGATOR.t0)
    swift = Fraction(q * (isqrt(2 * m) + 1) + 3 * m + (q - m) ** 2 + 4 * q, 2 * q * q)
    squared = Fraction(b * (isqrt(2 * r) + 1), root * q) + Fraction(4, q) + Fraction(1, r)
    scalar = Fraction(rho, r - 1)
    assert swift + below(511) < Fraction("0.71") / root
    assert squared + below(212) < Fraction("18.1") / root
    assert scalar < Fraction("0.99") / root
    assert swift + scalar + below(511) < below(126)
    assert squared + scalar + below(212) < below(122)
    assert Fraction(4 * rho, q) + below(511) < below(126)

    assert Fraction(4 * root + 2, 2 * q) < below(125)
    assert Fraction(216 * root + 144 + 16 + abs(2 * r - q), 4 * q) < below(121)
    assert (Fraction(1, 2) + below(120)) ** 512 < below(511)
    assert (Fraction(3, 4) + below(121)) ** 512 < below(212)


def test_the_figures_of_the_prime_curves():
    delta = 2**249 - CURVE1174.integers["GROUP_ORDER"]
    assert 2**250 - (CURVE1174.curve.p + 1) // 2 == 4
    assert 0 < Fraction(4 * delta, 2**250) + below(511) < below(124)

    p, square = CURVE25519.curve.p, CURVE25519.curve.character
    order = CURVE25519.integers["GROUP_ORDER"]
    n, h, b, delta = 8 * order, (p + 1) // 2, isqrt(p) + 3, order - 2**252
    assert square(2) == square(MONTGOMERY_A) == square(MONTGOMERY_A**2 - 4) == -1
    assert square(MONTGOMERY_A - 2) == -1  # no point has u = -1, where f would divide by 0
    assert 2**254 - h == 9
    assert 0 < Fraction(16 * delta + 17, 2**254) + below(511) < below(125)
    bound = Fraction(b * (isqrt(n * h) + 1), 2 * h * h) + Fraction(18, 2**254)
    assert bound + below(244) < below(126)
    assert Fraction(b * b * h, n) / Fraction(h * h, 10 * n) ** 2 < below(245)
    assert (1 - Fraction(9 * h * h, 10 * n * 2**254)) ** 512 < below(400)


def test_a_distinguisher_of_the_upper_half_gives_any_logarithm():
    """The group is the integers modulo a prime, and only the distinguisher looks at a point."""
    order, runs, rng = 10_007, 20_000, np.random.default_rng(0)

    def mean_at(frequency, point):
        shifts = rng.integers(0, order, runs)
        is_upper = (point + shifts) % order > order // 2
        verdicts = rng.random(runs) < np.where(is_upper, 0.6, 0.4)
        return np.mean(verdicts * np.exp(-2j * np.pi * frequency * shifts / order))

    frequency = max(range(1, 20), key=lambda a: abs(mean_at(a, 0)))
    coefficient = mean_at(frequency, 0)
    for logarithm in (0, 1, 4242, order - 1):
        fraction = 0
        for k in reversed(range(order.bit_length() + 1)):
            turn = mean_at(frequency, logarithm << k) / coefficient
            halves = fraction / 2, fraction / 2 + 0.5
            fraction = max(halves, key=lambda h: (turn * np.exp(-2j * np.pi * h)).real)
        assert round(fraction * order) * pow(frequency, -1, order) % order == logarithm


def test_the_points_of_hide_are_within_2_to_the_minus_126_of_uniform():
    order = CURVE25519.integers["GROUP_ORDER"]
    assert (3 * (order - 2**252) + 2) * 2**126 < order
