"""The files that gharial-gen writes for a project in C."""

import re
import shlex
import shutil
import subprocess

import pytest

from generator.catalog import KERNELS, ON_EVERY_TARGET
from generator.cli import main
from generator.ir.packing import split
from generator.ir.program import instructions
from generator.kernels import Passing
from generator.output import contract
from generator.output.standalone import selftest
from generator.passes.prune import prune
from generator.targets import PLAINEST_TARGET, TARGETS
from tests.support.driver import ROOT, Build
from tests.support.kernel_runs import LONG, OFFERED, require
from tests.support.programs import attempt, run, symbols
from tests.support.sampling import IS_THOROUGH, some

ONE = ["--target", "haswell", "--kernel", "gf254_mul", "--prefix", "mine_"]
STRICT = ["-std=c99", "-Wall", "-Wextra", "-Werror"]


EVERY_OPERATION = [
    *("gf254_mul", "gf254_sqr", "gf254_half_trace", "gf254_half_trace_vartime"),
    *("gls254_lookup_comb", "gls254_swift_slot", "edwards_scan_extended", "sha512_compress"),
    *("p25519_mul", "p25519_inv", "p127_pow", "snowshoe_lanes_double"),
    *["gls254_walk"] * IS_THOROUGH,  # It is long, but it alone takes absolute values.
]
"""Kernels whose twins have, among them, every operation that any twin has."""


def self_test(folder, name):
    sources = [f"{name}{end}" for end in (".S", "_ref.c", "_test.c")]
    run("cc", *STRICT, *sources, "-o", name, cwd=folder)
    return attempt(folder / name).returncode


def join(folder, joined, *patterns):
    paths = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    (folder / joined).write_text("".join(f'#include "{path.name}"\n' for path in paths))


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture(scope="module")
def sample(once, best):
    if best.target == "ref":
        pytest.skip("this CPU runs no assembly")
    names = some((name for name in ON_EVERY_TARGET if IS_THOROUGH or name not in LONG), 10)

    def sample_in_c(folder):
        main(["--target", best.target, "--dialect=gas", f"--out={folder}", "--kernel", *names])

    return once(sample_in_c), names


def test_every_kernel_passes_its_self_test(sample):
    folder, names = sample
    assert [name for name in names if self_test(folder, name)] == []


def test_clang_has_no_warning(sample):
    folder, _ = sample
    run("clang", *STRICT, "-pedantic", "-fsyntax-only", *folder.glob("*.c"))


def secret_call(kernel):
    arguments = {Passing.COUNT: "3", Passing.BITS: "secret[0]"}
    _, *operands = (arguments.get(p.passing, "(void *)secret") for p in kernel.parameters)
    return f"{kernel.name}_ref((void *)result, {', '.join(operands)});"


def twins_with_every_operation(folder):
    """Their files, twins.c with all the twins, and main.c, which calls them on secrets."""
    options = ["--target=ivybridge", "--dialect=gas", "--prefix=", f"--out={folder}"]
    main([*options, "--kernel", *EVERY_OPERATION, "wipe_registers"])
    join(folder, "twins.c", "*_ref.c")
    join(folder, "headers", "*.h")
    calls = (secret_call(KERNELS[name]) for name in EVERY_OPERATION if not KERNELS[name].vartime)
    (folder / "main.c").write_text(f"""
        #include <valgrind/memcheck.h>
        #include "headers"
        static uint64_t secret[512], result[512];
        int main(void) {{
            VALGRIND_MAKE_MEM_UNDEFINED(secret, sizeof secret);
            {" ".join(calls)}
        }}
    """)


@pytest.fixture
def twins(once, tmp_path):
    return shutil.copytree(once(twins_with_every_operation), tmp_path / "twins")


def leaks(folder, compiler):
    run(*compiler.split(), *STRICT, "twins.c", "main.c", cwd=folder)
    status = attempt("valgrind", "--quiet", "--error-exitcode=9", folder / "a.out").returncode
    return {0: False, 9: True}[status]


def test_those_twins_have_every_operation():
    def operations(names):
        traces = (prune(KERNELS[name].traced(PLAINEST_TARGET), PLAINEST_TARGET) for name in names)
        return {instruction.op for trace in traces for instruction in instructions(trace.nodes)}

    assert operations(some(OFFERED, 10)) <= operations(EVERY_OPERATION)


@pytest.mark.parametrize("level", ["0", "1", "2", "3", "s"] if IS_THOROUGH else ["2"])
@pytest.mark.parametrize("compiler", ["cc", "clang"])
def test_twins_share_a_unit_and_are_constant_time(twins, compiler, level):
    assert not leaks(twins, f"{compiler} -O{level}")


def test_a_branch_in_a_twin_is_caught(twins):
    for path in twins.glob("*_ref.c"):
        path.write_text(path.read_text().replace("(0 - bit)", "(bit % 3 ? 0 - bit : 0)"))
    assert leaks(twins, "cc -O0")


@pytest.mark.slow
def test_the_twins_are_right_on_a_big_endian_cpu_without_wide_integers(twins):
    compiler = ["s390x-linux-gnu-gcc", "-U__SIZEOF_INT128__", *STRICT]
    run(*compiler, "-c", "twins.c", cwd=twins)
    for name in EVERY_OPERATION:
        run(*compiler, "-static", "twins.o", f"{name}_test.c", cwd=twins)
        run("qemu-s390x", twins / "a.out")


@pytest.mark.parametrize(
    ("name", "end", "old", "new"),
    [
        ("gf254_mul", ".S", "vpxor", "vpor"),
        ("gf254_mul", "_ref.c", "load128(b, 16)", "load128(a, 16)"),
        ("gls254_lookup_comb", "_ref.c", "store128(r, 16,", "store128(r, 0,"),
        ("p25519_mul", "_ref.c", "a + b + in", "a + b + 0 * in"),
    ],
)
def test_the_self_test_catches_a_fault_on_either_side(twins, name, end, old, new):
    replace(twins / f"{name}{end}", old, new)
    assert self_test(twins, name) == 1


@pytest.mark.parametrize("dialect", ["nasm", "gas"])
@pytest.mark.parametrize("hidden", [[], ["--hidden"]])
def test_the_only_global_has_the_prefix_and_the_visibility(tmp_path, dialect, hidden):
    main([*ONE, "--dialect", dialect, *hidden, "--out", str(tmp_path)])
    command = {"nasm": "nasm -f elf64 gf254_mul.asm", "gas": "cc -c gf254_mul.S"}[dialect]
    run("sh", "-c", f"{command} && cc -fPIC -shared *.o *_ref.c -o mine.so", cwd=tmp_path)
    assert symbols(tmp_path / "gf254_mul.o", "--extern-only") == {"mine_gf254_mul"}
    exported = symbols(tmp_path / "mine.so", "--dynamic", "--defined-only")
    assert exported == (set() if hidden else {"mine_gf254_mul", "mine_gf254_mul_ref"})


BOTH = """
#include <sodium.h>
#include "a/p25519_mul.h"
#include "b/p25519_mul.h"
#include "b/p25519_sqr.h"
#include "gharial.h"
int main(void) {
    uint8_t x[32] = {3};
    a_p25519_mul(x, x, x);
    b_p25519_mul_ref(x, x, x);
    b_p25519_sqr(x, x);
    return sodium_init() < 0 || !gharial_target() || x[0] + 256 * x[1] != 6561;
}
"""


def two_copies(folder):
    for prefix in "ab":
        kernels = ["--kernel", "p25519_mul,p25519_sqr", "--target", "ivybridge", "--dialect", "gas"]
        main([*kernels, "--prefix", f"{prefix}_", "--out", str(folder / prefix)])
        run("sh", "-c", "cc -c *.S *_ref.c", cwd=folder / prefix)
    (folder / "main").write_text(BOTH)


@pytest.mark.parametrize("compiler", ["cc -std=c99 -pedantic -x c", "c++ -std=c++98 -x c++"])
@pytest.mark.slow
def test_two_copies_link_with_the_library_and_libsodium(once, tmp_path, compiler):
    folder = once(two_copies)
    command = [*compiler.split(), *STRICT[1:], f"-I{ROOT}/include", folder / "main"]
    objects = [*folder.glob("*/*.o"), Build().make("libgharial.a"), "-l:libsodium.a"]
    run(*command, "-x", "none", *objects, cwd=tmp_path)
    assert run(tmp_path / "a.out") == ""


def test_a_windows_kernel_is_called_through_ms_abi(tmp_path):
    """Its instructions in an ELF object, under the header and the self-test for COFF."""
    name = "curve25519_ladder"  # the fifth argument is on the stack
    options = ["--target=ivybridge", "--format=coff", "--dialect=gas", f"--out={tmp_path}"]
    main([*options, "--kernel", name])
    lines = (tmp_path / f"{name}.S").read_text().replace('.rdata, "dr"', ".rodata").splitlines()
    kept = [line for line in lines if not line.lstrip().startswith((".seh_", ".def"))]
    (tmp_path / f"{name}.S").write_text("\n".join([*kept, '.section .note.GNU-stack, ""\n']))
    assert self_test(tmp_path, name) == 0


def test_a_long_prefix_still_compiles(tmp_path):
    options = ["--target=ivybridge,haswell", "--dialect=gas", f"--prefix={'p' * 120}_"]
    main([*options, "--kernel=gf254_mul", f"--out={tmp_path}"])
    run("cc", *STRICT, *tmp_path.glob("*.[cS]"), cwd=tmp_path)
    assert "passed" in run(tmp_path / "a.out")


def test_the_index_of_a_self_test_is_in_range():
    cases = selftest.cases(KERNELS["edwards_scan_extended"], [])
    assert {case.operands["index"] for case in cases} < set(range(8))


def test_the_answers_for_different_targets_are_forms_of_the_same_values():
    def residues(answer):
        words = split(int.from_bytes(answer, "little"), 256, 8 * len(answer))
        return tuple(word % (2**255 - 19) for word in words)

    (case,) = selftest.cases(KERNELS["curve25519_add_each"], [TARGETS["icelake"]])
    assert len(case.answers) == 2
    assert len({*map(residues, case.answers)}) == 1


def test_a_contract_stands_alone():
    for kernel in KERNELS.values():
        text = contract.description(kernel)
        for other in {*re.findall(r"\w+", text)} & {*KERNELS} - {kernel.name}:
            assert KERNELS[other].doc in text, kernel.name
    assert "AVX512F, AVX512VL" in contract.needs(KERNELS["chacha20_x8"], TARGETS["icelake"])


def dispatched_kernels(folder):
    """Two kernels for targets of both architectures, with all that can be joined in two files."""
    targets = ["--target", "icelake", "--target", "haswell,armv8", "ivybridge"]
    main([*targets, "--kernel", "gf254_mul", "gf254_half_trace", f"--out={folder}"])
    join(folder, "all.S", "*.S")
    join(folder, "all.c", "*_ref.c", "*_dispatch.c")
    for machine in ("x86_64", "aarch64", "s390x"):
        sources = "all.S", "all.c", "gf254_half_trace_test.c"
        strict = *STRICT, "-static", "-Wl,--fatal-warnings"
        run(f"{machine}-linux-gnu-gcc", *strict, *sources, "-o", machine, cwd=folder)


@pytest.fixture(scope="module")
def dispatched(once):
    return once(dispatched_kernels)


@pytest.mark.parametrize(
    ("machine", "cpu", "expected"),
    [
        ("x86_64", "Haswell", "haswell"),
        ("x86_64", "IvyBridge", "ivybridge"),
        ("x86_64", "Haswell,-xsave", "ref"),
        ("x86_64", "Nehalem", "ref"),
        ("aarch64", "neoverse-n1", "armv8"),
        ("s390x", "qemu", "ref"),
    ],
)
@pytest.mark.slow
def test_the_dispatcher_picks_what_can_run_and_the_self_test_skips_the_rest(
    dispatched, machine, cpu, expected
):
    printed = run(f"qemu-{machine}", "-cpu", cpu, dispatched / machine, stderr=subprocess.DEVNULL)
    assert f"It dispatches to {expected}." in printed
    assert "icelake_gf254_half_trace: skipped" in printed
    assert "gharial_any_gf254_half_trace: passed" in printed


@pytest.mark.slow
def test_the_dispatcher_finds_avx_512(dispatched):
    require("icelake")
    assert "It dispatches to icelake." in run(dispatched / "x86_64")


@pytest.mark.parametrize(
    "compiler",
    [
        "cc -mx32",
        "cc -m32",
        "aarch64-linux-gnu-gcc -mabi=ilp32",
        "aarch64-linux-gnu-gcc -mbig-endian",
        "clang --target=riscv64-linux-gnu",
        "clang --target=armv7-linux-gnueabihf",
        "clang --target=i686-w64-mingw32",
    ],
)
@pytest.mark.slow
def test_another_architecture_or_abi_gets_an_empty_object(dispatched, compiler, tmp_path):
    run(*shlex.split(compiler), "-Werror", "-c", dispatched / "all.S", cwd=tmp_path)
    assert "gharial" not in run("llvm-nm-19", "--quiet", tmp_path / "all.o")


@pytest.mark.slow
def test_a_universal_build_for_macos_gets_each_half(dispatched, tmp_path):
    for machine, own, other in (("x86_64", "haswell", "armv8"), ("arm64", "armv8", "haswell")):
        run("clang", f"--target={machine}-apple-macos11", "-c", dispatched / "all.S", cwd=tmp_path)
        listing = run("llvm-nm-19", "--extern-only", tmp_path / "all.o")
        assert (own in listing, other in listing) == (True, False)


@pytest.mark.slow
def test_memory_sanitizer_is_told_what_a_kernel_wrote(tmp_path):
    require("haswell")
    main([*ONE, "--dialect=gas", f"--out={tmp_path}"])
    (tmp_path / "main.c").write_text(
        '#include "gf254_mul.h"\n'
        "int main(void) { uint8_t r[32], a[32] = {1}; mine_gf254_mul(r, a, a); return r[0] != 1; }"
    )
    for flags, status in (([], 0), (["-D__has_feature(x)=0", "-w"], 1)):
        run("clang", "-fsanitize=memory", *flags, "main.c", "gf254_mul.S", cwd=tmp_path)
        result = attempt("setarch", "-R", "./a.out", cwd=tmp_path)
        assert ("uninitialized" in result.stderr, bool(result.returncode)) == (status, status)
