"""The whole library as one unit of C and one of assembly, which consist of includes.

The bindings compile them as they are, and `make amalgamation` puts the included text in.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from ..c_links import ROOT
from ..catalog import KERNELS
from ..interface import CURVES
from .lanes import lane_macros
from .render import shared_file
from .sharing import Owners


def _written(*patterns: str) -> list[str]:
    paths = (path for pattern in patterns for path in sorted(ROOT.glob(pattern)))
    return [path.relative_to(ROOT).as_posix() for path in paths]


def _guard_for_target(header: str) -> str:
    name = re.sub(r"\W", "_", header.removeprefix("src/").removesuffix(".h"))
    return f"GHARIAL_{name.upper()}_FOR_TARGET"


def _users(owners: Owners) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each owner, with the targets that use its copy."""
    return tuple(
        (owner, tuple(target for target in owners if owners[target] == owner))
        for owner in dict.fromkeys(owners.values())
    )


def _c(generated: Collection[str], sources: Mapping[str, Owners]) -> str:
    def made(pattern: str) -> list[str]:
        return sorted(path for path in generated if PurePosixPath(path).match(pattern))

    curves: dict[str, dict[object, list[str]]] = {curve: defaultdict(list) for curve in CURVES}
    for path, owners in sources.items():
        curves[PurePosixPath(path).parts[1]][_users(owners)].append(path)
    headers = _written(*(f"src/{folder}/**/*.h" for folder in ("base", "prime", *CURVES)))
    return shared_file(
        "whole.c",
        common=[
            *made("kernels/tables/*.c"),
            *made("src/api/*.c"),
            *_written("src/*.c", "src/base/*.c"),
        ],
        system_headers=_written("src/os/*.h"),
        system=_written("src/os/*.c"),
        guards=map(_guard_for_target, ["kernels.h", "api/bodies.h", *headers]),
        curves=curves,
        twins=[*_written("ref/*.c"), *made("kernels/ref/*.c")],
        lane_macros=lane_macros,
    )


def _assembly(kernels: Mapping[str, Owners]) -> str:
    """A target exports its own copy of a frozen kernel, even if it calls another's."""
    groups = defaultdict(list)
    for name, owners in kernels.items():
        copies = {target: (target,) for target in owners if KERNELS[name].exported}
        for owner, users in (copies | dict(_users(owners))).items():
            groups[users].append(f"{owner}/{name}")
    return shared_file("whole.S", groups=groups)


def files(
    generated: Collection[str], kernels: Mapping[str, Owners], sources: Mapping[str, Owners]
) -> dict[str, str]:
    """The generated files may not be on disk yet, so their paths are given."""
    return {
        "src/whole/gharial.c": _c(generated, sources),
        "kernels/whole/gharial_kernels.S": _assembly(kernels),
    }
