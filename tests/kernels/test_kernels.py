"""Each kernel against the plain model: as assembled, as portable C, and in the interpreter."""

import ctypes
from dataclasses import replace

import pytest

from generator.catalog import KERNELS
from generator.kernels import Passing
from generator.targets import TARGETS
from tests.support.driver import Driver, build_of
from tests.support.kernel_runs import (
    LONG,
    NAMES,
    cases,
    cases_of,
    distinct,
    executed,
    interpreted,
    require,
)
from tests.support.library import internal
from tests.support.sampling import some


def works_in_place(name):
    result, *operands = (p for p in KERNELS[name].parameters if p.is_pointer)
    if result.passing is Passing.ARRAY or any(p.passing is not result.passing for p in operands):
        return False
    sizes = [p.record.size() for p in operands]
    return result.passing is Passing.RECORD or result.record.size() in sizes


@pytest.mark.parametrize(("row", "name"), distinct(targets=["ref", *TARGETS]))
def test_agrees_with_the_model(row, name):
    require(row)
    results = executed(Driver(build_of(row), row), name, cases_of(name))
    for (inputs, _, check), result in zip(cases_of(name), results, strict=True):
        assert check(result), inputs


@pytest.mark.parametrize(("row", "name"), some(distinct(targets=TARGETS), 8))
def test_the_interpreter_agrees_with_the_model_and_the_cpu(row, name):
    shortest = min(cases_of(name), key=lambda case: case[1])
    chosen = [shortest] if name in LONG else cases_of(name)[:4]
    results = [interpreted(KERNELS[name].build(TARGETS[row]), *case[:2]) for case in chosen]
    assert all(check(result) for (_, _, check), result in zip(chosen, results, strict=True))
    require(row)
    assert results == executed(Driver(build_of(row), row), name, chosen)


def test_a_dropped_instruction_is_caught():
    program = KERNELS["gf254_mul"].build(TARGETS["haswell"])
    last_xor = max(i for i, node in enumerate(program.nodes) if node.op.name == "vpxor")
    broken = replace(program, nodes=program.nodes[:last_xor] + program.nodes[last_xor + 1 :])
    assert not all(check(interpreted(broken, *case)) for *case, check in cases("gf254_mul"))


@pytest.mark.parametrize(
    ("name", "path", "old", "new"),
    [
        ("gls254_point_fault", "gls254_scalars", "[1] | a.word[2] | a.word[3]);", "[1]);"),
        ("gls254_point_fault", "gls254_scalars", "a.word[2] | a.word[3]);", "a.word[2]);"),
        ("snowshoe_scalar_is_valid", "snowshoe_scalars", "x.word[2] | x.word[3]", "x.word[2]"),
    ],
    ids=["half of the words", "all but the last word", "24 bytes of a scalar"],
)
def test_a_twin_that_skips_some_bytes_is_caught(plant, name, path, old, new):
    driver = Driver(plant((f"ref/{path}.c", old, new), on=["ref"]), "ref")
    pairs = zip(cases(name), executed(driver, name, cases(name)), strict=True)
    assert not all(check(result) for (*_, check), result in pairs)


def call_at(function, offset, inputs, size, over=None):
    """Calls with each buffer `offset` bytes past a multiple of 64. Nothing else may change."""
    stride = 64 * (2 + max([size, *(len(v) for v in inputs if isinstance(v, bytes))]) // 64)
    memory = bytearray(b"\xa5" * stride * (len(inputs) + 2))
    base = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    starts = [-base % 64 + offset + stride * i for i in range(len(inputs) + 1)]
    arguments = []
    for start, value in zip(starts[1:], inputs, strict=True):
        if isinstance(value, bytes):
            memory[start : start + len(value)] = value
        arguments.append(base + start if isinstance(value, bytes) else value)
    at, before = starts[0 if over is None else over + 1], bytes(memory)
    function(*map(ctypes.c_uint64, (base + at, *arguments)))
    assert (memory[:at], memory[at + size :]) == (before[:at], before[at + size :])
    return bytes(memory[at : at + size])


@pytest.mark.parametrize(("row", "name"), distinct())
def test_any_alignment(row, name):
    require(row)
    function = internal(f"gharial_{row}_{name}")
    for offset in range(64):
        *case, check = cases_of(name)[offset % len(cases_of(name))]
        assert check(call_at(function, offset, *case))


@pytest.mark.parametrize(("row", "name"), distinct([*filter(works_in_place, NAMES)]))
def test_the_result_may_overwrite_an_operand(row, name):
    """In a batch, that is one whose items have the same size."""
    require(row)
    is_batch = KERNELS[name].parameters[0].passing is Passing.EACH
    function = internal(f"gharial_{row}_{name}")
    for inputs, size, check in cases_of(name)[:8]:
        for over, value in enumerate(inputs):
            if isinstance(value, bytes) and (len(value) == size or not is_batch):
                assert check(call_at(function, 1, inputs, size, over))
