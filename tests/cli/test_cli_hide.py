"""X25519 keys that another library made: `hide` takes them, and `encode` points the way there."""

from random import Random

import pytest

from tests.support import prime_spec as model
from tests.support.cli import check, gharial, hex_lines, output, refusal
from tests.support.inputs import public_key_from_openssl
from tests.support.library import Library
from tests.support.prime_spec import CURVE25519, ED, A, P, pack

SEED = bytes(range(32))
SQUARED = "--scheme", "curve25519-squared"


def ordinary_keys(count):
    rng = Random(count)
    return [public_key_from_openssl(rng.randbytes(32)) for _ in range(count)]


def test_every_key_comes_back_and_its_string_passes_check():
    keys = hex_lines(ordinary_keys(2000))
    strings = output("hide", "--seed", SEED.hex(), text=keys)
    assert output("reveal", *SQUARED, text=strings) == keys
    assert check("curve25519-squared", map(bytes.fromhex, strings.split())) == (0, set())


def test_check_catches_a_hide_that_tosses_no_coin_for_the_sign(plant):
    coin = "negate_if(target.e, header[0] >> 3 & 1U);"
    broken = Library(plant(("src/curve25519/squared.c", coin, "")))
    strings = [broken.curve25519_squared_hide(key, SEED) for key in ordinary_keys(200)]
    assert check("curve25519-squared", strings) == (1, {"sign"})


def test_a_seed_gives_the_bytes_of_the_library_and_no_seed_gives_new_ones(best):
    (key,) = ordinary_keys(1)
    seeded = output("hide", *SQUARED, "--seed", SEED.hex(), text=key.hex())
    assert seeded == hex_lines([best.curve25519_squared_hide(key, SEED)])
    assert len(set(output("hide", text=hex_lines([key] * 50)).split())) == 50


@pytest.mark.parametrize("scheme", ["curve25519", "curve25519-squared"])
def test_reveal_gives_the_ordinary_key_of_a_key_file(scheme, tmp_path):
    string = output("keygen", "--scheme", scheme, "--key", tmp_path / "key")
    sk = bytes.fromhex((tmp_path / "key").read_text().split()[-1])
    key = public_key_from_openssl(sk)
    assert output("reveal", "--scheme", scheme, text=string) == hex_lines([key])


def test_reveal_gives_zeros_where_no_key_is_left():
    assert output("reveal", *SQUARED, text="00" * 64) == hex_lines([bytes(32)])


TWIST = next(u for u in range(2, 20) if ED.character(model.cubic(u)) == -1)
WITH_TORSION = [model.u_of(ED.add(CURVE25519.base, t)) for t in model.torsion(CURVE25519)[1:]]


@pytest.mark.parametrize(
    ("u", "cause"),
    [
        *((u, "not canonical") for u in (P + 9, 2**255 + 9)),
        *((u, "not on the curve") for u in (TWIST, P - A)),
        *((u, "outside the group") for u in (0, 1, *WITH_TORSION)),
    ],
    ids=lambda value: str(value)[:17],
)
def test_a_key_that_could_not_come_back_is_refused(u, cause):
    result = gharial("hide", text=hex_lines([pack(9), pack(u), pack(9)]))
    assert (result.returncode, len(result.stdout.split())) == (1, 1)
    assert "line 2: " in result.stderr
    assert cause in result.stderr
    assert result.stderr.endswith("no other would come back\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("hide --scheme curve25519", "only curve25519-squared"),
        ("hide --scheme squared", "only curve25519-squared"),
        ("reveal", "needs --scheme"),
        ("reveal --scheme curve1174", "needs --scheme"),
        (f"reveal --scheme curve25519 --seed {SEED.hex()}", "takes no --seed"),
    ],
)
def test_a_wrong_command_line_is_explained(command, cause):
    assert cause in refusal(*command.split(), status=2)


@pytest.mark.parametrize("scheme", ["curve25519", "curve1174"])
def test_encode_gives_no_string_that_stays_recognisable(scheme):
    result = gharial("encode", "--scheme", scheme, text=hex_lines(ordinary_keys(20)))
    assert (result.returncode, result.stdout) == (2, "")
    assert all(command in result.stderr for command in ("keygen", "hide", "preimage"))


def test_the_edwards_encoder_sends_x25519_keys_to_hide():
    message = refusal("encode", *SQUARED, text=hex_lines(ordinary_keys(20)))
    assert message.endswith("give that to hide\n")
    assert "not for X25519 keys, which go to hide" in output("--help")
