"""The tests in full, the tests under ASan and UBSan, and the fuzzers."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.support.driver import ROOT, TARGETS, Build, load

from .findings import WHOLE_TREE, Finding, judged

SANITIZE = "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all"
FUZZING = Build("fuzz", ("CC=clang", f"CFLAGS={SANITIZE} -fsanitize=fuzzer-no-link"))
QUICK_FUZZING = Build("fuzz-haswell", (*FUZZING.variables, "ONLY=haswell"))
_LIBRARY_TESTS = ("vectors", "encodings", "group", "keys", "curve25519", "curve1174", "snowshoe")
_TESTS = (
    "tests/kernels/test_kernels.py",
    *(f"tests/library/test_{name}.py" for name in _LIBRARY_TESTS),
    "tests/library/test_batches.py::test_in_place_at_any_alignment_and_without_codes",
    "tests/library/test_batches.py::test_an_encoder_with_bad_luck_leaves_the_others_alone",
    "tests/cli",
)
_LEFT_OUT = (
    *("interpreter", "test_the_model", "gnu_as", "flat", "check_passes", "rfc_7748", "one_call"),
    *TARGETS[1:],
    "armv8",
)
"""Tests that only take time, and targets whose C is that of ref. Some run the best one anyway."""
_MOST_CAUSES = 5


def _last_words(status: int, output: str) -> str:
    lines = output.splitlines() or [f"exit status {status}"]
    causes = [line for line in lines if "SUMMARY" in line or line.startswith(("FAILED ", "ERROR "))]
    return "; ".join(causes[:_MOST_CAUSES] or lines[-1:]) if status else ""


def _pytest(log: Path, settings: dict[str, str], *arguments: str) -> str:
    """The log grows as the tests run. An XML file beside it has each one's time and outcome."""
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-vv", "-rfEs"]
    command += [f"--junitxml={log.with_suffix('.xml')}", "-o", "junit_family=xunit1", *arguments]
    with log.open("w") as file:
        status = subprocess.call(
            command, cwd=ROOT, env=os.environ | settings, stdout=file, stderr=file
        )
    return _last_words(status, log.read_text())


def thorough_tests(logs: Path) -> list[Finding]:
    """Every case of the tests of which `make test` runs a sample."""
    files = (str(p) for p in ROOT.glob("tests/*/test_*.py") if "support.sampling" in p.read_text())
    workers = ("-n", "auto", "--dist", "worksteal")
    problem = _pytest(logs / "thorough.log", {"GHARIAL_THOROUGH": "1"}, *workers, *files)
    return [judged("tests", WHOLE_TREE, "every case of the tests", problem)]


def sanitizer_settings() -> dict[str, str]:
    """Python loads the library, so the sanitizer's runtime has to come first."""
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    return {
        "CC": "gcc",
        "LD_PRELOAD": runtime,
        "ASAN_OPTIONS": "detect_leaks=0:exitcode=99",
        "UBSAN_OPTIONS": "exitcode=99",
    }


def sanitized_tests(logs: Path, one_in: int = 1) -> list[Finding]:
    settings = sanitizer_settings() | {
        "GHARIAL_BUILD": "sanitized",
        "CFLAGS": SANITIZE,
        "ONLY": load(Build().make("libgharial.so"), "").gharial_target().decode(),
    }
    kept = " and ".join(f"not {word}" for word in _LEFT_OUT)
    choice = (f"--one-in={one_in}", "-m", "not planted", "-k", kept)
    problem = _pytest(logs / "sanitized.log", settings, *choice, *_TESTS)
    return [judged("sanitizers", WHOLE_TREE, "the tests", problem)]


def _corpus(name: str) -> list[bytes]:
    if name != "fuzz_text":
        return [
            bytes([op, kind]) + Random(op).randbytes(128) for op in range(8) for kind in range(6)
        ]
    lines = "# values\r\n0x01:02 03\t04\n\nDEADbeef # more\r"
    key = f"gharial-secret-key 1\nscheme compact\npublic {'01' * 32}\nsecret {'23' * 32}\n"
    return [text.encode(code) for text in (lines, key) for code in ("ascii", "utf-8-sig", "utf-16")]


def fuzz(name: str, runs: int, build: Build = FUZZING) -> list[Finding]:
    """Seeded, so that a failure can be had again. Its input is kept in the build folder."""
    with tempfile.TemporaryDirectory() as corpus:
        for index, sample in enumerate(_corpus(name)):
            Path(corpus, str(index)).write_bytes(sample)
        # setarch: the sanitizer of clang 14 cannot cope with the randomisation of newer kernels.
        command = [
            "setarch",
            "-R",
            str(build.make(name)),
            "-seed=1",
            f"-runs={runs}",
            "-close_fd_mask=2",
            corpus,
        ]
        result = subprocess.run(
            command, cwd=build.directory, capture_output=True, text=True, check=False
        )
    problem = _last_words(result.returncode, result.stdout + result.stderr)
    return [judged("fuzzing", WHOLE_TREE, name, problem)]
