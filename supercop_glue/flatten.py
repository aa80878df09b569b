"""The files of one implementation. SUPERCOP compiles one flat folder, under its own names."""

import re
from functools import cache
from pathlib import Path

from generator.targets import TARGETS

from .primitives import IMPLEMENTORS, ROOT, Implementation, Primitive

_HEADER_FOLDERS = ("include", "kernels", "ref", "src", "src/gls254", "supercop_glue")
_ONLY_DECLARATIONS = ("kernels.h", "internal.h", "scalar.h")
_SHARED_SYMBOLS = {
    "gharial_sha512": ROOT / "src/sha512.c",
    "gharial_gls254_base_table": ROOT / "kernels/gls254_base_table.c",
}


@cache
def _definitions(target: str) -> dict[str, Path]:
    """Which file defines each of the target's symbols."""
    folders = ["src/gls254", *["ref"] * (target == "ref")]
    c_files = [path for folder in folders for path in (ROOT / folder).glob("*.c")]
    return {path.stem: path for path in (ROOT / "kernels" / target).glob("*.S")} | {
        name: path
        for path in c_files
        for name in re.findall(r"^\w[\w *]* TARGET\((\w+)\)", path.read_text(), re.MULTILINE)
    }


def _headers(source: Path) -> set[Path]:
    names = re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)
    direct = {p for n in names for f in _HEADER_FOLDERS if (p := ROOT / f / n).exists()}
    return direct.union(*map(_headers, direct))


def _needs(source: Path, target: str) -> set[Path]:
    """The files that define what this one uses."""
    if source.suffix != ".c":
        return set()
    with_code = (path for path in _headers(source) if path.name not in _ONLY_DECLARATIONS)
    text = "".join(path.read_text() for path in (source, *with_code))
    suffix = "_vartime" * source.stem.endswith("_vartime")
    names = re.findall(r"TARGET\((\w+)\)", text)
    names += [name + suffix for name in re.findall(r"VARIANT\((\w+)\)", text)]
    shared = {path for name, path in _SHARED_SYMBOLS.items() if name in source.read_text()}
    return shared | {_definitions(target)[name] for name in names if name in _definitions(target)}


def _sources(roots: set[Path], target: str) -> set[Path]:
    reached = roots.union(*(_needs(source, target) for source in roots))
    return roots if reached == roots else _sources(reached, target)


def _config(macro: str, symbol: str, target: str) -> str:
    lanes = TARGETS[target].lanes if target in TARGETS else 1
    return "\n".join(
        [
            "/* Binds gharial's sources to this implementation. */",
            '#include "crypto_declassify.h"',
            "#define MARK_PUBLIC crypto_declassify",
            "#define TARGET(name) CRYPTO_NAMESPACE(gharial_##name)",
            *(f"#define {name} CRYPTO_NAMESPACE({name})" for name in _SHARED_SYMBOLS),
            f"#define GHARIAL_LANES {lanes}",
            f"#define {macro} TARGET({symbol})\n",
        ]
    )


def _renamed(source: Path, target: str) -> str:
    text = source.read_text()
    if source.suffix == ".S":
        own = f"gharial_{target}_{source.stem}"
        return text.replace(own, f"CRYPTO_SHARED_NAMESPACE(gharial_{source.stem})")
    return '#include "gharial_config.h"\n\n' + text if source.suffix == ".c" else text


def files(primitive: Primitive, implementation: Implementation) -> dict[str, str]:
    target, (macro, symbol) = implementation.target, primitive.binding
    symbol += "_vartime" * implementation.vartime
    sources = _sources({primitive.entry_point, _definitions(target)[symbol]}, target)
    assert len({source.stem for source in sources}) == len(sources), "objects would collide"
    paths = sources.union(*(_headers(source) for source in sources if source.suffix == ".c"))
    return {
        **{path.name: _renamed(path, target) for path in paths},
        "api.h": "".join(f"#define CRYPTO_{k} {size}\n" for k, size in primitive.sizes.items()),
        "gharial_config.h": _config(macro, symbol, target),
        "implementors": IMPLEMENTORS,
        **({} if target == "ref" else {"architectures": "amd64\n"}),
        **({} if implementation.vartime else {"goal-constbranch": "", "goal-constindex": ""}),
    }
