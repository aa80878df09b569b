"""The generated parts of the library. What several targets have in common is there once."""

import gc
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache

from ..catalog import KERNELS
from ..interface import BATCHES, FUNCTIONS, Function
from ..ir.program import Data
from ..ir.target import Target
from ..kernels import Kernel
from ..model import edwards_curve, prime_curves
from ..model.edwards_curve import Group, N
from ..model.snowshoe_isogeny import SNOWSHOE, odd_multiples
from ..targets import TARGETS, shipped_dialects, stands_alone
from . import c_tables, sharing, whole
from .formats import ANY_FORMAT, DIALECTS, Style
from .lanes import lane_macros
from .render import assembly, hex_words, shared_file, stack_bytes, template
from .sharing import Owners, borrowed
from .stack_use import stack_uses

FOLDERS = ("kernels", "src/api", "src/whole")
"""They hold nothing but what is generated here."""

_SHARED_FILES = (
    *("kernels.h", "aliases.h", "targets.h", "targets.mk"),
    *("ref_tables.h", "gls254_constants.h", "sha512_constants.h"),
)


def kernel_file(kernel: Kernel, target: Target, dialect: str, prefix: str) -> str:
    """The text that the tree has for it, or would have."""
    style = Style(prefix, dialect, ANY_FORMAT if dialect == "gas" else "elf", in_tree=True)
    return assembly(kernel, target, style, bool(prefix) and stands_alone(target, kernel.exported))


@dataclass(frozen=True)
class _Versions:
    """One kernel on all targets."""

    sources: dict[str, str]
    owners: Owners
    tables: set[Data]
    frames: dict[str, int]
    """The bytes of stack that a call takes on each target."""


def _versions(name: str) -> _Versions:
    kernel = KERNELS[name]
    targets = {row: target for row, target in TARGETS.items() if kernel.is_for(target)}
    nameless = {row: kernel_file(kernel, target, "gas", "") for row, target in targets.items()}
    frames = {row: stack_bytes(kernel, target) for row, target in targets.items()}
    versions = _Versions({}, sharing.owners_by(nameless), set(), frames)
    for row, target in targets.items():
        if kernel.exported or versions.owners[row] == row:
            versions.tables.update(data for data in kernel.build(target).data if data.is_table)
            for dialect in shipped_dialects(target, kernel.exported):
                path = f"{row}/{name}{DIALECTS[dialect].suffix}"
                versions.sources[path] = kernel_file(kernel, target, dialect, f"gharial_{row}_")
    return versions


def _every_version() -> dict[str, _Versions]:
    with ProcessPoolExecutor(initializer=gc.disable) as pool:  # all that a worker builds stays
        return dict(zip(KERNELS, pool.map(_versions, KERNELS), strict=True))


def _kernel_files(every: dict[str, _Versions]) -> Iterator[tuple[str, str]]:
    for versions in every.values():
        yield from versions.sources.items()

    tables = {table for versions in every.values() for table in versions.tables}
    assert len({table.name for table in tables}) == len(tables), "two tables have one name"
    for table in tables:
        context = {"symbol": table.shared_name, "lines": hex_words(table.content)}
        yield f"tables/{table.name}.c", template("linear_table.c").render(context)


def _edwards_files(group: Group[N], **more_tables: list[list[tuple[N, N]]]) -> dict[str, str]:
    point_tables = {"comb": list(group.comb()), **more_tables}
    header, table = (template(f"prime_{n}") for n in ("constants.h", "table.c"))
    context = {"group": group, "model": edwards_curve, "tables": c_tables}
    return {
        f"{group.name}_constants.h": header.render(context, point_tables=point_tables),
        **{
            f"tables/{group.name}_{name}.c": table.render(context, name=name, rows=rows)
            for name, rows in point_tables.items()
        },
    }


def entry_points() -> dict[str, str]:
    """Each is a file, so that a static link takes only the functions that are called."""
    batched = {batch.single for batch in BATCHES.values()}
    entry = template("entry.c")
    singles = {name: entry.render(f=f, has_batch=f in batched) for name, f in FUNCTIONS.items()}
    batches = {name: template("batch_entry.c").render(batch=b) for name, b in BATCHES.items()}
    return {f"{name}.c": text for name, text in (singles | batches).items()}


def _every_call() -> str:
    """A function comes after those that make its inputs."""

    def makers_before(function: Function) -> int:
        makers = (FUNCTIONS[p.made_by] for p in function.parameters if p.made_by)
        return max((1 + makers_before(maker) for maker in makers), default=0)

    items = 8
    calls = [*FUNCTIONS.values(), *(batch.of_size(items) for batch in BATCHES.values())]
    return template("every_call.h").render(calls=sorted(calls, key=makers_before), items=items)


def _json(data: object) -> str:
    return json.dumps(data, indent=1) + "\n"


@cache
def files() -> dict[str, str]:
    """By their paths from the top of the tree."""
    every = _every_version()
    kernel_owners = {name: versions.owners for name, versions in every.items()}
    source_owners = sharing.source_owners(kernel_owners)
    symbol_owners = sharing.symbol_owners(source_owners)
    without_files = borrowed({n: o for n, o in kernel_owners.items() if not KERNELS[n].exported})
    context = {"borrowed": borrowed(kernel_owners), "without_files": without_files}
    frames = {row: {name: v.frames.get(row, 0) for name, v in every.items()} for row in TARGETS}
    kernels = {
        **{n: shared_file(n, **context, lane_macros=lane_macros) for n in _SHARED_FILES},
        "borrowed.json": _json(without_files),
        **dict(_kernel_files(every)),
        "ref/exports.c": shared_file("ref_exports.c"),
        "tables/gls254_base_table.c": shared_file("gls254_base_table.c"),
        **_edwards_files(prime_curves.CURVE25519),
        **_edwards_files(prime_curves.CURVE1174),
        **_edwards_files(SNOWSHOE, odd_multiples=odd_multiples()),
    }
    api = {
        **entry_points(),
        **{name: shared_file(name) for name in ("bodies.h", "exports.map")},
        "stack_use.h": shared_file("stack_use.h", stack_uses=stack_uses(frames)),
        "borrowed.h": shared_file("borrowed.h", borrowed=borrowed(symbol_owners)),
        "borrowed.mk": shared_file("borrowed.mk", borrowed=borrowed(source_owners)),
        "borrowed.json": _json(borrowed(kernel_owners | source_owners | symbol_owners)),
        "every_call.h": _every_call(),
    }
    parts = {f"kernels/{name}": text for name, text in kernels.items()}
    parts |= {f"src/api/{name}": text for name, text in api.items()}
    return parts | whole.files(parts, kernel_owners, source_owners)
