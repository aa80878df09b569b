"""Which symbols a C file defines and needs, as the compiler sees it."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = tuple(ROOT / folder for folder in ("include", "kernels", "src"))
PREFIX = "of_target_"
"""Stands for gharial_<target>_ in the symbols."""


@dataclass(frozen=True)
class Links:
    defines: frozenset[str]
    needs: frozenset[str]
    compiled: bytes


def macro_flags(macros: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(f"-D{name}={value}" for name, value in macros.items())


@cache
def links(source: Path, *flags: str) -> Links:
    compiler = shlex.split(os.environ.get("CC", "cc"))
    includes = (f"-I{folder}" for folder in INCLUDE_FOLDERS)
    command = [*compiler, *flags, *includes, f"-DTARGET(name)={PREFIX}##name", "-fno-pic", "-c"]
    with tempfile.TemporaryDirectory() as work:
        unit = Path(work, "unit.o")
        subprocess.run([*command, source, "-o", unit], check=True)
        table = subprocess.check_output(["nm", "-gP", unit], text=True)
        symbols = [line.split()[:2] for line in table.splitlines()]
        needs = frozenset(name for name, kind in symbols if kind in "Uw")
        return Links(frozenset(name for name, _ in symbols) - needs, needs, unit.read_bytes())
