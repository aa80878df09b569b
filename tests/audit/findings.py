"""What a check says about one function on one target, and the report that collects it all."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from generator.interface import FUNCTIONS


class Grade(IntEnum):
    """Of several grades on one cell, the greatest stands."""

    PASSED = 0
    CAUGHT = 1  # a _vartime function, found out as it should be
    NOT_RUN = 2
    FAILED = 3

    def __str__(self) -> str:
        return "FAILED" if self is Grade.FAILED else self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class Finding:
    check: str
    target: str
    function: str
    grade: Grade
    reason: str = ""


WHOLE_TREE = "all"


def short_name(symbol: str, target: str) -> str:
    """Kernels and public functions can share a name, so kernels say what they are."""
    if symbol.startswith(f"gharial_{target}_"):
        return "kernel " + symbol.removeprefix(f"gharial_{target}_")
    return symbol.removeprefix("gharial_").removeprefix("gls254_")


def judged(check: str, target: str, function: str, problem: str) -> Finding:
    return Finding(check, target, function, Grade.FAILED if problem else Grade.PASSED, problem)


def is_vartime(name: str) -> bool:
    return name.endswith(("_vartime", *(f.name for f in FUNCTIONS.values() if f.hides_vartime)))


def judged_for_leaks(check: str, target: str, function: str, leak: str) -> Finding:
    """A check that misses a _vartime function is blind, and fails."""
    if not is_vartime(function):
        return judged(check, target, function, leak)
    if leak:
        return Finding(check, target, function, Grade.CAUGHT)
    return judged(check, target, function, "no leak was found in a _vartime function")


def cells(findings: Iterable[Finding]) -> list[Finding]:
    worst: dict[tuple[str, str, str], Finding] = {}
    for finding in findings:
        key = (finding.check, finding.target, finding.function)
        worst[key] = max(worst.get(key, finding), finding, key=lambda f: f.grade)
    return list(worst.values())


def summary(findings: Iterable[Finding]) -> str:
    counts = Counter(cell.grade for cell in cells(findings))
    return ", ".join(f"{counts[grade]} {str(grade).lower()}" for grade in Grade)


def print_failures(findings: list[Finding]) -> None:
    functions: dict[str, list[str]] = defaultdict(list)
    for cell in cells(findings):
        if cell.grade is Grade.FAILED:
            functions[f"{cell.check}, {cell.target}: {cell.reason}"].append(cell.function)
    for failure, names in functions.items():
        print(f"FAILED {failure} ({', '.join(names)})", flush=True)


def _table(found: list[Finding], notes: dict[str, int]) -> Iterator[str]:
    """Functions with the same grades share a row."""
    checks = sorted({cell.check for cell in found})
    texts: dict[str, dict[str, str]] = defaultdict(dict)
    for cell in found:
        note = f" [{notes.setdefault(cell.reason, len(notes) + 1)}]" if cell.reason else ""
        texts[cell.function][cell.check] = f"{cell.grade}{note}"
    rows: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for function in sorted(texts):
        rows[tuple(texts[function].get(check, "") for check in checks)].append(function)

    yield f"| {' | '.join(checks)} | functions |"
    yield "|---" * (len(checks) + 1) + "|"
    for row, functions in rows.items():
        yield f"| {' | '.join(row)} | {', '.join(functions)} |"


def report(findings: Iterable[Finding], targets: Iterable[str]) -> str:
    found = cells(findings)
    notes: dict[str, int] = {}
    lines = [f"{summary(found)}. A blank cell is a check that does not apply."]
    for target in targets:
        lines += ["", f"## {'The whole tree' if target == WHOLE_TREE else target}", ""]
        lines += _table([cell for cell in found if cell.target == target], notes)
    lines += ["", "## Reasons", "", *(f"{number}. {reason}" for reason, number in notes.items())]
    return "\n".join(lines) + "\n"
