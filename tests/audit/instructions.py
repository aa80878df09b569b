"""Valgrind does not see a division. So the compiled C may hold only instructions of fixed time."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from elftools.elf.elffile import ELFFile

from auditor.binary.image import LONGEST_INSTRUCTION
from auditor.static import latency
from auditor.static.aarch64 import AARCH64
from auditor.static.x86 import X86
from tests.support.driver import Build
from tests.support.functions import AUDITED

from .findings import Finding, judged

_MODES = {"ldmxcsr", "stmxcsr", "vldmxcsr", "vstmxcsr", "mrs", "msr"}
_BARRIERS = {"lfence", "dsb", "isb"}
_GUARDS = {"paciasp", "autiasp", "int3", "ud2", "brk"}
_ALLOWED = latency.PROMISED | latency.TOLERATED | _MODES | _BARRIERS | _GUARDS
_ON_PUBLIC_VALUES = {"div in src-base-wipe.c.o"}
"""Unoptimised, GCC divides to round the size of the array that is wiped."""


def names_in(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        elf = ELFFile(file)
        architecture = AARCH64 if elf["e_machine"] == "EM_AARCH64" else X86
        sections = [s.data() for s in elf.iter_sections() if s.name.startswith(".text")]
    for code in sections:
        at = 0
        while at < len(code):
            instruction = architecture.decode(code[at : at + LONGEST_INSTRUCTION], at)
            yield instruction.name.partition(".")[0]  # b.ne counts as b.
            at = instruction.following


@cache
def _forbidden_in(path: Path) -> set[str]:
    """Targets share many objects."""
    return set(names_in(path)) - _ALLOWED


def check_compiled(build: Build, target: str) -> list[Finding]:
    patterns = (f"{target}/*.c", "src/api/*.c", "src/batch.c", "src/base/wipe.c")
    paths = {path for pattern in patterns for path in build.objects(pattern)}
    paths.update(build.curve_objects(target).values())
    found = {f"{name} in {path.name}" for path in paths for name in _forbidden_in(path)}
    found -= _ON_PUBLIC_VALUES
    problem = f"{', '.join(sorted(found))} of {build.name or 'the default build'}" if found else ""
    return [judged("instructions", target, name, problem) for name in AUDITED]
