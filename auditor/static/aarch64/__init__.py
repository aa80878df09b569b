"""AArch64, as Capstone decodes it."""

import re
from collections.abc import Callable
from typing import Any

from capstone import CS_ARCH_ARM64, CS_MODE_ARM, Cs

from ...errors import UndecidedError
from .. import valgrind
from ..flow import Architecture, Flow, Instruction, lazily
from ..state import STACK_POINTER, State
from ..values import Value
from .effects import sources_of
from .general import scalar, select_float, test_register
from .operands import CONDITIONS, Meaning, number, register_of, source_of
from .transfers import transfer
from .vectors import move, vector

_DISASSEMBLER = Cs(CS_ARCH_ARM64, CS_MODE_ARM)
_IDLE = ("nop", "hint", "bti", "paciasp", "autiasp", "pacibsp", "autibsp", "dsb", "dmb", "isb")


def _go(name: str, operands: list[str], following: int) -> Meaning:
    target = source_of(8, *operands or ["x30"])

    def execute(state: State) -> Value:
        address = target(state)
        if name in ("bl", "blr"):
            state.registers["x30"] = following
        return address

    return execute


def _meaning(name: str, operands: list[str], following: int) -> Meaning:
    if name in (*_IDLE, "brk", "udf") or (
        name == "msr" and operands[0].lower() in ("dit", "s3_3_c4_c2_5")
    ):
        return lambda _: None
    if name in ("b", "br", "bl", "blr", "ret"):
        return _go(name, operands, following)
    if name[2:] in CONDITIONS and name[:2] == "b.":
        return lambda state: state.branches(CONDITIONS[name[2:]])
    if name in ("cbz", "cbnz", "tbz", "tbnz"):
        return test_register(name, *operands)
    if name[:2] in ("ld", "st"):
        return transfer(name, operands)
    if not operands or (name == "mrs" and operands[1].lower() in ("nzcv", "rndr", "rndrrs")):
        raise UndecidedError("this instruction is not followed")
    if name == "fcsel":
        return select_float(*operands)
    if name in ("mov", "fmov", "umov", "ins") and operands[1][0] != "#":
        return move(*operands)
    return (vector if register_of(operands[0]).name[0] == "v" else scalar)(name, operands)


def _inputs(name: str, operands: list[str]) -> Callable[[State], list[Any]]:
    is_idle = name in (*_IDLE, "mrs", "msr", "brk", "udf") or name.startswith("b.")
    if name == "fcsel":
        sources = sources_of(name, operands[:-1])
        return lambda state: [*(source.get(state) for source in sources), *state.flags]
    sources = [] if is_idle or not operands else sources_of(name, operands)
    return lambda state: [source.get(state) for source in sources]


_FLOWS = {
    **dict.fromkeys(("b", "br"), Flow.JUMP),
    **dict.fromkeys(("bl", "blr"), Flow.CALL),
    **dict.fromkeys(("cbz", "cbnz", "tbz", "tbnz", *(f"b.{c}" for c in CONDITIONS)), Flow.BRANCH),
    **dict.fromkeys(("brk", "udf", "?"), Flow.STOP),
    "ret": Flow.RETURN,
}


def _decode(code: bytes, address: int) -> Instruction:
    _, _, name, text = next(_DISASSEMBLER.disasm_lite(code[:4], address), (0, 0, "?", ""))
    operands = re.findall(r"\{.*?\}(?:\[\w+\])?|\[.*?\]!?|[^, ][^,]*", text)
    flow = _FLOWS.get(name, Flow.NEXT)
    is_direct = flow in (Flow.JUMP, Flow.CALL, Flow.BRANCH) and operands[-1][0] == "#"
    meaning = lazily(lambda: _meaning(name, operands, address + 4))
    reads, target = (
        lazily(lambda: _inputs(name, operands)),
        number(operands[-1]) if is_direct else None,
    )
    return Instruction(
        address, address + 4, f"{name} {text}".strip(), name, flow, meaning, reads, target
    )


AARCH64 = Architecture(
    _decode,
    tuple(f"x{n}" for n in range(8)),
    "x0",
    frozenset({STACK_POINTER, *(f"x{n}" for n in range(18, 31)), *(f"v{n}" for n in range(8, 16))}),
    (*(f"x{n}" for n in range(18)), *(f"v{n}" for n in (*range(8), *range(16, 32)))),
    valgrind.AARCH64,
    "x30",
)
