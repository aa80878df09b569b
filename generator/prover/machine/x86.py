"""x86-64: iced-x86 decodes it, and the meanings here are written from Intel's manual."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import iced_x86
from iced_x86 import MemorySizeExt, OpKind, RegisterExt

from ..refusal import RefusalError, require
from ..terms import (
    FALSE,
    ZERO,
    Term,
    add,
    base_and_offset,
    carry_of,
    constant,
    logic,
    multiply,
    select,
)
from . import vectors
from .code import Instruction
from .state import Processor
from .vectors import Vector

_REGISTERS = {n: name.lower() for name, n in vars(iced_x86.Register).items() if name.isupper()}
_MNEMONICS = {n: name.lower() for name, n in vars(iced_x86.Mnemonic).items() if name.isupper()}
_FEATURES = {n: name for name, n in vars(iced_x86.CpuidFeature).items() if name.isupper()}
_AVX512 = "AVX512F", "AVX512VL", "AVX512BW", "AVX512DQ"
_BASELINE = {"INTEL8086", "INTEL186", "INTEL386", "X64", "CMOV", "CET_IBT"}
"""Without CET, endbr64 does nothing."""
_HIGH_BYTES = ("ah", "bh", "ch", "dh")


class Register(NamedTuple):
    """The low bytes of a whole register."""

    name: str
    size: int


class Memory(NamedTuple):
    registers: tuple[tuple[str, int], ...]
    """Each with its scale."""
    displacement: int
    size: int


Operand = Register | Memory | int


def _operand(i: iced_x86.Instruction, n: int) -> Operand:
    if i.op_kind(n) == OpKind.REGISTER:
        register = i.op_register(n)
        require(_REGISTERS[register] not in _HIGH_BYTES, f"{i} names a high byte")
        return Register(_REGISTERS[RegisterExt.full_register(register)], RegisterExt.size(register))
    if i.op_kind(n) != OpKind.MEMORY:
        return i.immediate(n)
    scaled = [(i.memory_base, 1), (i.memory_index, i.memory_index_scale)]
    named = [(r, scale) for r, scale in scaled if r and not i.is_ip_rel_memory_operand]
    require(all(RegisterExt.is_gpr64(r) for r, _ in named), f"{i} has a short address")
    registers = tuple((_REGISTERS[r], scale) for r, scale in named)
    return Memory(registers, i.memory_displacement, MemorySizeExt.size(i.memory_size))


def _extensions(i: iced_x86.Instruction) -> frozenset[str]:
    names = (_FEATURES[number] for number in i.cpuid_features())
    return frozenset("AVX512" if name in _AVX512 else name for name in names) - _BASELINE


def decode(code: bytes, address: int) -> Iterator[Instruction]:
    for i in iced_x86.Decoder(64, code, ip=address):
        mnemonic, text = _MNEMONICS[i.mnemonic], str(i)
        prefixed = i.has_lock_prefix or i.has_rep_prefix or i.has_repne_prefix or i.segment_prefix
        if prefixed or i.op_mask or i.is_broadcast or i.is_string_instruction:
            yield Instruction("", (), i.ip, text)
        elif i.op0_kind == OpKind.NEAR_BRANCH64:
            yield Instruction(mnemonic, (), i.ip, text, i.near_branch_target)
        else:
            operands = tuple(_operand(i, n) for n in range(i.op_count))
            yield Instruction(mnemonic, operands, i.ip, text, extensions=_extensions(i))


_SHIFTS = {
    **{"shl": Term.__lshift__, "shr": Term.__rshift__},
    **{"sar": Term.signed_shift, "ror": Term.rotated_right},
}


class X86(Processor):
    """Of the flags it knows the carry, the overflow and, as the word that set it, the zero."""

    argument_registers = ("rdi", "rsi", "rdx", "rcx", "r8", "r9")
    saved = ("rbx", "rbp", "r12", "r13", "r14", "r15")
    scratch = ("rax", *argument_registers, "r10", "r11")
    stack_pointer = "rsp"

    def _address(self, memory: Memory) -> Term:
        scaled = (self[name] * scale for name, scale in memory.registers)
        return sum(scaled, ZERO) + memory.displacement

    def _vector(self, operand: Operand) -> Vector | int:
        if isinstance(operand, Memory):
            return self.load(self._address(operand), operand.size)
        if isinstance(operand, int):
            return operand
        if operand.name.startswith("zmm"):
            return tuple(self[operand.name, word] for word in range(operand.size // 8))
        return (self._word(operand),)

    def _set_vector(self, operand: Operand, value: Vector) -> None:
        if isinstance(operand, Register) and operand.name.startswith("zmm"):
            for word in range(8):
                self.write((operand.name, word), value[word] if word < len(value) else ZERO)
        elif isinstance(operand, Memory):
            self.store(self._address(operand), value)
        else:
            self._set(operand, *value)

    def _word(self, operand: Operand) -> Term:
        if isinstance(operand, int):
            return constant(operand)
        require(operand.size == 8, "only its form on 64 bits has a meaning here")
        if isinstance(operand, Memory):
            return self.load(self._address(operand), 8)[0]
        return self._general(operand)

    def _general(self, register: Register) -> Term:
        require(register.name in (*self.saved, *self.scratch, "rsp"), "it names a special register")
        return self[register.name]

    def _set(self, operand: Operand, value: Term) -> None:
        assert not isinstance(operand, int)
        require(operand.size == 8, "only its form on 64 bits has a meaning here")
        if isinstance(operand, Memory):
            self.store(self._address(operand), (value,))
        else:
            self._general(operand)
            self.write(operand.name, value)

    def _sum(self, a: Operand, b: Term, carry: Term) -> Term:
        """Adds to a, and gives the carry."""
        x = self._word(a)
        self._set(a, add(x, b, carry))
        return carry_of(x, b, carry)

    def execute(self, instruction: Instruction) -> None:
        name, operands = instruction.mnemonic, instruction.operands
        if name in vectors.MEANINGS:
            require(not any(_is_mask(o) for o in operands), "it names a mask register")
            sources = operands[name not in vectors.READ_THEIR_DESTINATION :]
            is_shift = name[:5] in ("vpsll", "vpsrl", "vpsra")
            require(not is_shift or isinstance(operands[-1], int), "its count is no immediate")
            self._set_vector(operands[0], vectors.MEANINGS[name](*map(self._vector, sources)))
        else:
            self._execute_scalar(name, operands)

    def _execute_scalar(self, name: str, operands: tuple[Operand, ...]) -> None:
        word, flags = self._word, self.flags
        line: tuple[Any, ...] = name, *operands
        match line:
            case ("endbr64" | "ret",):
                pass
            case ("vzeroupper",):
                self.cells.update(((f"zmm{n}", i), ZERO) for n in range(16) for i in range(2, 8))
            case "kxorw", Register(mask, _), a, b if a == b:
                self.write(mask, ZERO)
            case ("jne",):
                self.tested = self.flag("zero")
            case "mov", Register(whole, 4), int(value):
                self._set(Register(whole, 8), constant(value % 2**32))
            case "xor", Register(whole, 4) as a, b if a == b:
                self._set(Register(whole, 8), ZERO)
                self.flags = {"carry": FALSE, "overflow": FALSE}
            case "movzx", Register(whole, 4), Register(_, 1) as byte:
                self._set(Register(whole, 8), self._general(byte) & 0xFF)
            case "mov", a, b:
                self._set(a, word(b))
            case "lea", a, Memory() as memory:
                self._set(a, self._address(memory))
            case "push", Register() as a:
                pushed = word(a)
                self.write("rsp", self["rsp"] - 8)
                self.store(self["rsp"], (pushed,))
            case "pop", Register() as a if a.name != "rsp":
                self._set(a, self.load(self["rsp"], 8)[0])
                self.write("rsp", self["rsp"] + 8)
            case "add" | "adc", a, b:
                carry = self.flag("carry") if name == "adc" else FALSE
                self.flags = {"carry": self._sum(a, word(b), carry)}
            case "sub" | "sbb", a, b:
                borrow = self.flag("carry") if name == "sbb" else FALSE
                self.flags = {"carry": ~self._sum(a, ~word(b), ~borrow)}
            case "adcx" | "adox", a, b:
                chain = "carry" if name == "adcx" else "overflow"
                flags[chain] = self._sum(a, word(b), self.flag(chain))
            case "dec", a:
                self._set(a, word(a) - 1)
                flags.pop("overflow", None)
                flags["zero"] = word(a)
            case "and", Register() as a, int(mask) if base_and_offset(word(a))[0] is self.stack:
                require(-mask % 2**64 in (32, 64), "it computes with the stack pointer")
                self._set(a, self.rounded_down(base_and_offset(word(a))[1], -mask % 2**64))
                self.flags = {}
            case "and" | "or" | "xor", a, b:
                self._set(a, logic(name, word(a), word(b)))
                self.flags = {"carry": FALSE, "overflow": FALSE}
            case "btr", Register() as a, int(bit):
                self.flags = {"carry": word(a)[bit % 64]}
                self._set(a, word(a) & ~(1 << bit % 64))
            case "shl" | "shr" | "sar" | "ror", a, int(count) if 0 < count < 64:
                self.flags = {"carry": word(a)[count - 1]} if name == "sar" else {}
                self._set(a, _SHIFTS[name](word(a), count))
            case "rorx", a, b, int(count):
                self._set(a, word(b).rotated_right(count))
            case "cmovb" | "cmovae", a, b:
                carry = self.flag("carry")
                self._set(a, select(carry if name == "cmovb" else ~carry, word(b), word(a)))
            case "imul", a, *factors if factors:
                x, y = (a, *factors)[-2:]
                self._set(a, word(x) * word(y))
                self.flags = {}
            case "mul", b:
                self._product(Register("rdx", 8), Register("rax", 8), self["rax"], word(b))
                self.flags = {}
            case "mulx", high, low, b:
                self._product(high, low, self["rdx"], word(b))
            case _:
                raise RefusalError("this instruction has no meaning here")

    def _product(self, high: Operand, low: Operand, a: Term, b: Term) -> None:
        self._set(low, multiply(a, b)[:64])
        self._set(high, multiply(a, b)[64:])


def _is_mask(operand: Operand) -> bool:
    return isinstance(operand, Register) and operand.name.startswith("k")
