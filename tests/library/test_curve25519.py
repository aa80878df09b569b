import ctypes
import ctypes.util
from collections import Counter
from random import Random

import monocypher
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.prime_curves import CURVE25519
from tests.support import prime_spec as model
from tests.support.codes import (
    NO_CANDIDATE,
    NO_SHARED_SECRET,
    NOT_CANONICAL,
    NOT_IN_IMAGE,
    NOT_ON_CURVE,
)
from tests.support.library import Library
from tests.support.prime_kernel_cases import residue
from tests.support.prime_spec import ED, A, P, clamp, compress, number, pack, torsion, u_of

TORSION = torsion(CURVE25519)
NINE = pack(9)
RFC_7748 = [  # sections 5.2 and 6.1
    (
        "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
        "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
        "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    ),
    (
        "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
        "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
        "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    ),
    (
        "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a",
        NINE.hex(),
        "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
    ),
    (
        "5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb",
        "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
        "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742",
    ),
]
ITERATED = {
    1: "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079",
    1000: "684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51",
}


def test_the_vectors_of_rfc_7748(library):
    for sk, u, shared in (map(bytes.fromhex, row) for row in RFC_7748):
        assert library.curve25519_x25519(sk, u) == shared
    k = u = NINE
    for count in range(1, 1001):
        k, u = library.curve25519_x25519(k, u), k
        assert k.hex() == ITERATED.get(count, k.hex())


def test_an_exchange_with_monocypher(library):
    rng = Random(0)
    for _ in range(50):
        seed = rng.randbytes(32)
        ours, our_key = library.curve25519_keypair(seed)
        assert (ours, our_key) == monocypher.elligator_key_pair(bytes(bytearray(seed)))
        theirs, their_key = monocypher.elligator_key_pair(rng.randbytes(32))
        shared = monocypher.x25519(their_key, monocypher.elligator_map(ours))
        assert library.curve25519_dh(theirs, our_key) == shared


def sodium_x25519(sk, u):
    shared = ctypes.create_string_buffer(32)
    ctypes.CDLL(ctypes.util.find_library("sodium")).crypto_scalarmult_curve25519(shared, sk, u)
    return shared.raw


@pytest.mark.slow
def test_an_exchange_with_libsodium(library):
    rng = Random(1)
    for _ in range(25):
        their_key = rng.randbytes(32)
        theirs = sodium_x25519(their_key, NINE)
        hidden, sk = library.curve25519_keypair(None)
        shared = sodium_x25519(their_key, library.curve25519_map(hidden))
        assert library.curve25519_x25519(sk, theirs) == shared != bytes(32)
        pk, sk = library.curve25519_squared_keypair(None)
        u = pack(u_of(model.squared_decode(pk)))
        assert library.curve25519_x25519(sk, theirs) == sodium_x25519(their_key, u)


@pytest.mark.slow
def test_x25519_agrees_with_libsodium_on_awkward_values(library):
    rng = Random(2)
    for sk, u in ([pack(residue(rng, P)) for _ in "ku"] for _ in range(300)):
        assert library.curve25519_x25519(sk, u) == sodium_x25519(sk, u)


def test_both_maps_agree_with_the_model_on_awkward_values(library):
    rng = Random(3)
    for value in (0, P - A, *(residue(rng, P) for _ in range(300))):
        string, tweak = pack(value), rng.getrandbits(8)
        assert number(library.curve25519_map(string)) == model.montgomery_map(value % 2**254)[0]
        r = model.rev(value % 2**255 % P, tweak & 1)
        expected = (NOT_IN_IMAGE, [bytes(32)]) if r is None else (0, [pack(r | tweak >> 6 << 254)])
        assert library.call("curve25519_rev", string, tweak) == expected


def test_dirty_fast_adds_the_torsion_of_the_low_bits(library):
    rng = Random(4)
    for sk in (pack(residue(rng, P) & ~7 | low % 8) for low in range(24)):
        point = ED.add(ED.multiply(clamp(sk), CURVE25519.base), TORSION[sk[0] & 7])
        assert library.curve25519_dirty_fast(sk) == pack(u_of(point))


@given(st.binary(min_size=64, max_size=64), st.binary(min_size=32, max_size=32))
def test_squared_agrees_with_the_model(library, string, seed):
    point = model.squared_decode(string)
    assert library.curve25519_squared_decode(string) == compress(point)
    encoded = library.curve25519_squared_encode(compress(point), seed)
    assert encoded == model.squared_encode(point, seed)
    assert ED.add(model.squared_decode(encoded), ED.negate(point)) in TORSION


def test_the_map_to_a_point_is_that_of_rfc_9380(library):
    """Appendix J.5.2, for the empty message: u[0], and Q."""
    r = 0x7F3E7FB9428103AD7F52DB32F9DF32505D7B427D894C5093F7A0F0374A30641D
    x = 0x42836F691D05211EBC65EF8FCF01E0FB6328EC9C4737C26050471E50803022EB
    y = 0x22CB4AAA555E23BD460262D2130D6A3C9207AA8BBB85060928BEB263D6D42A95
    assert library.curve25519_squared_decode(pack(P - r, 0)) == compress((x, y))


def test_squared_refuses_what_rfc_8032_does(library):
    refused = dict.fromkeys((*range(P, 2**255), 1 | 2**255, P - 1 | 2**255), NOT_CANONICAL)
    for y in range(40):
        if ED.character(ED.divide(y * y - 1, ED.d * y * y + 1)) == -1:
            refused[y] = NOT_ON_CURVE
    for value, code in refused.items():
        assert library.refusal("curve25519_squared_encode", pack(value), bytes(32)) == code


def test_torsion_on_the_wire_does_not_reach_the_secret(library):
    rng = Random(5)
    point, sk = model.random_point(ED, rng), rng.randbytes(32)
    strings = [
        library.curve25519_squared_encode(compress(point), rng.randbytes(32)) for _ in range(60)
    ]
    assert len({library.curve25519_squared_decode(string) for string in strings}) == 8
    secrets = {library.curve25519_squared_dh(string, sk) for string in strings}
    secrets |= {library.curve25519_x25519(sk, pack(u_of(ED.add(point, t)))) for t in TORSION}
    assert secrets == {pack(u_of(ED.multiply(clamp(sk), point)))}


def test_a_point_of_small_order_gives_no_secret(library):
    for point in TORSION:
        string = library.curve25519_squared_encode(compress(point), bytes(32))
        assert library.refusal("curve25519_squared_dh", string, NINE) == NO_SHARED_SECRET
        if (r := model.preimage(point)) is not None:
            assert library.refusal("curve25519_dh", pack(r), NINE) == NO_SHARED_SECRET


@pytest.mark.parametrize(
    ("name", "decode"),
    [("keypair", model.edwards_map), ("squared_keypair", model.squared_decode)],
)
def test_keys_are_flat_over_the_eight_cosets(best, name, decode):
    rng, order = Random(name), CURVE25519.integers["GROUP_ORDER"]
    keys = (best.call(f"curve25519_{name}", rng.randbytes(32))[1][0] for _ in range(240))
    counts = Counter(ED.multiply(order, decode(key)) for key in keys)
    assert set(counts) == set(TORSION)
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 24.3  # chi-squared, at 0.001


def test_the_loops_give_up(plant):
    broken = Library(
        plant(
            ("src/prime/status.h", "in_image ? GHARIAL_OK", "in_image > 1 ? GHARIAL_OK"),
            ("src/curve25519/squared.c", "if (accepted)", "if (accepted > 1)"),
        )
    )
    for name in ("curve25519_keypair", "curve25519_squared_keypair", "curve1174_keypair"):
        assert broken.refusal(name, bytes(32)) == NO_CANDIDATE


def test_squared_keys_agree_with_the_model(library):
    for seed in map(pack, range(4)):
        assert library.curve25519_squared_keypair(seed) == model.squared_keypair(seed)
