"""Marks every input undefined, so that Valgrind reports any branch or address that uses one."""

import os
import signal
import subprocess
import sys
from collections import Counter
from random import Random

from generator.output.lanes import lane_macros
from generator.targets import X86_TARGETS
from tests.support import samples
from tests.support.driver import TARGETS, Build, Driver

from .findings import Finding, Grade, judged_for_leaks, report, short_name

VALGRIND = ("valgrind", "--quiet", "--error-limit=no", "--log-file=/dev/null")
ROUNDS = 3
"""Calls to each function: enough for a rejection loop to go round."""


class NotUnderValgrindError(Exception):
    pass


def instrumented(compiler: str = "gcc", flags: str = "-O2", only: str = "") -> Build:
    """The library as shipped, except that it tells Valgrind what it declassifies."""
    variables = (f"CC={compiler}", f"CFLAGS={flags} -gdwarf-4 -g1", "CPPFLAGS=-DGHARIAL_CTGRIND")
    name = "ctgrind/" + "".join(filter(str.isalnum, compiler + flags + only))
    return Build(name, (*variables, f"ONLY={only}") if only else variables)


LEVELS = ("-O2", "-O0", "-O1", "-O3", "-Os", "-O2 -flto")
IS_CHOSEN = "CC" in os.environ or "CFLAGS" in os.environ
"""Whether the user has named a build, which is then the only one."""
BUILDS = (
    [instrumented(os.environ.get("CC", "gcc"), os.environ.get("CFLAGS", "-O2"))]
    if IS_CHOSEN
    else [instrumented(compiler, level) for level in LEVELS for compiler in ("gcc", "clang")]
)


WIDEST_LANES = " ".join(f"-D{name}={n}" for name, n in lane_macros(X86_TARGETS["icelake"]).items())
FOUR_LANES = Build(
    "ctgrind/lanes", (*instrumented().variables, f"LANES_ref={WIDEST_LANES}", "ONLY=ref")
)
"""Valgrind cannot run AVX-512, but it can run the same C, at those lane counts, over ref."""


def leaks(driver: Driver, rounds: int = ROUNDS) -> Counter[str]:
    """How many uses of a secret Valgrind finds in each public function and kernel."""
    if not driver.converse([])[0]:
        raise NotUnderValgrindError("without Valgrind, nothing would be checked")
    found: Counter[str] = Counter()
    calls = samples.every_call(driver.target, Random(0), rounds)
    for call, result in zip(calls, driver.run(calls), strict=True):
        found[call.symbol] += result.valgrind_errors
    return found


def _can_run(driver: Driver) -> bool:
    """The user's flags may ask for instructions that Valgrind lacks."""
    driver.build.program("driver")
    try:
        return driver.can_run()
    except subprocess.CalledProcessError as error:
        if error.returncode != -signal.SIGILL:
            raise
        return False


def check(build: Build, target: str, rounds: int = ROUNDS) -> list[Finding]:
    driver = Driver(build, target, VALGRIND)
    if build.emulator or not _can_run(driver):
        reason = f"Valgrind cannot run {target} on this CPU"
        names = (short_name(call.symbol, target) for call in samples.every_call(target, Random(0)))
        return [Finding("ctgrind", target, name, Grade.NOT_RUN, reason) for name in names]
    return [
        judged_for_leaks(
            "ctgrind",
            target,
            short_name(symbol, target),
            f"a leak in {build.name}" if count else "",
        )
        for symbol, count in leaks(driver, rounds).items()
    ]


if __name__ == "__main__":
    findings = [finding for target in TARGETS for finding in check(BUILDS[0], target)]
    print(report(findings, TARGETS))
    sys.exit(any(finding.grade is Grade.FAILED for finding in findings))
