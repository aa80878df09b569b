"""x86-64, as iced-x86 decodes it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import iced_x86
from iced_x86 import FlowControl, MemorySizeExt, OpKind

from ...errors import UndecidedError
from .. import valgrind
from ..flow import Architecture, Flow, Instruction, lazily
from ..state import STACK_POINTER, State
from ..values import secret_in
from .effects import AnyInstruction
from .general import GENERAL, call_to, string_step
from .operands import Operand, memory_of, operands_of
from .vectors import VECTORS

_MNEMONICS = {n: name.lower() for name, n in vars(iced_x86.Mnemonic).items() if name.isupper()}
_FLOWS = {
    FlowControl.NEXT: Flow.NEXT,
    FlowControl.CONDITIONAL_BRANCH: Flow.BRANCH,
    **dict.fromkeys((FlowControl.UNCONDITIONAL_BRANCH, FlowControl.INDIRECT_BRANCH), Flow.JUMP),
    **dict.fromkeys((FlowControl.CALL, FlowControl.INDIRECT_CALL), Flow.CALL),
    FlowControl.RETURN: Flow.RETURN,
}


def _prefetch(place: Operand, state: State) -> None:
    if secret := secret_in(place.address(state)):
        state.world.leak("an address", secret)


def _meaning(i: iced_x86.Instruction, name: str) -> Callable[[State], Any]:
    if i.is_string_instruction and name[:4] in ("movs", "stos"):
        return partial(
            string_step, name[0] == "m", MemorySizeExt.size(i.memory_size), i.has_rep_prefix
        )
    if name in ("nop", "ud2", "hlt", "int3"):
        return lambda _: None
    if name.startswith("prefetch"):
        return partial(_prefetch, memory_of(i))
    is_plain = not (i.op_mask or i.is_broadcast) and not (name == "ret" and i.op_count)
    meaning = (
        partial(call_to, i.next_ip) if name == "call" else GENERAL.get(name) or VECTORS.get(name)
    )
    if meaning and is_plain:
        operands = operands_of(i)
        return lambda state: meaning(state, *operands)
    is_hidden = name in ("std", "rdrand", "rdseed", "popfq", "xlatb") or "maskmov" in name
    is_bit_string = name[:2] == "bt" and (i.op0_kind, i.op1_kind) == (
        OpKind.MEMORY,
        OpKind.REGISTER,
    )
    if i.flow_control != FlowControl.NEXT or i.is_string_instruction or is_hidden or is_bit_string:
        raise UndecidedError("this instruction is not followed")
    return AnyInstruction(i).execute


def _decode(code: bytes, address: int) -> Instruction:
    i = iced_x86.Decoder(64, code, ip=address).decode()
    name = _MNEMONICS[i.mnemonic]
    flow = Flow.STOP if name in ("ud2", "hlt", "int3") else _FLOWS.get(i.flow_control, Flow.STOP)
    target = i.near_branch_target if i.op0_kind == OpKind.NEAR_BRANCH64 else None
    text = f"{i:nxsB}"  # as NASM writes it, with 0x for hex
    meaning, reads = lazily(lambda: _meaning(i, name)), lazily(lambda: _inputs(i))
    return Instruction(address, i.next_ip, text, name, flow, meaning, reads, target)


def _inputs(i: iced_x86.Instruction) -> Callable[[State], list[Any]]:
    if i.is_string_instruction or _MNEMONICS[i.mnemonic].startswith(("prefetch", "cpuid")):
        return lambda _: []
    return AnyInstruction(i).inputs


X86 = Architecture(
    _decode,
    ("rdi", "rsi", "rdx", "rcx", "r8", "r9"),
    "rax",
    frozenset({STACK_POINTER, "rbx", "rbp", "r12", "r13", "r14", "r15"}),
    (
        *("rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11"),
        *(f"v{n}" for n in range(32)),
        *(f"k{n}" for n in range(8)),
    ),
    valgrind.X86,
    None,
)
