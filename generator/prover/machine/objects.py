"""Assembles and links a kernel with the system's tools, and reads the result back."""

import platform
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile

from ...ir.target import Target
from ..refusal import require
from . import aarch64, x86
from .code import Code, Instruction, structured
from .state import DATA_ADDRESS, Processor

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


def tool(target: Target, name: str) -> str:
    """The system's own for its architecture, and otherwise a cross tool by its usual name."""
    prefix = architecture(target).tool_prefix
    return {"gcc": "cc"}.get(name, name) if prefix.startswith(platform.machine()) else prefix + name


def run(*command: str | Path) -> None:
    require(shutil.which(command[0]), f"it needs {command[0]}, which is not installed")
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    require(done.returncode == 0, f"{command[0]} fails: {done.stderr.strip()}")


def linked(
    source: Path,
    target: Target,
    symbol: str,
    flags: Sequence[str] = (),
    tables: Sequence[bytes] = (),
) -> Object:
    """The source may be an object already. The tables are further objects."""
    assembler = ["nasm", "-felf64"] if source.suffix == ".asm" else [tool(target, "gcc"), "-c"]
    with tempfile.TemporaryDirectory() as folder:
        output, *objects = (Path(folder, f"{number}.o") for number in range(2 + len(tables)))
        if source.suffix == ".o":
            objects[0] = source
        else:
            run(*assembler, *flags, source, "-o", objects[0])
        for path, table in zip(objects[1:], tables, strict=True):
            path.write_bytes(table)
        layout = f"-Ttext={_CODE_ADDRESS:#x}", f"--section-start=.rodata={DATA_ADDRESS:#x}"
        run(tool(target, "ld"), "--fatal-warnings", *layout, "-e", symbol, *objects, "-o", output)
        with output.open("rb") as file:
            elf = ELFFile(file)
            text, data = (elf.get_section_by_name(name) for name in (".text", ".rodata"))
            assert text
            start = elf["e_entry"] - _CODE_ADDRESS
            instructions = architecture(target).decode(text.data()[start:], elf["e_entry"])
            return Object(structured(instructions), data.data() if data else b"")
