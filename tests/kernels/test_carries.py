"""Inputs with rare carries. The assembly is proved, so above all they test the portable C."""

import pytest

from auditor.dynamic.calls import Call, Output
from generator.catalog import KERNELS
from generator.targets import TARGETS
from tests.support.carry_cases import NAMES, cases, values_of
from tests.support.driver import Driver, build_of
from tests.support.kernel_runs import distinct, require
from tests.support.sampling import some


def agrees(row, name, chosen):
    size = KERNELS[name].parameters[0].record.size()
    calls = [Call(f"gharial_{row}_{name}", [Output(size), *inputs]) for inputs, _ in chosen]
    results = Driver(build_of(row), row).run(calls)
    return [values_of(name, r.outputs[0]) for r in results] == [wanted for _, wanted in chosen]


@pytest.mark.parametrize("name", NAMES)
def test_the_c_agrees_with_the_assembly(name):
    require("ivybridge")
    assert agrees("ivybridge", name, cases(name))


@pytest.mark.parametrize(("row", "name"), some(distinct(NAMES, TARGETS), 20))
def test_the_processor_agrees_with_the_prover(row, name):
    require(row)
    assert agrees(row, name, cases(name)[::8])
