"""The encoders against the distinguishers, and a broken encoder for each distinguisher."""

import os
from random import Random

import pytest

from tests.support import distinguishers
from tests.support.cli import check
from tests.support.functions import FUNCTIONS
from tests.support.inputs import scheme_of
from tests.support.library import Library
from tests.support.samples import accepted_input
from tests.support.sampling import some
from tests.support.spec import SCHEMES, before_clearing

SAMPLES = 500
SAMPLER = "src/gls254/sampler.h"
SWIFT = "src/gls254/swift.c"
SEEDED = [name for name, function in FUNCTIONS.items() if function.is_seeded]
"""Every function that writes a string for the wire: encodings, public keys and ciphertexts."""
SOURCES = [name for name in SEEDED if FUNCTIONS[name].curve == "gls254"]
"""test_cli_prime.py runs the distinguishers on the others."""


def draw(library, name, seed, rng):
    inputs = (accepted_input(p, rng) for p in FUNCTIONS[name].inputs[:-1])
    status, (string, *_) = library.call(name, *inputs, seed)
    assert status == 0
    return string


def strings(library, name, count=SAMPLES):
    rng = Random(name)
    return [draw(library, name, rng.randbytes(32), rng) for _ in range(count)]


@pytest.mark.parametrize("name", SOURCES)
@pytest.mark.slow
def test_no_distinguisher_works(best, name):
    assert distinguishers.failures(scheme_of(name), strings(best, name)) == set()
    assert check(scheme_of(name), strings(best, name, 20_000)) == (0, set())


@pytest.mark.parametrize("name", SEEDED)
def test_every_target_gives_those_same_strings(best, library, name):
    assert strings(library, name, 200) == strings(best, name, 200)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_truly_random_strings_pass(scheme):
    rng, size = Random(0), FUNCTIONS[f"{scheme}_decode"].inputs[0].size
    assert distinguishers.failures(scheme, [rng.randbytes(size) for _ in range(SAMPLES)]) == set()


STUCK = "static const uint8_t zeros[32]; s->seed = zeros; s->name = (nonce){0}; (void)"
BROKEN = {
    "spare bit": (SAMPLER, "set_spare_bits(out + 32, header >> 2);", ""),
    "coset": (SAMPLER, "[0], header >> HEADER_TORSION_BIT", "[0], 0"),
    "root": (SAMPLER, "out[32] ^= (uint8_t)root;", ""),
    "slot": ("ref/gls254.h", "entries ^ index", "entries ^ (index & 0)"),
    "branch": ("ref/gls254.h", "f_trace(c) & (j == 0", "(j < 2) & f_trace(c) & (j == 0"),
    "repeat": ("src/base/stream.h", "s->name = ", STUCK),
}


BROKEN_COMPACT = {
    "spare bit": (SWIFT, "set_spare_bits(out, header);", ""),
    "coset": (SWIFT, "header >> HEADER_TORSION_BIT", "0"),
    "root": (SWIFT, "out[0] ^= (uint8_t)sign_of(target);", ""),
    "slot": (SWIFT, "set_spare_bits(t, header >> 2);", ""),
}


def is_caught(fault, scheme, captured):
    """By the tests here, and by `gharial check`."""
    by_tool = any(name.startswith(fault) for name in check(scheme, captured)[1])
    return by_tool and fault in distinguishers.failures(scheme, captured)


@pytest.mark.parametrize("fault", some(BROKEN, 2))
def test_a_broken_encoder_is_caught(plant, fault):
    broken = Library(plant(BROKEN[fault]), "ref" if BROKEN[fault][0].startswith("ref") else "")
    for name in ("squared_encode", "swift_encode"):
        assert is_caught(fault, scheme_of(name), strings(broken, name, 400))


@pytest.mark.parametrize("fault", BROKEN_COMPACT)
def test_broken_compact_keys_are_caught(plant, fault):
    broken = Library(plant(BROKEN_COMPACT[fault]))
    assert is_caught(fault, "compact", strings(broken, "compact_keypair", 400))


def test_an_encoder_that_prefers_a_sign_is_caught(best):
    every = strings(best, "squared_encode", 400)
    kept = [string for string in every if before_clearing("squared", string).sign]
    assert "sign" in distinguishers.failures("squared", kept)


def repeats_itself(library, name):
    """Whether two calls without a seed, here or in a forked child, share their first half."""

    def first_half():
        return draw(library, name, None, Random(0))[:32]

    first = first_half()
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        os.write(writer, first_half())
        os._exit(0)
    os.waitpid(child, 0)
    in_child = os.read(reader, 32)
    os.close(reader)
    os.close(writer)
    return len({first, first_half(), in_child}) < 3


@pytest.mark.parametrize("name", SEEDED)
def test_without_a_seed_no_call_and_no_fork_repeats(best, name):
    assert not repeats_itself(best, name)


@pytest.mark.parametrize(
    "source",
    [
        "__builtin_memset(bytes, 7, length);",
        "static int calls; __builtin_memset(bytes, calls++, length);",
    ],
    ids=["constant seed", "state that a fork copies"],
)
def test_coins_of_the_library_s_own_are_caught(plant, source):
    build = plant(("src/os/entropy.c", "size_t filled = 0;", source + " size_t filled = length;"))
    assert repeats_itself(Library(build), "squared_encode")


@pytest.mark.parametrize("name", [name for name in SEEDED if "keypair" not in name])
def test_a_seed_used_twice_does_not_repeat_bytes(best, name):
    rng = Random(1)
    assert len({draw(best, name, bytes(32), rng)[:32] for _ in range(100)}) == 100
