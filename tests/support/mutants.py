"""Changes to one instruction of a kernel's source, which still assemble."""

import inspect
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random
from textwrap import dedent

from generator.catalog import KERNELS
from generator.prover.refusal import RefusalError
from generator.prover.shipped import OWNERS, assembled, prove_kernel, sources
from generator.targets import TARGETS

CONSTANT_TIME = [
    (name, target)
    for (name, target), owner in OWNERS.items()
    if owner == target and not KERNELS[name].vartime
]
_INSTRUCTION = re.compile(r"^    ([a-z][a-z0-9]+) +([^;/\n]*[^;/\s])", re.M)
_REGISTER = re.compile(r"\b(?:[xyz]mm\d+|r[a-d]x|r[sd]i|r[bs]p|r\d+|[xvq]\d+)\b")
_NUMBER = re.compile(r"(?<![\w.])(?:0x[\da-f]+|\d+)\b")
_RELATIVES = [
    "add adc sub sbb adcx adox",
    "xor and or",
    "shl shr sar ror",
    "cmovb cmovae cmovc cmovnc",
    "vpxor vpand vpor vpandn vpaddq vpsubq",
    "vpxorq vpandq vporq vpaddd vpsubd",
    "vpsllq vpsrlq vpslld vpsrld",
    "vpunpcklqdq vpunpckhqdq vpunpckldq",
    "vpmadd52luq vpmadd52huq",
    "adds adcs subs sbcs",
    "eor orr bic",
    "mul umulh",
    "zip1 zip2 uzp1 uzp2",
]


@dataclass(frozen=True)
class Mutant:
    name: str
    target: str
    source: Path
    text: str
    change: str = ""

    def saved(self, folder):
        path = folder / self.source.name
        path.write_text(self.text)
        return path

    def verdict(self, folder):
        files = {TARGETS[self.target]: [self.saved(folder)]}
        return prove_kernel(KERNELS[self.name], files)[0]


def source_of(name, target):
    """The one that `make` assembles."""
    return sources(name, [target])[TARGETS[target]][-1]


def edited(name, target, pattern, replacement):
    source = source_of(name, target)
    text, count = re.subn(pattern, replacement, source.read_text(), count=1)
    assert count, f"{source} no longer holds {pattern!r}"
    return Mutant(name, target, source, text)


def _one_replaced(pattern, text, new, rng):
    if not (places := list(pattern.finditer(text))):
        return text
    place = rng.choice(places)
    return text[: place.start()] + new(place[0]) + text[place.end() :]


def _changed(mnemonic, operands, text, rng):
    def another_register(old):
        return rng.choice([r for r in _REGISTER.findall(text) if r[0] == old[0]])

    def another_number(old):
        return str(int(old, 0) ^ 1 << rng.randrange(7))

    match rng.choice(["drop", "register", "register", "number", "mnemonic", "order"]):
        case "drop":
            return ""
        case "register":
            operands = _one_replaced(_REGISTER, operands, another_register, rng)
        case "number":
            operands = _one_replaced(_NUMBER, operands, another_number, rng)
        case "mnemonic":
            family = next((f.split() for f in _RELATIVES if mnemonic in f.split()), [mnemonic])
            mnemonic = rng.choice(family)
        case "order":
            operands = ", ".join(sorted(operands.split(", "), key=lambda _: rng.random()))
    return f"    {mnemonic} {operands}"


def seeded(seed, folder):
    """Its object differs from the kernel's, so the change is in code that runs here."""
    rng = Random(seed)
    name, target = rng.choice(CONSTANT_TIME)
    source, row = source_of(name, target), TARGETS[target]
    text, original = source.read_text(), assembled(source, row)
    lines = [line for line in _INSTRUCTION.finditer(text) if line[1] not in ("db", "dq", "align")]
    while True:
        line = rng.choice(lines)
        new = _changed(line[1], line[2], text, rng)
        change = f"{' '.join(line[0].split())} -> {new.strip()}"
        mutant = Mutant(
            name, target, source, text[: line.start()] + new + text[line.end() :], change
        )
        try:
            if assembled(mutant.saved(folder), row) != original:
                return mutant
        except RefusalError as error:
            if " fails: " not in str(error):  # The assembler took it.
                return mutant


def rewritten(function, old, new):
    """The code of the function after that edit, on the same lines of its file."""
    lines, first = inspect.getsourcelines(function)
    text = dedent("".join(line for line in lines if not line.lstrip().startswith("@")))
    assert old in text, f"{function.__qualname__} no longer holds {old!r}"
    padded = "\n" * (first - 1) + text.replace(old, new, 1)
    module = compile(padded, inspect.getfile(function), "exec")
    return next(code for code in module.co_consts if inspect.iscode(code))
