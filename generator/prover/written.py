"""`gharial-gen --prove`: proves assembly as it is about to be written, under the user's symbols."""

import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..ir.target import Target
from ..kernels import Kernel
from .machine.objects import linked
from .proof import prove_objects


@dataclass(frozen=True)
class Assembly:
    kernel: Kernel
    target: Target
    name: str
    symbol: str
    text: str


def prove_all(files: Sequence[Assembly], are_formulas: bool) -> str:
    """The first refusal, if any. A formula is its own statement."""
    start = time.monotonic()
    for number, file in enumerate(files, 1):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, file.name)
            source.write_text(file.text, encoding="utf-8")
            objects = map(linked, [source], [file.target], [file.symbol])
            proof = prove_objects(file.kernel, file.target, file.name, objects, {}, are_formulas)
        if proof.refusal:
            return proof.refusal
        meaning = "its formula" if are_formulas else "its contract"
        progress = f"[{number}/{len(files)}, {time.monotonic() - start:.0f} s]"
        print(f"{progress} {file.name}: proved to step {proof.step}: it computes {meaning}")
        sys.stdout.flush()
    return ""
