"""The tool on Curve25519 and Curve1174."""

from random import Random

import pytest

from tests.support import prime_spec as model
from tests.support.cli import PRIME_SCHEMES, check, gharial, hex_lines, key_pairs, output, refusal
from tests.support.library import Library
from tests.support.prime_spec import ED, A, P, pack
from tests.support.spec import key_stream


@pytest.mark.parametrize("scheme", ["curve25519", "curve1174"])
def test_a_decoded_point_comes_back(scheme):
    points = output("decode", "--scheme", scheme, text="\n".join(f"{i:064x}" for i in range(20)))
    strings = output("preimage", "--scheme", scheme, text=points)
    assert output("decode", "--scheme", scheme, text=strings) == points
    assert output("preimage", "--scheme", scheme, text=points) != strings


@pytest.mark.parametrize(
    ("scheme", "tag", "inverse"),
    [("curve25519", b"P25", "curve25519_rev"), ("curve1174", b"P11", "curve1174_point_to_string")],
)
def test_a_seeded_tweak_depends_on_the_point_too(best, scheme, tag, inverse):
    seed, text = bytes(range(32)), hex_lines(keys(best, scheme, 400))
    points = output("decode", "--scheme", scheme, text=text)
    found = output("preimage", "--scheme", scheme, "--seed", seed.hex(), text=points)
    strings = [bytes.fromhex(string) for string in found.split()]
    for point, string in zip(map(bytes.fromhex, points.split()), strings, strict=True):
        (tweak,) = key_stream(seed, bytes(4) + tag + point[:9]).update(bytes(1))
        assert best.call(inverse, point, tweak) == (0, [string])
    assert check(scheme, strings) == (0, set())


@pytest.mark.parametrize("scheme", [[], ["--scheme=squared"], ["--scheme=curve25519-squared"]])
def test_preimage_names_its_schemes(scheme):
    assert "curve25519 or --scheme curve1174" in refusal("preimage", *scheme, status=2)


def test_no_u_gets_the_preimage_of_another():
    def cause(u):
        return refusal("preimage", "--scheme", "curve25519", text=pack(u).hex())

    for u in range(1, 30):
        if model.rev(u, 0) is None:
            assert "no string maps" in cause(u)
        elif ED.character(model.cubic(u)) == -1:
            assert "not on the curve" in cause(u)
    assert "not on the curve" in cause(P - A)
    assert all("not canonical" in cause(u) for u in (P, 2**255 - 1, 2**255))


def keys(library, scheme, count):
    return [pk for pk, _ in key_pairs(library, scheme, count)]


@pytest.mark.parametrize("scheme", PRIME_SCHEMES)
def test_check_passes_keys_and_random_bytes(best, scheme):
    honest, rng = keys(best, scheme, 3000), Random(0)
    assert check(scheme, honest) == (0, set())
    assert check(scheme, [rng.randbytes(len(honest[0])) for _ in range(1000)]) == (0, set())


def test_check_passes_encoded_points_of_prime_order(best):
    rng, point, strings = Random(1), model.CURVE25519.base, []
    for _ in range(1000):
        point = ED.add(point, point)
        strings.append(best.curve25519_squared_encode(model.compress(point), rng.randbytes(32)))
    assert check("curve25519-squared", strings) == (0, set())


@pytest.mark.parametrize("scheme", PRIME_SCHEMES)
def test_check_passes_ciphertexts(best, scheme):
    text = hex_lines(keys(best, scheme, 1000))
    found = output("encaps", "--scheme", scheme, "--seed", "00" * 32, text=text)
    assert check(scheme, map(bytes.fromhex, found.split()[::2])) == (0, set())


def v_of(point):
    return ED.divide(ED.root(-A - 2) * model.u_of(point), point[0])


FIXED_SIGNS = {
    "an odd x": lambda point: point[0] % 2,
    "an x above p/2": lambda point: point[0] > P // 2,
    "an odd v": lambda point: v_of(point) % 2,
    "a v above p/2": lambda point: v_of(point) > P // 2,
}


def points_of_one_sign(group, is_negative, count):
    point = group.base
    for _ in range(count):
        point = group.curve.add(point, point)
        yield group.curve.negate(point) if is_negative(point) else point


@pytest.mark.parametrize("sign", FIXED_SIGNS)
def test_check_catches_a_fixed_sign_under_random_torsion(best, sign):
    rng = Random(sign)
    points = points_of_one_sign(model.CURVE25519, FIXED_SIGNS[sign], 200)
    strings = [best.curve25519_squared_encode(model.compress(p), rng.randbytes(32)) for p in points]
    assert check("curve25519-squared", strings) == (1, {"sign"})
    result = gharial("check", "--scheme=curve25519-squared", text=hex_lines(strings))
    assert f"without its torsion has {sign} in 0 of 200" in result.stdout


@pytest.mark.parametrize(
    ("scheme", "group", "preimage", "bits"),
    [
        ("curve25519", model.CURVE25519, model.preimage, 254),
        ("curve1174", model.CURVE1174, model.point_to_string, 250),
    ],
    ids=["curve25519", "curve1174"],
)
def test_check_catches_a_fixed_sign_in_32_bytes_too(scheme, group, preimage, bits):
    rng, torsion = Random(5), model.torsion(group)
    points = points_of_one_sign(group, FIXED_SIGNS["an odd x"], 400)
    tries = (preimage(group.curve.add(point, rng.choice(torsion))) for point in points)
    strings = [pack(r | rng.getrandbits(256 - bits) << bits) for r in tries if r is not None]
    assert check(scheme, strings) == (1, {"sign"})


def hidden(library, name, make_point, tweaks):
    rng = Random(2)
    tries = (
        library.call(name, make_point(rng.randbytes(32)), rng.choice(tweaks)) for _ in range(500)
    )
    return [string for status, (string,) in tries if status == 0]


def test_check_catches_ordinary_x25519_keys_that_went_through_rev(best):
    def ordinary(sk):
        return best.curve25519_x25519(sk, pack(9))

    strings = hidden(best, "curve25519_rev", ordinary, range(256))
    assert check("curve25519", strings) == (1, {"coset"})


def test_check_catches_a_fixed_tweak(best):
    stuck = {"spare bits", "padding", "sequence"}
    strings = hidden(best, "curve25519_rev", best.curve25519_dirty_fast, [0])
    assert check("curve25519", strings) == (1, stuck | {"branch", "bit pairs"})
    strings = hidden(best, "curve1174_point_to_string", best.curve1174_public_key, range(128))
    assert check("curve1174", strings) == (1, stuck)


def test_check_catches_keys_in_only_half_of_the_cosets(plant):
    broken = Library(plant(("src/prime/comb.h", "index_of(digits[row])", "digits[row] / 2 & 14U")))
    for scheme in PRIME_SCHEMES:
        assert check(scheme, keys(broken, scheme, 400)) == (1, {"coset"})
