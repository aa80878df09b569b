"""The three changes of docs/extending.md, made in a copy of the tree from the page's own text."""

import shutil
import subprocess
import sys
from itertools import pairwise
from textwrap import dedent, indent

import pytest

from tests.support.driver import ROOT
from tests.support.sampling import left_to_the_audit

CHECKS = """
import pytest

from tests.audit import leftovers, static
from tests.support.driver import TARGETS, Build, Driver
from tests.audit.findings import Grade
from tests.support.functions import AUDITED
from generator.catalog import KERNELS
from generator.prover.shipped import prove_kernel, sources
from supercop_glue.primitives import PRIMITIVES
from tests.support import frozen
from tests.support.library import Library


def test_the_new_function():
    cubic = 9**3 + 486662 * 9**2 + 9
    assert Library(Build()).curve25519_cubic(b"\\11" + bytes(31)) == cubic.to_bytes(32, "little")
    assert not leftovers.dirty_places(Driver(Build(), "haswell"), AUDITED["curve25519_cubic"])


def test_the_new_kernel():
    verdicts = prove_kernel(KERNELS["p25519_mul_add"], sources("p25519_mul_add", TARGETS[1:]))
    assert [(verdict.step, verdict.refusal) for verdict in verdicts] == [(3, "")] * 2


def test_the_new_target():
    assert "alderlake" in TARGETS
    assert "alderlake" in {i.target for i in PRIMITIVES[0].implementations}
    (finding,) = static.check_kernels(Build(), "alderlake", ["gf254_mul"])
    assert finding.grade is Grade.PASSED
    if not Driver(Build(), "alderlake").can_run():
        pytest.skip("this CPU cannot run it")
    assert frozen.failures(Driver(Build(), "alderlake")) == []
"""


def steps():
    """Each step that has code, as the first path that it names and that code."""
    parts = (ROOT / "docs/extending.md").read_text().split("   ```")
    for text, code in list(pairwise(parts))[::2]:
        words = text.strip().splitlines()[-1].split("`")[1::2]
        yield next(word for word in words if "/" in word), dedent(code.split("\n", 1)[1])


def edit(path, code):
    """The code goes at the end of the file, but for the three that are lists."""
    text = path.read_text() if path.exists() else ""
    anchor = {
        "interface.py": '    yield total("curve25519_map"',
        "targets.py": '    Target("icelake"',
        "gharial.h": "void gharial_curve25519_map(",
    }.get(path.name)
    if anchor:
        assert anchor in text
        path.write_text(text.replace(anchor, indent(code, "    ") + anchor))
    else:
        path.write_text(f"{text}\n{code}")


@pytest.mark.slow
@left_to_the_audit
def test_a_kernel_a_function_and_a_target_take_only_the_steps_of_the_docs(tmp_path, monkeypatch):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "target"))
    assert len(list(steps())) == 8
    for path, code in steps():
        edit(copy / path, code)
    with (copy / "generator/targets.py").open("a") as rows:  # the others would only take time
        rows.write('TARGETS = {name: TARGETS[name] for name in ("haswell", "alderlake")}\n')
        rows.write("X86_TARGETS = TARGETS\n")
    (copy / "tests/test_additions.py").write_text(CHECKS)

    monkeypatch.setenv("ONLY", "haswell alderlake")
    one_compiler = "from generator import frames; frames.COMPILERS = ['gcc -O0']; frames.main()"
    subprocess.run([sys.executable, "-c", one_compiler], cwd=copy, check=True)
    subprocess.run([sys.executable, "-m", "generator"], cwd=copy, check=True)
    tests = ["tests/test_additions.py", "tests/kernels/test_kernels.py"]
    chosen = "test_the_new or (p25519_mul_add and test_agrees and (ref or haswell))"
    command = [sys.executable, "-m", "pytest", *tests, "-k", chosen]
    result = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert result.stdout.splitlines()[-1] in ("5 passed, 0 failed", "4 passed, 0 failed")
