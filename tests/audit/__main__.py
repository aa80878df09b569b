"""Runs every check, and writes build/audit/report.md."""

import argparse
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from tests.support.driver import AARCH64, ROOT, TARGETS, Build, Driver, build_of, own_kernels
from tests.support.functions import AUDITED

from . import ctgrind, declassified, instructions, leftovers, memory, static, timing
from .findings import WHOLE_TREE, Finding, Grade, print_failures, report, summary
from .products import matrix

Job = tuple[str, Callable[[], list[Finding]]]

_FUZZING_RUNS = {"fuzz_targets": 20_000, "fuzz_prime": 5_000, "fuzz_text": 500_000}


def _jobs(quick: bool, logs: Path) -> Iterator[Job]:
    if not quick:
        yield "every case of the tests", partial(memory.thorough_tests, logs)
        yield "the tests under ASan and UBSan", partial(memory.sanitized_tests, logs)
        for name, runs in _FUZZING_RUNS.items():
            yield name, partial(memory.fuzz, name, runs, memory.FUZZING)
    yield "declassifications", partial(declassified.check, ROOT)
    if quick:  # The shipped build stands for this one in the other checks.
        for target in ("ref", "ivybridge"):
            yield f"ctgrind, {target}", partial(ctgrind.check, ctgrind.BUILDS[0], target, rounds=1)
    else:
        for build, target in product(ctgrind.BUILDS, TARGETS):
            yield f"{build.name}, {target}", partial(_compiled_checks, build, target)
        yield "ctgrind, four lanes", partial(ctgrind.check, ctgrind.FOUR_LANES, "ref")
    for target in TARGETS:
        yield f"the shipped build, {target}", partial(_shipped_checks, target)
    yield "armv8, under QEMU", partial(_compiled_checks, AARCH64, "armv8")
    yield from _static_jobs(quick)


def _static_jobs(quick: bool) -> Iterator[Job]:
    def some(names: Iterable[str], target: str, one_in: int) -> list[str]:
        every = list(names)
        return Random(target).sample(every, -(-len(every) // one_in)) if quick else every

    for target in (*TARGETS, "armv8"):
        build = build_of(target)
        kernels = some(own_kernels(target), target, 24)
        yield (
            f"static, the kernels of {target}",
            partial(static.check_kernels, build, target, kernels, quick),
        )
        if not quick or target == "icelake":  # Valgrind cannot run it.
            functions = partial(
                static.check_functions,
                static.marked(build, target),
                target,
                some(AUDITED, target, 16),
            )
            yield f"static, the C of {target}", functions


def _compiled_checks(build: Build, target: str) -> list[Finding]:
    findings = ctgrind.check(build, target) + leftovers.check(build, target)
    has_machine_code = "lto" not in build.name
    return findings + (instructions.check_compiled(build, target) if has_machine_code else [])


def _shipped_checks(target: str) -> list[Finding]:
    return leftovers.check(Build(), target) + instructions.check_compiled(Build(), target)


def _setting(quick: bool) -> str:
    (cpu, *_) = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    tools = [
        subprocess.getoutput(f"{t} --version").splitlines()[0] for t in ("gcc", "clang", "valgrind")
    ]
    builds = ", ".join(" ".join(b.variables[:2]) for b in ctgrind.BUILDS[: 1 if quick else None])
    return f"{'Quick subset. ' if quick else ''}{cpu}; {'; '.join(tools)}; {builds}."


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.audit", description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="only gcc -O2, samples, and no fuzzing"
    )
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build/audit", help="the report's folder"
    )
    options = parser.parse_args()
    options.out = options.out.resolve()  # The tests run in another folder.
    options.out.mkdir(parents=True, exist_ok=True)

    start, findings = time.monotonic(), []
    with ProcessPoolExecutor() as pool:
        names = {pool.submit(job): name for name, job in _jobs(options.quick, options.out)}
        for count, done in enumerate(as_completed(names), 1):
            findings += done.result()
            progress = f"[{count}/{len(names)}, {time.monotonic() - start:.0f} s]"
            print(f"{progress} {names[done]}: {summary(done.result())}", flush=True)
            print_failures(done.result())

    wipes = ""
    if not options.quick:
        of_products, wipes = matrix.run()
        findings += of_products

    print("timing, alone on the machine", flush=True)
    runnable = [target for target in TARGETS if Driver(Build(), target).can_run()]
    times = timing.section(
        Build(), runnable, 1_100 if options.quick else 200_000, options.out / "timing.png"
    )
    tables = report(findings, [*TARGETS, "armv8", WHOLE_TREE])
    (options.out / "report.md").write_text(
        f"# gharial audit\n\n{_setting(options.quick)}\n\n{tables}\n{wipes}\n{times}"
    )

    print_failures(findings)
    print(f"wrote {options.out / 'report.md'} in {time.monotonic() - start:.0f} s")
    print(summary(findings))
    return int(any(finding.grade is Grade.FAILED for finding in findings))


if __name__ == "__main__":
    sys.exit(main())
