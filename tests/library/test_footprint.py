"""How much stack and how many tables a call uses, and which code it can reach."""

import subprocess
from random import Random

import pytest

from generator.catalog import KERNELS
from generator.targets import X86_TARGETS
from tests.audit.findings import is_vartime
from tests.audit.leftovers import leftovers
from tests.support import frozen, samples
from tests.support.driver import ROOT, Build, Driver, called_name, own_kernels
from tests.support.functions import AUDITED, FUNCTIONS
from tests.support.kernel_runs import require
from tests.support.objects import read_object
from tests.support.programs import INNER_HEADERS, attempt, built, run, symbols
from tests.support.sampling import left_to_the_audit

KIB = 1024
ONLY_HASWELL = Build("only", ("ONLY=haswell",))


def depths(build, target):
    calls = [samples.public_call(function, Random(0)) for function in FUNCTIONS.values()]
    found = leftovers(Driver(build, target), calls)
    return {call.symbol: len(left.stack) for call, left in zip(calls, found, strict=True)}


def test_encodings_take_under_4_kib_of_stack_and_the_rest_under_16(target):
    """The twins of ref have larger frames than the assembly."""
    of_an_encoding = 7 if target == "ref" else 4
    for symbol, depth in depths(Build(), target).items():
        is_encoding = any(part in symbol for part in ("encode", "decode", "map"))
        is_encoding &= "squared" not in symbol or "gls254" in symbol
        assert 256 < depth < (of_an_encoding if is_encoding else 16) * KIB, symbol


@pytest.mark.parametrize(("name", "kib"), [("gls254_base_table", 32), ("gls254_comb_rows", 11)])
def test_the_size_of_each_fixed_base_table(name, kib):
    (path,) = Build().objects(f"kernels/tables/{name}.c")
    assert len(read_object(path).data) == kib * KIB


def test_a_deep_stack_is_caught(plant):
    deep = "gf254 difference; volatile char deep[7000]; deep[0] = 0; (void)deep[0];"
    build = plant(("src/gls254/point.c", "gf254 difference;", deep), on=["ref"])
    assert depths(build, "ref")["gharial_gls254_swift_encode"] > 7 * KIB


def overruns(build, target, signatures, folder):
    """Those that write beyond the guard page, on a stack that is too short."""
    sources = ROOT / "tests/support/guard_page.c", build.make("libeverything.so")
    program = built(folder / "guard_page", "-O1", "-Wl,-z,now", *sources)
    statuses = {
        (name, size): subprocess.call(
            [program, name, letters, size], env={"GHARIAL_TARGET": target}, timeout=60
        )
        for name, letters in signatures.items()
        for size in ("1024", "2048", "5120")
    }
    assert set(statuses.values()) <= {0, 1}
    return {name for (name, _), status in statuses.items() if status}


def test_no_function_or_kernel_steps_over_the_guard_page(target, tmp_path):
    calls = (samples.public_call(function, Random(0)) for function in AUDITED.values())
    signatures = {c.symbol: "".join("pn"[isinstance(a, int)] for a in c.arguments) for c in calls}
    for name, kernel in own_kernels(target).items():
        signatures[f"gharial_{target}_{name}"] = "".join(
            "np"[p.is_pointer] for p in kernel.parameters
        )
    assert overruns(Build(), target, signatures, tmp_path) == set()


def test_a_frame_without_its_probe_is_caught(plant, tmp_path):
    require("haswell")
    leap = "sub rsp, 7168\nmov qword [rsp], 0\nadd rsp, 7168\nret"
    edit = ("kernels/haswell/wipe_registers.asm", "    ret", leap)
    build, name = plant(edit, product="libeverything.so"), "gharial_haswell_wipe_registers"
    assert overruns(build, "haswell", {name: ""}, tmp_path) == {name}


def kernels_called(build, row, source):
    path = build.curve_objects(row)[f"src/gls254/{source}.c"]
    called = symbols(path, "--undefined-only")
    return {name for name in KERNELS if called_name(row, name) in called}


@pytest.mark.parametrize("row", X86_TARGETS)
def test_a_constant_time_call_reads_under_16_kib_of_tables(row):
    def table_bytes(names):
        """A kernel with less than 2 KiB of data has constants, but no table."""
        sizes = (len(read_object(Build().kernel_object(row, name)).data) for name in names)
        return sum(size for size in sizes if size >= 2 * KIB)

    for source in ("squared", "swift"):
        called = kernels_called(Build(), row, source) | kernels_called(Build(), row, "point")
        decoders = {name for name in called if name.endswith("decode")}
        for names in filter(None, (decoders, called - decoders)):
            assert 8 * KIB < table_bytes(names) < 16 * KIB
    assert table_bytes({"gls254_map_chunk"}) < 16 * KIB


def static_program(build, folder, functions, *flags):
    """A program that takes these functions from the static library, and libc from the system."""
    wanted, main = (f"-Wl,-u,{function}" for function in functions), "int main(void) { return 0; }"
    return built(folder / "program", *flags, *wanted, build.make("libgharial.a"), text=main)


def vartime_code(build, folder):
    functions = (f.symbol for f in FUNCTIONS.values() if not is_vartime(f.name))
    return {name for name in symbols(static_program(build, folder, functions)) if "vartime" in name}


def test_a_program_without_vartime_calls_has_no_vartime_code(tmp_path):
    assert vartime_code(Build(), tmp_path) == set()


def test_a_call_into_vartime_code_is_caught(plant, tmp_path):
    build = plant(
        ("src/gls254/variable_base.c", "gf254_inv_batch", "gf254_inv_batch_vartime"), on=["haswell"]
    )
    assert "gharial_haswell_gf254_inv_batch_vartime" in vartime_code(build, tmp_path)


@pytest.mark.parametrize(
    ("build", "limit"), [(Build(), 550), (ONLY_HASWELL, 280)], ids=["all", "one"]
)
@pytest.mark.slow
def test_a_program_that_makes_key_pairs_is_small(build, limit, tmp_path):
    program = static_program(build, tmp_path, ["gharial_gls254_swift_keypair"], "-s")
    assert 64 * KIB < program.stat().st_size < limit * KIB


@pytest.mark.slow
def test_only_builds_the_targets_that_it_names():
    names = symbols(ONLY_HASWELL.make("libgharial.a"), "--defined-only")
    present = [t for t in X86_TARGETS if any(n.startswith(f"gharial_{t}_") for n in names)]
    assert present == ["haswell"]
    assert frozen.failures(Driver(ONLY_HASWELL, "ref")) == []
    assert not Driver(ONLY_HASWELL, "ivybridge").can_run()


@pytest.mark.slow
@left_to_the_audit
def test_a_target_that_borrows_kernels_builds_without_their_owners(best):
    build = Build(f"only-{best.target}", (f"ONLY={best.target}", "CFLAGS=-O0"))
    assert frozen.failures(Driver(build, best.target)) == []


def test_only_refuses_an_unknown_target():
    result = attempt("make", "-n", "-C", ROOT, "ONLY=pentium")
    assert result.returncode
    assert "ONLY names pentium" in result.stderr


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_the_wipe_covers_each_depth_and_its_margin(level, tmp_path):
    sources = ROOT / "tests/support/wiped_span.c", ROOT / "src/base/wipe.c"
    lines = run(built(tmp_path / "span", level, *INNER_HEADERS, *sources)).splitlines()
    assert len(lines) == 5000
    for depth, above, below in (map(int, line.split()) for line in lines):
        assert above >= 16
        assert 0 <= below - (depth + depth // 8 + 512) < 1024
