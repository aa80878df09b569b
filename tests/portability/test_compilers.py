"""Other compilers and flags, on this system."""

import subprocess

import pytest

from tests.audit.findings import Grade
from tests.audit.leftovers import leaving_secrets
from tests.audit.products import matrix
from tests.audit.products.building import Recipe
from tests.audit.products.compilers import NEWEST_CLANG
from tests.support import amalgamation, frozen
from tests.support.driver import ROOT, Build, Driver
from tests.support.toolchains import STRICT, zig


@pytest.mark.parametrize(
    "build",
    [
        *(Build(name, (f"CC={name}", STRICT)) for name in ("gcc-11", "clang-13")),
        zig("x86_64-linux-gnu"),
    ],
    ids=["oldest gcc", "oldest clang", "newest clang"],
)
def test_it_builds_without_a_warning_passes_every_vector_and_leaves_no_secret(build, best):
    assert best.target in subprocess.check_output([build.make("gharial"), "--version"], text=True)
    driver = Driver(build, best.target)
    assert frozen.failures(driver) == []
    assert leaving_secrets(driver) == []


@pytest.mark.parametrize(
    ("compiler", "level"),
    [("clang", "-O2"), ("clang -march=native", "-O3"), ("gcc -march=native", "-O3")],
)
def test_the_amalgamation_has_no_warning_and_leaves_no_secret(compiler, level, best, tmp_path):
    """In one file, and at -O3, a compiler inlines the most and makes the deepest frames."""
    objects = amalgamation.compiled(tmp_path, f"{compiler} -Wall -Wextra", level)
    name = compiler.split()[0]
    build = amalgamation.driven(Build(name + level, (f"CC={name}",)), objects)
    for target in (best.target, "ref"):
        assert frozen.failures(Driver(build, target)) == []
        assert leaving_secrets(Driver(build, target)) == []


def test_the_newest_clang_merges_no_body_into_its_entry_point(best):
    if not NEWEST_CLANG.install():
        pytest.skip("micromamba is not installed")
    findings, _ = matrix.checked(Recipe(NEWEST_CLANG, targets=["ref", best.target]).amalgamation)
    assert {finding.grade for finding in findings} == {Grade.PASSED}


def test_code_compiled_for_this_very_cpu_leaves_no_secret(target):
    """With AVX-512, a compiler keeps values in the mask registers too."""
    driver = Driver(Build("native", ("CFLAGS=-O3 -march=native",)), target)
    assert leaving_secrets(driver) == []


@pytest.mark.parametrize("sanitizer", ["address", "memory"])
def test_everything_builds_and_runs_under_a_sanitizer_of_clang(sanitizer, best):
    build = Build(f"clang-{sanitizer}", ("CC=clang", f"CFLAGS=-O1 -fsanitize={sanitizer}"))
    assert build.make("libgharial.so").exists()
    for scheme in ("swift", "curve25519", "curve1174"):
        demo = ["setarch", "-R", build.make("gharial"), "demo", "--scheme", scheme]
        assert f"target {best.target}" in subprocess.check_output(demo, text=True)


def test_the_amalgamation_under_memory_sanitizer(tmp_path):
    compiler = ["clang", "-fsanitize=memory"]
    inputs = amalgamation.EXAMPLE, *amalgamation.compiled(tmp_path, " ".join(compiler))
    subprocess.run(
        [*compiler, f"-I{ROOT}/include", *inputs, "-o", tmp_path / "example"], check=True
    )
    assert b"agree" in subprocess.check_output(["setarch", "-R", tmp_path / "example"])
