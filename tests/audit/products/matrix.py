"""Every product with every compiler, as jobs of the audit, and the report of their wipes."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from pathlib import Path

from tests.support.driver import TARGETS

from ..findings import WHOLE_TREE, Finding, Grade, print_failures, summary
from . import building
from .building import Recipe
from .compilers import settings
from .product import Product, WipeUse, check

Results = tuple[list[Finding], list[WipeUse]]


def checked(build: Callable[[Path], list[Product]]) -> Results:
    findings, uses = [], []
    with tempfile.TemporaryDirectory() as work:
        for number, product in enumerate(build(Path(work, "built"))):
            its_findings, its_uses = check(product, Path(work, f"linked{number}"))
            findings += its_findings
            uses += its_uses
    return findings, uses


def _not_run(what: str, missing: str) -> Results:
    reason = f"{missing} is not installed"
    return [Finding("leftovers", WHOLE_TREE, what, Grade.NOT_RUN, reason)], []


def _jobs() -> Iterator[tuple[str, Callable[[], Results]]]:
    for compiler, has_lto in settings():
        if not compiler.install():
            what = f"the newest {compiler.command}"
            yield what, partial(_not_run, what, "micromamba")
            continue
        for targets in (TARGETS, ("ref",)):
            recipe = Recipe(compiler, has_lto, targets)
            for build in (recipe.libraries, recipe.amalgamation):
                yield recipe.named(build.__name__), partial(checked, build)
    bindings = {"cargo": building.crate, "cc": building.pygharial, "go": building.go_package}
    for tool, binding in bindings.items():
        name = binding.__name__
        yield (
            name,
            partial(checked, binding) if shutil.which(tool) else partial(_not_run, name, tool),
        )


def _fullest(uses: Iterable[WipeUse], key: Callable[[WipeUse], str]) -> Iterator[str]:
    groups: dict[str, list[WipeUse]] = defaultdict(list)
    for use in uses:
        groups[key(use)].append(use)
    yield "| product | target | function | bytes used | bytes wiped | share |"
    yield "|---|---|---|--:|--:|--:|"
    for _, group in sorted(groups.items()):
        u = max(group, key=lambda use: use.share)
        cells = u.product, u.target, u.function, u.used_bytes, u.wiped_bytes, f"{u.share:.0%}"
        yield f"| {' | '.join(map(str, cells))} |"


def _section(uses: list[WipeUse]) -> str:
    lines = [
        *("## How much of each wipe is used", ""),
        *("The fullest wipe of each product:", "", *_fullest(uses, lambda use: use.product), ""),
        *("The fullest wipe of each function:", "", *_fullest(uses, lambda use: use.function), ""),
    ]
    return "\n".join(lines)


def run() -> tuple[list[Finding], str]:
    """The findings, and the report's section."""
    findings: list[Finding] = []
    uses: list[WipeUse] = []
    with ProcessPoolExecutor() as pool:
        names = {pool.submit(job): name for name, job in _jobs()}
        for count, done in enumerate(as_completed(names), 1):
            its_findings, its_uses = done.result()
            findings += its_findings
            uses += its_uses
            print(f"[{count}/{len(names)}] {names[done]}: {summary(its_findings)}", flush=True)
            print_failures(its_findings)
    return findings, _section(uses)
