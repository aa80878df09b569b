"""What compilers make of C that is constant-time, and of C that is not."""

import ctypes
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from auditor import arguments
from auditor.binary.image import Image
from auditor.question import Question
from auditor.static.analysis import analyze
from auditor.static.program import Program
from auditor.verdict import Status
from tests.support.programs import run
from tests.support.sampling import some

SOURCE = Path(__file__).with_name("corpus.c.in").read_text()
FUNCTIONS = re.findall(r"^F\((\w+)\)", SOURCE, re.M)
COMPILERS = ["gcc", "clang", "aarch64-linux-gnu-gcc", "clang --target=aarch64-linux-gnu"]
BUILDS = [
    *(f"{cc} -O{level}" for cc in COMPILERS for level in "0123s"),
    *(f"{cc} -O3 -march=x86-64-v{level}" for cc in COMPILERS[:2] for level in (3, 4)),
    *(
        f"{cc} -O2 -fstack-protector-all -D_FORTIFY_SOURCE=2 -ffunction-sections"
        for cc in COMPILERS
    ),
    *(f"{cc} -O2 -shared -fPIC" for cc in COMPILERS[:3]),
]
ALWAYS = ["gcc -O0", *(f"{cc} -O2" for cc in COMPILERS[1:]), "gcc -O3 -march=x86-64-v4", BUILDS[24]]


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    @cache
    def compile_with(build):
        folder = tmp_path_factory.mktemp("compiled")
        (folder / "f.c").write_text(SOURCE)
        run(*build.split(), *([] if "-shared" in build else ["-c"]), "f.c", "-o", "f.o", cwd=folder)
        return folder / "f.o"

    return compile_with


def verdict(path, name, given):
    return analyze(Program(Image(path)), Question(name, arguments.parse(given)))


@pytest.mark.parametrize("build", sorted({*ALWAYS, *some(BUILDS, 8)}))
def test_each_function_gets_the_verdict_in_its_name(compiled, build):
    found = {
        name: verdict(compiled(build), name, "out:64,secret:64,public:64,public=0..64")
        for name in FUNCTIONS
    }
    wanted = {"clean": Status.CONSTANT_TIME, "leaky": Status.LEAK}
    assert [str(v) for name, v in found.items() if v.status != wanted[name[:5]]] == []


@pytest.mark.parametrize("build", sorted({*ALWAYS, *some(BUILDS, 8)}))
def test_a_path_that_the_cpu_takes_is_followed(compiled, build):
    """Public numbers decide branches, so a wrong meaning of an instruction could hide a leak."""
    mixed, rng = ctypes.CDLL(compiled("gcc -O2 -shared -fPIC")).mixed, Random(build)
    mixed.restype, mixed.argtypes = ctypes.c_uint64, [ctypes.c_uint64] * 2
    for _ in range(12):
        x, y = (
            rng.choice([3, 2**31, 2**63, 2**64 - 9, rng.getrandbits(64) // 2]) + rng.randrange(4)
            for _ in "xy"
        )
        near = f"{x - rng.randrange(2)}..{x + rng.randrange(3)}"
        given = f"out:1,secret:1,public={near},public={y},public={mixed(x, y)}"
        assert verdict(compiled(build), "leaks_if_mixed_gives", given).leaks, given
