"""Lays out one generated file. Templates place text; they never choose an instruction."""

from dataclasses import dataclass
from textwrap import fill

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from .. import __version__
from ..catalog import KERNELS
from ..interface import BATCHES, EXPORTED_FUNCTIONS, FUNCTIONS, SCHEMES
from ..ir.listing import Dialect, laid_out
from ..ir.packing import split
from ..ir.program import Data
from ..ir.records import BATCH
from ..ir.target import Target
from ..kernels import Kernel
from ..targets import TARGETS
from . import c_tables, contract
from .formats import Style

_LICENCE = "/* SPDX-License-Identifier: 0BSD */"

_templates = Environment(
    loader=PackageLoader(__package__),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def _prototype(text: str) -> str:
    """Broken into lines only between its parameters."""
    glued = text.replace(" ", "\0").replace(",\0", ", ")
    return fill(glued, 96, subsequent_indent="    ", break_long_words=False).replace("\0", " ")


def _byte_rows(content: bytes, indent: str) -> str:
    """The inside of an array's initialiser, in any of the languages."""
    items = [f"{byte:#04x}," for byte in content]
    return "\n".join(indent + " ".join(items[at : at + 16]) for at in range(0, len(items), 16))


def _banner(about: str = "", of_interface: bool = False) -> str:
    """The comments at the top of a file of C in the tree."""
    source = " from generator/interface.py" if of_interface else ""
    comment = f"Generated{source} by `make generate`. Do not edit."
    if about:
        comment = "\n *".join(f" {line}".rstrip() for line in [*about.split("\n"), "", comment])
        return f"{_LICENCE}\n/*{comment}\n */"
    return f"{_LICENCE}\n/* {comment} */"


_templates.filters |= {"prototype": _prototype, "byte_rows": _byte_rows}
_templates.globals |= {"version": __version__, "contract": contract, "banner": _banner}


def hex_words(content: bytes) -> list[str]:
    """Lines of four 64-bit words."""
    value = int.from_bytes(content, "little")
    words = [f"0x{word:016x}" for word in split(value, 64, 8 * len(content))]
    return [", ".join(words[at : at + 4]) for at in range(0, len(words), 4)]


@dataclass(frozen=True)
class _Table:
    label: str
    alignment: int
    lines: list[str]
    is_shared: bool


def _tables(data: list[Data], dialect: Dialect) -> list[_Table]:
    return [
        _Table(dialect.label_of(d), alignment, hex_words(d.content), dialect.shares(d))
        for d, alignment in laid_out(data)
    ]


def template(name: str) -> Template:
    return _templates.get_template(f"{name}.j2")


def kernel_context(kernel: Kernel, target: Target, style: Style) -> dict[str, object]:
    """What a kernel's contract is filled from."""
    program, dialect = kernel.build(target), style.dialect(kernel.name)
    listing = target.architecture.listing(program, dialect, len(kernel.parameters))
    return {
        "kernel": kernel,
        "target": target,
        "style": style,
        "program": program,
        "listing": listing,
        "frame": listing.framing(style.format),
        "needs": contract.needs(kernel, target),
        "comment": dialect.comment,
        "symbol": style.prefix + kernel.name,
        "source": "/".join(["generator", *kernel.module.split(".")[1:]]) + ".py",
    }


def stack_bytes(kernel: Kernel, target: Target) -> int:
    """Under the calling convention that takes the most, and with a return address."""
    dialect = Style("", "gas").dialect(kernel.name)
    listing = target.architecture.listing(kernel.build(target), dialect, len(kernel.parameters))
    return max(listing.usual.stack_bytes, listing.windows.stack_bytes) + 8


def assembly(
    kernel: Kernel,
    target: Target,
    style: Style,
    stands_alone: bool = True,
    is_embedded: bool = False,
) -> str:
    """Unless it stands alone, it leaves out the tables that kernels share. Embedded in another
    language's file, it has nothing for the preprocessor, and says nothing of the whole object."""
    program, dialect = kernel.build(target), style.dialect(kernel.name)
    tables = _tables(program.data, dialect)
    layout = f"{target.architecture.folder}/{style.dialect_name}"
    return template(layout if style.dialect_name == "gas" else f"{layout}/{style.format}").render(
        kernel_context(kernel, target, style),
        label=("_" if style.format == "macho" else "") + style.prefix + kernel.name,
        inner_label=style.prefix.replace("gharial_", "gharial_inner_") + kernel.name,
        local=dialect.label(),
        stands_alone=stands_alone,
        is_embedded=is_embedded,
        shared_tables=[table.label for table in tables if table.is_shared],
        tables=[table for table in tables if stands_alone or not table.is_shared],
    )


def shared_file(name: str, **more: object) -> str:
    """A file that is the same for every target."""
    return template(name).render(
        kernels=list(KERNELS.values()),
        targets=list(TARGETS.values()),
        functions=list(FUNCTIONS.values()),
        batches=list(BATCHES.values()),
        schemes=list(SCHEMES.values()),
        exported_functions=EXPORTED_FUNCTIONS,
        batch=BATCH,
        tables=c_tables,
        **more,
    )
