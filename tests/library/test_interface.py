"""generator/interface.py, gharial.h and the entry points say the same."""

import re
import subprocess
from itertools import permutations
from random import Random

import pytest

from generator.interface import SCHEMES, Role
from tests.support import samples
from tests.support.codes import NULL_ARGUMENT
from tests.support.driver import ROOT
from tests.support.functions import AUDITED, FUNCTIONS
from tests.support.programs import attempt, run


def complaints(root):
    """GCC compares even the lengths of array parameters."""
    flags = ["-fsyntax-only", "-Wall", "-Werror", "-Wmissing-prototypes", "-Wfatal-errors"]
    command = ["gcc", *flags, "-Iinclude", "-Ikernels", "-Isrc", *root.glob("src/api/*.c")]
    return attempt(*command, cwd=root).stderr


def test_the_header_declares_each_row():
    assert complaints(ROOT) == ""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "map(uint8_t point[64], const uint8_t w[32]",
            "map(uint8_t point[64], const uint8_t w[33]",
        ),
        ("map(uint8_t point[64], const uint8_t w", "map(uint8_t point[64], uint8_t w"),
        ("void gharial_gls254_map", "int gharial_gls254_map"),
        ("void gharial_gls254_map", "void gharial_gls254_other"),
    ],
    ids=["size", "const", "result", "name"],
)
def test_a_header_that_differs_is_caught(plant, old, new):
    assert "gharial_gls254_map" in complaints(plant(("include/gharial.h", old, new)).root)


def test_the_header_declares_nothing_without_a_row(tmp_path):
    run("gcc", "-fsyntax-only", "-aux-info", tmp_path / "list", "-xc", ROOT / "include/gharial.h")
    declared = (tmp_path / "list").read_text().count(" extern ")
    assert declared == len([*AUDITED, "strerror", "target"])


def test_no_nonce_tag_starts_another():
    tags = [tag for scheme in SCHEMES.values() for tag in scheme.nonce_tags.values()]
    assert [(a, b) for a, b in permutations(tags, 2) if a.startswith(b)] == []


@pytest.mark.parametrize("name", [name for name, f in FUNCTIONS.items() if f.checked_for_null])
def test_null_for_a_needed_input_is_an_error(best, name):
    function = FUNCTIONS[name]
    for missing in function.checked_for_null:
        inputs = (
            None if p == missing else samples.accepted_input(p, Random(0)) for p in function.inputs
        )
        assert best.refusal(name, *inputs) == NULL_ARGUMENT


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_ignoring_the_only_sign_of_an_error_draws_a_warning(compiler, tmp_path):
    """A batch with codes has another way to tell."""

    def call(function):
        arguments = ("n" if p.role in (Role.BYTE, Role.COUNT) else "p" for p in function.parameters)
        return f"{function.symbol}({', '.join(arguments)});"

    functions = list(AUDITED.values())
    lines = ['#include "gharial.h"', "void f(void *p, uint8_t n) {", *map(call, functions), "}"]
    (tmp_path / "f.c").write_text("\n".join(lines))
    command = [compiler, f"-I{ROOT}/include", "-c", "f.c"]
    warnings = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    numbers = re.findall(r"^f\.c:(\d+):.*unused-result", warnings.stderr, re.M)
    assert [functions[int(number) - 3] for number in numbers] == [
        f for f in functions if f.can_fail and f.parameters[-1].name != "codes"
    ]
