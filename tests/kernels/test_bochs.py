"""The targets that QEMU cannot run, as assembled, on an emulated Tiger Lake. Any host will do."""

from random import Random

import pytest

from auditor.dynamic.calls import Call, Output
from tests.support import frozen
from tests.support.bochs import Bochs
from tests.support.driver import Build, Driver
from tests.support.functions import AUDITED
from tests.support.kernel_runs import cases_of, distinct
from tests.support.samples import public_call
from tests.support.sampling import some

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["skylake", "cascadelake", "zen3", "icelake"])
def bochs(request, tmp_path_factory):
    """A Tiger Lake has the instructions of them all."""
    return Bochs(tmp_path_factory.mktemp("bochs"), target=request.param)


def test_every_vector_passes(bochs, record_property):
    assert frozen.failures(bochs) == []
    mended = "".join(f", working around its faulty {fault}" for fault in sorted(bochs.faults))
    record_property("notice", f"{bochs.target} passed its vectors in Bochs{mended}")


def test_every_kernel_agrees_with_the_model(bochs):
    names = some((name for _, name in distinct(targets=[bochs.target])), 2)
    cases = [(name, *case) for name in names for case in cases_of(name)[:8]]
    calls = [
        Call(f"gharial_{bochs.target}_{n}", [Output(size), *inputs]) for n, inputs, size, _ in cases
    ]
    pairs = zip(cases, bochs.run(calls), strict=True)
    assert {name for (name, *_, check), result in pairs if not check(result.outputs[0])} == set()


def test_every_function_and_batch_agrees_with_ref(bochs):
    calls = [public_call(function, Random(0)) for function in AUDITED.values()]
    expected = Driver(Build(), "ref").run(calls)
    assert [r.outputs for r in bochs.run(calls)] == [r.outputs for r in expected]


@pytest.mark.parametrize(("xcr0", "target"), [(0xE7, "icelake"), (0x07, "zen3")])
def test_dispatch_heeds_which_registers_the_system_saves(tmp_path, xcr0, target):
    assert frozen.failures(Bochs(tmp_path, target=target, xcr0=xcr0, forced=False)) == []


def test_a_wrong_instruction_is_caught_in_there(plant, tmp_path):
    build = plant(("kernels/icelake/gls254_comb.S", "vpunpcklqdq", "vpunpckhqdq"))
    assert "gharial_gls254_mul_base" in dict(frozen.failures(Bochs(tmp_path, build)))
