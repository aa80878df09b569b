"""Marks every input undefined, so that Valgrind reports any branch or address that uses one."""

import sys
from collections import Counter
from pathlib import Path
from random import Random

from . import samples
from .driver import ROOT, TARGETS, Build, Driver

VALGRIND = ("valgrind", "--quiet", "--error-limit=no", "--log-file=/dev/null")
_ROUNDS = 4
"""Calls to each function: enough for a rejection loop to go round."""


class NotUnderValgrindError(Exception):
    pass


def instrumented(compiler: str = "gcc", flags: str = "-O2", root: Path = ROOT) -> Build:
    """The library as shipped, except that it tells Valgrind what it declassifies."""
    variables = (f"CC={compiler}", f"CFLAGS={flags} -gdwarf-4", "CPPFLAGS=-DGHARIAL_CTGRIND")
    return Build(f"ctgrind/{compiler}{flags.replace(' ', '')}", variables, root)


def leaks(driver: Driver) -> Counter[str]:
    """How many uses of a secret Valgrind finds in each public function and kernel."""
    if not driver.converse([])[0]:
        raise NotUnderValgrindError("without Valgrind, nothing would be checked")
    rng = Random(0)
    calls = [call for _ in range(_ROUNDS) for call in samples.public_calls(rng)]
    calls += samples.kernel_calls(driver.target, rng)
    found: Counter[str] = Counter()
    for call, result in zip(calls, driver.run(calls), strict=True):
        found[call.symbol] += result.valgrind_errors
    return found


def main() -> int:
    failures = 0
    for target in TARGETS:
        for symbol, count in leaks(Driver(instrumented(), target, VALGRIND)).items():
            expected = bool(count) == symbol.endswith("_vartime")
            failures += not expected
            verdict = "caught" if count else "clean"
            print(f"{target:10} {symbol:52} {verdict}{'' if expected else '  FAILED'}")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
