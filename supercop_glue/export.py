"""Writes the submission as a tree and a tarball, and can put it into a SUPERCOP tree."""

import argparse
import gzip
import io
import shutil
import sys
import tarfile
from pathlib import Path

from . import flatten
from .primitives import PRIMITIVES

CHECKSUMS = ("checksumsmall", "checksumbig")


def submission() -> dict[Path, bytes]:
    tree = {}
    for primitive in PRIMITIVES:
        if primitive.designers:
            tree[primitive.path / "description"] = primitive.description + "\n"
            tree[primitive.path / "designers"] = "\n".join(primitive.designers) + "\n"
        for name in CHECKSUMS:
            if (primitive.checksums / name).exists():
                tree[primitive.path / name] = (primitive.checksums / name).read_text()
        for implementation in primitive.implementations:
            for name, text in flatten.files(primitive, implementation).items():
                tree[primitive.path / implementation.name / name] = text
    return {path: tree[path].encode() for path in sorted(tree)}


def write_tree(tree: dict[Path, bytes], root: Path) -> None:
    """Replaces our implementations whole, as a stale file would be compiled. Others stay."""
    for primitive in PRIMITIVES:
        for implementation in primitive.implementations:
            if (folder := root / primitive.path / implementation.name).exists():
                shutil.rmtree(folder)
    for path, content in tree.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)


def write_tarball(tree: dict[Path, bytes], path: Path) -> None:
    """The same sources give the same bytes: it holds no dates and no owners."""
    with gzip.GzipFile(path, "wb", 6, mtime=0) as file, tarfile.open(fileobj=file, mode="w") as tar:
        for name, content in tree.items():
            member = tarfile.TarInfo(str(name))
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m supercop_glue.export", description=__doc__)
    parser.add_argument("build", type=Path, help="where supercop/ and the tarball go")
    parser.add_argument("--dest", type=Path, help="the top of a SUPERCOP tree")
    options = parser.parse_args()
    destination = options.dest and options.dest.expanduser()
    if destination and not (destination / "do-part").is_file():
        parser.error(f"{destination} is not the top of a SUPERCOP tree: it has no do-part")

    tree, tarball = submission(), options.build / "gharial-supercop.tar.gz"
    shutil.rmtree(options.build / "supercop", ignore_errors=True)
    for root in filter(None, (options.build / "supercop", destination)):
        write_tree(tree, root)
        print(f"wrote {len(PRIMITIVES)} primitives to {root}")
    write_tarball(tree, tarball)
    print(f"wrote {tarball}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
