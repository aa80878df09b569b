"""The tool on Curve25519 and Curve1174."""

from random import Random

import pytest

from tests.support import frozen
from tests.support import prime_spec as model
from tests.support.cli import check, output, refusal
from tests.support.inputs import VERSION_1_FILE
from tests.support.library import Library
from tests.support.prime_spec import ED, A, P, pack

SCHEMES = {
    "curve25519": "curve25519_keypair",
    "curve25519-squared": "curve25519_squared_keypair",
    "curve1174": "curve1174_keypair",
}


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_whole_exchange(scheme, tmp_path):
    alice, bob = (output("keygen", "--scheme", scheme, "--key", tmp_path / n) for n in "ab")
    assert output("pubkey", "--key", tmp_path / "a") == alice != bob
    shared = output("dh", "--key", tmp_path / "a", text=bob)
    assert shared == output("dh", "--key", tmp_path / "b", text=alice)
    assert len(shared.strip()) == (128 if scheme == "curve1174" else 64)
    ct, secret = output("encaps", "--scheme", scheme, text=alice).split()
    assert output("decaps", "--key", tmp_path / "a", text=f"{ct}\n{ct}").split() == [secret] * 2
    assert len(secret) == 64
    assert "The secrets are equal" in output("demo", "--scheme", scheme, "--seed", "00" * 32)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_key_files_hold_the_vectors_and_damage_is_found(scheme, tmp_path):
    case = next(case for case in frozen.CASES if case["fn"] == SCHEMES[scheme])
    pk, sk = case["out"].values()
    output("keygen", "--scheme", scheme, "--seed", case["in"]["seed"], "--key", tmp_path / "key")
    assert (tmp_path / "key").read_text() == VERSION_1_FILE.format(scheme=scheme, pk=pk, sk=sk)
    (tmp_path / "key").write_text(VERSION_1_FILE.format(scheme=scheme, pk=pk, sk=sk[::-1]))
    assert "do not belong together" in refusal("pubkey", "--key", tmp_path / "key")


@pytest.mark.parametrize("scheme", ["curve25519", "curve1174"])
def test_a_decoded_point_comes_back(scheme):
    points = output("decode", "--scheme", scheme, text="\n".join(f"{i:064x}" for i in range(20)))
    strings = output("encode", "--scheme", scheme, text=points)
    assert output("decode", "--scheme", scheme, text=strings) == points


def test_no_u_is_encoded_as_another():
    def cause(u):
        return refusal("encode", "--scheme", "curve25519", text=pack(u).hex())

    for u in range(1, 30):
        if model.rev(u, 0) is None:
            assert "no string maps" in cause(u)
        elif ED.character(model.cubic(u)) == -1:
            assert "not on the curve" in cause(u)
    assert "not on the curve" in cause(P - A)
    assert all("not canonical" in cause(u) for u in (P, 2**255 - 1, 2**255))


def keys(library, scheme, count):
    rng = Random(scheme)
    return [library.call(SCHEMES[scheme], rng.randbytes(32))[1][0] for _ in range(count)]


@pytest.mark.parametrize("scheme", SCHEMES)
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


def hidden(library, name, make_point, tweaks):
    rng = Random(2)
    tries = (
        library.call(name, make_point(rng.randbytes(32)), rng.choice(tweaks)) for _ in range(500)
    )
    return [string for status, (string,) in tries if status == 0]


def test_check_catches_ordinary_x25519_keys_that_went_through_rev(best):
    def ordinary(sk):
        return best.curve25519_x25519(sk, pack(9))

    assert check("curve25519", hidden(best, "curve25519_rev", ordinary, range(256))) == (
        1,
        {"coset"},
    )


def test_check_catches_a_fixed_tweak(best):
    stuck = {"spare bits", "padding", "sequence"}
    strings = hidden(best, "curve25519_rev", best.curve25519_dirty_fast, [0])
    assert check("curve25519", strings) == (1, stuck | {"branch", "bit pairs"})
    strings = hidden(best, "curve1174_point_to_string", best.curve1174_public_key, range(128))
    assert check("curve1174", strings) == (1, stuck)


def test_check_catches_keys_in_only_half_of_the_cosets(plant):
    broken = Library(plant(("src/prime/comb.h", "(COMB_ENTRIES - 1)", "(COMB_ENTRIES - 2)")))
    for scheme in SCHEMES:
        assert check(scheme, keys(broken, scheme, 400)) == (1, {"coset"})
