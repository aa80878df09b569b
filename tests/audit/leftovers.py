"""What a public function leaves on the stack and in the registers must not depend on a secret."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from random import Random

from auditor.dynamic.calls import Call
from generator.interface import Function
from tests.support.driver import Build, Driver
from tests.support.functions import AUDITED, variants, without
from tests.support.samples import public_call

from .findings import Finding, Grade, judged

_SECRETS = 6


@dataclass(frozen=True)
class Leftovers:
    stack: bytes
    """From the deepest byte that the call wrote up to the caller's frame."""
    general_registers: bytes
    vector_registers: bytes


def leftovers(driver: Driver, calls: Sequence[Call]) -> list[Leftovers]:
    answers = (map(bytes.fromhex, line) for line in driver.converse(calls, "--leftovers")[1])
    return [Leftovers(stack, general, b"".join(vectors)) for stack, general, *vectors in answers]


def _differences(driver: Driver, calls: Sequence[Call]) -> set[str]:
    # The first call also picks the target, which leaves its own, public, marks.
    _, first, *others = map(asdict, leftovers(driver, [calls[0], *calls]))
    return {place for other in others for place in first if other[place] != first[place]}


def dirty_places(driver: Driver, function: Function) -> set[str]:
    calls = [public_call(function, Random(seed)) for seed in range(_SECRETS)]
    each = ([without(function, call, missing) for call in calls] for missing in variants(function))
    return {place for variant in each for place in _differences(driver, variant)}


def leaving_secrets(driver: Driver) -> list[str]:
    return [name for name, function in AUDITED.items() if dirty_places(driver, function)]


def check(build: Build, target: str) -> list[Finding]:
    driver = Driver(build, target)
    if not driver.can_run():
        reason = f"this CPU cannot run {target}"
        return [Finding("leftovers", target, name, Grade.NOT_RUN, reason) for name in AUDITED]
    findings = []
    for name, function in AUDITED.items():
        places = " and ".join(sorted(dirty_places(driver, function))).replace("_", " ")
        problem = f"secrets in the {places} in {build.name or 'the default build'}"
        findings.append(judged("leftovers", target, name, problem if places else ""))
    return findings
