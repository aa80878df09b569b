"""Halves a kernel's file, for a bundle of hundreds. Its contract and its instructions stay."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

_UNLESS_IN_LIBRARY = ".ifnc GHARIAL_IN_LIBRARY, 1"


def _skip_to_endif(lines: Iterator[str]) -> None:
    for line in lines:
        if line == ".endif":
            return
        if line.startswith(".if"):
            _skip_to_endif(lines)


def terse(source: Iterable[str]) -> Iterator[str]:
    """The lines without their comments, and without the tables that the library's C supplies."""
    lines = iter(source)
    yield from takewhile(bool, lines)  # the contract, which ends at the first empty line
    for line in lines:
        if line == _UNLESS_IN_LIBRARY:
            _skip_to_endif(lines)
        elif words := line.partition("//")[0].split():
            indent = "\t" if line.startswith(" ") else ""
            yield indent + " ".join(words)
