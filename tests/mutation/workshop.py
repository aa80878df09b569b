"""A copy of the tree, in which one change at a time is built and tested."""

import filecmp
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from tests.audit.ctgrind import WIDEST_LANES
from tests.audit.leftovers import leaving_secrets
from tests.audit.memory import SANITIZE, sanitizer_settings
from tests.support import frozen
from tests.support.driver import ROOT, UNGAUGED, Build, Driver, WrongTargetError

from .changes import Change

_PATIENCE = "240"
"""In seconds. A mutant that takes longer is in an endless loop."""


class Fate(Enum):
    CAUGHT = "caught"
    SURVIVED = "survived"
    VOID = "void"
    """It does not compile, or it leaves every object as it was."""


@dataclass(frozen=True)
class Suite:
    """A build, and the tests that look at some of the C."""

    name: str
    settings: tuple[str, ...]
    targets: tuple[str, ...]
    tests: tuple[str, ...]
    chosen: str
    """An expression for pytest's -k."""
    checks: tuple[Callable[[Driver], object], ...] = (frozen.failures,)
    """Each finds the faults of a driver. Most mutants end here, before pytest has started."""

    def sanitized(self) -> "Suite":
        """A step past the end of an array may change no result."""
        settings = (*self.settings, f"CFLAGS={SANITIZE}")
        return replace(self, name=f"{self.name}-sanitized", settings=settings, checks=())


def _curves(*tests: str) -> Suite:
    """ivybridge has one lane. ref gets the lanes of icelake, so any CPU runs both ways."""
    settings = ("ONLY=ivybridge", f"LANES_ref={WIDEST_LANES}", "CFLAGS=-O1", UNGAUGED)
    on_ref = "past_an_array or awkward_item or in_place or bad_luck"
    chosen = f"not the_stack_does_not_grow and not flat and (not ([ref or ref]) or {on_ref})"
    files = tuple(f"tests/library/test_{name}.py" for name in tests)
    return Suite("curves", settings, ("ivybridge", "ref"), files, chosen)


_GLS254 = ("encodings", "group", "keys", "batches")
_PRIME = ("curve25519", "ordinary_keys", "curve1174", "snowshoe", "keys", "batches")
_AROUND = ("interface", "cpu_features", "dispatch", "entropy", "batches")
_ENTRIES = Suite(
    "entries",
    ("CFLAGS=-O2",),
    ("ivybridge",),
    (
        *(f"tests/library/test_{name}.py" for name in _AROUND),
        "tests/library/test_footprint.py::test_no_function_or_kernel_steps_over_the_guard_page",
        "tests/library/test_footprint.py::test_the_wipe_covers_each_depth_and_its_margin",
        "tests/audit/test_wipes.py"
        "::test_even_without_assembly_each_register_of_avx512_is_overwritten",
    ),
    "ivybridge or not (test_batches or guard_page) or missing_array or count_of_0",
    (frozen.failures, leaving_secrets),
)
SUITES = {
    "src/gls254/": _curves(*_GLS254),
    "src/curve1174/": _curves("curve1174", "keys"),
    "src/snowshoe/": _curves("snowshoe"),
    "src/curve25519/": _curves(*_PRIME),
    "src/prime/": _curves(*_PRIME),
    "src/base/wipe": _ENTRIES,
    "src/base/registers": _ENTRIES,
    "src/base/": _curves(*dict.fromkeys(_GLS254 + _PRIME)),
    "src/": _ENTRIES,
}
"""The first that starts a file's path is for that file."""


class Workshop:
    def __init__(self, root: Path) -> None:
        self.root, self.log = root, root / "last.log"
        shutil.copytree(ROOT, root, True, shutil.ignore_patterns(".*", "build", "bindings"))

    def _environment(self, suite: Suite) -> dict[str, str]:
        """GNUMAKEFLAGS carries the settings to each make that a test starts."""
        flags = " ".join(setting.replace(" ", "\\ ") for setting in suite.settings)
        own = {"GHARIAL_BUILD": suite.name, "GNUMAKEFLAGS": flags, "MAKEFLAGS": ""}
        return os.environ | own | (sanitizer_settings() if SANITIZE in suite.settings[-1] else {})

    def _passes(self, suite: Suite, *command: str) -> bool:
        environment, limited = self._environment(suite), ["timeout", "-sKILL", _PATIENCE, *command]
        done = subprocess.run(limited, cwd=self.root, env=environment, capture_output=True)
        self.log.write_bytes(done.stdout + done.stderr)
        return done.returncode == 0

    def _builds(self, suite: Suite, *options: str) -> bool:
        folder = f"build/{suite.name}"
        return self._passes(
            suite, "env", "-uLD_PRELOAD", "make", *options, f"BUILD={folder}", f"{folder}/driver"
        )

    def _passes_checks(self, suite: Suite) -> bool:
        build = _Built(suite.name, root=self.root)
        limit = ("timeout", "-sKILL", "10", "sh", "-c", 'exec "$0" "$@" 2> /dev/null')
        drivers = [Driver(build, target, limit) for target in suite.targets]
        try:
            return not any(check(driver) for check in suite.checks for driver in drivers)
        except (subprocess.CalledProcessError, WrongTargetError, AssertionError, ValueError):
            return False

    def passes(self, suite: Suite) -> bool:
        options = ("-x", "--failed-first", "-rf", "-m", "not planted", "-k", suite.chosen)
        pytest = (sys.executable, "-m", "pytest", *options, *suite.tests)
        return self._passes_checks(suite) and self._passes(suite, *pytest)

    def pristine(self, suite: Suite) -> Path:
        """The objects of the tree as it is."""
        if not (kept := self.root / "pristine" / suite.name).exists():
            if not self._builds(suite):
                raise RuntimeError(self.log.read_text())
            shutil.copytree(self.root / "build" / suite.name / "objects", kept)
        return kept

    @contextmanager
    def _changed(self, change: Change, suite: Suite) -> Iterator[tuple[Path, Path]]:
        """Afterwards the source and the objects are put back with their dates."""
        kept, objects = self.pristine(suite), self.root / "build" / suite.name / "objects"
        (self.root / change.path).write_text(change.applied((ROOT / change.path).read_text()))
        try:
            yield kept, objects
        finally:
            shutil.copy2(ROOT / change.path, self.root / change.path)
            for name in _differing(kept, objects):
                shutil.copy2(kept / name, objects)
            for product in filter(Path.is_file, objects.parent.iterdir()):
                product.unlink()

    def fate(self, change: Change) -> Fate:
        suite = next(suite for start, suite in SUITES.items() if change.path.startswith(start))
        fate = self._fate_in(suite, change)
        if fate is Fate.SURVIVED and suite is not _ENTRIES:
            return Fate.CAUGHT if self._fate_in(suite.sanitized(), change) is Fate.CAUGHT else fate
        return fate

    def _fate_in(self, suite: Suite, change: Change) -> Fate:
        with self._changed(change, suite) as (kept, objects):
            if not self._builds(suite):  # The gauge of the stack is a test too.
                is_gauged = UNGAUGED not in suite.settings and self._builds(suite, UNGAUGED)
                return Fate.CAUGHT if is_gauged else Fate.VOID
            if not any(name.endswith(".o") for name in _differing(kept, objects)):
                return Fate.VOID
            return Fate.SURVIVED if self.passes(suite) else Fate.CAUGHT


class _Built(Build):
    """Its driver is there already."""

    def make(self, product: str) -> Path:
        return self.directory / product


def _differing(kept: Path, objects: Path) -> list[str]:
    filecmp.clear_cache()
    _, changed, missing = filecmp.cmpfiles(kept, objects, (path.name for path in kept.iterdir()))
    return changed + missing
