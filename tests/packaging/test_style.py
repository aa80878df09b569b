"""The linters, and a fault for each to find."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from generator.output import bindings
from generator.output.tree import FOLDERS
from tests.support.driver import ROOT
from tests.support.programs import TIDY
from tests.support.sampling import IS_THOROUGH, left_to_the_audit

TOOLS = Path(sys.executable).parent
C_FLAGS = ["-std=c11", "-D_GNU_SOURCE", "-DGHARIAL_PREFIX=gharial_ref_"]
C_FLAGS += [f"-I{ROOT / folder}" for folder in ("include", "kernels", "src", "cli/system")]
C_FLAGS += [f"-I{ROOT}/bindings/common", f"-isystem{sysconfig.get_path('include')}"]
# Outside `make audit`, the analyser of clang-tidy follows fewer paths through each function.
BRIEF = "" if IS_THOROUGH else "-Xclang -analyzer-config -Xclang max-nodes=15000"
STRICT = ["-Wall", "-Wextra", "-Werror"]
NEED_OTHER_HEADERS = ("examples", "bindings")
"""Those of libsodium, of OpenSSL and of Python, which `make check` does not install."""


def c_files(pattern):
    folders = (p for p in ROOT.iterdir() if p.name not in ("build", "kernels") and p.name[0] != ".")
    paths = {path for folder in folders if folder.is_dir() for path in folder.rglob(pattern)}
    paths = {path for path in paths if not any(path.is_relative_to(ROOT / f) for f in FOLDERS)}
    return sorted(paths - {ROOT / path for path in bindings.files()})


def commands(python=(), c=()):
    # test_supercop.py checks the SUPERCOP code once it is exported, and `make portability` compiles
    # windows.c without a warning. The C files in bindings/go only include others.
    elsewhere = {"supercop_glue", "crypto_encode", "supercop_stack.c", "windows.c", "go"}
    sources = c or [p for p in c_files("*.c") if elsewhere.isdisjoint(p.relative_to(ROOT).parts)]
    of_others = c or [p for p in sources if p.relative_to(ROOT).parts[0] in NEED_OTHER_HEADERS]
    own = c or [p for p in sources if p not in of_others]
    return {
        "ruff": [TOOLS / "ruff", "check", *python],
        "ruff format": [TOOLS / "ruff", "format", "--check", *python],
        "mypy": [TOOLS / "mypy", "--strict", *python],
        "clang-format": [
            *(
                TOOLS / "clang-format",
                f"--style=file:{ROOT}/.clang-format",
                "--dry-run",
                "--Werror",
            ),
            *(c or [*c_files("*.[ch]"), *c_files("*.cc")]),
        ],
        "clang-tidy": [
            # One run a file: the analyser carries state about va_list from one into the next.
            *(
                "sh",
                "-c",
                f'for f; do {TIDY} "$f" -- {BRIEF} {" ".join(C_FLAGS)} || exit 1; done',
                "sh",
            ),
            *sources,
        ],
        "gcc": ["gcc", "-fsyntax-only", *STRICT, *C_FLAGS, *own],
        "gcc with other headers": ["gcc", "-fsyntax-only", *STRICT, *C_FLAGS, *of_others],
        "clang": ["clang", "-fsyntax-only", *STRICT, *C_FLAGS, *sources],
    }


def run(command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "tool", [pytest.param(t, marks=[pytest.mark.slow] * ("headers" in t)) for t in commands()]
)
def test_the_tree_is_clean(tool):
    result = run(commands()[tool])
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("tool", commands())
def test_a_fault_is_caught(tool, tmp_path):
    (tmp_path / "bad.py").write_text("import os\ndef untyped( x ): return x\n")
    (tmp_path / "bad.c").write_text("int  bad(int unused) { if (1) return 0; }\n")
    result = run(commands([tmp_path / "bad.py"], [tmp_path / "bad.c"])[tool])
    assert result.returncode == 1
    assert "bad." in result.stdout + result.stderr


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang", marks=left_to_the_audit)])
@pytest.mark.slow
def test_the_optimised_build_has_no_warning(compiler, tmp_path):
    """A target's C differs only in its lane count, so two targets stand for all."""
    patterns = ("src/*.c", "src/[!w]*/**/*.c", "ref/*.c", "tests/audit/*.c")
    sources = [f"ref/{p.relative_to(ROOT)}" for pattern in patterns for p in ROOT.glob(pattern)]
    sources += [f"icelake/{p.relative_to(ROOT)}" for p in ROOT.glob("src/gls254/*.c")]
    sources += [
        str(path.relative_to(ROOT))
        for path in (
            *ROOT.glob("cli/*.c"),
            *ROOT.glob("cli/internals/*.c"),
            *ROOT.glob("keyfile/*.c"),
            *ROOT.glob("bench/timing/*.c"),
            ROOT / "cli/system/posix.c",
        )
    ]
    objects = (f"{tmp_path}/objects/{source.replace('/', '-')}.o" for source in sources)
    result = run(["make", f"BUILD={tmp_path}", f"CC={compiler}", "CFLAGS=-O2 -Werror", *objects])
    assert result.returncode == 0, result.stderr
