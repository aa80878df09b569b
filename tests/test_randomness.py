"""The encoders against the distinguishers, and a broken encoder for each distinguisher."""

import os
from random import Random

import distinguishers
import pytest
from library import Library
from test_encodings import ENCODERS, scheme_of

SAMPLES = 800
SAMPLER = "src/gls254/sampler.h"


def strings(library, name):
    rng = Random(name)
    points = (library.squared_decode(rng.randbytes(64)) for _ in range(SAMPLES))
    return [getattr(library, name)(point, rng.randbytes(32)) for point in points]


@pytest.mark.parametrize("name", ENCODERS)
def test_no_distinguisher_works(best, name):
    assert distinguishers.failures(scheme_of(name), strings(best, name)) == set()


@pytest.mark.parametrize("name", ENCODERS)
def test_every_target_gives_those_same_strings(best, library, name):
    assert strings(library, name) == strings(best, name)


@pytest.mark.parametrize("scheme", sorted(set(map(scheme_of, ENCODERS))))
def test_truly_random_strings_pass(scheme):
    rng = Random(0)
    assert distinguishers.failures(scheme, [rng.randbytes(64) for _ in range(SAMPLES)]) == set()


BROKEN = {
    "spare bit": (SAMPLER, "set_spare_bits(out + 32, header >> 2);", ""),
    "coset": (SAMPLER, "header >> HEADER_TORSION_BIT", "0"),
    "root": (SAMPLER, "out[32] ^= (uint8_t)scheme->root(target, candidates[winner]);", ""),
    "slot": ("ref/gls254.h", "entries ^ index", "entries ^ (index & 0)"),
    "branch": ("ref/gls254.h", "f_trace(c) & (j == 0", "(j < 2) & f_trace(c) & (j == 0"),
    "repeat": (
        "src/stream.h",
        "TARGET(chacha20_x4)(s->blocks, s->seed,",
        "memset(s->position + 4, 0, 12); TARGET(chacha20_x4)(s->blocks, (const uint8_t[32]){0},",
    ),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_encoder_is_caught(plant, fault):
    broken = Library(plant(BROKEN[fault]), "ref")
    assert fault in distinguishers.failures("squared", strings(broken, "squared_encode"))


def test_an_encoder_that_prefers_a_sign_is_caught(best):
    sign = lambda string: distinguishers.spec.before_clearing("squared", string).sign  # noqa: E731
    kept = [string for string in strings(best, "squared_encode") if sign(string)]
    assert "sign" in distinguishers.failures("squared", kept)


def repeats_itself(library, name):
    """Whether two calls without a seed, here or in a forked child, share their first half."""
    point = library.squared_decode(bytes(range(64)))

    def draw():
        return getattr(library, name)(point, None)[:32]

    first = draw()
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        os.write(writer, draw())
        os._exit(0)
    os.waitpid(child, 0)
    in_child = os.read(reader, 32)
    os.close(reader)
    os.close(writer)
    return len({first, draw(), in_child}) < 3


@pytest.mark.parametrize("name", ENCODERS)
def test_without_a_seed_no_call_and_no_fork_repeats(best, name):
    assert not repeats_itself(best, name)


@pytest.mark.parametrize(
    "source",
    [
        "__builtin_memset(fresh, 7, 32);",
        "static int calls; __builtin_memset(fresh, calls++, 32);",
    ],
    ids=["constant seed", "state that a fork copies"],
)
def test_coins_of_the_library_s_own_are_caught(plant, source):
    build = plant(("src/entropy.c", "size_t filled = 0;", source + " size_t filled = 32;"))
    assert repeats_itself(Library(build), "squared_encode")


@pytest.mark.parametrize("name", ENCODERS)
def test_a_seed_used_twice_does_not_repeat_bytes(best, name):
    rng = Random(1)
    points = [best.squared_decode(rng.randbytes(64)) for _ in range(100)]
    assert len({getattr(best, name)(point, bytes(32))[:32] for point in points}) == len(points)
