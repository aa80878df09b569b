import shutil
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import cycles
from generator.__main__ import main
from generator.catalog import KERNELS, ON_EVERY_TARGET
from generator.fields.binary.gf127 import K
from generator.fields.binary.gf254 import F
from generator.fingerprint import fingerprint
from generator.ir.interpret import interpret
from generator.ir.program import Loop, Mem, instructions
from generator.ir.records import Array, Count, Length, Results, repeat
from generator.kernels import kernel
from generator.output.tree import FOLDERS, kernel_file
from generator.targets import TARGETS
from tests.support.driver import ROOT
from tests.support.kernel_runs import CASES, interpreted
from tests.support.sampling import IS_THOROUGH, some

HASWELL = TARGETS["haswell"]


def check(folder, capsys):
    return main(["--check", "--out", str(folder)]), capsys.readouterr().err


def copy_of_the_tree(folder):
    for name in ("generator", *FOLDERS):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder / "kernels"


def test_the_tree_is_what_the_generator_emits(capsys):
    if IS_THOROUGH or fingerprint(ROOT) != (ROOT / "tests/generated.sha256").read_text():
        assert check(ROOT, capsys) == (0, "")
    for name in some(ON_EVERY_TARGET, 12):
        text = kernel_file(KERNELS[name], HASWELL, "nasm", "gharial_haswell_")
        assert text == (ROOT / f"kernels/haswell/{name}.asm").read_text()


@pytest.mark.parametrize(
    "path", ["kernels/haswell/gf254_mul.asm", "generator/targets.py", "src/api/new.c"]
)
def test_any_change_spoils_the_fingerprint(path, tmp_path):
    copy_of_the_tree(tmp_path)
    assert fingerprint(tmp_path) == fingerprint(ROOT)
    with (tmp_path / path).open("a") as edited:
        edited.write("\n")
    assert fingerprint(tmp_path) != fingerprint(ROOT)


def test_any_difference_is_caught(tmp_path, capsys, monkeypatch):
    paths = (path for name in FOLDERS for path in (ROOT / name).rglob("*") if path.is_file())
    texts = {str(path.relative_to(ROOT)): path.read_text() for path in paths}
    monkeypatch.setattr("generator.__main__.files", lambda: texts)
    folder = copy_of_the_tree(tmp_path)
    assert check(tmp_path, capsys) == (0, "")
    with (folder / "haswell/gf254_mul.asm").open("a") as edited:
        edited.write("nop\n")
    (folder / "ivybridge/gf254_sqr.S").unlink()
    (folder / "haswell/extra.S").touch()
    status, complaints = check(tmp_path, capsys)
    assert status == 1
    assert [name in complaints for name in ("mul.asm", "sqr.S", "extra.S")] == [True] * 3


@pytest.mark.parametrize("name", ["gf254_mul", "gf254_inv", "gls254_squared_slot"])
def test_kernels_stay_right_with_only_five_registers(name):
    program = KERNELS[name].build(replace(HASWELL, vector_registers=5))
    assert program.frame > 0
    assert max(reg.number for reg in program.vectors) == 4
    *case, is_right = CASES[name](Random(0))
    assert is_right(interpreted(program, *case))


@given(st.permutations(range(5)), st.lists(st.tuples(*[st.integers(0, 9)] * 3), max_size=12))
def test_loops_carry_values_in_any_order_under_pressure(order, additions):
    """Five carried values and five invariants, in seven registers."""

    def one_pass(state, fixed):
        values = [*state, *fixed]
        for into, left, right in additions:
            values[into % 5] = values[left] + values[right]
        return tuple(values[i] for i in order)

    def formula(
        r: Annotated[Results[K], Length(5)], a: Annotated[Array[K], Length(10)], count: Count
    ) -> None:
        fixed = [a[i] for i in range(5, 10)]
        final = repeat(count, tuple(a[i] for i in range(5)), lambda state: one_pass(state, fixed))
        for i, value in enumerate(final):
            r[i] = value + fixed[i]

    class Bits(int):
        def __add__(self, other):
            return Bits(self ^ other)

    state, fixed = [Bits(1 << i) for i in range(5)], [Bits(1 << i) for i in range(5, 10)]
    source, result = b"".join(v.to_bytes(16, "little") for v in state + fixed), bytearray(80)
    program = kernel(formula).build(replace(HASWELL, vector_registers=7))
    interpret(program, [result, bytearray(source), 3])
    for _ in range(3):
        state = one_pass(state, fixed)
    assert result == b"".join(
        (s + f).to_bytes(16, "little") for s, f in zip(state, fixed, strict=True)
    )


def test_the_interpreter_refuses_to_read_past_a_buffer():
    with pytest.raises(IndexError):
        interpret(KERNELS["gf254_sqr"].build(HASWELL), [bytearray(32), bytearray(31)])


def test_the_bounds_of_a_product():
    """Nine multiplications among 43 vector instructions; operands, product, reduction, layout."""
    program = KERNELS["gf254_mul"].build(HASWELL)
    assert (cycles.multiplier(program), cycles.pipes(program)) == (18, 43 // 4)
    assert cycles.chain(program) == 2 * 3 + 5 + 2 * 6


def test_independent_work_is_spread_along_a_chain():
    """The formula has all its sums first, and then the squares, which alone multiply."""

    def formula(r: Annotated[Results[K], Length(80)], a: Annotated[Array[K], Length(81)]) -> None:
        def one_pass(state):
            for i in range(80):
                r[i] = a[i] + a[i + 1]
            return (reduce(lambda x, _: x.square(), range(40), state[0]),)

        r[0] = repeat(2, (a[0],), one_pass)[0]

    (loop,) = (n for n in kernel(formula).build(HASWELL).nodes if isinstance(n, Loop))
    quarter = len(loop.body) // 4
    for part in (loop.body[:quarter], loop.body[-quarter:]):
        assert 10 < sum(isinstance(instruction.result, Mem) for instruction in part) < 30


@pytest.mark.parametrize(("target", "alignment"), [("haswell", 32), ("icelake", 64)])
def test_a_frame_is_aligned_to_what_it_holds(target, alignment):
    program = KERNELS["gls254_walk"].build(TARGETS[target])
    operands = (o for i in instructions(program.nodes) for o in i.operands if isinstance(o, Mem))
    places = {o for o in operands if o.base == program.frame_base}
    assert max(place.size for place in places) == program.frame_alignment == alignment
    assert all(place.offset % place.size == 0 for place in places)


def test_a_comment_gives_the_algebra_of_each_group_of_instructions():
    text = (ROOT / "kernels/haswell/curve25519_ladder.asm").read_text()
    algebra = [line.split(": ")[1] for line in text.splitlines() if line.startswith("    ; ")]
    assert {"aa = a^2", "minus = da - cb", "scaled = aa + A24*e", "z3 = u*w"} <= set(algebra)


def test_a_statement_that_is_not_algebra_leaves_the_comment_to_its_operations():
    def formula(a: F, b: F) -> F:
        _private = a * b
        (both,) = [x.square() for x in [_private]]
        total = both + a
        return total.conjugate().square()

    code = instructions(kernel(formula).build(HASWELL).nodes)
    assert {statement.text for i in code for statement in i.origin} == {
        *("a product in GF(2^254)", "a square in GF(2^254)"),
        *("total = both + a", "r = conj(total)^2", "store r"),
    }
