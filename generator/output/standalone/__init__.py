"""A kernel as files for another project: its assembly, a portable twin, a self-test, and more."""

from collections.abc import Callable

from ...kernels import Kernel
from . import c, go, rust
from .order import Order

WRITERS: dict[str, Callable[[Kernel, Order], dict[str, str]]] = {
    "nasm": c.files,
    "gas": c.files,
    "go": go.files,
    "rust": rust.files,
}
"""For each dialect, what gives a kernel's files by name."""
