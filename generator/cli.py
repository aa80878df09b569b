"""Writes kernels for another project: for each its assembly, a portable twin and a test."""

import argparse
import re
import sys
import textwrap
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import NoReturn

from . import __version__
from .catalog import ON_EVERY_TARGET
from .ir.target import Target
from .kernel import Kernel
from .output import contract
from .output.formats import ANY_FORMAT, FORMATS
from .output.standalone import WRITERS
from .output.standalone.go import is_package_name
from .output.standalone.order import Order
from .output.writing import write_all
from .targets import TARGETS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gharial-gen",
        description=__doc__,
        epilog="example: gharial-gen --target haswell --kernel gf254_mul --prefix mine_ --out DIR",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--list", action="store_true", help="print each kernel's contract and CPU needs")
    several = partial(add, nargs="+", action="extend", default=[], metavar="NAME")
    several("--target", help=f"{', '.join(TARGETS)}; several get a dispatcher")
    several("--kernel", help="one or more")
    add("--out", metavar="DIR", help="made if it is missing")
    add("--prefix", help="of every symbol; in C by default gharial_TARGET_, or gharial_any_")
    add("--dialect", help="nasm (.asm, the default for x86-64), gas (.S), go or rust")
    add("--format", help="elf (the default for nasm), macho, coff, or for gas any (its default)")
    add("--package", metavar="NAME", help="of the files in Go; by default the name of DIR")
    add("--hidden", action="store_true", help="keep the symbols out of a shared library's exports")
    add("--force", action="store_true", help="replace files that differ")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _known(parser: argparse.ArgumentParser, kind: str, name: str, names: Collection[str]) -> str:
    if name not in names:
        near = get_close_matches(name.lower(), names, 3, 0.5)
        others = "see --list" if kind == "kernel" else f"choose from {', '.join(names)}"
        advice = f"did you mean {' or '.join(near)}?" if near else others
        parser.error(f"there is no {kind} '{name}'; {advice}")
    return name


def _description(kernel: Kernel, targets: Collection[Target]) -> Iterator[str]:
    yield f"{kernel.name}({contract.parameter_list(kernel)})"
    lines = [
        *contract.description(kernel).split("\n\n"),
        *(
            f"{r.c_name}, {r.size()} bytes: {contract.layout(r)}"
            for r in contract.records([kernel])
        ),
        "; ".join(contract.conditions(kernel)),
        "Variable time." if kernel.vartime else "Constant time.",
        "Its contract is frozen." if kernel.exported else "",
        *(f"{target.name} needs {contract.needs(kernel, target)}" for target in targets),
    ]
    for line in filter(None, lines):
        yield textwrap.fill(
            " ".join(line.split()), 100, initial_indent="    ", subsequent_indent=" " * 8
        )
    yield ""


def _fail(message: str) -> NoReturn:
    sys.exit(f"gharial-gen: {message}")


def _write(files: dict[Path, bytes], force: bool) -> None:
    """Nothing is written unless everything may be."""
    changed = [path for path in files if not path.exists() or path.read_bytes() != files[path]]
    if not force and (clashes := [str(path) for path in changed if path.exists()]):
        _fail(f"{', '.join(clashes)}: a different file is there; --force replaces it")
    write_all({path: files[path] for path in changed})


def _chosen(
    parser: argparse.ArgumentParser, kind: str, words: list[str], known: Collection[str]
) -> list[str]:
    names = (name for word in words for name in re.split(r"[\s,]+", word) if name)
    return [_known(parser, kind, name, known) for name in dict.fromkeys(names)]


def _dialect(parser: argparse.ArgumentParser, asked: str | None, targets: list[Target]) -> str:
    usual = "nasm" if all("nasm" in target.architecture.dialects for target in targets) else "gas"
    dialect = _known(parser, "dialect", asked or usual, WRITERS)
    for target in targets:
        offered = (*target.architecture.dialects, *target.architecture.languages)
        if dialect not in offered:
            parser.error(
                f"{target.name} has no dialect {dialect}; choose from {', '.join(offered)}"
            )
    return dialect


def _usual_prefix(dialect: str, targets: list[Target]) -> str:
    """Only C has no namespaces."""
    if dialect in targets[0].architecture.languages:
        return ""
    return "gharial_any_" if len(targets) > 1 else f"gharial_{targets[0].name}_"


def _order(
    parser: argparse.ArgumentParser, options: argparse.Namespace, targets: list[Target]
) -> Order:
    dialect = _dialect(parser, options.dialect, targets)

    format = options.format or ("elf" if dialect == "nasm" else ANY_FORMAT)
    if _known(parser, "format", format, FORMATS) == ANY_FORMAT and dialect == "nasm":
        parser.error("nasm needs one format: elf, macho or coff")

    prefix = _usual_prefix(dialect, targets) if options.prefix is None else options.prefix
    start = "_*[A-Za-z]" if dialect == "go" else "[A-Za-z_]"  # a name in Go loses its underscores
    if not re.fullmatch(rf"({start}\w*)?", prefix, re.ASCII):
        parser.error(f"the prefix '{prefix}' cannot begin a name")

    package = options.package or re.sub(r"\W", "", Path(options.out).resolve().name, flags=re.ASCII)
    if dialect == "go" and not is_package_name(package):
        parser.error(f"'{package}' cannot name a package in Go; give another with --package")
    return Order(tuple(targets), prefix, dialect, format, options.hidden, package)


def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    kernels = [
        ON_EVERY_TARGET[name] for name in _chosen(parser, "kernel", options.kernel, ON_EVERY_TARGET)
    ]
    names = _chosen(parser, "target", options.target, TARGETS)
    targets = [target for name, target in TARGETS.items() if name in names]
    if options.list:
        for kernel in kernels or ON_EVERY_TARGET.values():
            print("\n".join(_description(kernel, targets or TARGETS.values())))
        return
    given = {"--target": targets, "--kernel": kernels, "--out": options.out}
    if missing := [option for option, value in given.items() if not value]:
        parser.error(f"missing or empty: {', '.join(missing)}")

    order = _order(parser, options, targets)
    for kernel in kernels:
        if not kernel.parameters and order.dialect in targets[0].architecture.languages:
            parser.error(
                f"{kernel.name} serves only C: {order.dialect} has its own rules for registers"
            )
    texts = (item for kernel in kernels for item in WRITERS[order.dialect](kernel, order).items())
    _write({Path(options.out, name): text.encode() for name, text in texts}, options.force)


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    try:
        _run(parser, parser.parse_args(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        sys.stdout = sys.stderr  # so that nothing is left to flush into the closed pipe
    except OSError as error:
        _fail(f"{error.filename or 'output'}: {error.strerror}")
