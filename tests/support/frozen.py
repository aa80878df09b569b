"""The frozen vectors, as calls for the driver."""

import json
from pathlib import Path

from auditor.dynamic.calls import Call, Output
from generator.catalog import KERNELS
from tests.support.driver import owner
from tests.support.functions import FUNCTIONS, call_of
from tests.support.snowshoe_spec import affine, encode
from tests.support.spec import from_bytes

_RENAMED = {"key_pair": "keypair", "shared": "dh"}


def _read(name, prefix=""):
    cases = json.loads((Path(__file__).parent.parent / f"vectors/{name}.json").read_text())["cases"]
    return [case | {"fn": prefix + _RENAMED.get(case["fn"], case["fn"])} for case in cases]


GLS254 = _read("gls254")
PRIME_KEMS = _read("prime_kems")
CASES = [
    *GLS254,
    *_read("elligator1", "curve1174_"),
    *_read("elligator2", "curve25519_"),
    *_read("snowshoe", "snowshoe_"),
    *_read("curve25519_squared", "curve25519_"),
    *_read("x25519_hidden", "curve25519_"),
    *PRIME_KEMS,
]
(IDENTITY_KEY,) = (c["in"]["pk"] for c in GLS254 if c["fn"] == "squared_encaps" and c["rc"])
"""A public key of squared, in hex, that decodes to the identity."""


def inputs(case):
    return [bytes.fromhex(value) for value in case["in"].values()]


def outputs(case):
    return [bytes.fromhex(value) for value in case["out"].values()]


def _arguments(function, case):
    """By name where the file has the header's names, else in order. An absent one is NULL."""
    if function.curve == "gls254":
        return inputs(case)
    values = {name.lower(): bytes.fromhex(value) for name, value in case["in"].items()}
    return [values.get(p.name, 0) if p.size else values[p.name][0] for p in function.inputs]


def _calls(case, target):
    for name in (case["fn"], case["fn"] + "_vartime"):
        if name in FUNCTIONS:
            yield call_of(FUNCTIONS[name], _arguments(FUNCTIONS[name], case))
        elif name in KERNELS:
            yield Call(f"gharial_{owner(target, name)}_{name}", [Output(32), *inputs(case)])


def _agrees(case, result):
    if case["fn"] not in FUNCTIONS:
        return from_bytes(result.outputs[0]) == from_bytes(outputs(case)[0])
    if case["rc"]:
        return result.status < 0 and not any(b"".join(result.outputs))
    if "E_affine" in case["out"]:
        return result.status == 0 and [encode(*affine(result.outputs[0]))] == outputs(case)
    succeeded = result.status == 0 or not FUNCTIONS[case["fn"]].can_fail
    return succeeded and result.outputs == outputs(case)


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
