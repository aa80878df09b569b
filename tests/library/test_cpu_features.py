"""Each answer of cpuid and xgetbv counts as Intel's manual says, on CPUs that no emulator has."""

import pytest

from tests.support.driver import ROOT
from tests.support.programs import INNER_HEADERS, built, run

PLACES = ("xcr0", "1.ecx", "7.ebx", "7.ecx", "7.2.edx")
AVX512 = [("xcr0", 5), ("xcr0", 6), ("xcr0", 7), *(("7.ebx", bit) for bit in (16, 17, 30, 31))]
AVX = [("xcr0", 1), ("xcr0", 2), ("1.ecx", 27), ("1.ecx", 28)]
NEEDS = {
    "AVX": [],
    "PCLMULQDQ": [("1.ecx", 1)],
    "AVX2": [("7.ebx", 5)],
    "BMI2": [("7.ebx", 8)],
    "ADX": [("7.ebx", 19)],
    "AVX512": AVX512,
    "AVX512_IFMA": [("7.ebx", 21)],
    "AVX512_VBMI": [("7.ecx", 1)],
    "GFNI": [("7.ecx", 8)],
    "VPCLMULQDQ": [("7.ecx", 10)],
}
EVERY_BIT = {*AVX, *(bit for bits in NEEDS.values() for bit in bits)}
MCDT_NO = ("7.2.edx", 5)


@pytest.fixture(scope="module")
def features(tmp_path_factory):
    folder, source = tmp_path_factory.mktemp("cpuid"), ROOT / "tests/support/mock_cpuid.c"
    program = built(folder / "mock", *INNER_HEADERS, source, compiler="gcc")

    def of_cpu(bits, maker=b"Auth", last_leaf=7):
        words = (sum(1 << bit for at, bit in bits if at == place) for place in PLACES)
        answers = (int.from_bytes(maker, "little"), *words, last_leaf)
        return set(run(program, *map(str, answers)).split())

    return of_cpu


def test_a_feature_needs_each_of_its_bits_and_no_other(features):
    assert features(EVERY_BIT) == set(NEEDS)
    for missing in EVERY_BIT:
        kept = {name for name, bits in NEEDS.items() if missing not in (*AVX, *bits)}
        assert features(EVERY_BIT - {missing}) == kept, missing
    for name, bits in NEEDS.items():
        assert features({*AVX, *bits}) == {"AVX", name}


def test_a_leaf_that_the_cpu_lacks_is_not_believed(features):
    assert features(EVERY_BIT, last_leaf=6) == {"AVX", "PCLMULQDQ"}
    assert features(EVERY_BIT, last_leaf=0) == set()
    assert "TIMING_MODE" in features({MCDT_NO}, b"Genu", last_leaf=6)


def test_only_intel_warms_up_slowly_or_has_a_timing_mode(features):
    def extras(bits):
        return features(bits, b"Genu") - set(NEEDS)

    assert extras(EVERY_BIT) == {"SLOW_WARM_UP", "TIMING_MODE"}
    assert extras({*EVERY_BIT, MCDT_NO}) == extras({*AVX, MCDT_NO}) == {"SLOW_WARM_UP"}
    assert extras({*EVERY_BIT, MCDT_NO} - {*AVX512}) == set()
