"""The frozen vectors, as calls for the driver."""

import json
from pathlib import Path

from spec import from_bytes

from audit.driver import Call, Output
from audit.header import FUNCTIONS
from generator.catalog import KERNELS

CASES = json.loads((Path(__file__).parent / "vectors/gls254.json").read_text())["cases"]


def inputs(case):
    return [bytes.fromhex(value) for value in case["in"].values()]


def outputs(case):
    return [bytes.fromhex(value) for value in case["out"].values()]


def _calls(case, target):
    arguments = [*(Output(len(value)) for value in outputs(case)), *inputs(case)]
    for name in (case["fn"], case["fn"] + "_vartime"):
        if name in FUNCTIONS:
            yield Call(FUNCTIONS[name].symbol, arguments)
        elif name in KERNELS:
            yield Call(f"gharial_{target}_{name}", arguments)


def _agrees(case, result):
    if case["fn"] in KERNELS:
        return from_bytes(result.outputs[0]) == from_bytes(outputs(case)[0])
    status = result.status if FUNCTIONS[case["fn"]].can_fail else 0
    return result.outputs == outputs(case) and (status < 0 if case["rc"] else status == 0)


def failures(driver):
    """The calls, _vartime twins included, that do not give their vector's result."""
    pairs = [(case, call) for case in CASES for call in _calls(case, driver.target)]
    assert all(any(_calls(case, driver.target)) for case in CASES)
    results = driver.run([call for _, call in pairs])
    return [
        (call.symbol, case.get("note"))
        for (case, call), result in zip(pairs, results, strict=True)
        if not _agrees(case, result)
    ]
