"""Finds the files that a source includes, as the compiler does. It evaluates no condition."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

from generator.c_links import INCLUDE_FOLDERS

_INCLUDE = re.compile(r'#include "(.+?)"')


def _found(name: str, source: Path) -> Path:
    for folder in (source.parent, *INCLUDE_FOLDERS):
        if (folder / name).is_file():
            return (folder / name).resolve()
    raise FileNotFoundError(f"{source} includes {name}, which is not in the tree")


def lines(source: Path, left_alone: Collection[str]) -> Iterator[str | Path]:
    """A line that includes a file comes as that file's path, unless its name is left alone."""
    for line in source.read_text().splitlines():
        include = _INCLUDE.match(line)
        yield _found(include[1], source) if include and include[1] not in left_alone else line


@cache
def _reached(source: Path, left_alone: frozenset[str]) -> frozenset[Path]:
    headers = (line for line in lines(source, left_alone) if isinstance(line, Path))
    return reached(headers, left_alone) | {source}


def reached(sources: Iterable[Path], left_alone: frozenset[str]) -> frozenset[Path]:
    """The sources, and all that they include."""
    return frozenset().union(*(_reached(source, left_alone) for source in sources))
