import os

import pytest

from tests.support import frozen
from tests.support.driver import ROOT, TARGETS, Build, Driver, WrongTargetError
from tests.support.programs import INNER_HEADERS, attempt, built, run

QUIET_QEMU = ("sh", "-c", 'exec qemu-x86_64 -cpu "$0" "$@" 2>/dev/null')


def picked(wanted=None, cpu=None):
    environment = {k: v for k, v in os.environ.items() if k != "GHARIAL_TARGET"}
    environment |= {} if wanted is None else {"GHARIAL_TARGET": wanted}
    emulator = (*QUIET_QEMU, cpu) if cpu else ()
    return run(*emulator, Build().make("driver"), env=environment, input="").split()[0]


@pytest.mark.parametrize(
    ("cpu", "expected"),
    [
        ("Nehalem", "ref"),
        ("IvyBridge", "ivybridge"),
        ("Haswell", "haswell"),
        ("Broadwell", "broadwell"),
        ("Haswell,-bmi2", "ivybridge"),
    ],
)
@pytest.mark.slow
def test_an_older_cpu_gets_its_target_and_passes_the_vectors(cpu, expected):
    assert picked(cpu=cpu) == expected
    assert frozen.failures(Driver(Build(), expected, (*QUIET_QEMU, cpu))) == []


@pytest.mark.parametrize(
    "cpu", ["Haswell,-xsave", "Haswell,-pclmulqdq", "Haswell,-avx", "Westmere"]
)
@pytest.mark.slow
def test_without_avx_state_or_a_multiplier_it_is_ref(cpu):
    assert picked(cpu=cpu) == "ref"


def test_the_environment_picks_a_target(target):
    assert picked(target) == target


@pytest.mark.parametrize("name", ["", "pentium", "Haswell", "ref "])
def test_an_unknown_name_is_ignored(name):
    assert picked(name) == picked() == [t for t in TARGETS if Driver(Build(), t).can_run()][-1]


@pytest.mark.slow
def test_a_target_that_cannot_run_is_ignored_and_the_tests_notice():
    assert picked("haswell", cpu="IvyBridge") == "ivybridge"
    with pytest.raises(WrongTargetError):
        Driver(Build(), "haswell", (*QUIET_QEMU, "IvyBridge")).run([])


BROADWELL = "AVX PCLMULQDQ AVX2 BMI2 ADX"
SKYLAKE_SP = f"{BROADWELL} AVX512"
ZEN_4 = f"{SKYLAKE_SP} VPCLMULQDQ GFNI AVX512_VBMI AVX512_IFMA"


@pytest.mark.parametrize(
    ("features", "wanted", "without", "expected"),
    [
        (BROADWELL, "", "", "broadwell broadwell broadwell broadwell"),
        (f"{BROADWELL} SLOW_WARM_UP", "", "", "broadwell ivybridge broadwell broadwell"),
        (f"{BROADWELL} SLOW_WARM_UP", "", "ivybridge", "broadwell broadwell broadwell broadwell"),
        (f"{BROADWELL} VPCLMULQDQ", "", "", "zen3 zen3 zen3 zen3"),
        (f"{SKYLAKE_SP} SLOW_WARM_UP", "", "", "cascadelake skylake skylake cascadelake"),
        (ZEN_4, "", "", "icelake icelake icelake icelake"),
        (f"{ZEN_4} SLOW_WARM_UP", "", "", "icelake skylake skylake icelake"),
        (f"{ZEN_4} SLOW_WARM_UP", "icelake", "", "icelake icelake icelake icelake"),
        (ZEN_4, "zen3", "", "zen3+ zen3+ zen3+ zen3+"),
        (ZEN_4, "", "assembly", "ref+ ref+ ref+ ref+"),
        (BROADWELL, "", "assembly", "ref ref ref ref"),
        (f"{ZEN_4} SLOW_WARM_UP", "", "skylake", "icelake ivybridge+ icelake icelake"),
    ],
)
def test_the_target_of_each_pace(features, wanted, without, expected, tmp_path):
    """Usual, lone, ladder and wide. A plus is a wipe of the registers that only libc uses."""
    flags = [*INNER_HEADERS, f"-DFEATURES=CPU_{'|CPU_'.join(features.split())}"]
    flags += ["-DGHARIAL_REF_ONLY" if without == "assembly" else f"-DGHARIAL_WITHOUT_{without}"]
    sources = ROOT / "tests/support/paces.c", ROOT / "src/dispatch.c", ROOT / "src/os/environment.c"
    paces = built(tmp_path / "paces", *flags, *sources)
    assert run(paces, env={"GHARIAL_TARGET": wanted}).strip() == expected


def race(build, folder):
    flags = ["-fsanitize=thread", "-O1", "-DGHARIAL_REF_ONLY", *INNER_HEADERS]
    sources = [
        ROOT / "tests/support/threads.c",
        build.root / "src/dispatch.c",
        *(ROOT / f"src/os/{name}.c" for name in ("avx512", "cpu_x86", "environment")),
    ]
    threads = built(folder / "threads", *flags, *sources, compiler="gcc")
    # ThreadSanitizer cannot cope with the address randomisation of newer kernels.
    return attempt("setarch", "-R", threads)


def test_threads_may_race_to_the_first_call(tmp_path):
    result = race(Build(), tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_data_race_is_caught(plant, tmp_path):
    counted = "static volatile unsigned calls; calls++; return choice_for(kind) %"
    build = plant(("src/dispatch.c", "return choice_for(kind) %", counted))
    assert "data race" in race(build, tmp_path).stderr


MXCSR_WATCHER = """
#include <gharial.h>
#include <immintrin.h>
#include <stdio.h>
long getrandom(void *bytes, size_t length, unsigned flags) {
    printf("%x ", _mm_getcsr());
    return (long)length;
}
int main(void) {
    uint8_t pk[64], sk[32];
    _mm_setcsr(0x3f80);
    gharial_curve25519_keypair(pk, sk, NULL);
    gharial_gls254_swift_keypair(pk, sk, NULL);
    printf("%x", _mm_getcsr());
}
"""


@pytest.mark.parametrize(("cpu", "seen"), [("Haswell", "1fbf"), ("EPYC", "3f80")])
@pytest.mark.slow
def test_on_intel_a_prime_curve_runs_with_the_mxcsr_of_fixed_timing(cpu, seen, tmp_path):
    """The entry point asks for a seed after it has set the mode."""
    watcher = built(tmp_path / "watcher", Build().make("libgharial.a"), text=MXCSR_WATCHER)
    assert run(*QUIET_QEMU, cpu, watcher).split() == [seen, "3f80", "3f80"]
