"""The prover refuses a changed formula, unless the change is harmless."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest

from generator.catalog import KERNELS
from generator.targets import TARGETS
from tests.prover.formulas import proof_of_kernel, source_of
from tests.support.formula_mutants import changed, lines_run
from tests.support.kernel_runs import LONG, cases_of, interpreted
from tests.support.mutants import CONSTANT_TIME
from tests.support.sampling import some

FORMULAS = [pair for pair in CONSTANT_TIME if not pair[0].startswith(("wipe", "chacha", "sha"))]
TRIES = range(200)


def in_a_child(function, *arguments):
    """A change must not live on in the generator's caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        return child.submit(function, *arguments).result()


def outcome(name, row, attempt, original, folder):
    """None if the change gives no kernel, or the same one."""
    kernel, target, rng = KERNELS[name], TARGETS[row], Random(attempt)
    run = sorted(lines_run(kernel, target).items(), key=lambda pair: pair[0].co_qualname)
    place = rng.choice([(code, line) for code, lines in run for line in sorted(lines)])
    with changed(*place, rng) as change:
        kernel.build.cache_clear()
        try:
            if not change or instructions(kernel, row) == original:
                return None
        except Exception:  # The generator has refused it already.
            return None
        if proof_of_kernel(kernel, folder, row).refusal:
            return f"refused: {change}"
        cases = cases_of(name)[: 1 if name in LONG else 48]
        is_right = all(check(interpreted(kernel.build(target), *case)) for *case, check in cases)
        return f"{'harmless' if is_right else 'wrongly proved'}: {change}"


def instructions(kernel, row):
    lines = (line.partition("//")[0].strip() for line in source_of(kernel, row).splitlines())
    return list(filter(None, lines))


@pytest.mark.parametrize("seed", some(range(100), 50))
@pytest.mark.slow
def test_a_seeded_change_is_refused_or_harmless(seed, tmp_path, record_property):
    name, row = Random(seed).choice(FORMULAS)
    original = instructions(KERNELS[name], row)
    tries = (in_a_child(outcome, name, row, f"{seed} {n}", original, tmp_path) for n in TRIES)
    found = next(filter(None, tries))
    record_property("outcome", f"{name} on {row}, {found}")
    assert found.startswith(("refused", "harmless")), found
