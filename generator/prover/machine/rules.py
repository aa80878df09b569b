"""What a target asks of any code, whatever that computes."""

from collections.abc import Iterator

from ...ir.target import Target
from ..refusal import require
from .code import Code, Instruction, Repetition
from .x86 import Register

_LANDING_PADS = ("endbr64", "bti c")
_DIRTYING = {f"zmm{number}" for number in range(16)}


def _in_order(code: Code) -> Iterator[Instruction]:
    for node in code:
        yield from _in_order(node.body) if isinstance(node, Repetition) else [node]


def _dirties_an_upper_half(instruction: Instruction) -> bool:
    """SSE code of the caller would be slow after it."""
    written = instruction.operands[0] if instruction.operands else None
    return isinstance(written, Register) and written.name in _DIRTYING and written.size > 16


def check_rules(code: Code, target: Target) -> None:
    first, *rest = _in_order(code)
    require(first.text.strip() in _LANDING_PADS, f"it starts with {first}, which is no landing pad")
    offered, dirty = {feature.name for feature in target.features}, None
    for instruction in rest:
        lacking = ", ".join(sorted(instruction.extensions - offered))
        require(not lacking, f"{instruction} needs {lacking}, which {target.name} lacks")
        if instruction.mnemonic == "vzeroupper":
            dirty = None
        elif _dirties_an_upper_half(instruction):
            dirty = instruction
    require(not dirty, f"no vzeroupper follows {dirty}")
