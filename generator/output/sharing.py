"""Which target's copy of a kernel or of a C file each target uses.

A C file comes out the same for two targets if all that it can reach does: they use the same copy of
each of those kernels, and have the same lanes wherever those matter.
"""

import json
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..ir.program import GenerationError
from ..targets import TARGETS, WHOLE_TARGETS
from .lanes import lane_macros

C_LINKS = Path(__file__).resolve().parent.parent / "c_links.json"
"""`make frames` writes it."""

Owners = Mapping[str, str]
"""For each target, the target whose copy it uses."""


@dataclass(frozen=True)
class Source:
    """A C file of a curve. The symbols are without their target's prefix."""

    defines: list[str]
    needs: list[str]
    lanes: list[str]
    """The macros of lanes that change its code."""


def curve_sources() -> dict[str, Source]:
    return {path: Source(**row) for path, row in json.loads(C_LINKS.read_text()).items()}


def owners_by(likeness: Mapping[str, Hashable]) -> Owners:
    """A whole target has its own copy. Any other uses an earlier one that is like its own."""
    owners: dict[str, str] = {}
    owner_of: dict[Hashable, str] = {}
    for target, its in likeness.items():
        if target in WHOLE_TARGETS or its not in owner_of:
            owner_of[its] = target
        owners[target] = owner_of[its]
    return owners


def source_owners(kernels: Mapping[str, Owners]) -> dict[str, Owners]:
    """By the path of each C file, given the owners of each kernel."""
    sources = curve_sources()
    homes = {symbol: path for path, source in sources.items() for symbol in source.defines}

    # No file is borrowed from before that one, since what it calls there would not be borrowed too.
    last_whole = owners_by(dict.fromkeys(TARGETS))

    def reached(paths: set[str]) -> set[str]:
        needs = {symbol for path in paths for symbol in sources[path].needs}
        if unknown := needs - homes.keys() - kernels.keys():
            raise GenerationError(f"nothing defines {min(unknown)}: run `make frames`")
        more = {homes[symbol] for symbol in needs if symbol in homes} - paths
        return reached(paths | more) if more else paths

    def owners(path: str) -> Owners:
        files = [sources[each] for each in reached({path})]
        called = [symbol for file in files for symbol in file.needs if symbol in kernels]
        macros = [macro for file in files for macro in file.lanes]
        return owners_by(
            {
                name: (
                    last_whole[name],
                    tuple(kernels[kernel].get(name) for kernel in called),
                    tuple(lane_macros(target)[macro] for macro in macros),
                )
                for name, target in TARGETS.items()
            }
        )

    return {path: owners(path) for path in sources}


def symbol_owners(owners: Mapping[str, Owners]) -> dict[str, Owners]:
    """The symbols of a C file have the owners of that file."""
    return {name: owners[path] for path, its in curve_sources().items() for name in its.defines}


def borrowed(owners: Mapping[str, Owners]) -> dict[str, dict[str, str]]:
    """For each target, the owner of each thing that it has no copy of."""
    return {
        row: {name: its[row] for name, its in owners.items() if its.get(row, row) != row}
        for row in TARGETS
    }
