"""The kernels that ship, and whose object each target uses for each of them."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from ..catalog import KERNELS
from ..ir.target import Target
from ..kernels import Kernel
from ..targets import TARGETS, stands_alone
from .machine.objects import Object, architecture, linked, run, tool
from .proof import Proof, prove_objects

KERNEL_FOLDER = Path(__file__).resolve().parents[2] / "kernels"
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


@cache
def _shared_table(compiler: str, source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        run(compiler, "-c", f"-I{KERNEL_FOLDER}", source, "-o", Path(folder, "table.o"))
        return Path(folder, "table.o").read_bytes()


def _tables_named(source: Path) -> list[Path]:
    text = source.read_text()
    return [p for p in sorted(KERNEL_FOLDER.glob("tables/*.c")) if f"_table_{p.stem}" in text]


def assembled(
    source: Path, target: Target, alone: bool = False, built: Path | None = None
) -> Object:
    symbol = f"gharial_{target.name}_{source.stem}"
    if alone:
        return linked(source, target, symbol)
    tables = [_shared_table(tool(target, "gcc"), table) for table in _tables_named(source)]
    return linked(built or source, target, symbol, ["-DGHARIAL_IN_LIBRARY=1"], tables)


def _forms(source: Path, target: Target, kernel: Kernel, objects: Path | None) -> Iterator[Object]:
    """As the build made it, if it did; plainly assembled; and with its own copy of the tables."""
    if objects and (built := objects / f"kernels-{target.name}-{source.name}.o").exists():
        yield assembled(source, target, built=built)
    yield assembled(source, target)
    if _tables_named(source) and stands_alone(target, kernel.exported):
        yield assembled(source, target, alone=True)


def prove_kernel(
    kernel: Kernel, sources: dict[Target, list[Path]], built: Path | None = None
) -> list[Proof]:
    """`built` is the folder of a build's objects.

    Targets with the same object share its proof, except for a wipe, whose contract differs.
    """
    proofs, proved = [], dict[Object, Proof]()
    for target, paths in sources.items():
        for path in paths:
            objects = _forms(path, target, kernel, built)
            proof = prove_objects(
                kernel, target, path.name, objects, proved if kernel.parameters else {}
            )
            if proof.refusal:
                break
        proofs.append(proof)
    return proofs
