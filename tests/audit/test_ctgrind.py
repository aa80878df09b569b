import pytest

from tests.audit import ctgrind
from tests.audit.findings import is_vartime
from tests.support.driver import Driver


def leaking(build, target, rounds=ctgrind.ROUNDS):
    driver = Driver(build, target, ctgrind.VALGRIND)
    if not driver.can_run():
        pytest.skip(f"Valgrind cannot run {target} here")
    counts = ctgrind.leaks(driver, rounds)
    return {name for name, count in counts.items() if count}, set(counts)


def test_exactly_the_vartime_functions_leak():
    """The audit asks the same of the other targets."""
    found, checked = leaking(ctgrind.instrumented(), "broadwell")
    assert found == {name for name in checked if is_vartime(name)} != set()


@pytest.mark.parametrize(
    "edit",
    [
        ("src/gls254/sampler.h", "DECLASSIFY(accepted, candidate_accepted);", ""),
        (
            "src/gls254/sampler.h",
            "set_spare_bits(out, header);",
            "set_spare_bits(out, out[header & 31]);",
        ),
    ],
    ids=["branch", "index"],
)
def test_a_planted_leak_is_caught(plant, edit):
    found, _ = leaking(plant(edit, like=ctgrind.instrumented(), on=["haswell"]), "haswell", 1)
    assert "gharial_gls254_squared_encode" in found


def test_a_leak_in_a_batch_is_caught(plant):
    edit = ("src/curve25519/many_dh.c", "choose(z, is_infinite, ONE, z);", "z[z[0] & 1] ^= 1;")
    found, _ = leaking(plant(edit, like=ctgrind.instrumented(), on=["haswell"]), "haswell", 1)
    batches = {f"gharial_curve25519_{name}_many" for name in ("dh", "encaps", "decaps", "x25519")}
    assert {name for name in found if not is_vartime(name)} == batches


def test_it_fails_outside_valgrind():
    with pytest.raises(ctgrind.NotUnderValgrindError):
        ctgrind.leaks(Driver(ctgrind.instrumented(), "ref"))
