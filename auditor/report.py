"""Verdicts as text, as one table, and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from tabulate import tabulate

from .verdict import Doubt, Leak, Status, Verdict


def _where(finding: Leak | Doubt) -> Iterator[str]:
    if finding.place:
        yield f"  at   {finding.place}"
    yield from (f"  in   {caller}" for caller in finding.callers)


def _findings(verdict: Verdict) -> Iterator[str]:
    for leak in verdict.leaks:
        yield f"leak: {leak}"
        yield from _where(leak)
        for index, place in enumerate(leak.way):
            if leak.left_out and index == len(leak.way) // 2:
                yield f"       ... {leak.left_out} more"
            yield f"  {'    ' if index else 'from'} {place}"
    if verdict.more_leaks:
        yield f"... and {verdict.more_leaks} more leaks"
    for doubt in verdict.undecided:
        yield f"undecided: {doubt}"
        yield from _where(doubt)


def as_text(verdict: Verdict) -> str:
    notes = (f"note: {note}" for note in verdict.notes)
    return "\n".join([*_findings(verdict), *notes, f"{verdict.function}: {verdict.status}"])


def as_table(verdicts: list[Verdict]) -> str:
    """After the findings that were not accepted, and with each note once."""
    notes = list(dict.fromkeys(note for verdict in verdicts for note in verdict.notes))
    rows = [
        (
            verdict.function,
            str(verdict.status),
            len(verdict.accepted) or None,
            verdict.seconds,
            " ".join(str(notes.index(note) + 1) for note in verdict.notes),
        )
        for verdict in verdicts
    ]
    failures = [
        "\n".join([f"{verdict.function}:", *_findings(verdict), ""])
        for verdict in verdicts
        if verdict.status is not Status.CONSTANT_TIME
    ]
    table = tabulate(rows, ("function", "verdict", "accepted", "seconds", "notes"), floatfmt=".1f")
    return "\n".join([*failures, table, *(f"note {n}: {x}" for n, x in enumerate(notes, 1))])


def as_object(verdict: Verdict) -> dict[str, Any]:
    return {"verdict": str(verdict.status), **asdict(verdict)}
