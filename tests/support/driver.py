"""Builds the library in some way, and calls it through the driver of gharial-audit."""

from __future__ import annotations

import ctypes
import fcntl
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from unittest import mock

from auditor.dynamic.calls import Call
from generator.catalog import KERNELS
from generator.kernels import Kernel
from generator.output.sharing import curve_sources
from generator.targets import TARGETS as ROWS
from generator.targets import X86_TARGETS

ROOT = Path(__file__).resolve().parents[2]
TARGETS = ("ref", *X86_TARGETS)
"""Those of the default build."""
_BORROWED: dict[str, dict[str, str]] = json.loads((ROOT / "kernels/borrowed.json").read_text())
_LENDERS: dict[str, dict[str, str]] = json.loads((ROOT / "src/api/borrowed.json").read_text())


def owner(target: str, kernel: str) -> str:
    """The target whose file and symbol this one uses for the kernel."""
    return _BORROWED.get(target, {}).get(kernel, target)


def lender(target: str, name: str) -> str:
    """The target whose copy of a kernel, of a C function or of a C file the library uses."""
    return _LENDERS.get(target, {}).get(name, target)


def inner_name(target: str, name: str) -> str:
    """The library's own symbol for that target's copy."""
    is_frozen = name in KERNELS and KERNELS[name].exported
    return f"gharial_inner_{target}_{name}" if is_frozen else f"gharial_{target}_{name}"


def called_name(target: str, name: str) -> str:
    """The symbol that the library calls for a kernel or a C function of that target."""
    return inner_name(lender(target, name), name)


def kernels_of(target: str) -> dict[str, Kernel]:
    """ref has a twin of every kernel."""
    return {n: k for n, k in KERNELS.items() if target == "ref" or k.is_for(ROWS[target])}


@cache
def own_kernels(target: str) -> dict[str, Kernel]:
    return {name: k for name, k in kernels_of(target).items() if owner(target, name) == target}


class WrongTargetError(Exception):
    """The target that ran is not the one asked for."""


class IncompleteDriverError(Exception):
    """The driver cannot reach the library, which must not pass for a CPU that lacks a target."""


@dataclass(frozen=True)
class Result:
    status: int
    valgrind_errors: int
    outputs: list[bytes]


UNGAUGED = "GAUGED="
"""For a library that cannot be linked or run, and is only read."""


@dataclass(frozen=True)
class Build:
    """One way to compile one tree. The default is what `make` ships."""

    name: str = ""
    variables: tuple[str, ...] = ()
    root: Path = ROOT
    emulator: tuple[str, ...] = ()
    """What runs its programs, if this machine cannot."""
    program_suffix: str = ""

    @property
    def directory(self) -> Path:
        return self.root / "build" / os.environ.get("GHARIAL_BUILD", "") / self.name

    def make(self, product: str) -> Path:
        return _make(self, product)

    def program(self, name: str) -> Path:
        return self.make(name + self.program_suffix)

    def objects(self, pattern: str) -> list[Path]:
        """The pattern is a source's path, with its target in front if it is compiled for each."""
        self.make("libgharial.a")
        return sorted(self.directory.glob(f"objects/{pattern.replace('/', '-')}.o"))

    def curve_objects(self, target: str) -> dict[str, Path]:
        """Those that the target uses, by their sources."""
        return {
            s: path for s in curve_sources() for path in self.objects(f"{lender(target, s)}/{s}")
        }

    def kernel_object(self, target: str, name: str) -> Path:
        (path,) = self.objects(f"kernels/{owner(target, name)}/{name}.*")
        return path


GNU_AS = Build("gas", ("DIALECT=S", "CFLAGS=-O0"))
"""For the .S files. Its C is beside the point, so it is compiled the quickest way."""


def cross_build(machine: str, name: str = "", *variables: str) -> Build:
    qemu = (f"qemu-{machine}", "-L", f"/usr/{machine}-linux-gnu")
    return Build(
        machine + name, (f"CC={machine}-linux-gnu-gcc", "CFLAGS=-O2", *variables), emulator=qemu
    )


AARCH64 = cross_build("aarch64")


def build_of(target: str) -> Build:
    return Build() if target in TARGETS else AARCH64


def _borrow_nasm_objects(build: Build) -> None:
    """They depend on no compiler flag, so a new build starts with those of the default one."""
    is_native = not build.emulator and not any("DIALECT" in v for v in build.variables)
    if build.name and is_native and not (build.directory / "objects").exists():
        (build.directory / "objects").mkdir()
        for path in Build(root=build.root).objects("*.asm"):
            shutil.copy2(path, build.directory / "objects")


@cache
def _make(build: Build, product: str) -> Path:
    relative = build.directory.relative_to(build.root)
    build.directory.mkdir(parents=True, exist_ok=True)
    command = ["make", "-j2", f"BUILD={relative}", *build.variables, str(relative / product)]
    inherited = {
        k: v for k, v in os.environ.items() if k not in ("MAKEFLAGS", "MAKELEVEL", "LD_PRELOAD")
    }
    with (build.directory / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _borrow_nasm_objects(build)
        subprocess.run(command, cwd=build.root, env=inherited, check=True)
    return build.directory / product


def load(path: Path, target: str) -> ctypes.CDLL:
    """A shared library on that target, or on its own choice if the name is empty."""
    with tempfile.TemporaryDirectory() as folder:  # each file chooses once, so load a copy
        library = ctypes.CDLL(shutil.copy(path, folder))
    library.gharial_target.restype = library.gharial_strerror.restype = ctypes.c_char_p
    with mock.patch.dict(os.environ, GHARIAL_TARGET=target):
        chosen = library.gharial_target().decode()
    if target not in ("", chosen):
        raise WrongTargetError(f"asked for {target}, but {chosen} ran")
    return library


@dataclass(frozen=True)
class Driver:
    build: Build
    target: str
    launcher: Sequence[str] = ()
    """A program to run the driver under, such as Valgrind; or options for the build's emulator."""

    def converse(self, calls: Sequence[Call], *flags: str) -> tuple[bool, list[list[str]]]:
        """Whether Valgrind was running, and the words of each answer."""
        answer = subprocess.run(
            [*self.build.emulator, *self.launcher, self.build.program("driver"), *flags],
            input="".join(call.line() for call in calls),
            env=os.environ | {"GHARIAL_TARGET": self.target},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
        (target, valgrind), *lines = (line.split() for line in answer.stdout.splitlines())
        if target == "-":
            raise IncompleteDriverError(
                f"nm found no gharial_target in {self.build.directory}; set NM to one that can"
            )
        if target != self.target:
            raise WrongTargetError(f"asked for {self.target}, but {target} ran")
        return valgrind == "1", lines

    def can_run(self) -> bool:
        try:
            self.converse([])
        except WrongTargetError:
            return False
        return True

    def run(self, calls: Sequence[Call]) -> list[Result]:
        return [
            Result(int(status), int(errors), [bytes.fromhex(output) for output in outputs])
            for status, errors, *outputs in self.converse(calls)[1]
        ]
