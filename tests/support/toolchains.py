"""Builds for other systems. Zig brings clang, with the headers and libraries of each."""

from importlib.util import find_spec
from pathlib import Path

from tests.support.driver import Build

STRICT = "CFLAGS=-O2 -Werror"
WINE = {"emulator": ("wine",), "program_suffix": ".exe"}
MINGW = Build("mingw", ("CC=x86_64-w64-mingw32-gcc", STRICT), **WINE)


def zig_home():
    return Path(find_spec("ziglang").origin).parent


def zig(triple, **more):
    tool = zig_home() / "zig"
    return Build(triple, (f"CC={tool} cc --target={triple}", STRICT, f"AR={tool} ar"), **more)


def compiler_of(build):
    return build.variables[0].removeprefix("CC=")
