"""AArch64: Capstone decodes it, and the meanings here are written from Arm's manual."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from operator import add, mul, sub

from capstone import CS_ARCH_ARM64, CS_MODE_ARM, Cs

from .. import terms
from ..refusal import RefusalError, require
from ..terms import FALSE, TRUE, ZERO, Term, concat, constant, logic, multiply, select
from . import vectors
from .code import Instruction
from .state import Processor
from .vectors import Meaning, Vector, each, elements, packed

_BITS = {"b": 8, "h": 16, "s": 32, "d": 64}
_WHOLE_VECTORS = ("16b", "8h", "4s", "2d")
_LOGIC = {"eor": "xor", "and": "and", "orr": "or"}
_SHIFTS = {
    **{"lsl": Term.__lshift__, "lsr": Term.__rshift__},
    **{"asr": Term.signed_shift, "ror": Term.rotated_right},
}


def decode(code: bytes, address: int) -> Iterator[Instruction]:
    """The operands stay text. An address in brackets is one of them."""
    for at, _, mnemonic, text in Cs(CS_ARCH_ARM64, CS_MODE_ARM).disasm_lite(code, address):
        operands, line = tuple(re.findall(r"\[.*|\{.*?\}|[^, ][^,]*", text)), f"{mnemonic} {text}"
        if mnemonic == "cbnz":
            yield Instruction(mnemonic, operands[:1], at, line, _number(operands[1]))
        else:
            yield Instruction(mnemonic, operands, at, line)


def _number(operand: str) -> int:
    require(re.fullmatch(r"#-?(0x[\da-f]+|\d+)", operand), f"{operand} is no number")
    return int(operand[1:], 0)


def _unzipped(half: int, bits: int) -> Meaning:
    return lambda a, b: packed(elements(a + b, bits)[half::2])


def _reversed_within(group: int, bits: int) -> Meaning:
    return each(group, lambda a: concat(*(a[at : at + bits] for at in range(0, group, bits)[::-1])))


def _looked_up_or_kept(kept: Vector, table: Vector, indices: Vector) -> Vector:
    places = elements(indices, 8)
    require(all(place.is_constant for place in places), "its indices are not constant")
    pairs = zip(places, elements(kept, 8), strict=True)
    return packed(elements(table, 8)[at.detail] if at.detail < 16 else old for at, old in pairs)


def _shifted_in(kept: Term, a: Term, count: int) -> Term:
    return concat(a[count:], kept[a.width - count :])


def _of_elements(function: Callable[..., Term]) -> Callable[[int], Meaning]:
    return lambda bits: each(bits, function)


def _of_words(function: Callable[..., Term]) -> Callable[[int], Meaning]:
    return lambda _: each(64, function)


_VECTORS: dict[str, Callable[[int], Meaning]] = {
    **{name: _of_words(partial(logic, op)) for name, op in _LOGIC.items()},
    "mov": _of_words(lambda a: a),
    "bic": _of_words(lambda a, b: logic("and-not", b, a)),
    "bsl": _of_words(lambda mask, a, b: terms.ternary(0xCA, mask, a, b)),
    "bit": _of_words(lambda old, a, mask: terms.ternary(0xCA, mask, a, old)),
    "bif": _of_words(lambda old, a, mask: terms.ternary(0xCA, mask, old, a)),
    "add": _of_elements(add),
    "sub": _of_elements(sub),
    "mul": _of_elements(mul),
    "shl": _of_elements(Term.__lshift__),
    "ushr": _of_elements(Term.__rshift__),
    "sshr": _of_elements(Term.signed_shift),
    "sri": _of_elements(_shifted_in),
    "abs": _of_elements(vectors.absolute),
    "cmeq": _of_elements(vectors.equality),
    "zip1": lambda bits: partial(vectors.interleaved, bits, 0),
    "zip2": lambda bits: partial(vectors.interleaved, bits, 1),
    "uzp1": partial(_unzipped, 0),
    "uzp2": partial(_unzipped, 1),
    "rev32": partial(_reversed_within, 32),
    "rev64": partial(_reversed_within, 64),
    "ext": lambda _: lambda low, high, count: vectors.slid(high, low, count),
    "tbl": lambda _: vectors.looked_up,
    "tbx": lambda _: _looked_up_or_kept,
}
"""Each takes the width of an element, and is for an arrangement of 128 bits."""
_READ_THEIR_DESTINATION = ("bsl", "bit", "bif", "sri", "tbx")


class AArch64(Processor):
    """Of the flags it knows the carry."""

    argument_registers = tuple(f"x{n}" for n in range(8))
    saved = (*(f"x{n}" for n in range(18, 31)), *((f"v{n}", 0) for n in range(8, 16)))
    scratch = tuple(f"x{n}" for n in range(18))
    stack_pointer = "sp"

    def _word(self, operand: str, shift: str = "lsl #0") -> Term:
        if operand.startswith("#"):
            value = constant(_number(operand))
        else:
            require(re.fullmatch(r"x\d+|xzr|sp", operand), f"{operand} has no meaning here")
            value = ZERO if operand == "xzr" else self[operand]
        kind, _, count = shift.partition(" ")
        require(kind in _SHIFTS, f"{shift} has no meaning here")
        return _SHIFTS[kind](value, _number(count))

    def _set(self, operand: str, value: Term) -> None:
        self._word(operand)
        if operand == "sp":
            require(terms.base_and_offset(value)[1] % 16 == 0, "it misaligns the stack")
        if operand != "xzr":
            self.write(operand, value)

    def _vector(self, operand: str) -> Vector:
        """All 128 bits, by any name of the register."""
        name = re.fullmatch(r"\{? ?[vqd](\d+)(\.\w+(\[\d+\])?)? ?\}?", operand)
        require(name, f"{operand} has no meaning here")
        assert name
        return self[f"v{name[1]}", 0], self[f"v{name[1]}", 1]

    def _element(self, operand: str) -> Term:
        name = re.fullmatch(r"v\d+\.([bhsd])\[(\d+)\]", operand)
        require(name, f"{operand} has no meaning here")
        assert name
        return elements(self._vector(operand), _BITS[name[1]])[int(name[2])]

    def _set_vector(self, operand: str, value: Vector) -> None:
        require("[" not in operand, f"{operand} has no meaning here")
        for index, word in enumerate((*value, ZERO)[:2]):
            self.write((f"v{operand[1:].partition('.')[0]}", index), word)

    def _transfer(self, is_load: bool, registers: list[str], place: str) -> None:
        require(re.fullmatch(r"\[\w+(, #\S+)?\]", place), f"{place} has no meaning here")
        require(len(set(registers)) == len(registers), "it names a register twice")
        address = sum(map(self._word, place[1:-1].split(", ")), ZERO)
        for register in registers:
            require(register[0] in "xdq", f"{register} has no meaning here")
            size = 16 if register[0] == "q" else 8
            if not is_load:
                words = (self._word(register),) if register[0] == "x" else self._vector(register)
                self.store(address, words[: size // 8])
            elif register[0] == "x":
                self._set(register, *self.load(address, size))
            else:
                self._set_vector(register, self.load(address, size))
            address += size

    def execute(self, instruction: Instruction) -> None:
        name, operands = instruction.mnemonic, instruction.operands
        if name in ("ldr", "str", "ldur", "stur", "ldp", "stp"):
            self._transfer(name[0] == "l", list(operands[:-1]), operands[-1])
        elif operands and operands[0][0] in "vd":
            self._set_vector(operands[0], self._vector_result(name, *operands))
        else:
            self._execute_scalar(name, operands)

    def _vector_result(self, name: str, result: str, *sources: str) -> Vector:
        shape, vector = result.partition(".")[2], self._vector
        match name, shape, *sources:
            case "dup", "2d", word if word[0] == "x":
                return (self._word(word),) * 2
            case "dup", "4s", element:
                return packed([self._element(element)] * 4)
            case "xtn", "2s", a:
                return packed(word[:32] for word in vector(a))
            case "smull", "2d", a, b if "[" not in b:
                factors = (elements(vector(x)[:1], 32) for x in (a, b))
                return tuple(map(vectors.signed_product, *factors))
            case "pmull" | "pmull2", "1q", a, b:
                return vectors.carryless(*(vector(x)[name == "pmull2"] for x in (a, b)))
        is_known = name in _VECTORS and shape in _WHOLE_VECTORS
        is_plain = all(source[0] in "v{" and "[" not in source for source in sources[:2])
        is_shift = name in ("shl", "ushr", "sshr", "sri")
        require(is_known and (is_plain or is_shift), "this instruction has no meaning here")
        read = [result, *sources] if name in _READ_THEIR_DESTINATION else sources
        values = (_number(source) if source[0] == "#" else vector(source) for source in read)
        return _VECTORS[name](_BITS[shape[-1]])(*values)

    def _sum(self, name: str, result: str, a: Term, b: Term) -> None:
        subtracts, takes_carry = name[0] == "s", name[2] == "c"
        carry = self.flag("carry") if takes_carry else TRUE if subtracts else FALSE
        b = ~b if subtracts else b
        self._set(result, terms.add(a, b, carry))
        if name.endswith("s"):
            self.flags = {"carry": terms.carry_of(a, b, carry)}

    def _execute_scalar(self, name: str, operands: tuple[str, ...]) -> None:
        word = self._word
        match name, *operands:
            case ("bti", "c") | ("ret",):
                pass
            case "cbnz", a:
                self.tested = word(a)
            case "adrp", result, page:
                self._set(result, word(page))
            case "mov" | "umov", result, source if source[0] == "v":
                require(".d[" in source, f"{source} has no meaning here")
                self._set(result, self._element(source))
            case "mov", result, source:
                self._set(result, word(source))
            case "add" | "adds" | "sub" | "subs" | "adc" | "adcs" | "sbc" | "sbcs", result, a, *b:
                self._sum(name, result, word(a), word(*b))
            case "neg" | "negs" | "ngc" | "ngcs", result, *b:
                self._sum(name.replace("neg", "sub").replace("ngc", "sbc"), result, ZERO, word(*b))
            case "eor" | "and" | "orr", result, a, *b:
                self._set(result, logic(_LOGIC[name], word(a), word(*b)))
            case "lsl" | "lsr" | "asr" | "ror", result, a, count:
                self._set(result, word(a, f"{name} {count}"))
            case "mul" | "umulh", result, a, b:
                product = multiply(word(a), word(b))
                self._set(result, product[:64] if name == "mul" else product[64:])
            case "csel", result, a, b, "hs" | "lo" as condition:
                carry = self.flag("carry")
                self._set(result, select(carry if condition == "hs" else ~carry, word(a), word(b)))
            case _:
                raise RefusalError("this instruction has no meaning here")
