"""The other systems. Those that QEMU's user mode cannot run are only compiled and linked."""

import re
import shlex
import subprocess
from dataclasses import replace

import pytest

from tests.audit.leftovers import leaving_secrets
from tests.support import amalgamation, frozen
from tests.support.driver import AARCH64, Driver
from tests.support.programs import run
from tests.support.toolchains import compiler_of, zig, zig_home

ONLY_BUILT = {
    "x86_64-macos": "libgharial.dylib",
    "aarch64-macos": "libgharial.dylib",
    "x86_64-freebsd": "libgharial.so",
    "aarch64-freebsd": "libgharial.so",
    "aarch64-windows-gnu": "gharial.dll",
}


def has_the_assembly(path, triple):
    """A target's name is there only if dispatch can pick it, and then its kernels had to link."""
    return (b"armv8\0" if triple.startswith("aarch64") else b"icelake\0") in path.read_bytes()


@pytest.mark.parametrize("triple", ONLY_BUILT)
def test_the_library_and_the_tool_link(triple):
    build = zig(triple, program_suffix=".exe" if "windows" in triple else "")
    assert has_the_assembly(build.program("gharial"), triple)
    assert has_the_assembly(build.make(ONLY_BUILT[triple]), triple)


@pytest.mark.parametrize("triple", ONLY_BUILT)
def test_the_amalgamation_links(triple, tmp_path):
    compiler, program = compiler_of(zig(triple)), tmp_path / "program.exe"
    inputs = amalgamation.EXAMPLE, *amalgamation.compiled(tmp_path, compiler)
    command = [*shlex.split(compiler), f"-I{tmp_path}/amalgamation", *inputs, "-o", program]
    subprocess.run(command, check=True)
    assert has_the_assembly(program, triple)


def test_every_vector_passes_and_keys_are_made_with_glibc_2_17():
    build = zig("x86_64-linux-gnu.2.17")
    assert frozen.failures(Driver(build, "haswell")) == []
    assert "Both sides together" in run(build.program("gharial"), "demo")
    versions = re.findall(r"GLIBC_2\.(\d+)", run("objdump", "-T", build.make("libgharial.so")))
    assert max(map(int, versions)) <= 17


@pytest.mark.parametrize(
    ("triple", "headers", "source_of_randomness"),
    [
        ("aarch64-linux-android21", "/usr/aarch64-linux-gnu/include", "arc4random_buf"),
        (
            "arm64-apple-ios12",
            zig_home() / "lib/libc/include/any-darwin-any",
            "_CCRandomGenerateBytes",
        ),
    ],
    ids=["Android", "iOS"],
)
def test_it_compiles_for_phones(triple, headers, source_of_randomness, tmp_path):
    """No registry has their toolchains, so the headers of a related system stand in."""
    objects = amalgamation.compiled(tmp_path, f"clang --target={triple} -isystem {headers}")
    imports = run("llvm-nm-19", "--undefined-only", "--just-symbol-name", *objects).split()
    assert [name for name in imports if re.search("andom|getentropy", name)] == [
        source_of_randomness
    ]


def test_every_vector_passes_with_musl_on_aarch64():
    build = zig("aarch64-linux-musl", emulator=("qemu-aarch64",))
    assert frozen.failures(Driver(build, "armv8")) == []
    demo = subprocess.check_output([*build.emulator, build.program("gharial"), "demo"], text=True)
    assert "target armv8" in demo


@pytest.mark.parametrize("level", ["-O2", "-O3"])
def test_the_amalgamation_on_aarch64_leaves_no_secret_even_in_x18(level, tmp_path):
    objects = amalgamation.compiled(tmp_path, compiler_of(AARCH64), level)
    build = amalgamation.driven(replace(AARCH64, name=AARCH64.name + level), objects)
    assert frozen.failures(Driver(build, "armv8")) == []
    assert leaving_secrets(Driver(build, "armv8")) == []
    assert leaving_secrets(Driver(build, "ref")) == []
