"""How deep each function's body goes into the stack, which is how deep its entry point wipes."""

import json
from collections.abc import Mapping
from pathlib import Path

from ..interface import BATCHES, FUNCTIONS
from ..ir.program import GenerationError

C_FRAMES = Path(__file__).resolve().parent.parent / "c_frames.json"
"""`make frames` measures it."""


def stack_uses(kernel_frames: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, int]]:
    """By function and target, given the frames of the assembly by target and kernel."""
    measured = json.loads(C_FRAMES.read_text())
    frames = {"ref": measured["twins"], **kernel_frames}

    def on_each_target(name: str) -> dict[str, int]:
        if name not in measured["bodies"]:
            raise GenerationError(f"the frames of {name} are not known yet: run `make frames`")
        body = measured["bodies"][name]
        return {
            target: body["bytes"] + max((its[kernel] for kernel in body["kernels"]), default=0)
            for target, its in frames.items()
        }

    return {name: on_each_target(name) for name in (*FUNCTIONS, *BATCHES)}
