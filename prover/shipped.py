"""The kernels that ship, and whose object each target uses for each of them."""

import json
from collections.abc import Iterable
from pathlib import Path

from generator.catalog import KERNELS
from generator.ir.target import Target
from generator.kernel import Kernel
from generator.targets import TARGETS, stands_alone

from .machine.objects import KERNEL_FOLDER, architecture

_BORROWED = json.loads((KERNEL_FOLDER / "borrowed.json").read_text())

OWNERS = {
    (name, row): _BORROWED[row].get(name, row)
    for name, kernel in KERNELS.items()
    for row, target in TARGETS.items()
    if kernel.is_for(target)
}
"""By kernel and target."""


def _files(kernel: Kernel, target: Target) -> list[Path]:
    """Only a kernel that stands alone has a copy for each assembler."""
    suffixes = architecture(target).suffixes if stands_alone(target, kernel.exported) else (".S",)
    return [KERNEL_FOLDER / target.name / (kernel.name + suffix) for suffix in suffixes]


def sources(name: str, targets: Iterable[str]) -> dict[Target, list[Path]]:
    """The files behind a kernel on those targets, in each dialect, by the target that owns them."""
    owners = (TARGETS[OWNERS[name, t]] for t in targets if (name, t) in OWNERS)
    return {owner: _files(KERNELS[name], owner) for owner in owners}
