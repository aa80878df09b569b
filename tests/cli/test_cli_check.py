"""`gharial check`. test_randomness.py also runs it on each broken encoder."""

import os
import subprocess
from base64 import b64encode, urlsafe_b64encode
from binascii import hexlify
from random import Random

import pytest

from tests.support import spec
from tests.support.cli import check, gharial, hex_lines, refusal
from tests.support.driver import Build
from tests.support.programs import attempt


def noise(count, size=64):
    rng = Random(count)
    return [rng.randbytes(size) for _ in range(count)]


@pytest.mark.parametrize("scheme", spec.SCHEMES)
@pytest.mark.parametrize("count", [200, 3000])
def test_random_bytes_pass(scheme, count):
    assert check(scheme, noise(count, 32 if scheme == "compact" else 64)) == (0, set())


@pytest.mark.parametrize("count", [0, 1, 199])
def test_too_few_strings_get_no_pass(count):
    result = gharial("check", text=hex_lines(noise(count)))
    assert result.returncode == 3
    assert f"Too few strings to tell: {count}," in result.stdout
    assert "passes" not in result.stdout


def test_a_gross_fault_shows_in_few_strings_and_is_put_in_words():
    strings = [spec.with_spare(string[:32], 2) + string[32:] for string in noise(40)]
    result = gharial("check", text=hex_lines(strings))
    assert result.returncode == 1
    assert "bit 7 of byte 15 is set in 0 of 40 strings, not in about 20" in result.stdout


def test_a_stuck_bit_anywhere_is_found():
    strings = [string[:40] + bytes([string[40] | 4]) + string[41:] for string in noise(200)]
    assert check("swift", strings) == (1, {"bit balance", "sequence"})


def test_one_point_under_two_strings_is_a_repeat(best):
    strings = noise(200)
    strings.append(best.squared_encode(best.squared_decode(strings[0]), bytes(32)))
    assert check("squared", strings) == (1, {"repeats"})


def test_points_of_one_sign_are_found(best):
    points = ((string, best.squared_decode(string)) for string in noise(500))
    assert check("squared", [s for s, p in points if (p[0] ^ p[32]) & 1]) == (1, {"sign"})


def test_a_bad_line_is_named():
    assert "line 1: expected 32 bytes" in refusal("check", "--scheme", "compact", text="00" * 64)


def tweaked(library, tweak_of):
    rng, strings = Random(3), []
    while len(strings) < 2000:
        key = library.curve25519_dirty_fast(rng.randbytes(32))
        status, (string,) = library.call("curve25519_rev", key, tweak_of(key, rng))
        if status == 0:
            strings.append(string)
    return strings


def test_a_tweak_of_equal_bits_is_found(best):
    strings = tweaked(best, lambda _, rng: rng.choice([0, 255]))
    assert check("curve25519", strings) == (1, {"bit pairs", "padding"})


def test_a_tweak_that_is_a_byte_of_the_key_is_found(best):
    assert check("curve25519", tweaked(best, lambda key, _: key[0])) == (1, {"padding"})


def equal_spare_bits(string, *_):
    return b"".join(spec.with_spare(string[at : at + 32], 3 * (string[15] >> 7)) for at in (0, 32))


BROKEN = {
    "four equal spare bits": (equal_spare_bits, {"bit pairs"}),
    "a half of one block": (lambda s, *_: s[:8] * 4 + s[32:], {"bit pairs", "repeats"}),
    "no byte 0xff": (
        lambda s, _, rng: bytes(rng.randrange(255) for _ in s[:32]) + s[32:],
        {"byte values"},
    ),
    "16 bytes reused": (
        lambda s, last, rng: last[:16] + s[16:] if rng.random() < 0.1 else s,
        {"repeats"},
    ),
    "a counter": (lambda s, last, _: s[:5] + bytes([last[5] + 1 & 255]) + s[6:], {"sequence"}),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_dependence_is_found_within_2000_strings(fault):
    (damaged, distinguishers), rng, strings = BROKEN[fault], Random(4), noise(2000)
    for i in range(1, len(strings)):
        strings[i] = damaged(strings[i], strings[i - 1], rng)
    assert check("swift", strings) == (1, distinguishers)


@pytest.mark.parametrize("seed", range(8))
def test_a_point_of_curve25519_is_a_repeat_whatever_its_torsion(best, seed):
    point = best.curve25519_squared_decode(noise(1)[0])
    twice = [best.curve25519_squared_encode(point, bytes([seed, n] * 16)) for n in range(2)]
    assert check("curve25519-squared", twice) == (1, {"repeats"})


def lines(messages, encoded):
    return b"\r\n".join(map(encoded, messages))


def test_every_layout_gives_the_same_report():
    strings = [string[:9] + b"\0" + string[10:] for string in noise(300, 32)]
    framed = [b"abc" + string + bytes(45) for string in strings]
    ragged = [message[: 35 + i % 9] for i, message in enumerate(framed)]
    layouts = {
        "": lines(strings, hexlify),
        "--format base64": lines(strings, b64encode),
        "--format=base64 --offset 3": lines(ragged, lambda m: urlsafe_b64encode(m).rstrip(b"=")),
        "--format raw": b"".join(strings),
        "--format raw --offset 3 --length 80": b"".join(framed),
        "--offset 0": lines([message[3:] for message in ragged], hexlify),
    }
    (report,) = {
        gharial("check", "--scheme=compact", *options.split(), text=text).stdout
        for options, text in layouts.items()
    }
    assert "byte 9 is 0x00 in 300 of 300 strings" in report


@pytest.mark.parametrize(
    ("options", "text", "status", "hint"),
    [
        ("", b64encode(noise(1)[0]), 1, "--format takes"),
        ("", noise(1)[0], 1, "--format takes"),
        ("", "00" * 80, 1, "--offset for a key"),
        ("--offset 20", "00" * 80, 1, "expected 84 bytes or more, found 80"),
        ("--format raw", bytes(80), 1, "ends after 16 of a message's 64 bytes"),
        ("--format base64", "AA=A", 1, "column 4 is not base64"),
        ("--format base64", "AAAAA", 1, "in the middle of a byte"),
        ("--format pcap", "", 2, "choose hex, base64 or raw"),
        ("--offset -1", "", 2, "a number from 0 to 8192"),
        ("--offset 17 --length 80", "", 2, "do not fit"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_capture_that_does_not_fit_gets_a_hint(options, text, status, hint):
    assert hint in refusal("check", *options.split(), text=text, status=status)


def test_progress_shows_on_a_terminal():
    ours, theirs = os.openpty()
    command = [Build().make("gharial"), "check", "--format=raw"]
    subprocess.run(command, input=b"".join(noise(200)), stderr=theirs, check=True)
    assert os.read(ours, 100).startswith(b"64 strings\r")


@pytest.mark.slow
def test_memory_grows_by_under_60_bytes_a_string(tmp_path):
    def peak(count):
        (tmp_path / "raw").write_bytes(Random(count).randbytes(64 * count))
        tool, options = Build().make("gharial"), ["--scheme=swift", "--format=raw"]
        result = attempt("time", "-f", "%M", tool, "check", *options, tmp_path / "raw")
        assert result.returncode == 0
        return 1024 * int(result.stderr)

    if "sanitize" in os.environ.get("CFLAGS", ""):
        pytest.skip("a sanitizer keeps what is freed")
    assert 40 < (peak(100_000) - peak(10_000)) / 90_000 < 60
