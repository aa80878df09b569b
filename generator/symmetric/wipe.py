"""The kernels that erase what a call leaves behind. Each architecture writes them itself."""

from ..ir.program import Program
from ..ir.target import Target
from ..kernel import Kernel
from ..passes.verify import check_instructions

DEPTHS: dict[str, int] = {}
"""For each wipe, how many bytes of stack it promises to zero."""


def _wipe(name: str, depth: int, widest_store: int = 64) -> Kernel:
    def no_formula() -> None:
        """It ties the kernel to this module."""

    def build(target: Target) -> Program:
        program = target.architecture.wipe(target, depth, widest_store)
        check_instructions(program, target)
        return program

    DEPTHS[name] = depth
    doc = f"Zeroes the caller-saved registers, and {depth} bytes or more below the caller's frame."
    doc = doc if depth else "Zeroes every vector and mask register that the target has."
    return Kernel(name, doc, no_formula, (), build)


# A depth must suit the amalgamation too, whose frames are the largest. tests/portability tries it.
wipe_shallow = _wipe("wipe_shallow", 512)
wipe_medium = _wipe("wipe_medium", 2816)
# These two follow 256-bit products, after which a 512-bit store makes Ice Lake change its clock.
wipe_deep = _wipe("wipe_deep", 4608, widest_store=32)
wipe_deepest = _wipe("wipe_deepest", 7168, widest_store=32)
wipe_batch = _wipe("wipe_batch", 20 * 1024)
wipe_large_batch = _wipe("wipe_large_batch", 48 * 1024)
wipe_vectors = _wipe("wipe_vectors", 0)
