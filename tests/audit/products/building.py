"""Builds the products as the docs tell users to."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.interface import EXPORTED_FUNCTIONS
from tests.support.driver import ROOT, TARGETS

from .compilers import Compiler
from .product import Product


def _run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, env=env, text=True)


@dataclass(frozen=True)
class Recipe:
    compiler: Compiler
    has_lto: bool = False
    targets: Sequence[str] = TARGETS
    more_flags: str = ""

    @property
    def _is_ref_alone(self) -> bool:
        return set(self.targets) == {"ref"}

    def named(self, product: str) -> str:
        parts = [product, self.compiler.name]
        parts += ["LTO"] if self.has_lto else []
        parts += ["ref alone"] if self._is_ref_alone else []
        return ", ".join(parts)

    @property
    def _command(self) -> str:
        return self.compiler.path(self.compiler.command)

    @property
    def _flags(self) -> str:
        return f"{'-O2 -flto' if self.has_lto else '-O2'} {self.more_flags}"

    @property
    def _link_flags(self) -> str:
        return self.compiler.lto_link_flags if self.has_lto else ""

    @property
    def _linker(self) -> str:
        return f"{self._command} {self._flags} {self._link_flags}"

    def libraries(self, folder: Path) -> list[Product]:
        paths = [folder / "libgharial.so", folder / "libgharial.a"]
        variables = {
            "BUILD": folder,
            "CC": self._command,
            "AR": self.compiler.path(self.compiler.archiver) if self.has_lto else "ar",
            "CFLAGS": self._flags,
            "LDFLAGS": self._link_flags,
            "ONLY": " ".join(self.targets),
        }
        settings = (f"{name}={value}" for name, value in variables.items())
        _run("make", *settings, *paths, env=os.environ | {"MAKEFLAGS": ""})
        return [Product(self.named(path.name), [path], self._linker) for path in paths]

    def amalgamation(self, folder: Path) -> list[Product]:
        _run("make", f"BUILD={folder}", "amalgamation")
        folder /= "amalgamation"
        units = "gharial.c", "gharial_kernels.S"
        without = [f"-DGHARIAL_WITHOUT_{name}" for name in TARGETS if name not in self.targets]
        macros = ["-DGHARIAL_REF_ONLY"] if self._is_ref_alone else without
        _run(self._command, *self._flags.split(), "-fPIC", *macros, "-c", *units, cwd=folder)
        objects, shared = sorted(folder.glob("*.o")), folder / "libwhole.so"
        _run(*shlex.split(self._linker), "-shared", *objects, "-o", shared)
        return [
            Product(self.named("the amalgamation's objects"), objects, self._linker),
            Product(self.named("the amalgamation, shared"), [shared], self._linker),
        ]


def in_crate(target_folder: Path) -> Product:
    """The driver wants the symbols without the prefix that the crate gives them."""
    archive = next(target_folder.glob("release/build/gharial-*/out/librust_*_gharial.a"))
    prefix, plain = (
        archive.stem.removeprefix("lib").removesuffix("gharial"),
        archive.with_name("plain.a"),
    )
    renames = (f"--redefine-sym={prefix}{name}={name}" for name in EXPORTED_FUNCTIONS)
    _run("objcopy", *renames, archive, plain)
    return Product("the crate", [plain])


def in_pygharial(site: Path) -> Product:
    return Product("pygharial", list(site.glob("pygharial/_native*.so")))


def in_go_package(folder: Path, module: Path, env: Mapping[str, str] | None = None) -> Product:
    """Go keeps the objects of cgo in the package's archive."""
    package = "gharial.invalid/gharial/bindings/go"
    archive = _run("go", "list", "-export", "-f={{.Export}}", package, cwd=module, env=env).strip()
    folder.mkdir(parents=True, exist_ok=True)
    _run("go", "tool", "pack", "x", archive, cwd=folder)
    _run("ar", "rcs", "libcgo.a", *folder.glob("_x*.o"), cwd=folder)
    return Product("the Go package", [folder / "libcgo.a"])


def crate(folder: Path) -> list[Product]:
    _run(
        "cargo", "build", "--quiet", "--release", "--target-dir", folder, cwd=ROOT / "bindings/rust"
    )
    return [in_crate(folder)]


def pygharial(folder: Path) -> list[Product]:
    _run(sys.executable, "-m", "pip", "-q", "install", f"--target={folder}", "./bindings/python")
    return [in_pygharial(folder)]


def go_package(folder: Path) -> list[Product]:
    return [in_go_package(folder, ROOT)]
