"""make, with the compilers and flags that users give it."""

import os
import re
import shutil
import subprocess

import pytest

from generator import frames
from generator.output.sharing import curve_sources
from generator.targets import X86_TARGETS
from tests.audit import leftovers
from tests.support import amalgamation, frozen
from tests.support.driver import ROOT, TARGETS, Build, Driver, cross_build
from tests.support.programs import run, symbols
from tests.support.sampling import left_to_the_audit, some

pytestmark = pytest.mark.slow


def plan(folder, *variables):
    """The commands of a build from nothing, without running them."""
    command = ["make", "-n", "-C", ROOT, f"BUILD={folder}", *variables]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "variable",
    [
        "CFLAGS=-O2 -g3",
        "CFLAGS=-include stdio.h",
        "CPPFLAGS=-include stdio.h -P",
        "CC=cc -m64",
        "CFLAGS=-flto -std=c11 -Werror -pedantic",
        "CC=musl-gcc",
    ],
)
def test_no_flag_drops_the_assembly(variable, tmp_path):
    assert "kernels/icelake/gf254_mul.asm" in plan(tmp_path, variable).stdout


@pytest.mark.parametrize(
    ("variable", "complaint"),
    [
        ("CFLAGS=-O2 -fmistyped", "-fmistyped"),
        ("CFLAGS=-include missing.h", "missing.h"),
        ("CC=no-compiler", "no-compiler"),
    ],
)
def test_a_compiler_that_fails_stops_the_build_with_its_own_error(variable, complaint, tmp_path):
    result = plan(tmp_path, variable)
    assert (result.returncode, "kernels/" in result.stdout) == (2, False)
    assert complaint in result.stderr.splitlines()[0]


@pytest.mark.parametrize(
    ("version", "suffix"), [("2.13.02", "S"), ("2.14", "S"), ("2.15.05", "asm"), ("3.01", "asm")]
)
def test_a_nasm_without_endbr64_is_passed_over(version, suffix, tmp_path):
    (nasm := tmp_path / "nasm").write_text(f"#!/bin/sh\necho NASM version {version} compiled on")
    nasm.chmod(0o755)
    assert f"kernels/icelake/gf254_mul.{suffix} " in plan(tmp_path, f"NASM={nasm}").stdout


def test_a_kernel_without_a_nasm_file_comes_from_its_other_one(tmp_path):
    commands = plan(tmp_path, "DIALECT=asm").stdout
    assert "kernels/icelake/gls254_sum.S " in commands
    assert "kernels/haswell/gls254_sum.S " not in commands


@pytest.mark.parametrize(
    ("words", "jobs"),
    [
        (["demo"], len(os.sched_getaffinity(0))),
        (["-j1", "demo"], 1),
        (["-j7"], 7),
        (["clean", "all"], None),
    ],
)
def test_make_takes_every_core_unless_it_is_told_otherwise(words, jobs, tmp_path, monkeypatch):
    for name in ("MAKEFLAGS", "MAKELEVEL"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "show.mk").write_text("all: show\nshow: ; $(info jobs $(filter -j%,$(MAKEFLAGS)).)")
    shown = plan(tmp_path, "ONLY=ref", "-f", "Makefile", "-f", tmp_path / "show.mk", *words).stdout
    assert (f"jobs -j{jobs}." if jobs else "jobs .") in shown


@pytest.mark.parametrize("alone", X86_TARGETS)
def test_each_target_alone_has_all_that_it_borrows(alone, tmp_path):
    names = re.findall(r"-o \S*/objects/(\S+\.o)$", plan(tmp_path, f"ONLY={alone}").stdout, re.M)
    built = [
        *Build().objects("kernels/*"),
        *(p for t in X86_TARGETS for p in Build().objects(f"{t}/src/*")),
    ]
    objects = [path for path in built if path.name in names and "-ref-" not in path.name]
    run("ld", "-r", *objects, "-o", tmp_path / "joined.o")
    missing = symbols(tmp_path / "joined.o", "--undefined-only")
    assert {name for name in missing if name.startswith("gharial_")} == set()


def test_the_files_of_the_curves_depend_on_what_is_recorded():
    """If not, run `make frames generate`."""
    recorded = curve_sources()
    assert {ROOT / path for path in recorded} == set(frames.curve_files())
    for path in some(recorded, 4):
        assert frames.dependencies(ROOT / path) == recorded[path], path


@left_to_the_audit
def test_musl_with_static_linking_and_hidden_symbols(best):
    flags = "CFLAGS=-O0 -g3 -Werror -fvisibility=hidden", "LDFLAGS=-static"
    build = Build(f"musl-{best.target}", ("CC=musl-gcc", f"ONLY={best.target}", *flags))
    assert frozen.failures(Driver(build, best.target)) == []
    assert f"target {best.target}" in run(build.make("gharial"), "demo")
    assert "no dynamic section" in run("readelf", "-d", build.make("gharial"))
    exported, usual = (
        symbols(b.make("libgharial.so"), "--dynamic", "--defined-only") for b in (build, Build())
    )
    assert exported >= {
        name for name in usual if name.split("_")[1] not in {*TARGETS} - {best.target}
    }


def test_the_amalgamation_in_a_bare_folder(best, tmp_path):
    objects = amalgamation.compiled(tmp_path, "cc")
    bare = objects[0].parent
    run(
        "cc",
        "-O2",
        shutil.copy(amalgamation.EXAMPLE, bare),
        *objects,
        "-Wl,--fatal-warnings",
        cwd=bare,
    )
    assert run(bare / "a.out") == f"the secrets agree, on {best.target}\n"
    driver = Driver(amalgamation.driven(Build(), objects), best.target)
    assert frozen.failures(driver) == []
    assert leftovers.leaving_secrets(driver) == []


@left_to_the_audit
def test_a_big_endian_architecture_builds_ref_alone():
    build = cross_build("s390x")
    assert frozen.failures(Driver(build, "ref")) == []
    assert not Driver(build, "haswell").can_run()


def test_other_flags_rebuild_and_the_same_flags_do_not(tmp_path):
    product = tmp_path / "objects/src-errors.c.o"

    def built_at(flags):
        subprocess.run(
            ["make", "-C", ROOT, f"BUILD={tmp_path}", f"CFLAGS={flags}", product], check=True
        )
        return product.stat().st_mtime_ns

    assert built_at("-O1") == built_at("-O1") < built_at("-O2")
