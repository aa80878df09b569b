"""The library over a random source that fails, falls short or sticks."""

from random import Random

import pytest

from auditor.dynamic.calls import Call
from generator.interface import Role
from tests.support.codes import NO_RANDOMNESS
from tests.support.driver import ROOT, Build, Driver
from tests.support.functions import AUDITED, BATCHES
from tests.support.programs import built
from tests.support.samples import public_call

SEEDED = [f for f in AUDITED.values() if f.is_seeded]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    source = ROOT / "tests/support/mock_getrandom.c"
    mock = built(tmp_path_factory.mktemp("mock") / "getrandom.so", "-shared", "-fPIC", source)

    def with_source(mode, seed=b"", build=None, functions=SEEDED):
        """A given seed serves every item."""
        launcher = ("timeout", "20", "env", f"LD_PRELOAD={mock}", f"MOCK_GETRANDOM={mode}")
        calls = []
        for f in functions:
            (size,) = (p.size for p in f.parameters if p.role is Role.SEED)
            pairs = zip(f.parameters, public_call(f, Random(0)).arguments, strict=True)
            seeds = seed * (size // 32) or 0
            calls.append(Call(f.symbol, [seeds if p.role is Role.SEED else x for p, x in pairs]))
        return Driver(build or Build(), "ref", launcher).run(calls)

    return with_source


def all_refused(results):
    """An output is zeros, unless it is the codes of a batch."""
    codes = NO_RANDOMNESS.to_bytes(4, "little", signed=True)
    return all(
        r.status == NO_RANDOMNESS
        and all(not any(o) or o == codes * (len(o) // 4) for o in r.outputs)
        for r in results
    )


@pytest.mark.parametrize("mode", ["fails", "empty", "always interrupted"])
def test_a_failure_reaches_the_caller(run, mode):
    assert all_refused(run(mode))


def test_a_failure_late_in_a_batch_takes_back_the_items_that_are_done(run):
    batches = [batch.of_size(70) for batch in BATCHES.values() if batch.single.is_seeded]
    for batch in batches:
        assert all_refused(run("fails later", functions=[batch]))


@pytest.mark.parametrize("mode", ["short", "interrupted"])
def test_a_seed_that_arrives_in_pieces_is_used_whole(run, mode):
    assert run(mode) == run("fails", seed=bytes(range(32)))


def test_a_stuck_source_cannot_hang_a_call(run):
    assert run("stuck") == run("fails", seed=b"\xff" * 32)


def test_an_ignored_failure_is_caught(run, plant):
    assert not all_refused(
        run("fails", build=plant(("src/os/entropy.c", "return false;", "return true;")))
    )


def test_an_ignored_short_read_is_caught(run, plant):
    build = plant(("src/os/entropy.c", "(size_t)got;", "length;"))
    assert run("short", build=build) != run("fails", seed=bytes(range(32)))
