"""What docs/security.md says of each peer, on that peer's own output."""

import json

import pytest

from tests.support.cli import check
from tests.support.driver import ROOT
from tests.support.prime_spec import number, pack

P, A = 2**255 - 19, 486662


def vectors(peer):
    rows = json.loads((ROOT / f"tests/vectors/peers/{peer}.json").read_text())["vectors"]
    assert len(rows) > 20
    return [
        {name: bytes.fromhex(v) if isinstance(v, str) else v for name, v in row.items()}
        for row in rows
    ]


def rev(library, u, tweak):
    status, [hidden] = library.call("curve25519_rev", u, tweak)
    return None if status else hidden


@pytest.mark.parametrize(
    ("peer", "variant"), [("obfs4", ""), ("curve25519-elligator2", "randomized_")]
)
def test_the_peer_agrees_byte_for_byte(library, peer, variant):
    for row in vectors(peer):
        assert library.curve25519_map(row["input"]) == row["map"]
        u = library.curve25519_dirty_fast(row["input"])
        assert row[f"{variant}public"] in (u, None)
        assert rev(library, u, row["tweak"]) == row[f"{variant}representative"]


def test_the_crate_hides_ordinary_keys_in_its_other_variant(best):
    rows = [row for row in vectors("curve25519-elligator2") if row["rfc9380_representative"]]
    assert rows
    for row in rows:
        u = best.curve25519_public_key(row["input"])
        assert best.curve25519_map(row["rfc9380_representative"]) == row["rfc9380_public"] == u


def test_gharial_check_recognises_ordinary_keys(best):
    keys = (best.curve25519_public_key(pack(i << 8)) for i in range(600))
    strings = filter(None, (rev(best, u, u[7]) for u in keys))
    assert check("curve25519", list(strings)) == (1, {"coset", "padding"})  # The tweak is of u too.


def test_i2pd(library):
    for row in vectors("i2pd"):
        is_refused = number(row["string"]) % 2**254 > (P - 1) // 2
        assert row["decode"] == (None if is_refused else library.curve25519_map(row["string"]))
        u = pack(number(row["u"]) % P)
        assert rev(library, u, 0) == row["encode_low"]
        assert rev(library, u, 1) == row["encode_high"]


def test_gnunet(library):
    for row in vectors("gnunet"):
        sk, t = row["input"], row["tweak"]
        assert library.curve25519_map(sk) == row["map"]
        u = library.curve25519_dirty_fast(bytes([sk[0] & 0xF8 | (sk[0] + 1) & 7]) + sk[1:])
        assert row["public"] in (u, None)
        hidden = rev(library, u, t & 1 | (t & 2) << 6 | (t & 4) << 4)
        assert row["representative"] == (hidden if any(sk) else None)  # It refuses a zero secret.


def test_the_map_of_rfc_9380_takes_the_smaller_of_u_and_its_negative(best):
    def map_to_curve(u):
        x = -A * pow(1 + 2 * u * u, -1, P) % P
        return x if pow(x**3 + A * x * x + x, (P - 1) // 2, P) == 1 else (-x - A) % P

    for u in (pow(7, 100 + i, P) for i in range(40)):
        expected = pack(map_to_curve(u))
        assert best.curve25519_map(pack(min(u, P - u))) == expected
        assert (best.curve25519_map(pack(u)) == expected) == (u < 2**254)
