"""A hash of the generator together with all that it wrote, which `make generate` records.

While that still holds, the tree is what the generator emits, and the tests need only a sample.
"""

from hashlib import sha256
from pathlib import Path

from .output.tree import FOLDERS

_SOURCES = (".py", ".j2", ".json")


def fingerprint(top: Path) -> str:
    package = top / "generator"
    sources = {path for path in package.rglob("*") if path.suffix in _SOURCES}
    written = {path for folder in FOLDERS for path in (top / folder).rglob("*") if path.is_file()}
    total = sha256()
    for path in sorted(sources - {*package.glob("prover/**/*")} | written):
        total.update(f"{path.relative_to(top)} {sha256(path.read_bytes()).hexdigest()}\n".encode())
    return total.hexdigest() + "\n"


if __name__ == "__main__":
    print(fingerprint(Path()), end="")
