"""Assembles and links a kernel with the system's tools, and reads the result back."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from elftools.elf.elffile import ELFFile

from generator.ir.target import Target
from generator.kernel import Kernel
from generator.targets import stands_alone

from ..refusal import require
from . import aarch64, x86
from .code import Code, Instruction, structured
from .state import DATA_ADDRESS, Processor

KERNEL_FOLDER = Path(__file__).resolve().parents[2] / "kernels"
_CODE_ADDRESS = 1 << 16


@dataclass(frozen=True)
class Architecture:
    tool_prefix: str
    suffixes: tuple[str, ...]
    decode: Callable[[bytes, int], Iterator[Instruction]]
    processor: type[Processor]


_ARCHITECTURES = {
    "x86-64": Architecture("x86_64-linux-gnu-", (".S", ".asm"), x86.decode, x86.X86),
    "AArch64": Architecture("aarch64-linux-gnu-", (".S",), aarch64.decode, aarch64.AArch64),
}


def architecture(target: Target) -> Architecture:
    return _ARCHITECTURES[target.architecture.name]


@dataclass(frozen=True)
class Object:
    code: Code
    data: bytes


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    require(done.returncode == 0, f"{command[0]} fails: {done.stderr.strip()}")


@cache
def _shared_table(prefix: str, source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        _run(prefix + "gcc", "-c", f"-I{KERNEL_FOLDER}", source, "-o", Path(folder, "table.o"))
        return Path(folder, "table.o").read_bytes()


def _tables_named(source: Path) -> list[Path]:
    text = source.read_text()
    return [p for p in sorted(KERNEL_FOLDER.glob("tables/*.c")) if f"_table_{p.stem}" in text]


def assembled(source: Path, target: Target, alone: bool = False) -> Object:
    prefix, symbol = architecture(target).tool_prefix, f"gharial_{target.name}_{source.stem}"
    assembler = ["nasm", "-felf64"] if source.suffix == ".asm" else [prefix + "gcc", "-c"]
    with tempfile.TemporaryDirectory() as folder:
        objects, linked = [Path(folder, "kernel.o")], Path(folder, "linked")
        _run(*assembler, *([] if alone else ["-DGHARIAL_IN_LIBRARY=1"]), source, "-o", objects[0])
        for table in () if alone else _tables_named(source):
            objects.append(Path(folder, f"{table.stem}.o"))
            objects[-1].write_bytes(_shared_table(prefix, table))
        layout = f"-Ttext={_CODE_ADDRESS:#x}", f"--section-start=.rodata={DATA_ADDRESS:#x}"
        _run(prefix + "ld", "--fatal-warnings", *layout, "-e", symbol, *objects, "-o", linked)
        with linked.open("rb") as file:
            elf = ELFFile(file)
            text, data = (elf.get_section_by_name(name) for name in (".text", ".rodata"))
            assert text
            start = elf["e_entry"] - _CODE_ADDRESS
            instructions = architecture(target).decode(text.data()[start:], elf["e_entry"])
            return Object(structured(instructions), data.data() if data else b"")


def forms(source: Path, target: Target, kernel: Kernel) -> Iterator[Object]:
    """As the library builds it, and with its own copy of the tables if it has one."""
    yield assembled(source, target)
    if _tables_named(source) and stands_alone(target, kernel.exported):
        yield assembled(source, target, alone=True)
