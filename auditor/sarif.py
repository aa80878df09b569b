"""Verdicts in SARIF 2.1.0, which code scanning reads."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .errors import UsageError
from .verdict import Doubt, Leak, Place, Verdict

_RULES = {
    "leak": "A branch, an address, a length or the time of an instruction depends on a secret.",
    "undecided": "A path could not be followed, so the function may leak.",
}
_OPENING = b'{"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "gharial-audit"'


def _uri(path: Path) -> str:
    """Code scanning matches a file by its path within the checkout."""
    inside = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return inside.as_uri() if inside.is_absolute() else quote(inside.as_posix())


def _location(place: Place | None, binary: Path) -> dict[str, Any]:
    """Without debug information, the audited file stands for the source."""
    source, _, line = ((place and place.source) or f"{binary}:1").rpartition(":")
    return {
        "physicalLocation": {
            "artifactLocation": {"uri": _uri(Path(source))},
            "region": {"startLine": int(line)},
        },
        **({"message": {"text": f"{place.where}: {place.instruction}"}} if place else {}),
    }


def _result(function: str, finding: Leak | Doubt, binary: Path) -> dict[str, Any]:
    def steps(places: list[Place | None]) -> list[dict[str, Any]]:
        return [{"location": _location(place, binary)} for place in places]

    result = {
        "ruleId": "leak" if isinstance(finding, Leak) else "undecided",
        "level": "error",
        "message": {"text": f"In {function}, {finding}."},
        "locations": [_location(finding.place, binary)],
        "stacks": [{"frames": steps([finding.place, *finding.callers])}],
    }
    if isinstance(finding, Leak):
        result["codeFlows"] = [
            {"threadFlows": [{"locations": steps([*finding.way, finding.place])}]}
        ]
    return result


def _results(verdict: Verdict, binary: Path) -> Iterator[dict[str, Any]]:
    findings: list[Leak | Doubt] = [*verdict.leaks, *verdict.undecided]
    yield from (_result(verdict.function, finding, binary) for finding in findings)
    for accepted in verdict.accepted:
        suppressions = [{"kind": "external", "justification": accepted.reason}]
        yield _result(verdict.function, accepted.finding, binary) | {"suppressions": suppressions}


def check_destination(path: Path) -> None:
    """Only an earlier report may be replaced."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if file.read(len(_OPENING)) != _OPENING:
                raise UsageError(f"{path} exists, and is no report of gharial-audit")


def write(path: Path, verdicts: list[Verdict], binary: Path) -> None:
    rules = [{"id": name, "shortDescription": {"text": text}} for name, text in _RULES.items()]
    run = {
        "tool": {"driver": {"name": "gharial-audit", "rules": rules}},
        "results": [result for verdict in verdicts for result in _results(verdict, binary)],
    }
    path.write_text(json.dumps({"version": "2.1.0", "runs": [run]}) + "\n")
