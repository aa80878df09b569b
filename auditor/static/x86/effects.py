"""What iced-x86 says an instruction reads and writes, which is enough to follow secrets."""

from typing import Any

import iced_x86
from iced_x86 import EncodingKind, MemorySizeExt, OpAccess, OpKind, RegisterExt, RflagsBits

from ...errors import UndecidedError
from ..conditions import secret_behind
from ..state import State
from ..values import secret_in, unknown
from .operands import Operand, memory_of, register_of

_READS = (OpAccess.READ, OpAccess.COND_READ, OpAccess.READ_WRITE, OpAccess.READ_COND_WRITE)
_MAY_KEEP = (OpAccess.COND_WRITE, OpAccess.READ_COND_WRITE)
_WRITES = (OpAccess.WRITE, OpAccess.READ_WRITE, *_MAY_KEEP)
_FLAG_BITS = (RflagsBits.CF, RflagsBits.OF, RflagsBits.ZF | RflagsBits.SF | RflagsBits.PF)


class AnyInstruction:
    """Everything that it writes depends on everything that it reads."""

    def __init__(self, i: iced_x86.Instruction) -> None:
        info, is_legacy = (
            iced_x86.InstructionInfoFactory().info(i),
            i.encoding == EncodingKind.LEGACY,
        )
        used = [
            (register_of(r.register, is_legacy), r.access)
            for r in info.used_registers()
            if not RegisterExt.is_segment_register(r.register)
        ]
        self._reads: list[Operand] = [r for r, access in used if access in (*_READS, *_MAY_KEEP)]
        self._writes: list[Operand] = [r for r, access in used if access in _WRITES]
        self._mask = None
        for memory in info.used_memory():
            is_explicit = any(i.op_kind(n) == OpKind.MEMORY for n in range(i.op_count))
            if not is_explicit or not MemorySizeExt.size(memory.memory_size):
                raise UndecidedError("the memory that it uses is not known")
            if memory.access in (*_READS, *_MAY_KEEP):
                self._reads.append(memory_of(i))
            if memory.access in _WRITES:
                self._writes.append(memory_of(i))
            self._mask = register_of(i.op_mask) if i.op_mask else None
        self._flags_read = [n for n, bits in enumerate(_FLAG_BITS) if i.rflags_read & bits]
        self._flags = tuple(n for n, bits in enumerate(_FLAG_BITS) if i.rflags_modified & bits)
        if any(r.register == iced_x86.Register.CL for r in info.used_registers()):
            self._flags_read += self._flags  # A count of 0 keeps them.
        self._keeps_some = i.rflags_modified & _FLAG_BITS[2] != _FLAG_BITS[2] and 2 in self._flags

    def inputs(self, state: State) -> list[Any]:
        flags = (secret_behind(state.flags[n]) for n in self._flags_read)
        return [*(x.get(state) for x in self._reads), *flags]

    def execute(self, state: State) -> None:
        if self._mask and (mask := secret_in(self._mask.get(state))):
            state.world.leak("an address", mask)
        secret = secret_in(*self.inputs(state))
        for place in self._writes:
            place.set(state, secret or unknown(place.size))
        kept = state.flags[2]
        state.set_flags(secret, self._flags)
        if self._keeps_some:
            state.set_flags(secret_behind(secret, kept), (2,))
