"""`python -m generator` writes kernels/, src/api/ and src/whole/. With --check it only compares."""

import argparse
import sys
from pathlib import Path

from .output.tree import FOLDERS, files

_MARK = "`make generate`"
"""Every generated source has these words. A stray file without them is somebody's own."""


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m generator", description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail on a changed or stray file")
    parser.add_argument("--out", type=Path, default=Path(), help="the top of the tree")
    options = parser.parse_args(arguments)

    wanted = {options.out / name: text for name, text in files().items()}
    stale = [p for p, text in wanted.items() if not p.is_file() or p.read_text() != text]
    present = (path for folder in FOLDERS for path in (options.out / folder).rglob("*"))
    stray = [p for p in sorted(present) if p.is_file() and p not in wanted]
    for path in stale:
        if options.check:
            print(f"{path} is not what the generator emits; run `make generate`", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(wanted[path])
    for path in stray:
        if not options.check and _MARK in path.read_text(errors="replace"):
            path.unlink()
        else:
            print(f"{path} does not come from the generator; remove it", file=sys.stderr)
    return int(any(path.exists() for path in stray) or (options.check and bool(stale)))


if __name__ == "__main__":
    sys.exit(main())
