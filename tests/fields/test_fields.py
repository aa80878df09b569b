"""gharial-gen --field: each kernel is proved, agrees with OpenSSL, and passes the auditor."""

import re
from itertools import product
from random import Random

import pytest
from flint import nmod_poly
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import BinaryField
from generator.cli import main
from generator.fields.binary.any_kernels import kernels_of
from generator.fields.binary.modulus import parsed
from generator.ir.program import GenerationError
from generator.targets import TARGETS
from tests.support.kernel_runs import interpreted
from tests.support.openssl_field import OpenSSLField
from tests.support.programs import run
from tests.support.sampling import IS_THOROUGH, some
from tests.support.standalone import command_in, generate, is_cleared, results

NIST = [(163, 7, 6, 3, 0), (233, 74, 0), (283, 12, 7, 5, 0), (409, 87, 0), (571, 10, 5, 2, 0)]
FAEST = [(128, 7, 2, 1, 0), (192, 7, 2, 1, 0), (256, 10, 5, 2, 0)]
IN_USE = [*NIST, *FAEST, (257, 12, 0)]
ODD_ONES = [(64, 4, 3, 1, 0), (127, 126, 0), (127, 63, 0), (233, 159, 0), tuple(range(100, -1, -1))]
B233 = ["--field", "z^233 + z^74 + 1"]


def written(powers):
    return " + ".join(f"z^{power}" for power in powers)


def kernels(powers):
    return kernels_of(BinaryField(written(powers)))


def calls_and_answers(powers, name, kernel):
    """Any words are an operand, so the modulus is one, and is 0."""
    theirs, size = OpenSSLField(powers), kernel.parameters[0].record.size()
    rng, most = Random(name), 2 ** (8 * size) - 1
    values = [0, 1, most, theirs.modulus & most, *(rng.getrandbits(8 * size) for _ in range(3))]
    columns = [values, values[::-1][2:] + values[:2]][
        : sum(p.is_pointer for p in kernel.parameters) - 1
    ]
    answers = list(map(getattr(theirs, name.removesuffix("_each")), *columns))

    def packed(items):
        return b"".join(item.to_bytes(size, "little") for item in items)

    if kernel.count:
        return [(size * len(values), *map(packed, columns), len(values))], [packed(answers)]
    calls = [(size, *(packed([x]) for x in operands)) for operands in zip(*columns, strict=True)]
    return calls, [packed([answer]) for answer in answers]


def is_quick(powers, name):
    return not name.startswith(("inv", "half_trace")) or (powers[0] < 200 and "each" not in name)


def cases(moduli, targets, one_in):
    every = [(p, t, name) for p, t in product(moduli, targets) for name in kernels(p)]
    cheap = (case for case in every if IS_THOROUGH or is_quick(case[0], case[2]))
    return [
        pytest.param(
            p, t, n, id=f"{p[0]}.{p[1]}-{t}-{n}", marks=[pytest.mark.slow] * (t == "icelake")
        )
        for p, t, n in some(cheap, one_in)
    ]


@pytest.mark.parametrize(
    ("powers", "target", "name"),
    [
        *cases(IN_USE, ["haswell", "icelake", "armv8"], 30),
        *cases(ODD_ONES, ["ivybridge", "zen3"], 25),
    ],
)
def test_a_kernel_is_proved_right_and_constant_time(powers, target, name, tmp_path, capsys):
    generate(tmp_path, target, "--field", written(powers), "--kernel", name, "--prove")
    assert "proved to step 3" in capsys.readouterr().out
    kernel = kernels(powers)[name]
    assert sum(len(data.content) for data in kernel.build(TARGETS[target]).data) <= 64 * 1024
    source = tmp_path / f"gf{powers[0]}_{name}.S"
    assert is_cleared(source, target, kernel)
    calls, answers = calls_and_answers(powers, name, kernel)
    assert results(source, target, calls) == answers


def test_a_wrong_instruction_fails_the_comparison_and_a_secret_address_the_audit(tmp_path):
    generate(tmp_path, "haswell", *B233, "--kernel", "mul")
    kernel, source = kernels(NIST[1])["mul"], tmp_path / "gf233_mul.S"
    text, (calls, answers) = source.read_text(), calls_and_answers(NIST[1], "mul", kernel)
    source.write_text(text.replace("vpxor", "vpor", 1))
    assert results(source, "haswell", calls) != answers
    source.write_text(
        text.replace("    ret", "movzx eax, byte ptr [rsi]\nmov al, [rsi + rax]\nret")
    )
    assert not is_cleared(source, "haswell", kernel)


def test_the_largest_inverse_is_right_within_64_kib():
    program = kernels(NIST[-1])["inv"].build(TARGETS["haswell"])
    assert sum(len(data.content) for data in program.data) <= 64 * 1024
    calls, answers = calls_and_answers(NIST[-1], "inv", kernels(NIST[-1])["inv"])
    assert interpreted(program, calls[-1][1:], calls[-1][0]) == answers[-1]


def is_irreducible(powers):
    _, factors = nmod_poly([int(i in powers) for i in range(max(powers) + 1)], 2).factor()
    return [times for _, times in factors] == [1]


@st.composite
def moduli(draw):
    """The first irreducible one of a seeded search, with its middle terms low, high or anywhere."""
    degree, rng = draw(st.integers(64, 571)), Random(draw(st.integers(0, 2**32)))
    places = draw(st.sampled_from([range(1, 40), range(degree - 40, degree), range(1, degree)]))
    while True:
        powers = (degree, *sorted(rng.sample(places, rng.choice([1, 3])), reverse=True), 0)
        if is_irreducible(powers):
            return powers


@given(moduli(), st.sampled_from(list(TARGETS)), st.integers(0, 2**32))
@settings(max_examples=100 if IS_THOROUGH else 6)
def test_any_modulus_on_any_target(powers, target, seed):
    offered = kernels(powers)
    cheap = [name for name in offered if IS_THOROUGH or is_quick(powers, name)]
    for name in ("mul", Random(seed).choice(cheap)):
        calls, answers = calls_and_answers(powers, name, offered[name])
        program = offered[name].build(TARGETS[target])
        assert interpreted(program, calls[-1][1:], calls[-1][0]) == answers[-1]
        assert sum(len(data.content) for data in program.data) <= 64 * 1024


@given(st.integers(64, 90), st.sets(st.integers(0, 63), min_size=1, max_size=4))
def test_exactly_the_irreducible_moduli_are_taken(degree, lower):
    try:
        is_taken = bool(parsed(written([degree, *lower])))
    except GenerationError:
        is_taken = False
    assert is_taken == is_irreducible([degree, *lower])


@pytest.mark.parametrize(
    "text", ["1+x^74+x^233", " Z ^ 233\t+ z**74 + z^0\r\n", "X^074 + X^233 + 1"]
)
def test_a_modulus_may_be_written_in_many_ways(text):
    assert BinaryField(text) is BinaryField(B233[1])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--field", "z^233 + z^73 + 1"], "is reducible"),
        (["--field", "z^254 + z^126 + 1"], "is reducible"),
        (["--field", "z^63 + z + 1"], "degree 63, and the limits are 64 and 571"),
        (["--field", "z^572 + z^12 + z^8 + z + 1"], "degree 572, and the limits"),
        (["--field", f"z^{'9' * 5000} + 1"], "and the limits"),
        (["--field", "z^233 + z^74 + z^74 + 1"], "z^74 twice"),
        (["--field", "z^233 + x^74 + 1"], "both z and x"),
        (["--field", "y^233 + y^74 + 1"], "has the term 'y^233'"),
        (["--field", ""], "write it like"),
        (["--field", written(FAEST[0]), "--kernel", "half_trace"], "even degree"),
        ([*B233, "--kernel", "square"], "did you mean sqr"),
        ([*B233, "--formula", "mine.py"], "not allowed with"),
        ([*B233, "--prove", "--dialect=rust"], "--prove reads objects in ELF"),
        ([*B233, "--prove", "--format=coff"], "--prove reads objects in ELF"),
    ],
    ids=range(14),
)
def test_a_wrong_call_is_refused_by_its_cause(options, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*options, "--target=haswell", f"--out={tmp_path}"])
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_dispatcher_and_the_twin_pass_their_self_test(tmp_path):
    field = ["--field", written(NIST[0]), "--kernel", "mul_each", "sqrt"]
    generate(tmp_path, "haswell", *field, "--target", "zen3", "armv8")
    for name in ("gf163_mul_each", "gf163_sqrt"):
        sources = [path for path in tmp_path.glob(f"{name}_*") if path.suffix in (".c", ".S")]
        run("cc", "-Wall", "-Wextra", "-Werror", *sources, "-o", tmp_path / "test")
        assert f"mine_{name}: passed" in run(tmp_path / "test")


@pytest.mark.parametrize("dialect", ["nasm", "gas", "go", "rust"])
def test_each_file_opens_with_the_command_that_makes_it_again(dialect, tmp_path, monkeypatch):
    options = ["--kernel", "add", "sqr", "--target=haswell", "--hidden", f"--dialect={dialect}"]
    main(["--field", "1 + x^74+x^233", *options, f"--out={tmp_path}/mine"])
    monkeypatch.chdir(tmp_path / "mine")
    for path in (tmp_path / "mine").glob("gf233_*"):
        text, command = path.read_text(), command_in(path)
        path.unlink()
        main(command)
        assert path.read_text() == text


def test_the_list_has_the_kernels_of_the_field(capsys):
    main(["--field", written(ODD_ONES[0]), "--list", "--target=haswell"])
    names = ["add", "mul", "sqr", "sqrt", "inv", "trace"]
    listed = re.findall(r"^gf64_(\w+)\(", capsys.readouterr().out, re.M)
    assert listed == [*names, *(f"{name}_each" for name in names)]
