"""The archive inside other programs: plug-ins, bundles, sanitized and privileged ones."""

import os
import subprocess

import pytest

from tests.support.driver import ROOT, Build
from tests.support.programs import run, symbols

pytestmark = pytest.mark.slow

HANDSHAKE = ROOT / "examples/handshake.c"


def link(folder, *arguments, compiler="cc", archive=None):
    archive = archive or Build().make("libgharial.a")
    run(compiler, f"-I{ROOT}/include", *arguments, archive, "-o", folder / "linked")
    return folder / "linked"


def test_every_member_survives_unpacking_and_packing(tmp_path):
    archive = Build().make("libgharial.a")
    run("ar", "x", archive, cwd=tmp_path)
    run("ar", "rcs", bundle := tmp_path / "bundle.a", *tmp_path.glob("*.o"))
    assert sorted(run("ar", "t", bundle).split()) == sorted(run("ar", "t", archive).split())
    assert "server" in run(link(tmp_path, HANDSHAKE, archive=bundle))


def test_a_plug_in_exports_no_internal(tmp_path):
    archive = Build().make("libgharial.a")
    plug_in = link(tmp_path, "-shared", "-Wl,--whole-archive", archive, "-Wl,--no-whole-archive")
    exported, public = (
        symbols(p, "--dynamic", "--defined-only") for p in (plug_in, Build().make("libgharial.so"))
    )
    assert exported == public


@pytest.mark.parametrize("example", ["handshake.c", "amalgamation/main.c"])
def test_a_caller_under_memory_sanitizer_gets_no_report(example, tmp_path):
    program = link(tmp_path, "-fsanitize=memory", ROOT / "examples" / example, compiler="clang")
    result = subprocess.run(["setarch", "-R", program], capture_output=True, check=False)
    assert (result.returncode, result.stderr) == (0, b"")


PRIVILEGED = """
#include <gharial.h>
#include <stdio.h>
#include <sys/auxv.h>
int main(void) { printf("%lu %s", getauxval(AT_SECURE), gharial_target()); }
"""


def test_a_privileged_program_ignores_the_environment(best, tmp_path):
    (tmp_path / "main.c").write_text(PRIVILEGED)
    program, asking = link(tmp_path, tmp_path / "main.c"), {"GHARIAL_TARGET": "ref"}
    assert run(program, env=asking) == "0 ref"
    others = {65534} if os.getuid() == 0 else set(os.getgroups()) - {os.getgid()}
    for group in sorted(others)[:1]:
        os.chown(program, -1, group)
        program.chmod(0o2755)
    is_privileged, target = run(program, env=asking).split()
    if is_privileged == "0":
        pytest.skip("this user or file system cannot make a set-group-id program")
    assert target == best.target
