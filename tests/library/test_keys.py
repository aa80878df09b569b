"""Key pairs, shared secrets and the KEMs."""

import ctypes
import hashlib
from functools import cache
from random import Random

import pytest

from generator.model.gls254 import ORDER
from tests.support import prime_spec, spec
from tests.support.codes import NO_CANDIDATE, NO_SHARED_SECRET
from tests.support.driver import ROOT
from tests.support.inputs import flip
from tests.support.library import Library
from tests.support.prime_spec import number, pack
from tests.support.programs import INNER_HEADERS, built
from tests.support.spec import CURVE, ELLIGATOR, SCHEMES, T0, to_bytes

PRIME_SCHEMES = tuple(prime_spec.KEYPAIRS)
SMALL_ORDER = {"curve25519": bytes(32), "curve25519_squared": bytes(64), "curve1174": pack(1)}


@cache
def exchanges_in_the_model(scheme):
    """Two seeds, the key pair of the first, and what the second encapsulates to it."""
    rng, found = Random(scheme), []
    model = spec if scheme in SCHEMES else prime_spec
    for _ in range(8):
        first, second = rng.randbytes(32), rng.randbytes(32)
        pk, sk = model.keypair(scheme, first)
        found.append((first, second, (pk, sk), model.encaps(scheme, pk, second)))
    return found


@pytest.mark.parametrize("scheme", SCHEMES + PRIME_SCHEMES)
def test_an_exchange_agrees_with_the_model(library, scheme):
    for first, second, (pk, sk), (ct, ss) in exchanges_in_the_model(scheme):
        assert library.call(f"{scheme}_keypair", first) == (0, [pk, sk])
        assert library.call(f"{scheme}_encaps", pk, second) == (0, [ct, ss])
        assert library.call(f"{scheme}_decaps", ct, pk, sk) == (0, [ss])


@pytest.mark.parametrize("scheme", SCHEMES)
def test_both_sides_always_agree(library, scheme):
    rng = Random(1)
    keypair, dh = (getattr(library, f"{scheme}_{name}") for name in ("keypair", "dh"))
    for _ in range(20 if library.target == "ref" else 1000):
        (pk1, sk1), (pk2, sk2) = keypair(rng.randbytes(32)), keypair(rng.randbytes(32))
        assert dh(pk1, sk2) == dh(pk2, sk1)
        assert number(sk1) < ORDER


@pytest.mark.parametrize("scheme", SCHEMES + PRIME_SCHEMES)
def test_a_changed_spare_bit_changes_the_kem_secret_but_not_dh(best, scheme):
    spare = 127 if scheme in SCHEMES else 255
    pk, sk = getattr(best, f"{scheme}_keypair")(bytes(32))
    ct, ss = getattr(best, f"{scheme}_encaps")(pk, bytes(32))
    assert best.call(f"{scheme}_dh", flip(ct, spare), sk) == best.call(f"{scheme}_dh", ct, sk)
    for strings in ((flip(ct, spare), pk), (ct, flip(pk, spare))):
        assert getattr(best, f"{scheme}_decaps")(*strings, sk) != ss


@pytest.mark.parametrize("scheme", PRIME_SCHEMES)
def test_one_seed_gives_other_coins_to_a_key_pair_and_to_each_peer(best, scheme):
    keys = [best.call(f"{scheme}_keypair", bytes([n]) * 32)[1][0] for n in range(4)]
    ciphertexts = [best.call(f"{scheme}_encaps", pk, bytes(32))[1][0] for pk in keys]
    assert len({string[:31] for string in keys + ciphertexts}) == 8


@pytest.mark.parametrize("scheme", PRIME_SCHEMES)
def test_a_point_of_small_order_fails_encaps_but_never_decaps(library, scheme):
    (pk, sk), probe = library.call(f"{scheme}_keypair", bytes(32))[1], SMALL_ORDER[scheme]
    assert library.refusal(f"{scheme}_encaps", probe, bytes(32)) == NO_SHARED_SECRET
    secret = getattr(library, f"{scheme}_decaps")(probe, pk, sk)
    assert secret == prime_spec.kem_secret(scheme, 0, probe, pk)


def strings_for_both_cosets(scheme, point, rng):
    """One string that maps to the point, and one that maps to the point plus T."""
    for target in (point, CURVE.add(point, CURVE.torsion)):
        if scheme == "compact":
            w = ELLIGATOR.swift_preimage(target, T0, 0)
            yield w and to_bytes(w)
            continue
        second = None
        while second is None:
            first = spec.random_element(rng)
            second = getattr(ELLIGATOR, f"{scheme}_preimage")(target, first, 0)
        yield to_bytes(first, second)


def torsion_leaks(library, scheme):
    rng, strings = Random(2), [None]
    while None in strings:
        strings = list(strings_for_both_cosets(scheme, spec.to_point(spec.random_point(rng)), rng))
    keys = [pack(k) for k in (1, 2, 3, rng.getrandbits(256))]
    return any(len({getattr(library, f"{scheme}_dh")(s, k) for s in strings}) > 1 for k in keys)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_torsion_on_the_wire_does_not_reach_the_secret(library, scheme):
    assert not torsion_leaks(library, scheme)


def test_a_decoder_that_does_not_clear_is_caught(plant):
    build = plant(("ref/gls254_swift.c", "f_trace(found.p.x) ^ 1", "0"))
    assert torsion_leaks(Library(build, "ref"), "swift")


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_zero_scalar_fails_dh_but_never_decaps(library, scheme):
    pk, _ = getattr(library, f"{scheme}_keypair")(bytes(32))
    for sk in (bytes(32), pack(ORDER)):
        assert library.refusal(f"{scheme}_dh", pk, sk) == NO_SHARED_SECRET
        secret = getattr(library, f"{scheme}_decaps")(pk, pk, sk)
        assert secret == spec.kdf(scheme, bytes(32), pk, pk)


def test_a_stream_of_zero_scalars_ends_in_an_error(plant):
    zeroed = "__builtin_memset(s->chunks, 0, 256); return s->chunks"
    build = plant(("src/base/stream.h", "return s->chunks", zeroed))
    assert Library(build).refusal("swift_keypair", bytes(32)) == NO_CANDIDATE


SHA512 = """
#include <string.h>
#include "base/sha512.h"
void hash(uint8_t digest[64], const uint8_t *message, size_t length) {
    uint8_t tail[256] = {0};
    size_t at = 0;
    for (sha512_start(digest); length - at > 239; at += 128) {
        TARGET(sha512_absorb)(digest, message + at);
    }
    memcpy(tail, message + at, length - at);
    TARGET(sha512_finish)(digest, tail, length - at, length);
}
"""


def test_sha512_agrees_with_hashlib(tmp_path):
    flags = ["-shared", "-fPIC", *INNER_HEADERS, "-DGHARIAL_PREFIX=gharial_ref_"]
    library = ctypes.CDLL(built(tmp_path / "hash.so", *flags, ROOT / "ref/sha512.c", text=SHA512))
    digest = ctypes.create_string_buffer(64)
    for message in (Random(length).randbytes(length) for length in (*range(400), 5000)):
        library.hash(digest, message, ctypes.c_size_t(len(message)))
        assert digest.raw == hashlib.sha512(message).digest()
