"""What the wipes promise: zeros in the registers, and nothing but zeros stored."""

from collections.abc import Hashable

from ...arch.x86.features import Feature, features_of
from ...ir.target import Target
from ...kernels import Kernel
from ..refusal import require
from ..terms import ZERO
from .aarch64 import AArch64
from .code import Instruction
from .lockstep import runs_in
from .objects import Object
from .state import Log, Processor


def _vector_cells(processor: Processor, target: Target) -> list[Hashable]:
    if isinstance(processor, AArch64):  # v8 to v15 are the caller's
        return [(f"v{n}", word) for n in (*range(8), *range(16, 32)) for word in range(2)]
    cells = [(f"zmm{n}", word) for n in range(target.vector_registers) for word in range(8)]
    return [*cells, *(f"k{n}" for n in range(8) if Feature.AVX512 in features_of(target))]


def check_registers(kernel: Kernel, target: Target, wipe: Object, kind: type[Processor]) -> None:
    """This kernel has no trace, so it is held to its contract directly."""
    processor = kind(kernel, wipe.data)
    straight = [node for node in wipe.code if isinstance(node, Instruction)]
    require(len(straight) == len(wipe.code), "it has a loop")
    processor.run(straight)
    processor.check_return()
    require(not processor.accesses, f"it reaches outside its own frame before {processor.where}")
    for cell in (*_vector_cells(processor, target), *kind.scratch):
        require(processor[cell] is ZERO, f"at {processor.where}: {cell} is not zero")


def check_stores_zeros(log: Log) -> None:
    """Step 1 has shown that these stores cover the result, for every count."""
    for access in (access for run in runs_in(log) for access in run):
        is_zero = all(word is ZERO for word in access.stored or ())
        require(is_zero, f"at {access.where}: what it stores is not zero")
