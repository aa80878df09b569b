"""The amalgamation, compiled in a bare folder as its users would."""

import shlex
import subprocess
from dataclasses import replace

from audit.driver import ROOT

EXAMPLE = ROOT / "examples/amalgamation/main.c"


def compiled(folder, compiler="cc", level="-O2"):
    """Its two objects."""
    subprocess.run(["make", "-C", ROOT, f"BUILD={folder}", "amalgamation"], check=True)
    bare = folder / "amalgamation"
    assert {path.name for path in bare.iterdir()} == {"gharial.h", "gharial.c", "gharial_kernels.S"}
    for name in ("gharial.c", "gharial_kernels.S"):
        command = [*shlex.split(compiler), level, "-c", name, "-o", f"{name}.o"]
        result = subprocess.run(command, cwd=bare, capture_output=True, text=True, check=False)
        assert (result.returncode, result.stderr[:2000]) == (0, "")
    return sorted(bare.glob("*.o"))


def driven(like, objects):
    """A build whose driver calls those objects."""
    variables = (*like.variables, f"DRIVEN={' '.join(map(str, objects))}")
    return replace(like, name=f"{like.name}-amalgamated".lstrip("-"), variables=variables)
