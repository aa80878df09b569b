from collections import Counter
from contextlib import suppress
from random import Random

from generator.model.prime_curves import CURVE1174
from tests.support import prime_spec as model
from tests.support.codes import NO_SHARED_SECRET, NOT_CANONICAL, NOT_IN_IMAGE, NOT_ON_CURVE
from tests.support.prime_kernel_cases import residue
from tests.support.prime_spec import E1174, Q, R, number, pack, torsion, unpack

TORSION = torsion(CURVE1174)
ORDER = CURVE1174.integers["GROUP_ORDER"]


def poles():
    """The t for which y would have a denominator of 0 if X had the other sign."""
    for square in (E1174.divide(R + 4, R), E1174.divide(R, R + 4)):
        with suppress(ValueError):
            yield min(root := E1174.root(square), Q - root)


def test_strings_agree_with_the_model_and_come_back(library):
    rng, special = Random(0), [0, 1, 2**32 - 1, *range(Q // 2 - 1, 2**250), *poles()]
    assert len(special) == 11
    for value in (*special, *(residue(rng, Q) for _ in range(200))):
        t, tweak = value % 2**250, rng.getrandbits(8)
        point = library.curve1174_string_to_point(pack(value))
        assert unpack(point) == model.string_to_point(t)
        assert library.curve1174_point_to_string(point, tweak) == pack(
            min(t, Q - t) | tweak >> 2 << 250
        )


def test_exactly_the_points_outside_the_image_are_refused(library):
    rng, statuses = Random(1), Counter()
    special = [*TORSION, E1174.negate(model.string_to_point(0))]
    for point in (*special, *(model.random_point(E1174, rng) for _ in range(200))):
        t = model.point_to_string(point)
        found = library.call("curve1174_point_to_string", pack(*point), 0)
        assert found == (NOT_IN_IMAGE if t is None else 0, [pack(t or 0)])
        statuses[found[0]] += 1
    assert min(statuses[0], statuses[NOT_IN_IMAGE]) > 70


def test_a_point_off_the_curve_or_out_of_range_is_refused(library):
    x, y = model.string_to_point(2)
    refused = dict.fromkeys([(0, 0), (x + 1, y), (x, y + 1), (1, 1)], NOT_ON_CURVE)
    for multiple in range(Q, 2**256 - Q, Q):
        refused |= dict.fromkeys(
            [(x + multiple, y), (x, y + multiple), (multiple, 1)], NOT_CANONICAL
        )
    for point, code in refused.items():
        assert library.refusal("curve1174_point_to_string", pack(*point), 255) == code


def scalar(sk):
    return number(sk) & 2**251 - 4


def test_products_agree_with_the_model(library):
    rng = Random(2)
    edges = [4, 5, 6, 7, 4 * ORDER - 4, 4 * ORDER + 4, 2**256 - 1]
    for sk in map(pack, (*edges, *(residue(rng, Q) | 4 for _ in range(12)))):
        expected = E1174.add(E1174.multiply(scalar(sk), CURVE1174.base), TORSION[sk[0] & 3])
        assert library.curve1174_public_key(sk) == pack(*expected)
        string = rng.randbytes(32)
        point = model.string_to_point(number(string, 250))
        assert library.curve1174_dh(string, sk) == pack(*E1174.multiply(scalar(sk), point))


def test_both_sides_always_agree(library):
    for _ in range(50):
        (a, a_key), (b, b_key) = library.curve1174_keypair(None), library.curve1174_keypair(None)
        assert library.curve1174_dh(a, b_key) == library.curve1174_dh(b, a_key)


def test_torsion_on_the_wire_does_not_reach_the_secret(library):
    rng, strings = Random(3), [None]
    while None in strings:
        point = model.random_point(E1174, rng)
        strings = [model.point_to_string(E1174.add(point, t)) for t in TORSION]
    assert len({library.curve1174_dh(pack(t), b"\xff" * 32) for t in strings}) == 1


def test_the_identity_is_no_secret(library):
    for t, sk in ((1, 12), (2, 0), (2, 3), (2, 4 * ORDER)):
        assert library.refusal("curve1174_dh", pack(t), pack(sk)) == NO_SHARED_SECRET


def test_keys_are_flat_over_the_four_cosets(best):
    rng = Random(4)
    keys = (best.curve1174_keypair(rng.randbytes(32))[0] for _ in range(160))
    counts = Counter(E1174.multiply(ORDER, model.string_to_point(number(k, 250))) for k in keys)
    assert set(counts) == set(TORSION)
    assert sum((count - 40) ** 2 / 40 for count in counts.values()) < 16.3  # chi-squared, at 0.001
