"""The compilers that the products are built with: Debian's, and the newest of conda-forge."""

import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tests.support.driver import ROOT

_INSTALLED = ROOT / ".venv/compilers"


@dataclass(frozen=True)
class Compiler:
    command: str
    archiver: str = ""
    """One that can index its objects for LTO. Without it, the compiler is not tried with LTO."""
    lto_link_flags: str = ""
    packages: tuple[str, ...] = ()
    """Of conda-forge."""

    @property
    def home(self) -> Path:
        return _INSTALLED / "+".join(self.packages)

    def path(self, program: str) -> str:
        return str(self.home / "bin" / program) if self.packages else program

    @property
    def name(self) -> str:
        version = subprocess.check_output([self.path(self.command), "-dumpversion"], text=True)
        return f"{self.command} {version.strip().partition('.')[0]}"

    def install(self) -> bool:
        if self.packages and not self.home.exists() and shutil.which("micromamba"):
            command = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
            subprocess.run([*command, "--prefix", self.home, *self.packages], check=True)
        return shutil.which(self.path(self.command)) is not None


GCC = Compiler("gcc", "gcc-ar")
CLANG = Compiler("clang", "llvm-ar-19")
NEWEST_GCC = Compiler("gcc", "gcc-ar", packages=("gcc",))
NEWEST_CLANG = Compiler("clang", packages=("clang",))
# LTO needs a linker of the same release, and that can lag behind.
NEWEST_CLANG_WITH_LINKER = Compiler(
    "clang", "llvm-ar", "-fuse-ld=lld", packages=("clang", "lld", "llvm-tools")
)


def settings() -> Iterator[tuple[Compiler, bool]]:
    """Each compiler, and whether with LTO."""
    yield from ((each, False) for each in (GCC, CLANG, NEWEST_GCC, NEWEST_CLANG))
    yield from ((each, True) for each in (GCC, CLANG, NEWEST_GCC, NEWEST_CLANG_WITH_LINKER))
