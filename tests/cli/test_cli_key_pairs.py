"""Which halves of a key file belong together. The bindings ask the same function."""

from random import Random

import pytest

from tests.support import prime_spec as model
from tests.support.cli import SCHEMES, gharial, hex_lines, key_pairs, output
from tests.support.inputs import VERSION_1_FILE, flip
from tests.support.prime_spec import E1174, pack


@pytest.fixture
def opens(tmp_path):
    def verdict(scheme, pk, sk):
        text = VERSION_1_FILE.format(scheme=scheme, pk=pk.hex(), sk=sk.hex())
        (tmp_path / "key").write_text(text)
        result = gharial("pubkey", "--key", tmp_path / "key")
        assert result.returncode == 0 or "do not belong together" in result.stderr
        return result.returncode == 0

    return verdict


def clamped(sk):
    return pack(model.clamp(sk))


@pytest.mark.parametrize("scheme", SCHEMES)
def test_every_key_from_keypair_opens(best, opens, scheme):
    assert all(opens(scheme, pk, sk) for pk, sk in key_pairs(best, scheme, 40))


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_wrong_bit_is_refused_whenever_it_changes_the_point(best, opens, scheme):
    ((pk, sk),) = key_pairs(best, scheme, 1)
    strings = [flip(pk, bit) for bit in range(8 * len(pk))]
    point, *others = output("decode", "--scheme", scheme, text=hex_lines([pk, *strings])).split()
    assert [opens(scheme, string, sk) for string in strings] == [p == point for p in others]
    assert not any(opens(scheme, pk, flip(sk, bit)) for bit in range(3, 251, 13))


@pytest.mark.parametrize(("scheme", "bit"), [("swift", 256), ("compact", 0)])
def test_a_point_that_one_digit_has_negated_is_refused(best, opens, scheme, bit):
    ((pk, sk),) = key_pairs(best, scheme, 1)
    dh = getattr(best, f"{scheme}_dh")
    assert dh(flip(pk, bit), sk) == dh(pk, sk)
    assert not opens(scheme, flip(pk, bit), sk)


def test_a_negated_point_is_refused_on_curve1174(best, opens):
    ((pk, sk),) = key_pairs(best, "curve1174", 1)
    negative = E1174.negate(model.unpack(best.curve1174_string_to_point(pk)))
    assert not opens("curve1174", pack(model.point_to_string(negative)), sk)


@pytest.mark.parametrize("scheme", ["curve25519", "curve1174"])
def test_another_torsion_than_the_secret_chooses_opens_only_on_curve25519(best, opens, scheme):
    """There GNUnet's keys have another, and they work."""
    for pk, sk in key_pairs(best, scheme, 8):
        assert opens(scheme, pk, flip(sk, 0)) == (scheme == "curve25519")


@pytest.mark.parametrize("scheme", ["curve25519", "curve25519-squared"])
def test_a_secret_may_have_been_clamped(best, opens, scheme):
    found = key_pairs(best, scheme, 16)
    assert all(opens(scheme, pk, clamped(sk)) for pk, sk in found)
    assert not opens(scheme, found[0][0], clamped(found[1][1]))


def test_a_key_from_hide_opens_with_its_secret(best, opens):
    sk = Random(0).randbytes(32)
    strings = output("hide", text=f"{best.curve25519_public_key(sk).hex()}\n" * 32).split()
    assert all(opens("curve25519-squared", bytes.fromhex(string), sk) for string in strings)


def test_a_secret_of_zero_is_refused(best, opens):
    identity = pack(1)
    assert best.curve1174_string_to_point(identity) == best.curve1174_public_key(bytes(32))
    assert not opens("curve1174", identity, bytes(32))
