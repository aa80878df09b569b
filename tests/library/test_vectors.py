import pytest

from tests.support import frozen, prime_spec, spec
from tests.support.driver import GNU_AS, Build, Driver


def test_every_vector_passes(target):
    assert frozen.failures(Driver(Build(), target)) == []


@pytest.mark.slow
def test_every_vector_passes_from_the_gnu_as_files(target):
    assert frozen.failures(Driver(GNU_AS, target)) == []


def test_an_encoder_with_other_bytes_is_caught(plant):
    build = plant(("src/api/bodies.h", '_TAG "Q"', '_TAG "q"'), on=["ref"])
    assert "gharial_gls254_squared_encode" in dict(frozen.failures(Driver(build, "ref")))


@pytest.mark.parametrize("operation", ["encode", "decode", "keypair", "dh", "encaps", "decaps"])
def test_the_model_gives_the_vectors(operation):
    cases = [c for c in frozen.GLS254 if c["fn"].endswith("_" + operation) and c["rc"] == 0]
    assert cases
    for case in cases:
        scheme = case["fn"].split("_")[0]
        found = getattr(spec, operation)(scheme, *frozen.inputs(case))
        assert (list(found) if isinstance(found, tuple) else [found]) == frozen.outputs(case)


def test_the_model_gives_the_vectors_of_the_prime_kems():
    for case in frozen.PRIME_KEMS:
        scheme, operation = case["fn"].rsplit("_", 1)
        found = getattr(prime_spec, operation)(scheme, *frozen.inputs(case))
        assert (found is None) == bool(case["rc"])
        if found is not None:
            assert (list(found) if operation == "encaps" else [found]) == frozen.outputs(case)
