"""Spells instructions for Go's assembler, which puts the result last and the width in the name."""

from collections.abc import Iterator, Sequence

from ...ir.listing import Dialect, commented, line
from ...ir.packing import signed
from ...ir.program import Data, File, Instruction, Mem, Operand, Program, Reg
from .emit import dirties_upper_halves, mnemonic, spelt_operands
from .registers import ARGUMENT_REGISTERS, general_registers, register_name

_GO = Dialect("go", ".s", "//", "")
_IRREGULAR = {"movzx": "MOVBLZX", "cmovc": "CMOVQCS", "cmovnc": "CMOVQCC"}
(_FRAME_POINTER,) = general_registers("rbp")


def _register(reg: Reg) -> str:
    if reg.file is File.VECTOR:
        return register_name(reg).replace("mm", "").upper()
    name = register_name(reg.sized(8)).upper()
    return name if reg.number >= 8 else name.removeprefix("R")


def _operand(operand: Operand) -> str:
    if isinstance(operand, int):
        return f"${signed(operand, 64)}"
    if not isinstance(operand, Mem):
        return _register(operand)
    if isinstance(operand.base, Data):
        return f"{operand.base.name}<>+{operand.offset}(SB)"
    index = f"({_register(operand.index)}*1)" if operand.index else ""
    return f"{operand.offset or ''}({_register(operand.base)}){index}"


def _instruction(instruction: Instruction) -> str:
    name, operands = mnemonic(instruction), spelt_operands(instruction)
    if name in _IRREGULAR:
        name = _IRREGULAR[name]
    elif not name.startswith("v"):
        has_32_bits = isinstance(operands[0], Reg) and operands[0].size == 4
        stem = "imul3" if name == "imul" and len(operands) == 3 else name
        name = stem + ("L" if has_32_bits else "Q")
    return line(name.upper(), ", ".join(map(_operand, reversed(operands))))


def _loop_ends(number: int, counter: Reg) -> tuple[str, list[str]]:
    return f"loop{number}", [line("DECQ", _register(counter)), line("JNE", f"loop{number}")]


def frame_size(program: Program) -> int:
    """Go saves no register but the frame pointer, and that only for a function with a frame."""
    return max(program.frame, 8 if _FRAME_POINTER in program.written else 0)


def body(program: Program, arguments: Sequence[str]) -> Iterator[str]:
    for index, (name, reg) in enumerate(zip(arguments, ARGUMENT_REGISTERS, strict=False)):
        yield line("MOVQ", f"{name}+{8 * index}(FP), {_register(reg)}")
    yield from commented(program, _GO, _instruction, _loop_ends)
    if dirties_upper_halves(program):
        yield line("VZEROUPPER")
    yield line("RET")
