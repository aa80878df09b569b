"""Writes the checksums of primitives that have none yet, from their ref implementation."""

import tempfile
from pathlib import Path

from ..export import CHECKSUMS, submission, write_tree
from ..primitives import PRIMITIVES
from . import checksums

with tempfile.TemporaryDirectory() as folder:
    write_tree(submission(), Path(folder))
    for primitive in (p for p in PRIMITIVES if not p.checksums.exists()):
        found = checksums(Path(folder) / primitive.path / "ref", "cc")
        primitive.checksums.mkdir(parents=True)
        for name, checksum in zip(CHECKSUMS, found, strict=True):
            (primitive.checksums / name).write_text(checksum + "\n")
        print(f"wrote {primitive.checksums}")
