"""Writes the library as a header, one C file and one assembly file, which need nothing else."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from generator.c_links import ROOT

from .includes import lines
from .terse import terse

_HEADER = ROOT / "include/gharial.h"
_UNITS = (ROOT / "src/whole/gharial.c", ROOT / "kernels/whole/gharial_kernels.S")
_OWN_NAMES = [path.name for path in (_HEADER, *_UNITS)]


def _has_a_guard(path: Path) -> bool:
    return path.suffix == ".h" and path.read_text().endswith("#endif\n")


def _included(path: Path, seen: set[Path]) -> Iterator[str]:
    if path in seen and _has_a_guard(path):
        return
    seen.add(path)
    yield f"/* {path.relative_to(ROOT).as_posix()} */"
    if path.suffix == ".S":
        yield from terse(path.read_text().splitlines())
        return
    for line in lines(path, _OWN_NAMES):
        yield from _included(line, seen) if isinstance(line, Path) else [line]


def _expanded(unit: Path) -> Iterator[str]:
    """A header comes again after the end of a condition that held it, since that may be false."""
    seen: list[set[Path]] = [set()]
    for line in lines(unit, _OWN_NAMES):
        if isinstance(line, Path):
            yield from _included(line, seen[-1])
            continue
        if line.startswith(("#el", "#endif")):
            seen.pop()
        if line.startswith(("#if", "#el")):
            seen.append(set(seen[-1]))
        yield line


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(_HEADER, folder)
    for unit in _UNITS:
        (folder / unit.name).write_text("".join(f"{line}\n" for line in _expanded(unit)))
    print(f"wrote {', '.join(_OWN_NAMES)} to {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
