"""Makes seeded changes to the C in src/, and fails if the tests miss one that is not harmless."""

import argparse
import os
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

from tests.support.driver import ROOT

from .changes import KINDS, Change, shuffled
from .workshop import SUITES, Fate, Suite, Workshop

HARMLESS = Path(__file__).with_name("harmless.toml")


def reasons() -> dict[str, str]:
    """By the name of each change that is harmless."""
    groups = tomllib.loads(HARMLESS.read_text())["harmless"]
    return {name: group["why"] for group in groups for name in group["changes"]}


class _Crew:
    """A workshop for each core."""

    def __init__(self, folder: Path) -> None:
        self.size = os.cpu_count() or 1
        self._idle: SimpleQueue[Workshop] = SimpleQueue()
        self._harmless = reasons()
        for number in range(self.size):
            self._idle.put(Workshop(folder / str(number)))

    @contextmanager
    def _workshop(self) -> Iterator[Workshop]:
        workshop = self._idle.get()
        yield workshop
        self._idle.put(workshop)

    def require_passing(self, suite: Suite) -> None:
        """Or else every mutant would seem to be caught."""
        with self._workshop() as workshop:
            workshop.pristine(suite)
            if not workshop.passes(suite):
                sys.exit(f"the tests fail without a change:\n{workshop.log.read_text()}")

    def verdict(self, change: Change) -> str | None:
        if change.name in self._harmless:
            verdict = "harmless"
        else:
            with self._workshop() as workshop:
                if (fate := workshop.fate(change)) is Fate.VOID:
                    return None
                verdict = fate.value
        print(f"{verdict:9}{change.name}", flush=True)
        return verdict


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("--each", type=int, default=64, help="how many mutants of each kind")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    tally = Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        crew = _Crew(Path(folder))
        with ThreadPoolExecutor(crew.size) as pool:
            widest = SUITES["src/base/"]
            list(pool.map(crew.require_passing, (widest, widest.sanitized(), SUITES["src/"])))
            for kind in KINDS:
                waiting, wanted = iter(shuffled(ROOT, kind, options.seed)), options.each
                while changes := list(islice(waiting, wanted)):
                    verdicts = list(filter(None, pool.map(crew.verdict, changes)))
                    tally.update(verdicts)
                    wanted -= len(verdicts)
    print(", ".join(f"{tally[word]} {word}" for word in ("caught", "harmless", "survived")))
    return int(bool(tally["survived"]))


if __name__ == "__main__":
    sys.exit(main())
