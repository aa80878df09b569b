"""Where many cases show the same thing, `make test` runs a seeded sample and `make audit` all."""

import os
from random import Random

import pytest

IS_THOROUGH = bool(os.environ.get("GHARIAL_THOROUGH"))
left_to_the_audit = pytest.mark.skipif(
    not IS_THOROUGH, reason="its build is long: `make audit` runs it"
)


def some(cases, one_in, seed=None):
    cases = list(cases)
    if IS_THOROUGH:
        return cases
    chosen = Random(seed or len(cases)).sample(range(len(cases)), -(-len(cases) // one_in))
    return [cases[index] for index in sorted(chosen)]
