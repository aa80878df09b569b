"""Compiles the library from its sources into one extension module."""

import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# library/ holds links into the repository, which an sdist turns into copies. A zip has no links,
# nor has a clone on Windows.
LIBRARY = Path("library") if Path("library/include").is_dir() else Path("../..").resolve()
UNITS = ("src/whole/gharial.c", "kernels/whole/gharial_kernels.S", "bindings/common/common.c")
INCLUDE_FOLDERS = ("include", "kernels", "src", "bindings/common")

# Python's own flags come first, and vary. The library is audited with these.
FLAGS = ["-O2", "-g0", *(["-fstack-clash-protection"] if sys.platform == "linux" else [])]
HAS_STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")


class BuildWithLibrary(build_ext):
    def build_extension(self, ext: Extension) -> None:
        """The units join only here, since setup() refuses a path outside the project."""
        self.force = self.compiler.force = True  # setuptools cannot see what the units include
        self.compiler.src_extensions = [".c", ".S"]
        ext.sources = [*ext.sources, *(str(LIBRARY / unit) for unit in UNITS)]
        super().build_extension(ext)


NATIVE = Extension(
    "pygharial._native",
    ["pygharial/_native.c"],
    include_dirs=[str(LIBRARY / folder) for folder in INCLUDE_FOLDERS],
    define_macros=[("Py_LIMITED_API", "0x030b0000")] if HAS_STABLE_ABI else [],
    extra_compile_args=FLAGS,
    # The module calls its own copy of the library, and not through the loader.
    extra_link_args=["-Wl,-Bsymbolic"] if sys.platform == "linux" else [],
    py_limited_api=HAS_STABLE_ABI,
)
setup(
    ext_modules=[NATIVE],
    cmdclass={"build_ext": BuildWithLibrary},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if HAS_STABLE_ABI else {},
)
