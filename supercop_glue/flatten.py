"""The files of one implementation. SUPERCOP compiles one flat folder, under its own names."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from bundle import includes
from bundle.terse import terse
from generator.c_links import PREFIX, ROOT, Links, links, macro_flags
from generator.interface import CURVES
from generator.output.lanes import lane_macros
from generator.targets import TARGETS

from . import harness
from .primitives import BORROWED, IMPLEMENTORS, Implementation, Primitive

_KERNELS = ROOT / "kernels"
_ABIS = {"x86-64": "amd64", "AArch64": "aarch64"}
_NEVER_READ = ("aliases.h", "api/borrowed.h")
"""They stand behind conditions that gharial_config.h makes false."""


def _lanes(target: str) -> dict[str, int]:
    return lane_macros(TARGETS[target]) if target in TARGETS else {}


def _links(source: Path, target: str) -> Links:
    """A flag that changes nothing is left out, so that targets share the answer."""
    wide = {name: lanes for name, lanes in _lanes(target).items() if lanes > 1}
    return links(source, *macro_flags(wide if source.parent.name in CURVES else {}))


def _is_left_out(source: Path) -> bool:
    """SUPERCOP brings its own randomness, and has no operation on many items."""
    return source.parent.name in ("api", "os", "whole") or source.name.startswith("many_")


@cache
def _definitions(target: str) -> dict[str, Path]:
    """Which file defines each symbol."""
    sources = [*ROOT.glob("src/*/*.c"), *_KERNELS.glob("tables/*.c")]
    sources += ROOT.glob("ref/*.c") if target == "ref" else ()
    borrowed = (_KERNELS / o / f"{name}.S" for name, o in BORROWED.get(target, {}).items())
    kept = [path for path in sources if not _is_left_out(path)]
    with ThreadPoolExecutor() as pool:
        found = zip(kept, pool.map(lambda path: _links(path, target), kept), strict=True)
    return {PREFIX + path.stem: path for path in (*_KERNELS.glob(f"{target}/*.S"), *borrowed)} | {
        name: path for path, its in found for name in its.defines
    }


def _common_symbols() -> list[str]:
    """Those without a target in their names."""
    return sorted(name for name in _definitions("ref") if not name.startswith(PREFIX))


@cache
def _needs(source: Path, target: str) -> frozenset[str]:
    if source.suffix == ".c":
        return _links(source, target).needs
    text = source.read_text()
    return frozenset(name for name in _common_symbols() if name in text)


def _sources(needed: frozenset[str], target: str) -> set[Path]:
    sources = {path for name, path in _definitions(target).items() if name in needed}
    reached = needed.union(*(_needs(source, target) for source in sources))
    return sources if reached == needed else _sources(reached, target)


@cache
def _entry_needs(source: Path, operation: str, api: str, *bindings: str) -> frozenset[str]:
    with tempfile.TemporaryDirectory() as work:
        Path(work, "api.h").write_text(api)
        flags = harness.prepare(Path(work, operation, "primitive", "implementation"), Path(work))
        return links(source, *flags, *bindings, "-DSTACK_USE(name)=0").needs


def _config(family: str, bindings: dict[str, str], target: str) -> str:
    return "\n".join(
        [
            "/* Binds gharial's sources to this implementation. */",
            '#include "crypto_declassify.h"',
            "#define MARK_PUBLIC crypto_declassify",
            "#define TARGET(name) CRYPTO_NAMESPACE(gharial_##name)",
            f"#define STACK_USE(name) STACK_USE_{target}_{family}_##name",
            *(f"#define {name} CRYPTO_NAMESPACE({name})" for name in _common_symbols()),
            *(f"#define {name} {lanes}" for name, lanes in _lanes(target).items()),
            *(f"#define {macro} TARGET({symbol})" for macro, symbol in bindings.items()),
            "",
        ]
    )


def _flat_name(path: Path) -> str:
    """ref/ and src/ have files of the same name."""
    return f"ref_{path.name}" if path.parent.name == "ref" else path.name


@cache
def _renamed_assembly(source: Path, target: str) -> str:
    """SUPERCOP's own macro gives a name the underscore that Mach-O wants. Nothing is exported
    there, so a frozen kernel needs no second name."""
    names = {name: name for name in _needs(source, target)}
    names[f"gharial_{source.parent.name}_{source.stem}"] = f"gharial_{source.stem}"
    lines = terse(source.read_text().splitlines())
    text = "".join(
        f"{line}\n"
        for line in lines
        if not line.startswith("#define gharial_") and "gharial_inner_" not in line
    )
    for old, new in names.items():
        text = text.replace(old, f"CRYPTO_SHARED_NAMESPACE({new})")
    return "#define GHARIAL_IN_LIBRARY 1\n" + text


@cache
def _renamed_c(source: Path, left_alone: frozenset[str]) -> str:
    text = "".join(
        f'#include "{_flat_name(line)}"\n' if isinstance(line, Path) else f"{line}\n"
        for line in includes.lines(source, left_alone)
    )
    return f'#include "gharial_config.h"\n\n{text}' if source.suffix == ".c" else text


def _code(primitive: Primitive, bindings: dict[str, str], api: str, target: str) -> dict[str, str]:
    """The entry point, and every source and header that it reaches."""
    operation = primitive.path.parts[0]
    macros = macro_flags({macro: f"TARGET({symbol})" for macro, symbol in bindings.items()})
    sources = _sources(_entry_needs(primitive.entry_point, operation, api, *macros), target)
    assembly = {source for source in sources if source.suffix == ".S"}

    from_supercop = (f"{operation}.h", "randombytes.h")
    other_curve = () if "SCHEME" in bindings else ("gls254/keys.h",)  # see scheme.h
    left_alone = frozenset((*from_supercop, *other_curve, *_NEVER_READ))
    c = includes.reached({primitive.entry_point, *sources} - assembly, left_alone)

    names = {_flat_name(path).replace(".S", ".c") for path in c | assembly}
    assert len(names) == len(c | assembly), "files or their objects would collide"
    return {
        **{path.name: _renamed_assembly(path, target) for path in assembly},
        **{_flat_name(path): _renamed_c(path, left_alone) for path in c},
    }


def files(primitive: Primitive, implementation: Implementation) -> dict[str, str]:
    target = implementation.target
    suffix = "_vartime" if implementation.vartime else ""
    bindings = {macro: symbol + suffix for macro, symbol in primitive.bindings.items()}
    api = "".join(f"#define CRYPTO_{name} {size}\n" for name, size in primitive.sizes.items())
    found = _code(primitive, bindings, api, target) | {
        "api.h": api,
        "gharial_config.h": _config(primitive.family, bindings, target),
        "implementors": IMPLEMENTORS,
        "LICENSE": (ROOT / "LICENSE").read_text(),
    }
    if target != "ref":
        found["architectures"] = _ABIS[TARGETS[target].architecture.name] + "\n"
    if not implementation.vartime:
        found |= {"goal-constbranch": "", "goal-constindex": ""}
    return found
