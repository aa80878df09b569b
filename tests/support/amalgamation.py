"""The amalgamation, compiled in a bare folder as its users would."""

import shlex
import subprocess
from dataclasses import replace

from tests.support.driver import ROOT
from tests.support.programs import attempt

EXAMPLE = ROOT / "examples/amalgamation/main.c"


def compiled(folder, compiler="cc", level="-O2"):
    """Its two objects."""
    subprocess.run(["make", "-C", ROOT, f"BUILD={folder}", "amalgamation"], check=True)
    bare = folder / "amalgamation"
    assert {path.name for path in bare.iterdir()} == {"gharial.h", "gharial.c", "gharial_kernels.S"}
    for name in ("gharial.c", "gharial_kernels.S"):
        result = attempt(*shlex.split(compiler), level, "-c", name, "-o", f"{name}.o", cwd=bare)
        assert (result.returncode, result.stderr[:2000]) == (0, "")
    return sorted(bare.glob("*.o"))


def driven(like, objects):
    """A build whose driver calls those objects."""
    variables = (*like.variables, f"DRIVEN={' '.join(map(str, objects))}")
    return replace(like, name=f"{like.name}-amalgamated".lstrip("-"), variables=variables)
