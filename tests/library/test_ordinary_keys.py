"""hide and reveal, on X25519 keys that another library made."""

from collections import Counter
from random import Random

import pytest

from generator.model.prime_curves import CURVE25519
from tests.support import prime_spec as model
from tests.support.codes import NOT_CANONICAL, NOT_IN_GROUP, NOT_ON_CURVE
from tests.support.inputs import public_key_from_openssl
from tests.support.prime_spec import ED, P, clamp, number, pack, u_of, without_torsion

TORSION = model.torsion(CURVE25519)


def test_the_public_key_is_the_ordinary_one(library):
    for sk in (bytes(32), b"\xff" * 32, *(Random(n).randbytes(32) for n in range(16))):
        assert library.curve25519_public_key(sk) == public_key_from_openssl(sk)


def test_a_key_comes_back_whole_and_its_string_serves_for_dh(library):
    rng = Random(0)
    for _ in range(12):
        sk, other, seed = (rng.randbytes(32) for _ in range(3))
        u = public_key_from_openssl(sk)
        string = library.curve25519_squared_hide(u, seed)
        assert string == model.squared_hide(number(u), seed)
        assert library.curve25519_squared_reveal(string) == u
        assert library.curve25519_squared_dh(string, other) == library.curve25519_x25519(other, u)


@pytest.mark.parametrize("scheme", ["curve25519", "curve25519_squared"])
def test_a_string_from_keypair_reveals_the_ordinary_public_key(library, scheme):
    for seed in map(pack, range(16)):
        string, sk = getattr(library, f"{scheme}_keypair")(seed)
        assert getattr(library, f"{scheme}_reveal")(string) == public_key_from_openssl(sk)


def test_any_string_reveals_its_point_without_the_torsion(library):
    for string in map(Random(2).randbytes, [64] * 4):
        whole, half = model.squared_decode(string), model.edwards_map(string[:32])
        assert number(library.curve25519_squared_reveal(string)) == u_of(without_torsion(whole))
        assert number(library.curve25519_reveal(string[:32])) == u_of(without_torsion(half))


def test_a_string_of_small_order_reveals_zeros(library):
    for point in TORSION:
        string = model.squared_encode(point, bytes(32))
        assert library.curve25519_squared_reveal(string) == bytes(32)
        if (r := model.preimage(point)) is not None:
            assert library.curve25519_reveal(pack(r)) == bytes(32)


def test_hide_refuses_whatever_could_not_come_back(library):
    twist = (u for u in (*range(30), P - 1) if ED.character(model.cubic(u)) == -1)
    with_torsion = (ED.add(CURVE25519.base, point) for point in TORSION[1:])
    refused = {
        **dict.fromkeys((*range(P, 2**255), 9 + 2**255, 2**256 - 1), NOT_CANONICAL),
        **dict.fromkeys(twist, NOT_ON_CURVE),
        **dict.fromkeys(map(u_of, (*TORSION, *with_torsion)), NOT_IN_GROUP),
    }
    for u, code in refused.items():
        assert library.refusal("curve25519_squared_hide", pack(u), bytes(32)) == code


def test_the_sign_and_the_torsion_are_flat_together(best):
    rng, base = Random(1), CURVE25519.base
    strings = (best.curve25519_squared_hide(pack(9), rng.randbytes(32)) for _ in range(480))
    counts = Counter(map(model.squared_decode, strings))
    assert set(counts) == {ED.add(p, t) for p in (base, ED.negate(base)) for t in TORSION}
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 37.7  # chi-squared, at 0.001


def test_one_seed_gives_each_key_its_own_coins(best):
    keys = (public_key_from_openssl(pack(8 * n)) for n in range(20))
    assert len({best.curve25519_squared_hide(u, bytes(32))[:32] for u in keys}) == 20


def test_dirty_fast_adds_no_torsion_to_a_clamped_secret_as_the_header_warns(best):
    for n in range(8):
        sk = pack(clamp(Random(n).randbytes(32)))
        assert best.curve25519_dirty_fast(sk) == public_key_from_openssl(sk)
