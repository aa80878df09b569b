"""Reads assembled kernels with an ELF parser and a disassembler, not with the generator."""

from dataclasses import dataclass
from pathlib import Path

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


def read_object(path: Path) -> Assembled:
    with path.open("rb") as file:
        elf = ELFFile(file)
        sections = {section.name: section for section in elf.iter_sections()}
        code, symbols = bytearray(sections[".text"].data()), sections[".symtab"]
        assert isinstance(symbols, SymbolTableSection)
        if isinstance(relocations := sections.get(".rela.text"), RelocationSection):
            for entry in relocations.iter_relocations():
                symbol, at = symbols.get_symbol(entry["r_info_sym"]), entry["r_offset"]
                assert elf.get_section(symbol["st_shndx"]).name == ".rodata"
                distance = DATA_ADDRESS + symbol["st_value"] + entry["r_addend"] - at
                code[at : at + 4] = distance.to_bytes(4, "little")
        data = sections[".rodata"].data() if ".rodata" in sections else b""
    return Assembled(list(Decoder(64, bytes(code))), data, bytes(code))


def all_instructions(path: Path) -> list[Instruction]:
    """Of a compiled object, which may have several sections of code."""
    with path.open("rb") as file:
        sections = (s for s in ELFFile(file).iter_sections() if s.name.startswith(".text"))
        return [instruction for section in sections for instruction in Decoder(64, section.data())]
