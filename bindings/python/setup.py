"""Compiles the library from its sources into one extension module."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# library/ holds links into the repository, which an sdist turns into copies.
LIBRARY = Path("library")
UNITS = ("src/whole/gharial.c", "kernels/whole/gharial_kernels.S", "bindings/common/common.c")
INCLUDE_FOLDERS = ("include", "kernels", "src", "bindings/common")

# Python's own flags come first, and vary. The library is audited with these.
FLAGS = ["-O2", "-g0", *(["-fstack-clash-protection"] if sys.platform == "linux" else [])]


class BuildWithAssembly(build_ext):
    def build_extensions(self) -> None:
        self.force = self.compiler.force = True  # setuptools cannot see what the units include
        self.compiler.src_extensions = [".c", ".S"]
        super().build_extensions()


NATIVE = Extension(
    "pygharial._native",
    ["pygharial/_native.c", *(str(LIBRARY / unit) for unit in UNITS)],
    include_dirs=[str(LIBRARY / folder) for folder in INCLUDE_FOLDERS],
    extra_compile_args=FLAGS,
    # The module calls its own copy of the library, and not through the loader.
    extra_link_args=["-Wl,-Bsymbolic"] if sys.platform == "linux" else [],
    py_limited_api=True,
)
setup(ext_modules=[NATIVE], cmdclass={"build_ext": BuildWithAssembly})
