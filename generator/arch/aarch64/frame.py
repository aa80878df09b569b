"""The stack frame: saved registers on top, and the program's own bytes below them."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...ir.listing import line
from ...ir.program import File, Program
from .registers import SAVED

_PAGE, _PAIR = 4096, 16


@dataclass(frozen=True)
class Step:
    """An instruction of the prologue or the epilogue, with what DWARF and Windows are told."""

    line: str
    dwarf: tuple[str, ...]
    windows: str


@dataclass(frozen=True)
class Frame:
    pairs: tuple[tuple[str, int], ...]
    """The letter and the first number of each two registers that it saves."""
    own_bytes: int

    @staticmethod
    def of(program: Program) -> "Frame":
        pairs = (
            (letter, first.number)
            for letter, file in (("x", File.GENERAL), ("d", File.VECTOR))
            for first, second in zip(SAVED[file][::2], SAVED[file][1::2], strict=True)
            if {first, second} & program.written
        )
        return Frame(tuple(pairs), program.frame)

    @property
    def saved_bytes(self) -> int:
        return _PAIR * len(self.pairs)

    @property
    def size(self) -> int:
        return self.saved_bytes + self.own_bytes

    def _transfers(self, mnemonic: str) -> Iterator[Step]:
        for index, (letter, number) in enumerate(self.pairs):
            names, at = (f"{letter}{number}", f"{letter}{number + 1}"), _PAIR * index
            dwarf = tuple(
                f".cfi_offset {name}, {at + 8 * i - self.saved_bytes}"
                if mnemonic == "stp"
                else f".cfi_restore {name}"
                for i, name in enumerate(names)
            )
            windows = f".seh_save_{'fregp' if letter == 'd' else 'regp'} {names[0]}, {at}"
            yield Step(line(mnemonic, f"{', '.join(names)}, [sp, #{at}]"), dwarf, windows)

    def prologue(self) -> Iterator[Step]:
        """It touches each page in turn, so that it cannot step over the stack's guard."""
        depth = self.saved_bytes
        yield from _moved("sub", depth, depth)
        yield from self._transfers("stp")
        while depth < self.size:
            step = min(self.size - depth, _PAGE)
            depth += step
            yield from _moved("sub", step, depth)
            if step == _PAGE:
                yield Step(line("str", "xzr, [sp]"), (), ".seh_nop")

    def epilogue(self) -> Iterator[Step]:
        rest = self.own_bytes % _PAGE
        yield from _moved("add", self.own_bytes - rest, self.saved_bytes + rest)
        yield from _moved("add", rest, self.saved_bytes)
        yield from self._transfers("ldp")
        yield from _moved("add", self.saved_bytes, 0)


def _moved(mnemonic: str, distance: int, depth: int) -> Iterator[Step]:
    if distance:
        dwarf = (f".cfi_def_cfa_offset {depth}",)
        yield Step(line(mnemonic, f"sp, sp, #{distance}"), dwarf, f".seh_stackalloc {distance}")
