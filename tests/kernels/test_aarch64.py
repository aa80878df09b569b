"""The armv8 target, cross-compiled and run under QEMU. Its kernels' cases are with the others'."""

import subprocess
from random import Random

import pytest
from elftools.elf.elffile import ELFFile

from generator.cli import main
from tests import estimate
from tests.audit import leftovers, static
from tests.support import frozen, large_frame
from tests.support.batches import awkward_items
from tests.support.driver import AARCH64, ROOT, Build, Driver, own_kernels
from tests.support.functions import AUDITED, BATCHES, call_of
from tests.support.objects import aarch64_instructions, forbids_code_on_the_stack, unwind_table
from tests.support.programs import built, run, symbols
from tests.support.samples import public_call
from tests.support.sampling import left_to_the_audit, some

pytestmark = pytest.mark.slow

CC = "aarch64-linux-gnu-gcc"
ARMV8 = Driver(AARCH64, "armv8")


def emulated(program, *arguments, **environment):
    return run(*AARCH64.emulator, program, *arguments, input="", env=environment or None)


@pytest.mark.parametrize("target", ["ref", "armv8"])
@pytest.mark.parametrize("cpu", ["cortex-a53", "max"], ids=["without DIT", "with DIT and BTI"])
def test_every_vector_passes(target, cpu):
    assert frozen.failures(Driver(AARCH64, target, ("-cpu", cpu))) == []


def test_it_is_the_target_that_the_library_picks():
    assert emulated(AARCH64.make("driver")).split()[0] == "armv8"


@pytest.mark.parametrize("name", AUDITED)
def test_every_function_gives_the_bytes_of_x86(best, name):
    """A batch gets every size of its last pass, two slices, and its awkward items."""
    sizes = [BATCHES[name].of_size(n) for n in (2, 3, 5, 35)] if name in BATCHES else []
    calls = [public_call(function, Random(1)) for function in (AUDITED[name], *sizes)]
    if name in BATCHES and "keypair" not in name:
        calls.append(awkward_call(name))
    expected = Driver(Build(), best.target).run(calls)
    assert [r.outputs for r in ARMV8.run(calls)] == [r.outputs for r in expected]


def awkward_call(name):
    batch = BATCHES[name]
    ordinary = [Random(2).randbytes(p.size) for p in batch.single.inputs]
    items = awkward_items(batch.name, ordinary)
    columns = zip(batch.single.inputs, zip(*items, strict=True), strict=True)
    inputs = [column[0] if p.name in batch.common else b"".join(column) for p, column in columns]
    return call_of(batch.of_size(len(items)), inputs)


WATCHER = r"""
#include <stdio.h>
#include <stdlib.h>
#include "gharial.h"
unsigned long __wrap_getauxval(unsigned long type) { return strtoul(getenv("HWCAP"), 0, 16); }
static int dit(void) {
    unsigned long mode;
    __asm__ volatile("mrs %0, s3_3_c4_c2_5" : "=r"(mode));
    return mode >> 24 & 1;
}
#define WATCH(target, body) \
    void __wrap_gharial_##target##_##body##_body(void) { printf(" %s/%d", #target, dit()); }
WATCH(ref, gls254_map) WATCH(armv8, gls254_map)
WATCH(ref, curve25519_map) WATCH(armv8, curve25519_map)
int main(int argc, char **argv) {
    unsigned char bytes[64];
    __asm__ volatile("msr s3_3_c4_c2_5, %0" : : "r"((unsigned long)(argc > 1) << 24));
    printf("%s", gharial_target());
    gharial_gls254_map(bytes, bytes);
    gharial_curve25519_map(bytes, bytes);
    return printf(" %d", dit()) < 0;
}
"""


def test_dispatch_and_the_dit_bit_follow_what_the_system_reports(tmp_path):
    bodies = (
        f"gharial_{t}_{c}_map_body" for t in ("ref", "armv8") for c in ("gls254", "curve25519")
    )
    wraps = [f"-Wl,--wrap={name}" for name in ("getauxval", *bodies)]
    watcher = built(tmp_path / "a", *wraps, AARCH64.make("libgharial.a"), text=WATCHER, compiler=CC)
    assert emulated(watcher, HWCAP="12") == "armv8 armv8/0 armv8/0 0"
    assert emulated(watcher, HWCAP="2") == "ref ref/0 armv8/0 0"
    assert emulated(watcher, HWCAP="0") == "ref ref/0 ref/0 0"
    assert emulated(watcher, HWCAP="1000012") == "armv8 armv8/1 armv8/1 0"
    assert emulated(watcher, "already set", HWCAP="1000012") == "armv8 armv8/1 armv8/1 1"


def unwinds(path):
    """Whether the unwind table gives the true depth of the stack at every instruction."""
    rows, _ = unwind_table(path)
    depth = 0
    for i in aarch64_instructions(path):
        if [0, *(offset for at, offset in rows if at <= i.address)][-1] != depth:
            return False
        if i.op_str.startswith("sp, sp"):
            distance = i.operands[2].imm << i.operands[2].shift.value
            depth += distance if i.mnemonic == "sub" else -distance
    return depth == 0


@pytest.mark.parametrize("name", [*some(own_kernels("armv8"), 8), "gls254_fold"])
def test_a_kernel_keeps_the_rules_of_each_format(name, tmp_path):
    source, path = ROOT / f"kernels/armv8/{name}.S", tmp_path / "alone.o"
    run(CC, "-c", source, "-o", path)
    assert aarch64_instructions(path)[0].bytes == bytes.fromhex("5f2403d5")  # bti c
    assert unwinds(path)
    assert symbols(path, "--extern-only") == {f"gharial_armv8_{name}"}
    strict = ["-ztext", "-zdefs", "-zforce-bti", "--fatal-warnings"]
    run("aarch64-linux-gnu-ld", "-shared", *strict, path, "-o", tmp_path / "alone.so")
    assert forbids_code_on_the_stack(tmp_path / "alone.so")
    for system in ("arm64-apple-macos11", "aarch64-w64-mingw32", "x86_64-linux-gnu"):
        run("clang", "-Werror", f"--target={system}", "-c", source, "-o", path)
        assert (f"gharial_armv8_{name}".encode() in path.read_bytes()) == ("x86" not in system)


def test_a_large_frame_touches_each_page_and_unwinds(tmp_path):
    source, path = tmp_path / "large.S", tmp_path / "large.o"
    source.write_text(large_frame.source("armv8", "gas"))
    run(CC, "-c", source, "-o", path)
    start = [f"{i.mnemonic} {i.op_str}" for i in aarch64_instructions(path)][1:6]
    assert start == [*["sub sp, sp, #1, lsl #12", "str xzr, [sp]"] * 2, "sub sp, sp, #0x340"]
    assert unwinds(path)


def test_a_wrong_unwind_table_is_caught(plant):
    build = plant(("kernels/armv8/gls254_fold.S", "offset 0\n", "offset 16\n"), like=AARCH64)
    assert not unwinds(build.kernel_object("armv8", "gls254_fold"))


def test_gharial_gen_writes_it_for_elf_and_mach_o(tmp_path):
    names = ["gf254_inv", "p25519_mul", "chacha20_x2"]
    main(["--target=armv8", "--prefix=my_", f"--out={tmp_path}", "--kernel", *names])
    main(["--target=armv8", "--format=macho", f"--out={tmp_path}/apple", "--kernel", *names])
    for name in names:
        sources = [tmp_path / f"{name}{end}" for end in (".S", "_ref.c", "_test.c")]
        run(CC, "-Wall", "-Werror", *sources, "-o", tmp_path / "test")
        assert emulated(tmp_path / "test") == f"my_{name}: passed\n"
        command = ["clang", "-Werror", "--target=arm64-apple-macos11", "-c", f"{name}.S"]
        run(*command, cwd=tmp_path / "apple")
        assert f"_gharial_armv8_{name}".encode() in (tmp_path / f"apple/{name}.o").read_bytes()


def test_it_has_no_nasm(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--target=armv8", "--dialect=nasm", "--kernel=gf254_mul", f"--out={tmp_path}"])
    assert "armv8 has no dialect nasm" in capsys.readouterr().err


@pytest.mark.parametrize("leak", ["add x1, x1, x2", "cbz x2, 9f; 9:"], ids=["index", "branch"])
def test_a_leak_in_a_kernel_is_caught(plant, leak):
    build = plant(
        ("kernels/armv8/edwards_scan_entries.S", "    dup", f"{leak}\n dup"), like=AARCH64
    )
    assert static.kernel_verdicts(build, "armv8", ["edwards_scan_entries"])["edwards_scan_entries"][
        0
    ].leaks


def test_a_secret_left_behind_is_caught(plant):
    build = plant(("src/base/wipe.c", "    registers();", ""), like=AARCH64)
    assert "vector_registers" in leftovers.dirty_places(Driver(build, "armv8"), AUDITED["map"])


def test_a_shared_secret_takes_under_a_twentieth_of_the_instructions_of_ref():
    call = public_call(AUDITED["swift_dh"], Random(0))
    (ref,), (ours,) = (estimate.executed(target, [call]) for target in ("ref", "armv8"))
    assert sum(text.startswith("pmull") for text in ours) > 5000
    assert 20 * len(ours) < len(ref)


def test_the_estimate_counts_a_chain_of_products_by_their_latency():
    chain = ["mul x0, x0, x0"] * 100 + ["bl #0x1234", "b.ne #0x1234", "ret "]
    assert 290 < estimate.cycles(chain, "cortex-a55", "llvm-mca-19") < 330


@left_to_the_audit
def test_the_benchmark_builds_and_names_the_target():
    command = [*AARCH64.emulator, AARCH64.make("bench"), "--batches"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env={"GHARIAL_BENCH_ROUNDS": "1"}
    ) as bench:
        assert any(line.startswith("- Target: armv8") for line in bench.stdout)
        assert "| gls254_swift_dh_many" in bench.stdout.read()


@pytest.mark.parametrize("name", ["gf254_mul", "p25519_add"])
def test_an_aarch64_kernel_keeps_the_architecture_and_the_marks_of_its_unit(name, tmp_path):
    (tmp_path / "both.S").write_text(
        f'#include "kernels/armv8/{name}.S"\n.text\nldadd x0, x1, [x2]\n'
    )
    run("aarch64-linux-gnu-gcc", "-march=armv8.2-a", f"-I{ROOT}", "-c", "both.S", cwd=tmp_path)
    with (tmp_path / "both.o").open("rb") as file:
        note = ELFFile(file).get_section_by_name(".note.gnu.property").data()
    bti, pac, gcs = 1, 2, 4
    assert note[24] == bti | pac | gcs
