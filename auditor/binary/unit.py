"""One ELF file, with an address for each of its sections."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import pairwise
from typing import Any

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from ..errors import UsageError

_CONSTANT_ONCE_LOADED = (".got", ".data.rel.ro")
_VALUE_IN_A_SYMBOL = 8
_OLD_VERSION = 0x8000


@contextmanager
def reading(name: str) -> Iterator[None]:
    """A parser meets a damaged file with exceptions of every kind."""
    try:
        yield
    except UsageError:
        raise
    except Exception as error:
        raise UsageError(f"{name} is damaged: {type(error).__name__}: {error}") from error


@dataclass
class Section:
    unit: Unit | None
    index: int
    start: int
    size: int
    is_code: bool = False
    is_variable: bool = False
    content: bytearray | None = None
    """Once it is relocated."""
    unrelocated: set[int] = field(default_factory=set)


def _is_variable(header: Any) -> bool:
    is_writable = bool(header["sh_flags"] & SH_FLAGS.SHF_WRITE)
    return is_writable and not header.name.startswith(_CONSTANT_ONCE_LOADED)


def _path_of(entry: Any, program: Any) -> str:
    """Directory 0 is where the compiler ran, and is left out."""
    index = entry.dir_index - (program["version"] < 5)
    folder = program["include_directory"][index] if entry.dir_index else b""
    return posixpath.join(folder, entry.name).decode(errors="replace")


class Unit:
    def __init__(self, name: str, content: bytes, start: int) -> None:
        """A linked file keeps its own addresses."""
        self.name, self._content, self.elf = name, content, ELFFile(BytesIO(content))
        machine, is_wide = self.elf["e_machine"], self.elf.elfclass == 64
        if not (machine in ("EM_X86_64", "EM_AARCH64") and is_wide and self.elf.little_endian):
            raise UsageError(f"{name} is for {machine}, not 64-bit x86 or little-endian AArch64")
        self.is_linked = self.elf["e_type"] != "ET_REL"
        self.headers: list[Any] = list(self.elf.iter_sections())
        self.sections: dict[int, Section] = {}
        for index, header in enumerate(self.headers):
            flags, size = header["sh_flags"], header["sh_size"]
            if header["sh_type"] != "SHT_NOBITS" and header["sh_offset"] + size > len(content):
                raise UsageError(f"{name} is damaged: its section {header.name} passes its end")
            if flags & SH_FLAGS.SHF_ALLOC and not flags & SH_FLAGS.SHF_TLS and size:
                aligned = start + -start % max(header["sh_addralign"], 16)
                start = header["sh_addr"] if self.is_linked else aligned
                is_code, is_variable = bool(flags & SH_FLAGS.SHF_EXECINSTR), _is_variable(header)
                self.sections[index] = Section(self, index, start, size, is_code, is_variable)
                start += size
        self.end = start

    @cached_property
    def tables(self) -> dict[int, list[Any]]:
        """The symbols, by the index of their table."""
        kinds = ("SHT_SYMTAB", "SHT_DYNSYM")
        tables = {
            i: list(x.iter_symbols()) for i, x in enumerate(self.headers) if x["sh_type"] in kinds
        }
        for symbol in (symbol for table in tables.values() for symbol in table):
            symbol.name = symbol.name.partition("@@")[0]  # Callers get the default version.
        for versions in (x for x in self.headers if x["sh_type"] == "SHT_GNU_versym"):
            for symbol, version in zip(
                tables[versions["sh_link"]], versions.iter_symbols(), strict=True
            ):
                if isinstance(version["ndx"], int) and version["ndx"] & _OLD_VERSION:
                    symbol.name += f"@{version['ndx'] ^ _OLD_VERSION}"
        return tables

    def is_overridable(self, symbol: Any) -> bool:
        """The copies of an inline function, which are in groups, are all the same."""
        if self.is_linked or symbol["st_info"]["bind"] != "STB_WEAK":
            return False
        return not self.headers[symbol["st_shndx"]]["sh_flags"] & SH_FLAGS.SHF_GROUP

    def address(self, symbol: Any) -> int | None:
        if symbol["st_shndx"] == "SHN_ABS":
            return int(symbol["st_value"])
        section = self.sections.get(symbol["st_shndx"])
        if not section:
            return None
        return int(symbol["st_value"]) + (0 if self.is_linked else section.start)

    def symbols(self) -> Iterator[Any]:
        return (symbol for table in self.tables.values() for symbol in table)

    def defined(self) -> Iterator[tuple[Any, int]]:
        """Without AArch64's marks of code and data."""
        for symbol in self.symbols():
            is_named = symbol.name and symbol.name[0] != "$" and symbol["st_shndx"] != "SHN_ABS"
            if is_named and (address := self.address(symbol)) is not None:
                yield symbol, address

    def relocations(self, section: Section) -> Iterator[tuple[int, Any, Any]]:
        """Each with its offset in the section, and its symbol."""
        for header in (h for h in self.headers if h["sh_type"] == "SHT_RELA"):
            is_dynamic = header["sh_flags"] & SH_FLAGS.SHF_ALLOC
            if is_dynamic if self.is_linked else header["sh_info"] == section.index:
                for entry in header.iter_relocations():
                    offset = entry["r_offset"] - (section.start if self.is_linked else 0)
                    if 0 <= offset < section.size:
                        index = entry["r_info_sym"]
                        symbol = self.tables[header["sh_link"]][index] if index else None
                        yield offset, entry, symbol

    def _with_placed_symbols(self) -> ELFFile:
        """Every section of an object starts at 0, which would make its debug lines overlap."""
        content = bytearray(self._content)
        for index, symbols in () if self.is_linked else self.tables.items():
            header = self.headers[index]
            for number, symbol in enumerate(symbols):
                if symbol["st_shndx"] in self.sections:
                    at = header["sh_offset"] + number * header["sh_entsize"] + _VALUE_IN_A_SYMBOL
                    content[at : at + 8] = (self.address(symbol) or 0).to_bytes(8, "little")
        return ELFFile(BytesIO(content))

    @cached_property
    def lines(self) -> list[tuple[int, int, str]]:
        """The first address, the one after the last, and the file and the line."""
        if not self.elf.get_section_by_name(".debug_line"):
            return []
        dwarf, found = self._with_placed_symbols().get_dwarf_info(), []
        for program in filter(None, map(dwarf.line_program_for_CU, dwarf.iter_CUs())):
            names = [_path_of(entry, program) for entry in program["file_entry"]]
            rows = [entry.state for entry in program.get_entries() if entry.state]
            for row, following in pairwise(rows):
                if row.line and not row.end_sequence:
                    name = names[row.file - (program["version"] < 5)]
                    found.append((row.address, following.address, f"{name}:{row.line}"))
        return found
