"""Reads assembled kernels with an ELF parser and a disassembler, not with the generator."""

from dataclasses import dataclass
from pathlib import Path

from capstone import CS_ARCH_ARM64, CS_MODE_ARM, Cs, CsInsn
from elftools.dwarf.callframe import FDE
from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection
from iced_x86 import Decoder, Instruction

DATA_ADDRESS = 1 << 24
"""Where the read-only data is taken to be. The code is at 0."""


@dataclass(frozen=True)
class Assembled:
    instructions: list[Instruction]
    data: bytes
    code: bytes = b""


def _section(elf: ELFFile, name: str) -> bytes:
    section = elf.get_section_by_name(name)
    return section.data() if section else b""


def _table(symbol: str, folder: Path) -> bytes:
    """A table that kernels share has an object of its own."""
    name = symbol.removeprefix("gharial_table_")
    with (folder / f"kernels-tables-{name}.c.o").open("rb") as file:
        return _section(ELFFile(file), ".rodata")


def read_object(path: Path) -> Assembled:
    """Its data are its own constants, and then the shared tables that it names."""
    with path.open("rb") as file:
        elf = ELFFile(file)
        code, data = bytearray(_section(elf, ".text")), _section(elf, ".rodata")
        symbols, relocations = map(elf.get_section_by_name, (".symtab", ".rela.text"))
        assert isinstance(symbols, SymbolTableSection)
        entries = (
            relocations.iter_relocations() if isinstance(relocations, RelocationSection) else ()
        )
        tables: dict[str, int] = {}
        for entry in entries:
            symbol, at = symbols.get_symbol(entry["r_info_sym"]), entry["r_offset"]
            if symbol["st_shndx"] != "SHN_UNDEF":
                assert elf.get_section(symbol["st_shndx"]).name == ".rodata"
            elif symbol.name not in tables:
                tables[symbol.name] = len(data)
                data += _table(symbol.name, path.parent)
            address = DATA_ADDRESS + tables.get(symbol.name, symbol["st_value"])
            code[at : at + 4] = (address + entry["r_addend"] - at).to_bytes(4, "little")
    return Assembled(list(Decoder(64, bytes(code))), data, bytes(code))


def aarch64_instructions(path: Path) -> list[CsInsn]:
    disassembler = Cs(CS_ARCH_ARM64, CS_MODE_ARM)
    disassembler.detail = disassembler.skipdata = True
    with path.open("rb") as file:
        return list(disassembler.disasm(_section(ELFFile(file), ".text"), 0))


def unwind_table(path: Path) -> tuple[list[tuple[int, int]], int]:
    """The depth of the stack from each address on, and how many bytes of code the table covers."""
    with path.open("rb") as file:
        entries = ELFFile(file).get_dwarf_info(relocate_dwarf_sections=False).EH_CFI_entries()
        (entry,) = (e for e in entries if isinstance(e, FDE))
        start, rows = entry["initial_location"], entry.get_decoded().table
        return [(row["pc"] - start, row["cfa"].offset) for row in rows], entry["address_range"]


def forbids_code_on_the_stack(path: Path) -> bool:
    with path.open("rb") as file:
        stacks = [s for s in ELFFile(file).iter_segments() if s["p_type"] == "PT_GNU_STACK"]
        return len(stacks) == 1 and not stacks[0]["p_flags"] & 1
