"""gharial-gen --formula: a user's own file, its mistakes, and its proof."""

import inspect
from pathlib import Path

import pytest

from generator import BinaryField, conditions, kernels
from generator.arith import carryless
from generator.cli import main
from generator.fields.binary import inversion
from generator.fields.binary.any_field import BinaryElement
from generator.formula_file import kernels_in
from generator.ir import records
from generator.ir.interpret import interpret
from generator.targets import TARGETS
from tests.support.mutants import rewritten
from tests.support.openssl_field import OpenSSLField
from tests.support.programs import needs, run
from tests.support.sampling import IS_THOROUGH, some
from tests.support.standalone import command_in, generate, is_cleared, results

EVERY_FEATURE = Path(__file__).with_name("every_feature.py")
FEATURES = kernels_in(EVERY_FEATURE)
HEAD = """from dataclasses import dataclass
from gharial import *
F, G = BinaryField("z^233 + z^74 + 1"), BinaryField("z^233 + z^159 + 1")
"""


def formula(folder, text, name="mine.py"):
    (folder / name).write_text(HEAD + text)
    return ["--formula", str(folder / name)]


@pytest.mark.parametrize(
    ("name", "target"),
    [
        *((name, "haswell") for name in FEATURES if IS_THOROUGH or name != "fused_each"),
        ("constants", "icelake"),  # Two of its sums have the same three terms.
        *some(((name, t) for name in FEATURES for t in ("zen3", "icelake", "armv8")), 12),
    ],
)
def test_each_feature_is_proved_and_constant_time(name, target, tmp_path, capsys):
    generate(tmp_path, target, "--formula", str(EVERY_FEATURE), "--kernel", name, "--prove")
    assert "proved to step 3: it computes its formula" in capsys.readouterr().out
    assert is_cleared(tmp_path / f"{name}.S", target, FEATURES[name])


def test_a_formula_agrees_with_openssl(tmp_path):
    generate(tmp_path, "haswell", "--formula", str(EVERY_FEATURE), "--kernel", "fused")
    field, (a, b, c, d) = OpenSSLField((163, 7, 6, 3, 0)), (7**n % 2**192 for n in range(90, 94))
    wanted = field.mul(a, b) ^ field.mul(field.sqr(c), field.inv(d))
    call = 24, *(x.to_bytes(24, "little") for x in (a, b, c, d))
    assert results(tmp_path / "fused.S", "haswell", [call]) == [wanted.to_bytes(24, "little")]


def test_a_sum_of_products_is_reduced_once():
    field = BinaryField("z^163 + z^7 + z^6 + z^3 + 1")

    def shifts(kernel):
        code = kernel.build(TARGETS["ivybridge"]).nodes
        return sum(instruction.op.name == "vpsrlq" for instruction in code)

    def one(a: field) -> field:
        return a * (a + 1)

    def three(a: field) -> field:
        return a * (a + 1) + a * (a + 2) + (a + 3) * (a + 4)

    assert shifts(kernels.kernel(three)) == shifts(kernels.kernel(one)) > 0


def test_a_result_may_overwrite_the_operand_that_it_is_copied_from():
    both = bytearray(range(64))
    interpret(FEATURES["exchanged"].build(TARGETS["haswell"]), [both, both])
    assert both == bytes([*range(32, 64), *range(32)])


@pytest.mark.parametrize(
    ("signature", "body", "line", "cause"),
    [
        ("a: F, b: F", "return a if a else b", 6, "cannot branch"),
        ("a: F, b: F", "return a if a.is_zero() else b", 6, "cannot branch"),
        ("a: F, b: F", "return a if a == b else b", 6, "cannot compare"),
        ("a: F, b: F", "return a if a != 0 else b", 6, "cannot compare"),
        ("a: F, b: Bits", "return a if b.bit(0) else a + 1", 6, "cannot branch"),
        ("a: F, b: Bits", "return a if b == 0 else a + 1", 6, "cannot compare"),
        ("a: F, b: Steps", "return a if b else a + 1", 6, "cannot branch"),
        ("a: F, b: P25519", "return a if b == b else a + 1", 6, "cannot compare"),
        ("a: F, b: GF254", "return a if b == b + 1 else a + 1", 6, "cannot compare"),
        ("a: F, b: G", "return a * b", 6, "mixes two fields"),
        ("a: F, b: GF254", "return a + b", 6, "mixes two fields"),
        ("a: P1174, b: P25519", "return a * b", 6, "mixes two fields"),
        ("a: F, b: G", "return select(b.is_zero(), a, a + 1)", 4, "mixes two fields"),
        ("a: G", "return a", 4, "the result must be"),
        ("a: F", "return 1", 4, "the result must be"),
        ("a: F", "return a + F(1)", 6, "a constant is a plain integer"),
        ("a: F", "return a * -1", 6, "from 0 up"),
        ("a: F", "return a * 0.5", 6, "from 0 up"),
        ("a: F", "return a.cube()", 6, "AttributeError"),
        ("a: F", "return a +", 6, "invalid syntax"),
        ("a: F", "return select(True, a, a)", 6, "not from Python"),
        ("a: F, b: Bits", "return select(b.bit(64), a, a)", 6, "from 0 to 63"),
        ("a: F, b: Bits", "return repeat(b, (a,), lambda s: s)[0]", 6, "a public count"),
        ("a: F", "return repeat(2, (a,), lambda s: s[0])[0]", 6, "a tuple like"),
        ("a: F", "return BinaryField('z^64 + 1')", 6, "reducible"),
        ("a", "return a", 4, "needs an annotation for a"),
        ("a: int", "return a", 4, "which a kernel cannot take"),
        ("a: Each[F]", "return a", 4, "must return Each too"),
        ("a: F, b: F, c: F, d: F, e: F, f: F", "return a", 4, "more than 6 arguments"),
    ],
)
def test_a_mistake_is_told_at_its_line(signature, body, line, cause, tmp_path):
    options = formula(tmp_path, f"@kernel\ndef mine({signature}) -> F:\n    {body}\n")
    with pytest.raises(SystemExit) as stop:
        generate(tmp_path / "out", "haswell", *options)
    assert str(stop.value).startswith(f"gharial-gen: {tmp_path}/mine.py:{line}: ")
    assert cause in str(stop.value)
    assert not (tmp_path / "out").exists()


def test_a_file_without_a_kernel_or_that_is_missing_is_refused(tmp_path):
    with pytest.raises(SystemExit, match="no function under @kernel"):
        generate(tmp_path, "haswell", *formula(tmp_path, ""))
    with pytest.raises(SystemExit, match=r"other\.py: No such file"):
        generate(tmp_path, "haswell", "--formula", str(tmp_path / "other.py"))


SIMPLE = "@kernel\ndef mine(a: F, b: F) -> F:\n    return a * b + a\n"


def test_a_file_from_windows_gives_the_same_kernel(tmp_path):
    options = formula(tmp_path, SIMPLE)
    generate(tmp_path / "out", "haswell", *options)
    path = tmp_path / "mine.py"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    generate(tmp_path / "out", "haswell", *options)  # which would refuse a file that differs
    assert "r = a*b + a" in (tmp_path / "out/mine.S").read_text()


def test_a_formula_is_not_held_to_the_statement_of_a_kernel_of_its_name(tmp_path, capsys):
    for name in ("gf254_sqr", "sha512_compress"):
        generate(tmp_path, "haswell", *formula(tmp_path, SIMPLE.replace("mine", name)), "--prove")
        assert "it computes its formula" in capsys.readouterr().out


AWKWARD = r'''
@kernel
def mine(X1: F, g: F, type: F, r: F, int: Bits) -> F:
    r"""Ends */ a comment ??/
    "# or a string {symbol}, and ``` joins lines \
    #error é"""
    return select(int.bit(1), X1 * g, type + r)

OneWord = BinaryField('z^64 + z^4 + z^3 + z + 1')

@kernel
def odd(a: Each[OneWord]) -> Each[OneWord]:
    return a.square()
'''


@pytest.mark.parametrize(
    "dialect",
    [
        "nasm",
        "gas",
        pytest.param("go", marks=[needs("go"), pytest.mark.slow]),
        pytest.param("rust", marks=[needs("rustc"), pytest.mark.slow]),
    ],
)
def test_a_user_s_names_and_words_stay_text(dialect, tmp_path, monkeypatch):
    options = formula(tmp_path, AWKWARD, "it's $(mine) \\.py")
    out = tmp_path / "out"
    main([*options, "--target=haswell", f"--dialect={dialect}", f"--out={out}"])
    script = {
        "nasm": "nasm -Werror -felf64 $k.asm && cc -std=c11 -Wall -Werror $k.o ${k}_*.c && ./a.out",
        "gas": "cc -std=c11 -Wall -Werror $k.S ${k}_*.c && ./a.out",
        "go": "echo module out > go.mod && echo go 1.21 >> go.mod && go vet && go test",
        "rust": "rustc --edition=2021 -Dwarnings --test $k.rs && ./$k",
    }[dialect]
    run("sh", "-ec", f"for k in mine odd; do {script} || exit; done", cwd=out)
    monkeypatch.chdir(out)
    main(command_in(next(out.glob("mine.[Sarg]*"))))


@pytest.mark.parametrize(
    ("name", "function", "old", "new", "step"),
    [
        ("fused", carryless.modulo, "quotient += ", "_ = ", 2),
        ("fused", carryless._product, "[*middle, *low, *high]", "[*middle, *low]", 2),
        ("fused", inversion.inverse, "return chain.square()", "return chain", 3),
        ("fused", BinaryElement.store, "self.reduced()", "self.narrow", 2),
        ("fused", BinaryElement.__mul__, "_times(factor.narrow)", "_plus(factor.narrow)", 3),
        ("fused", kernels._trace_in_lanes, "formula(*values)", "formula(*values[::-1])", 3),
        ("linear", BinaryElement._sqrt, "degree - 1", "degree - 2", 2),
        ("constants", BinaryElement.constant, "reduce(value)", "reduce(value ^ 1)", 3),
        ("conditions", BinaryElement._has_no_bits, "first |= pair", "first ^= pair", 2),
        (
            "conditions",
            conditions._as_taken_by,
            "to_vector(), condition.index",
            "to_vector(), 1",
            3,
        ),
        ("power", records.repeat, "state[0].trace, passes)", "state[0].trace, passes + 1)", 3),
    ],
    ids=lambda value: getattr(value, "__name__", None),
)
@pytest.mark.slow
def test_a_fault_in_the_generator_is_refused_and_nothing_is_written(
    name, function, old, new, step, monkeypatch, tmp_path
):
    function = inspect.unwrap(function)
    monkeypatch.setattr(function, "__code__", rewritten(function, old, new))
    with pytest.raises(
        SystemExit, match=f"a proof failed: {name} on haswell, {name}.S, step {step}"
    ):
        generate(tmp_path, "haswell", "--formula", str(EVERY_FEATURE), "--kernel", name, "--prove")
    assert list(tmp_path.iterdir()) == []


def test_the_proof_is_of_the_text_that_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "generator.cli._with_command", lambda _, text, __: text.replace("vpxor", "vpor", 1)
    )
    with pytest.raises(SystemExit, match="step 1"):
        generate(tmp_path / "out", "haswell", *formula(tmp_path, SIMPLE), "--prove")
    assert not (tmp_path / "out").exists()


def test_the_library_s_own_kernels_are_proved_under_a_prefix(tmp_path, capsys):
    generate(tmp_path, "haswell", "--kernel", "gf254_mul", "gls254_preimage", "--prove")
    printed = capsys.readouterr().out
    assert "gf254_mul.S: proved to step 3" in printed
    assert "gls254_preimage.S: proved to step 3" in printed
