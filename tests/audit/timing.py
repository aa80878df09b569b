"""A test in the manner of dudect: do fixed inputs take the same time as random ones, on this CPU?

Noise can make it speak falsely either way, so it reports and does not gate.
"""

import ctypes
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from typing import cast

import numpy as np
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms
from numpy.typing import NDArray

from generator.interface import SCHEMES, Parameter, Role
from tests.support.driver import Build, load
from tests.support.functions import AUDITED, BATCH_ITEMS, BATCHES, FUNCTIONS
from tests.support.samples import accepted_input

from .findings import is_vartime

SUSPICIOUS = 4.5
"""The size of Welch's t from which dudect suspects a leak."""
_CROPS = (50, 75, 90, 100)
_MOST_ARGUMENTS = 6
_NONCE_LETTERS = {
    f"{name}_encode": SCHEMES[f"gls254_{name}"].nonce_tags["encode"].encode()
    for name in ("squared", "swift")
}

Bytes = NDArray[np.uint8]


def welch(values: NDArray[np.generic], in_class: NDArray[np.bool_]) -> float:
    a, b = (values[chosen].astype(float) for chosen in (in_class, ~in_class))
    if min(len(a), len(b)) < 2 or not (spread := a.var(ddof=1) / len(a) + b.var(ddof=1) / len(b)):
        return 0.0
    return float(abs(a.mean() - b.mean()) / np.sqrt(spread))


def largest_t(ticks: NDArray[np.uint64], fixed: NDArray[np.bool_]) -> float:
    """Interruptions make a long tail, so the slowest samples are also left out, in steps."""
    crops = (ticks <= np.percentile(ticks, percentile) for percentile in _CROPS)
    return max(welch(ticks[kept], fixed[kept]) for kept in crops)


class Bench:
    def __init__(self, build: Build, target: str, samples: int) -> None:
        self.library = load(build.make("libgharial.so"), target)
        self.stopwatch = ctypes.CDLL(str(build.make("stopwatch.so")))
        self.rng = np.random.default_rng(0)
        self.fixed = self.rng.random(samples) < 0.5
        self.valid: dict[Parameter, Bytes] = {}

    def _random(self, parameter: Parameter) -> Bytes:
        if not parameter.made_by:
            return self.rng.integers(0, 256, (len(self.fixed), parameter.size or 1), np.uint8)
        if parameter not in self.valid:
            rng = Random(parameter.name)
            rows = (accepted_input(parameter, rng) for _ in self.fixed)
            self.valid[parameter] = np.array(
                [np.frombuffer(cast(bytes, row), np.uint8) for row in rows]
            )
        return self.valid[parameter].copy()

    def _column(self, parameter: Parameter, fixed: NDArray[np.bool_], small: int) -> Bytes:
        """Seeds are random in both classes. The fixed class has one point, or a small number."""
        column = self._random(parameter)[: len(fixed)]
        if parameter.is_input and parameter.role is not Role.SEED:
            column[fixed] = column[0] if parameter.made_by else small * np.eye(1, column.shape[1])
        return column

    def _run(self, name: str) -> tuple[NDArray[np.uint64], list[Bytes]]:
        """A row is an item. A batch takes several, all of one class, so it gets fewer calls."""
        single, items = (
            (BATCHES[name].single, BATCH_ITEMS) if name in BATCHES else (FUNCTIONS[name], 1)
        )
        count = len(self.fixed) // items
        # On Curve1174 a key below 4 is the scalar 0, which gives an error, and that is public.
        small = 4 if name.startswith("curve1174") else 1
        fixed = self.fixed[:count].repeat(items)
        columns = [self._column(p, fixed, small) for p in single.parameters]
        arguments, ticks = np.zeros((count, _MOST_ARGUMENTS), np.uint64), np.zeros(count, np.uint64)
        for position, (column, p) in enumerate(zip(columns, single.parameters, strict=True)):
            addresses = column.ctypes.data + items * column.strides[0] * np.arange(count)
            arguments[:, position] = addresses if p.size else column[:, 0]
        if name in BATCHES:
            arguments[:, len(columns)] = items
        timed = self.library[AUDITED[name].symbol]
        self.stopwatch.time_calls(timed, arguments.ctypes, ticks.ctypes, ctypes.c_size_t(count))
        return ticks, columns

    def statistics(self) -> Iterator[tuple[str, float]]:
        """A key pair has no input but its seed, so there is nothing to hold fixed."""
        for name in (name for name in AUDITED if "keypair" not in name):
            ticks = self._run(name)[0]
            yield name, largest_t(ticks, self.fixed[: len(ticks)])

    def candidate_statistics(self) -> Iterator[tuple[str, float, float, float]]:
        """The mean number of candidates, and its largest t against the point and the output."""
        for name, letter in _NONCE_LETTERS.items():
            strings, points, seeds = self._run(name)[1]
            tries = np.array(
                [
                    _winner(letter, *map(bytes, row))
                    for row in zip(strings, points, seeds, strict=True)
                ]
            )
            by_point = max(
                welch(tries, self.fixed), dependence(tries[~self.fixed], points[~self.fixed])
            )
            yield name, float(tries.mean()), by_point, dependence(tries, strings)


def dependence(tries: NDArray[np.generic], rows: Bytes) -> float:
    """The largest t between the tries of the rows with a bit set and of those without."""
    return max(welch(tries, bit.astype(bool)) for bit in np.unpackbits(rows, axis=1).T.copy())


def _winner(letter: bytes, string: bytes, point: bytes, seed: bytes) -> int:
    """Which chunk of the stream became the first half of the string."""
    cipher = Cipher(algorithms.ChaCha20(seed, bytes(4) + letter + point[32:43]), None).encryptor()
    return next(n for n in range(513) if cipher.update(bytes(32))[:15] == string[:15])


def plot(results: dict[str, dict[str, float]], path: Path) -> None:
    from matplotlib.figure import Figure  # slow to import, and only this needs it

    figure = Figure(figsize=(8, 13), layout="constrained")
    axes = figure.subplots()
    for (target, values), marker in zip(results.items(), cycle("os^DvP*X<>"), strict=False):
        axes.scatter(list(values.values()), list(values), marker=marker, label=target)
    axes.axvline(SUSPICIOUS, color="grey", linestyle="--", label="suspicious from here")
    axes.set_xscale("symlog", linthresh=SUSPICIOUS)
    axes.set(xlabel="|t| between fixed and random inputs", xlim=(0, None))
    axes.invert_yaxis()
    axes.legend()
    figure.savefig(path)


def section(build: Build, targets: list[str], samples: int, picture: Path) -> str:
    """The part of the report about timing."""
    benches = {t: Bench(build, t, samples // (50 if t == "ref" else 1)) for t in targets}
    results = {target: dict(bench.statistics()) for target, bench in benches.items()}
    plot(results, picture)
    lines = [
        "## Timing on this CPU\n",
        f"Welch's t between fixed and random inputs, over {samples} items each (a fiftieth of "
        f"that for ref). From {SUSPICIOUS} on, run it again. It does not gate.\n",
        f"![t]({picture.name})\n",
        "| target | largest t in constant-time code | suspicious |\n|---|---|---|",
    ]
    for target, values in results.items():
        largest = max(t for name, t in values.items() if not is_vartime(name))
        names = ", ".join(f"{name} ({t:.1f})" for name, t in values.items() if t >= SUSPICIOUS)
        lines.append(f"| {target} | {largest:.1f} | {names or 'none'} |")
    lines += [
        "\nThe number of candidates tried, against every bit of the point and of the output:\n",
        "| function | mean candidates | largest t, point | largest t, output |\n|---|---|---|---|",
    ]
    for name, *figures in benches[targets[-1]].candidate_statistics():
        lines.append(f"| {name} | {' | '.join(f'{figure:.2f}' for figure in figures)} |")
    return "\n".join(lines) + "\n"
