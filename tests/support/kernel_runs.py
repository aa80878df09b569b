"""Seeded cases for each kernel, and ways to run them, with a CPU and without."""

from functools import cache
from random import Random

import pytest

from auditor.dynamic.calls import Call, Output
from generator.catalog import KERNELS, ON_EVERY_TARGET
from generator.ir.interpret import interpret
from tests.support import (
    batch_kernel_cases,
    kernel_cases,
    prime_kernel_cases,
    scalar_kernel_cases,
    snowshoe_kernel_cases,
)
from tests.support.driver import TARGETS, Driver, build_of, own_kernels

_MODULES = (
    kernel_cases,
    prime_kernel_cases,
    snowshoe_kernel_cases,
    scalar_kernel_cases,
    batch_kernel_cases,
)
CASES = {name: case for module in _MODULES for name, case in module.CASES.items()}
LONG = ("gls254_walk", "gls254_buckets", "gls254_comb", "curve25519_ladder_each", "x25519")
"""Each item is a whole scalar multiplication, which takes the model and the interpreter long."""
NAMES = [name for name, kernel in KERNELS.items() if kernel.parameters]
OFFERED = [name for name in NAMES if name in ON_EVERY_TARGET]
"""Those of them that gharial-gen writes."""


def distinct(names=NAMES, targets=TARGETS):
    """A target and a name for each kernel that is built, so that none is tested twice."""
    return [(target, name) for target in targets for name in names if name in own_kernels(target)]


def require(target):
    if not can_run(target):
        pytest.skip(f"this CPU cannot run {target}")


@cache
def can_run(target):
    return Driver(build_of(target), target).can_run()


@cache
def cases(name):
    rng, count = (
        Random(name),
        200 if name.startswith("gf254") or name in scalar_kernel_cases.CASES else 48,
    )
    if name in batch_kernel_cases.CASES:
        count = 4 if name in LONG else 16
    elif name in ("gls254_buckets", "gls254_comb", "gls254_lookup_comb"):
        count = 12
    return [CASES[name](rng) for _ in range(count)]


def cases_of(name):
    return cases(name if name in CASES else name.removesuffix("_vartime"))


def executed(runner, name, chosen):
    """The results of those cases, from a Driver or from Bochs."""
    symbol = f"gharial_{runner.target}_{name}"
    calls = [Call(symbol, [Output(size), *inputs]) for inputs, size, _ in chosen]
    return [result.outputs[0] for result in runner.run(calls)]


def interpreted(program, inputs, size):
    result = bytearray(size)
    interpret(program, [result, *(v if isinstance(v, int) else bytearray(v) for v in inputs)])
    return bytes(result)
