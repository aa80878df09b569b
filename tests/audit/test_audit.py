"""The audit passes, and each of its checks catches a planted fault."""

import os
import re
import subprocess
import sys

import matplotlib
import numpy as np
import pytest

from auditor.static import latency
from tests.audit import ctgrind, declassified, instructions, leftovers, memory, static, timing
from tests.audit.findings import Finding, Grade, judged, judged_for_leaks, report
from tests.support.driver import (
    AARCH64,
    GNU_AS,
    ROOT,
    TARGETS,
    UNGAUGED,
    Build,
    Driver,
    IncompleteDriverError,
    build_of,
    own_kernels,
)
from tests.support.functions import AUDITED
from tests.support.kernel_runs import can_run
from tests.support.sampling import left_to_the_audit

pytestmark = pytest.mark.slow


def failures(findings):
    return {f.function: f.reason for f in findings if f.grade is Grade.FAILED}


def clean_cells(section, check):
    """The functions for which that check ran, and found what it should."""
    head, _, *rows = (
        [cell.strip() for cell in line.split("|")] for line in section.strip().splitlines()
    )
    ran = (row for row in rows if row[head.index(check)].startswith(("passed", "caught")))
    return {name for row in ran for name in row[-2].split(", ")}


def test_the_quick_audit_is_clean_and_each_check_ran_wherever_it_can(tmp_path):
    command = [sys.executable, "-m", "tests.audit", "--quick", "--out", tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    sections = dict(
        re.findall(r"^## (.+)\n((?:(?!## ).*\n)+)", (tmp_path / "report.md").read_text(), re.M)
    )
    for target in (*TARGETS, "armv8"):
        kernels, section = {f"kernel {name}" for name in own_kernels(target)}, sections[target]
        assert clean_cells(section, "instructions") == set(AUDITED)
        assert clean_cells(section, "static") & kernels
        assert clean_cells(section, "leftovers") == (set(AUDITED) if can_run(target) else set())
        if target in ("ref", "ivybridge") and can_run(target):
            assert clean_cells(section, "ctgrind") == {*AUDITED, *kernels}
    assert clean_cells(sections["icelake"], "static") & set(AUDITED)
    assert (tmp_path / "timing.png").read_bytes().startswith(b"\x89PNG")


def test_a_sample_of_the_tests_passes_under_the_sanitizers(tmp_path):
    assert failures(memory.sanitized_tests(tmp_path, one_in=20)) == {}


def test_the_worst_verdict_stands_with_its_reason():
    findings = [
        judged("c", "t", "f", ""),
        judged("c", "t", "f", "it leaks"),
        judged("c", "t", "g", ""),
    ]
    findings += [
        Finding("c", "t", "h", Grade.NOT_RUN, "no CPU"),
        judged_for_leaks("c", "t", "i_vartime", ""),
    ]
    text = report(findings, ["t"])
    assert "1 passed, 0 caught, 1 not run, 2 failed" in text
    for line in ("| FAILED [1] | f |", "| passed | g |", "| not run [2] | h |", "2. no CPU"):
        assert line in text


LEAK_WITHOUT_Z = (
    "src/snowshoe/scalar.c",
    "z ? z : ZERO);",
    "z ? z : ZERO); static volatile int calls; if (!z && x[0] & 1) calls++;",
)


def test_a_secret_index_in_a_kernel_is_caught(plant):
    edit = ("kernels/haswell/gls254_lookup_comb.asm", "0xfa ", "0xfa\nadd rsi, rdx ")
    build = plant(edit, like=Build(variables=(UNGAUGED,)))
    findings = static.check_kernels(build, "haswell", ["gls254_fold", "gls254_lookup_comb"])
    assert list(failures(findings)) == ["kernel gls254_lookup_comb"]


@pytest.mark.parametrize("target", ["icelake", "armv8"])
def test_a_secret_branch_in_the_c_is_caught_though_it_takes_a_null_argument(plant, target):
    marked = static.marked(build_of(target), target)
    build = plant(LEAK_WITHOUT_Z, like=marked, product="libgharial.a", on=[target])
    findings = static.check_functions(build, target, ["snowshoe_mul_mod_q", "snowshoe_add_mod_q"])
    assert list(failures(findings)) == ["snowshoe_mul_mod_q"]
    assert "a branch at" in failures(findings)["snowshoe_mul_mod_q"]


def test_valgrind_sees_that_branch_too(plant):
    build = plant(LEAK_WITHOUT_Z, like=ctgrind.instrumented(), on=["ivybridge"])
    assert "snowshoe_mul_mod_q" in failures(ctgrind.check(build, "ivybridge"))


def test_the_compiler_and_flags_of_the_user_are_the_ones_audited():
    show = "from tests.audit import ctgrind; print([b.variables[:2] for b in ctgrind.BUILDS])"
    chosen = os.environ | {"CC": "clang", "CFLAGS": "-O3 -march=x86-64-v3"}
    printed = subprocess.check_output([sys.executable, "-c", show], cwd=ROOT, env=chosen, text=True)
    assert printed == "[('CC=clang', 'CFLAGS=-O3 -march=x86-64-v3 -gdwarf-4 -g1')]\n"


@left_to_the_audit
def test_a_build_for_a_newer_cpu_raises_no_false_alarm():
    build = static.marked(Build("v3", ("CFLAGS=-O2 -march=x86-64-v3",)), "haswell")
    findings = static.check_functions(build, "haswell", ["swift_dh", "snowshoe_mul_mod_q"])
    assert failures(findings + instructions.check_compiled(build, "haswell")) == {}


def test_a_division_or_an_unknown_instruction_in_the_c_is_caught(plant):
    fault = "point[0] / (point[1] | 1U) + __builtin_ia32_rdtsc());"
    build = plant(("src/gls254/point.c", "identity_allowed);", fault), on=["haswell"])
    problem = failures(instructions.check_compiled(build, "haswell"))["mul"]
    for name in ("div", "rdtsc"):
        assert f"{name} in haswell-src-gls254-point.c.o" in problem


def test_the_docs_name_each_instruction_of_the_kernels_that_no_maker_lists():
    paths = (path for build in (Build(), AARCH64) for path in build.objects("kernels/*.[aS]*"))
    used = {name for path in paths for name in instructions.names_in(path)}
    section = (ROOT / "docs/constant-time.md").read_text().split("| instruction | in |")[1]
    documented = re.findall(r"^\| `(\w+)` \|", section.split("\n\n")[0], re.M)
    assert used - latency.PROMISED - latency.ON_MXCSR == set(documented)


def arrays_of_pointers(source):
    code = re.sub(r"/\*.*?\*/", "", source, flags=re.S)
    return re.findall(r"\b\w+ \*+(?:const )?(\w+)\[", code.replace("sizeof *", ""))


def test_no_code_that_handles_secrets_has_an_array_of_pointers():
    """docs/constant-time.md says how a mispredicted loop over one leaks."""
    paths = [
        path for folder in ("src/*", "src/*/many", "ref") for path in ROOT.glob(f"{folder}/*.[ch]")
    ]
    assert len(paths) > 50
    assert {path: found for path in paths if (found := arrays_of_pointers(path.read_text()))} == {}


def test_an_array_of_pointers_is_caught():
    source = "const uint8_t *const factors[][2] = {{p.e, p.f}}; uint8_t *sk[4]; x = a * b[i];"
    assert arrays_of_pointers(source) == ["factors", "sk"]


@left_to_the_audit
def test_a_build_of_bitcode_is_audited_too():
    assert Driver(ctgrind.instrumented("clang", "-O0 -flto", only="ref"), "ref").can_run()


def test_a_driver_without_symbols_is_an_error_and_no_skip():
    blind = Build("blind", ("ONLY=ref", "CFLAGS=-O0", "NM=true"))
    with pytest.raises(IncompleteDriverError):
        Driver(blind, "ref").can_run()


@left_to_the_audit
def test_an_unoptimised_build_leaves_no_secret_either(best):
    """There every argument has a copy in its function's frame."""
    assert failures(leftovers.check(GNU_AS, best.target) + leftovers.check(GNU_AS, "ref")) == {}


WIPE = "src/base/wipe.c"
SWIFT_DH = "src/api/gls254_swift_dh.c"


@pytest.mark.parametrize(
    ("edit", "function", "place"),
    [
        ((WIPE, "    wipe_stack(w);", "(void)wipe_stack;"), "swift_encode", "stack"),
        ((WIPE, "    wipe_stack(w);", "(void)wipe_stack;"), "swift_keypair_many", "stack"),
        (
            (WIPE, "_Alignas(CACHE_LINE) uint8_t gap[GAP_BYTES]", "uint8_t gap[1]"),
            "swift_encode",
            "stack",
        ),
        ((WIPE, "    registers();", ""), "map", "registers"),
        (
            (SWIFT_DH, "WIPER_OF(target, gls254_swift_dh", "WIPER_OF(target, gls254_map"),
            "swift_dh",
            "stack",
        ),
        (("src/api/curve25519_rev.c", "tweak = 0;", ""), "curve25519_rev", "stack"),
    ],
    ids=["no wipe", "a batch", "no gap", "registers", "too shallow", "a byte"],
)
def test_a_secret_left_behind_is_caught(plant, best, edit, function, place):
    found = leftovers.dirty_places(Driver(plant(edit), best.target), AUDITED[function])
    assert any(place in name for name in found)


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (
            ("src/gls254/point.c", "gf254 difference;", "gf254 difference; DECLASSIFY(c, handy);"),
            "handy in src/gls254/point.c is not listed",
        ),
        (
            ("src/gls254/point.c", "gf254 difference;", "gf254 difference; MARK_PUBLIC(c, 32);"),
            "without a name",
        ),
        (("src/gls254/point.c", "DECLASSIFY(fault, point_validity);", ""), "is listed but not"),
    ],
)
def test_a_list_of_declassifications_that_is_out_of_date_is_caught(plant, edit, complaint):
    assert complaint in failures(declassified.check(plant(edit).root))["the library"]


@pytest.mark.parametrize(
    ("fuzzer", "edit"),
    [
        ("fuzz_text", ("keyfile/hex.c", "if (bytes < size)", "if (bytes <= size)")),
        ("fuzz_text", ("keyfile/hex.c", "<< 4 |", "<< 31 >> 27 | 1 << (line[at] & 63) |")),
        ("fuzz_targets", ("ref/gf127.h", "w1 ^= w2 ^ w2 >> 63;", "w1 ^= w2;")),
        ("fuzz_prime", ("ref/residue.h", "a.word[0] += top * WRAP;", "")),
    ],
    ids=["overflow", "undefined shift", "wrong result", "lost carry"],
)
@left_to_the_audit
def test_the_fuzzers_and_sanitizers_catch(plant, fuzzer, edit):
    build = plant(edit, like=memory.QUICK_FUZZING, product=fuzzer)
    assert fuzzer in failures(memory.fuzz(fuzzer, 20_000, build))


def test_the_timing_statistic_finds_one_tick_in_heavy_noise_and_nothing_in_none():
    rng = np.random.default_rng(0)
    fixed = rng.random(200_000) < 0.5
    ticks = (rng.normal(1000, 30, len(fixed)) + 1e6 * (rng.random(len(fixed)) < 0.01)).astype(
        np.uint64
    )
    assert (
        timing.largest_t(ticks, fixed) < timing.SUSPICIOUS < timing.largest_t(ticks + fixed, fixed)
    )


def test_a_count_of_candidates_that_depends_on_one_bit_is_caught():
    rng = np.random.default_rng(1)
    rows, tries = rng.integers(0, 256, (20_000, 64), dtype=np.uint8), rng.geometric(0.25, 20_000)
    biased = tries + (rows[:, 40] & 1)
    assert timing.dependence(tries, rows) < timing.SUSPICIOUS < timing.dependence(biased, rows)


def test_the_timing_plot_names_every_target_however_many(tmp_path):
    results = {f"target{i}": {"mul": float(i)} for i in range(12)}
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        timing.plot(results, tmp_path / "plot.svg")
    assert all(f">{name}<" in (tmp_path / "plot.svg").read_text() for name in results)
