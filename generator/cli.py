"""Writes kernels for another project: for each its assembly, a portable twin and a test."""

import argparse
import os
import re
import shlex
import sys
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from . import BinaryField, __version__, formula_file
from .catalog import ON_EVERY_TARGET
from .fields.binary.any_kernels import kernels_of
from .fields.binary.modulus import written
from .ir.program import GenerationError
from .ir.target import Target
from .kernels import Kernel
from .output import contract
from .output.comments import as_comment
from .output.formats import ANY_FORMAT, DIALECTS, FORMATS
from .output.standalone import WRITERS
from .output.standalone.go import SHARED_FILES, is_package_name
from .output.standalone.order import Order
from .output.writing import write_all
from .targets import TARGETS

_MOST_LISTED = 20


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
    several("--kernel", help="one or more; of a field or a formula file, by default all")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--field", metavar="MODULUS", help="the kernels of GF(2^n), as in 'z^233 + z^74 + 1'")
    source("--formula", metavar="FILE", help="the kernels of your own Python file, which is run")
    add("--prove", action="store_true", help="prove the assembly first, or write nothing")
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
        others = "see --list" if len(names) > _MOST_LISTED else f"choose from {', '.join(names)}"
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


def _offered(
    parser: argparse.ArgumentParser, options: argparse.Namespace
) -> tuple[Mapping[str, Kernel], list[str]]:
    """The kernels to choose from, and the options that name them from within the output folder."""
    if options.formula is not None:
        from_there = os.path.relpath(
            Path(options.formula).resolve(), Path(options.out or "").resolve()
        )
        return formula_file.kernels_in(Path(options.formula)), [f"--formula={from_there}"]
    if options.field is None:
        return ON_EVERY_TARGET, []
    try:
        field = BinaryField(options.field)
    except GenerationError as error:
        parser.error(str(error))
    if any("half_trace" in word for word in options.kernel) and field.model.degree % 2 == 0:
        parser.error("a field of even degree has no half_trace")
    return kernels_of(field), ["--field", written(field.model.modulus)]


def _with_command(name: str, text: str, options: list[str]) -> str:
    """It follows the line of the licence. The kernels of a Go package share some files."""
    if name in SHARED_FILES:
        return text
    licence, rest = text.split("\n", 1)
    command = as_comment(shlex.join(["gharial-gen", *options, "--out", "."]).replace("\n", " "))
    comment = licence.split()[0]
    return f"{licence}\n{comment} To make it again, in this folder:\n{comment}   {command}\n{rest}"


def _prover(parser: argparse.ArgumentParser, order: Order) -> ModuleType:
    if order.dialect not in DIALECTS or order.format not in ("elf", ANY_FORMAT):
        parser.error(
            "--prove reads objects in ELF, from nasm or gas; "
            "the other dialects and formats have the same instructions, so prove those"
        )
    try:
        return import_module(".prover.written", __package__)
    except ModuleNotFoundError as error:
        _fail(f"--prove needs {error.name}; in a checkout, run pip install '.[prove]'")


def _prove(
    prover: ModuleType, kernels: Iterable[Kernel], order: Order, texts: dict[str, str], own: bool
) -> None:
    files = []
    for kernel, target in product(kernels, order.targets):
        if kernel.vartime:
            _fail(f"{kernel.name} is not constant-time, and only such kernels can be proved")
        name, symbol = order.assembly_file(kernel.name, target), order.style(target).prefix
        files.append(prover.Assembly(kernel, target, name, symbol + kernel.name, texts[name]))
    if refusal := prover.prove_all(files, are_formulas=not own):
        _fail(f"nothing is written, since a proof failed: {refusal}")


def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    offered, source = _offered(parser, options)
    kernels = {name: offered[name] for name in _chosen(parser, "kernel", options.kernel, offered)}
    if source or options.list:
        kernels = kernels or dict(offered)
    names = _chosen(parser, "target", options.target, TARGETS)
    targets = [target for name, target in TARGETS.items() if name in names]
    if options.list:
        targets = targets or list(TARGETS.values())
    given = {"--target": targets, "--kernel": kernels, "--out": options.out or options.list}
    if missing := [option for option, value in given.items() if not value]:
        parser.error(f"missing or empty: {', '.join(missing)}")
    for kernel in kernels.values() if options.formula else ():
        formula_file.build(Path(options.formula), kernel, targets)
    if options.list:
        for kernel in kernels.values():
            print("\n".join(_description(kernel, targets)))
        return

    order, texts = _order(parser, options, targets), dict[str, str]()
    prover = _prover(parser, order) if options.prove else None
    for name, kernel in kernels.items():
        if not kernel.parameters and order.dialect in targets[0].architecture.languages:
            parser.error(f"{name} serves only C: {order.dialect} has its own rules for registers")
        command = [*source, "--kernel", name, *order.options()]
        for file, text in WRITERS[order.dialect](kernel, order).items():
            if file.lower() in map(str.lower, texts) and file not in SHARED_FILES:
                _fail(f"two kernels would write {file}; rename {name}")
            texts[file] = _with_command(file, text, command)
    if prover:
        _prove(prover, kernels.values(), order, texts, own=not source)
    _write({Path(options.out, name): text.encode() for name, text in texts.items()}, options.force)


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    try:
        _run(parser, parser.parse_args(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        sys.stdout = sys.stderr  # so that nothing is left to flush into the closed pipe
    except (formula_file.FormulaError, GenerationError) as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename or 'output'}: {error.strerror}")
