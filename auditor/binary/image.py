"""A file's code and data at their addresses. A member of an archive joins when it is needed."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator
from difflib import get_close_matches
from io import BytesIO
from pathlib import Path
from typing import Any

import arpy
import pycxxfilt

from ..errors import UsageError
from . import relocations
from .unit import Section, Unit, reading

LARGEST_FILE = 1 << 28
LONGEST_INSTRUCTION = 20
"""A request to Valgrind counts as one."""
_FIRST_ADDRESS = 0x5AC3_0000
"""Few constants look like an address from there on, and each still fits in 31 bits."""
_PAGE = 1 << 12
_IFUNC = "STT_LOOS"


def _members(path: Path) -> dict[str, bytes]:
    try:
        if not path.is_file():
            raise UsageError(f"{path} is not a file")
        if path.stat().st_size > LARGEST_FILE:
            raise UsageError(f"{path} is larger than the limit of {LARGEST_FILE >> 20} MiB")
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    if content.startswith(b"\x7fELF"):
        return {path.name: content}
    if not content.startswith(b"!<arch>\n"):
        raise UsageError(f"{path} is no ELF object, archive or shared library")
    with reading(str(path)):
        files = (
            (file.header.name.decode(errors="replace"), file.read())
            for file in arpy.Archive(fileobj=BytesIO(content))
        )
        return {
            f"{name} (member {n})": data
            for n, (name, data) in enumerate(files, 1)
            if data.startswith(b"\x7fELF")
        }


def _may_be_null(symbol: Any) -> bool:
    """A weak reference may. A declassification holds whether or not anyone listens for it."""
    is_weak = symbol and (symbol["st_info"]["bind"], symbol["st_shndx"]) == (
        "STB_WEAK",
        "SHN_UNDEF",
    )
    return bool(is_weak and symbol.name != "crypto_declassify")


def _readable(symbol: str) -> str:
    return pycxxfilt.demangle(symbol) or symbol


class Image:
    def __init__(self, path: Path) -> None:
        self.path, self._waiting = path, _members(path)
        self.imports: dict[int, str] = {}
        self.globals: dict[int, str] = {}
        self.replaceable: dict[int, str] = {}
        """Of those imports that stand for a definition in the file: why it may not be the one."""
        self._overridable: set[str] = set()
        self._by_name: dict[str, int] = {}
        self._weak: set[str] = set()
        self._functions: dict[str, set[int]] = {}
        self._labels: list[tuple[int, str]] = []
        self._symbols: dict[str, dict[int, int]] = {}
        """The size at each address of a name."""
        self._sections: list[Section] = []
        self._slots: dict[tuple[int, bool], int] = {}
        self.maybe_null: set[int] = set()
        """The words that hold the address of a weak symbol, or else NULL."""
        self.end, self.is_aarch64, self._is_linked = _FIRST_ADDRESS, False, False

    # Linking

    def _load(self, name: str) -> None:
        """Every member that so much as names it."""
        wanted = name.encode(errors="replace") + b"\0"
        is_only = len(self._waiting) == 1 and not self._sections
        for member in [m for m, content in self._waiting.items() if is_only or wanted in content]:
            with reading(member):
                self._add(Unit(member, self._waiting.pop(member), self.end))

    def _add(self, unit: Unit) -> None:
        self.is_aarch64 = unit.elf["e_machine"] == "EM_AARCH64"
        if unit.is_linked:
            self._is_linked, self.end = True, _PAGE
        for section in unit.sections.values():
            self._place(section)
        for symbol in unit.symbols():
            if symbol["st_shndx"] == "SHN_COMMON" and symbol.name not in self._by_name:
                variable = Section(None, 0, self.end, symbol["st_size"], False, True, bytearray())
                self._by_name[symbol.name] = self._place(variable)
                self._symbols[symbol.name] = {variable.start: variable.size}
        for symbol, address in unit.defined():
            if unit.is_overridable(symbol):
                self._overridable.add(symbol.name)
            kind, binding = symbol["st_info"]["type"], symbol["st_info"]["bind"]
            if kind == _IFUNC:
                address = self._replaceable(symbol.name, "the loader picks among several")
            self._symbols.setdefault(symbol.name, {})[address] = symbol["st_size"]
            is_open = symbol.name not in self._by_name or symbol.name in self._weak
            if binding != "STB_LOCAL" and is_open:
                self._by_name[symbol.name], self.globals[address] = address, symbol.name
                (self._weak.add if binding == "STB_WEAK" else self._weak.discard)(symbol.name)
            if unit.sections[symbol["st_shndx"]].is_code:
                self._functions.setdefault(symbol.name, set()).add(address)
                if kind == "STT_FUNC" or binding != "STB_LOCAL":
                    insort(self._labels, (address, symbol.name))

    def _place(self, section: Section) -> int:
        insort(self._sections, section, key=lambda x: x.start)
        end = section.start + section.size  # What joins later must not share a page with it.
        self.end = max(self.end, end + -end % _PAGE)
        return section.start

    def _word_of(self, content: int | None) -> int:
        data = bytearray((content or 0).to_bytes(8, "little"))
        return self._place(
            Section(None, 0, self.end, 8, False, False, data, set() if content else {0})
        )

    def _import(self, name: str) -> int:
        if name not in self._by_name:
            self._by_name[name] = address = self._word_of(None)
            self.imports[address] = name
        return self._by_name[name]

    def _replaceable(self, name: str, why: str) -> int:
        address = self._import(f"{name}, which {why}")
        self.imports[address], self.replaceable[address] = name, why
        return address

    def _resolved(self, unit: Unit, symbol: Any) -> int:
        if symbol["st_info"]["bind"] == "STB_LOCAL" and symbol["st_info"]["type"] != _IFUNC:
            return unit.address(symbol) or self._import(symbol.name)
        if unit.is_linked and symbol["st_info"]["type"] != _IFUNC and (own := unit.address(symbol)):
            return own  # It may be one of several versions of its name.
        if symbol.name not in self._by_name or symbol.name in self._weak:
            self._load(symbol.name)
        if symbol.name in self._overridable:
            return self._replaceable(symbol.name, "is weak, so another file may replace it")
        return self._import(symbol.name)

    def _content(self, section: Section) -> bytearray:
        if section.content is None and (unit := section.unit):
            with reading(unit.name):
                header = unit.headers[section.index]
                is_empty = header["sh_type"] == "SHT_NOBITS"
                section.content = bytearray(b"" if is_empty else header.data())
                for offset, entry, symbol in unit.relocations(section):
                    target = self._resolved(unit, symbol) if symbol else 0
                    self._relocate(section, offset, entry, target, _may_be_null(symbol))
        assert section.content is not None
        return section.content

    def _relocate(
        self, section: Section, offset: int, entry: Any, target: int, may_be_null: bool
    ) -> None:
        kinds = relocations.AARCH64 if self.is_aarch64 else relocations.X86
        kind = kinds.get(entry["r_info_type"])
        if kind and kind.is_through_table:
            key = target, may_be_null
            target = self._slots[key] = self._slots.get(key) or self._word_of(target)
            self.maybe_null.update([target] * may_be_null)
        elif kind and may_be_null and not kind.is_for_a_call:
            self.maybe_null.add(section.start + offset)
            kind = kind if kind.size == 8 and (section.start + offset) % 8 == 0 else None
        if not kind or not section.content:
            section.unrelocated.add(offset)
            return
        span = slice(offset, offset + kind.size)
        old = int.from_bytes(section.content[span], "little")
        new = kind.patched(target + entry["r_addend"], section.start + offset, old)
        section.content[span] = (new % 256**kind.size).to_bytes(kind.size, "little")

    # Reading

    def function(self, name: str) -> int:
        self._load(name)
        if name not in self._functions:
            near = get_close_matches(name, self._functions, 3)
            hint = f"; it has {', '.join(near)}" if near else ""
            raise UsageError(f"{self.path} defines no function {name[:200]}{hint}")
        if name not in self._by_name and len(self._functions[name]) > 1:
            raise UsageError(
                f"{self.path} has several functions named {name}; extract the member with ar x"
            )
        if name in self._overridable and len(self._functions[name]) > 1:
            raise UsageError(f"{self.path} has a weak {name} and another; extract one with ar x")
        return self._by_name.get(name) or min(self._functions[name])

    def symbol(self, name: str) -> tuple[int, int]:
        """Its address and its size."""
        self._load(name)
        places = self._symbols.get(name, {})
        if self._by_name.get(name) in places:
            return self._by_name[name], places[self._by_name[name]]
        if len(places) != 1:
            raise UsageError(
                f"{self.path} defines {len(places) or 'no'} symbols named {name[:200]}"
            )
        return next(iter(places.items()))

    def names_at(self, address: int) -> list[str]:
        if address in self.imports:
            return [self.imports[address]]
        first, end = (
            find(self._labels, address, key=lambda x: x[0]) for find in (bisect_left, bisect_right)
        )
        return [name for _, name in self._labels[first:end]]

    def functions_around(self, address: int) -> list[str]:
        """Their symbols, and their names in the source. A symbol without a size has no end."""
        start, _ = self._label_before(address)
        names = [
            name
            for name in self.names_at(start)
            if start <= address < start + (self._symbols.get(name, {}).get(start) or self.end)
        ]
        return [*names, *map(_readable, names)]

    def _label_before(self, address: int) -> tuple[int, str]:
        following = bisect_right(self._labels, address, key=lambda x: x[0])
        return self._labels[max(following - 1, 0)]

    def may_move(self, address: int) -> bool:
        """The loader moves a linked file only by whole pages."""
        return _FIRST_ADDRESS <= address < self.end and not self._is_linked

    def _around(self, start: int, end: int) -> Iterator[Section]:
        index = bisect_right(self._sections, end - 1, key=lambda x: x.start)
        for section in self._sections[max(index - 8, 0) : index][::-1]:
            if section.start + section.size > start:
                yield section

    def end_of(self, address: int) -> int:
        """Of the section that holds it, or 0 if none does."""
        return next((x.start + x.size for x in self._around(address, address + 1)), 0)

    def is_unrelocated(self, start: int, end: int) -> bool:
        return any(
            start <= s.start + at < end for s in self._around(start, end) for at in s.unrelocated
        )

    def code(self, address: int) -> bytes:
        for section in self._around(address, address + 1):
            if section.is_code:
                at = address - section.start
                return bytes(self._content(section)[at : at + LONGEST_INSTRUCTION])
        return b""

    def word(self, address: int, trusts_variables: bool) -> int | None:
        """None if it may be anything when the function runs."""
        word, sections = bytearray(8), list(self._around(address, address + 8))
        for section in sections:
            if section.is_variable and not trusts_variables:
                return None
            first = max(address, section.start)
            part = self._content(section)[first - section.start : address + 8 - section.start]
            word[first - address : first - address + len(part)] = part
        is_known = sections and not self.is_unrelocated(address, address + 8)
        return int.from_bytes(word, "little") if is_known else None

    def describe(self, address: int) -> str:
        """A linked file may have lost its local symbols, so there the address comes first."""
        start, symbol = self._label_before(address)
        name = _readable(symbol)
        if any(x.unit and x.unit.is_linked for x in self._around(address, address + 1)):
            return f"{address:#x}, after {name}" if start <= address else f"{address:#x}"
        return self.imports.get(address) or f"{name}+{address - start:#x}"

    def source_line(self, address: int) -> str | None:
        for unit in filter(None, (section.unit for section in self._around(address, address + 1))):
            with reading(f"the debug information of {unit.name}"):
                return next((line for low, high, line in unit.lines if low <= address < high), None)
        return None
