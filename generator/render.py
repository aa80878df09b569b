"""Lays out the generated files. Templates place text; they never choose an instruction."""

from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from . import c_tables, contract
from .catalog import KERNELS
from .kernel import Kernel
from .model import edwards_curve, prime_curves, snowshoe
from .model.edwards_curve import Group, N
from .records import BATCH
from .targets import TARGETS
from .x86 import emit
from .x86.isa import LANE, split
from .x86.program import Data
from .x86.target import Target

_SHARED_FILES = (
    *("kernels.h", "targets.h", "targets.mk", "exports.map"),
    *("ref_tables.h", "gls254_constants.h", "gls254_base_table.c", "sha512_constants.h"),
)

_templates = Environment(
    loader=PackageLoader(__package__),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def _hex_words(content: bytes, per_line: int) -> list[str]:
    value = int.from_bytes(content, "little")
    words = [f"0x{word:016x}" for word in split(value, 64, 8 * len(content))]
    return [", ".join(words[at : at + per_line]) for at in range(0, len(words), per_line)]


@dataclass(frozen=True)
class _Table:
    label: str
    alignment: int
    lines: list[str]


def _tables(data: list[Data], dialect: emit.Dialect) -> list[_Table]:
    """Largest first, so that aligning them wastes nothing."""
    return [
        _Table(
            dialect.label + d.name,
            min(len(d.content) & -len(d.content), 4 * LANE),
            _hex_words(d.content, 4),
        )
        for d in sorted(data, key=lambda d: -len(d.content))
    ]


def assembly(kernel: Kernel, target: Target, dialect: emit.Dialect) -> str:
    program = kernel.build(target)
    return _templates.get_template(dialect.template).render(
        kernel=kernel,
        program=program,
        contract=contract,
        comment=dialect.comment,
        symbol=f"gharial_{target.name}_{kernel.name}",
        source="/".join(["generator", *kernel.module.split(".")[1:]]) + ".py",
        prologue=list(emit.prologue(program)),
        body=emit.body(program, dialect),
        epilogue=list(emit.epilogue(program)),
        tables=_tables(program.data, dialect),
    )


def _edwards_files(group: Group[N], **more_tables: list[list[tuple[N, N]]]) -> dict[str, str]:
    point_tables = {"comb": list(group.comb()), **more_tables}
    header, table = (_templates.get_template(f"prime_{n}.j2") for n in ("constants.h", "table.c"))
    context = {"group": group, "model": edwards_curve, "tables": c_tables}
    return {
        f"{group.name}_constants.h": header.render(context, point_tables=point_tables),
        **{
            f"{group.name}_{name}.c": table.render(context, name=name, rows=rows)
            for name, rows in point_tables.items()
        },
    }


def files() -> dict[str, str]:
    """Everything in kernels/, by path."""
    shared = {
        name: _templates.get_template(name + ".j2").render(
            kernels=list(KERNELS.values()),
            targets=list(TARGETS.values()),
            batch=BATCH,
            contract=contract,
            tables=c_tables,
        )
        for name in _SHARED_FILES
    }
    shared |= _edwards_files(prime_curves.CURVE25519) | _edwards_files(prime_curves.CURVE1174)
    shared |= _edwards_files(snowshoe.SNOWSHOE, odd_multiples=snowshoe.odd_multiples())
    return shared | {
        f"{target.name}/{kernel.name}{dialect.suffix}": assembly(kernel, target, dialect)
        for target in TARGETS.values()
        for kernel in KERNELS.values()
        for dialect in emit.DIALECTS.values()
    }
