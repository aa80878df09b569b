"""How much stack and how many tables a call uses, and which code it can reach."""

from random import Random

import pytest
from test_objects import symbols

from audit import samples
from audit.driver import Build, Driver
from audit.leftovers import leftovers
from audit.objects import read_object
from generator.targets import TARGETS

KIB = 1024


def depths(build, target):
    calls = list(samples.public_calls(Random(0)))
    found = leftovers(Driver(build, target), calls)
    return {call.symbol: len(left.stack) for call, left in zip(calls, found, strict=True)}


def test_encoding_and_decoding_take_under_4_kib_of_stack(target):
    assert all(256 < depth < 4 * KIB for depth in depths(Build(), target).values())


def test_a_deep_stack_is_caught(plant):
    build = plant(
        (
            "src/gls254/map.c",
            "gf254 c;",
            "gf254 c; volatile char deep[5000]; deep[0] = 0; (void)deep;",
        )
    )
    assert depths(build, "ref")["gharial_gls254_map"] > 4 * KIB


def kernels_called(build, row, source):
    build.make("libgharial.a")
    called = symbols(build.directory / f"{row}/src/gls254/{source}.c.o", "--undefined-only")
    return {name.removeprefix(f"gharial_{row}_") for name in called if name.startswith("gharial_")}


@pytest.mark.parametrize("row", TARGETS)
def test_a_constant_time_call_reads_under_16_kib_of_tables(row):
    def table_bytes(names):
        folder = Build().directory / row / "kernels" / row
        return sum(len(read_object(folder / f"{name}.asm.o").data) for name in names)

    called = kernels_called(Build(), row, "squared") | kernels_called(Build(), row, "point")
    decoder = {"gls254_squared_decode"}
    for names in (decoder, called - decoder, kernels_called(Build(), row, "map")):
        assert 8 * KIB < table_bytes(names) < 16 * KIB


def reaches_vartime(build, row):
    build.make("libgharial.a")
    paths = (build.directory / row).rglob("*.o")
    callers = (
        p for p in paths if any("_vartime" in name for name in symbols(p, "--undefined-only"))
    )
    return {path.name for path in callers if "vartime" not in path.name}


@pytest.mark.parametrize("row", ["ref", *TARGETS])
def test_only_the_dispatch_table_names_vartime_code(row):
    assert reaches_vartime(Build(), row) == {"backend.c.o"}


def test_a_call_into_vartime_code_is_caught(plant):
    build = plant(("src/gls254/map.c", "gf254_inv", "gf254_inv_vartime"))
    assert "map.c.o" in reaches_vartime(build, "haswell")
