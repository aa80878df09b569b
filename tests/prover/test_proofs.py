"""A sample of the kernels is proved, and a wrong formula is not."""

import inspect
from functools import partial

import pytest

from generator.arith import scan, signs
from generator.arith.natural import Natural
from generator.catalog import KERNELS
from generator.curves import curve1174, ladder, x25519
from generator.curves.gls254 import (
    affine,
    buckets,
    chain,
    comb,
    extended,
    squared,
    svdw,
    swift,
    units,
    windows,
)
from generator.fields.binary import batch_inverse
from generator.fields.binary import kernels as binary
from generator.fields.binary.gf254 import F
from generator.fields.pseudo_mersenne import divsteps
from generator.fields.pseudo_mersenne.residue import Residue
from generator.prover.mathematics.statements import BATCH_INVERSIONS, STANDARDS, STATEMENTS
from generator.prover.shipped import prove_kernel, sources
from generator.scalars import digits, integer, splitting
from generator.symmetric import sha512_lanes
from generator.targets import X86_TARGETS
from tests.prover.formulas import proof_of
from tests.support.driver import ROOT
from tests.support.mutants import CONSTANT_TIME, rewritten
from tests.support.programs import attempt, run
from tests.support.sampling import IS_THOROUGH, some

FROZEN = [name for name, k in KERNELS.items() if k.exported and not k.vartime]
SHORT = [
    name for name in FROZEN if IS_THOROUGH or name not in ("p25519_inv", "chacha20_x8", "x25519")
]
OTHERS = [pair for pair in CONSTANT_TIME if pair[0] not in FROZEN]


def assert_proved(name, targets):
    proofs = prove_kernel(KERNELS[name], sources(name, targets))
    assert {(p.step, p.refusal) for p in proofs} == {(3, "")}


@pytest.mark.parametrize("name", some(SHORT, 3, seed="x86"))
def test_a_frozen_kernel_is_proved_on_x86(name):
    assert_proved(name, some(X86_TARGETS, 4, name))


@pytest.mark.parametrize("name", some(SHORT, 3))
def test_a_frozen_kernel_is_proved_on_armv8(name):
    assert_proved(name, ["armv8"])


@pytest.mark.parametrize(("name", "target"), some(OTHERS, 40))
def test_another_kernel_is_proved(name, target):
    assert_proved(name, [target])


def test_the_statements_are_those_of_the_constant_time_kernels():
    names = {name for name, _ in CONSTANT_TIME if not name.startswith("wipe")}
    assert names == {*STATEMENTS, *STANDARDS, *BATCH_INVERSIONS}


def test_a_kernel_without_a_statement_is_refused(monkeypatch):
    monkeypatch.delitem(STATEMENTS, "gf254_sqr")
    (proof,) = prove_kernel(KERNELS["gf254_sqr"], sources("gf254_sqr", ["haswell"]))
    assert "nothing states" in proof.refusal


def test_the_object_that_the_build_made_is_the_one_proved(tmp_path):
    source = sources("gf254_sqr", ["haswell"])[X86_TARGETS["haswell"]][0]
    fault = "#ifdef __OPTIMIZE__\nvmovdqu [rdi], xmm7\n#endif\n    ret\n"
    (changed := tmp_path / source.name).write_text(source.read_text().replace("    ret\n", fault))
    run("cc", "-O2", "-c", changed, "-o", tmp_path / f"kernels-haswell-{source.name}.o")
    prove = partial(prove_kernel, KERNELS["gf254_sqr"], {X86_TARGETS["haswell"]: [changed]})
    assert [bool(prove(built)[0].refusal) for built in (None, tmp_path)] == [False, True]


def test_the_command_reports_each_kernel_and_target(tmp_path):
    def make(*variables):
        return attempt("make", "prove", f"BUILD={tmp_path}", *variables, cwd=ROOT)

    done = make("KERNEL=gls254_preimage p1174_add gf254_inv_vartime", "TARGET=haswell broadwell")
    assert done.returncode == 0, done.stderr
    assert "[2/2, " in done.stdout
    report = (tmp_path / "proofs.md").read_text()
    assert "| gls254_preimage | 3 | (3) |" in report
    assert "| p1174_add | 3 | (3) |" in report
    assert "| gf254_inv_vartime | not proved | not proved |" in report
    assert "invalid choice: 'p25519_mull'" in make("KERNEL=p25519_mull").stderr


@pytest.mark.parametrize(
    ("name", "function", "old", "new", "step"),
    [
        ("p25519_add", Residue.__add__, ">= 2 * self.radix()", ">= 3 * self.radix()", 2),
        ("edwards_scan_extended", Residue.size.__func__, "8 * cls.length()", "8", 2),
        ("p25519_reduce", Natural.modulo, "borrow.select(self, less)", "self", 2),
        ("gls254_extend", F.is_zero, " | canonical.second", "", 2),
        ("gls254_equation", affine.gls254_equation.formula, ").reduced()", ")", 2),
        (
            "gf254_half_trace",
            binary.gf254_half_trace.formula,
            ".reduced()",
            " * a.constant(1)",
            2,
        ),
        ("p1174_inv", divsteps._step, "+ -1", "+ 1", 2),
        ("p1174_inv", divsteps.invert, "repeat(_BATCHES,", "repeat(_BATCHES - 1,", 2),
        ("p1174_inv", divsteps._run, "every << 62", "every << 61", 2),
        ("gls254_add", affine.chord, "p.lam + 1", "q.lam + 1", 3),
        ("gls254_squared_sum", affine.sum_within_coset, "| ~same_x", "| same_x", 3),
        ("gls254_sum", extended._sum, "times_u_plus_1", "times_u", 3),
        ("gls254_fold", extended.double, "times - 1", "times", 3),
        ("gls254_lookup_comb", scan.entries_by_slices, "entries // 4", "entries // 8", 2),
        ("sha512_compress_each", sha512_lanes._round, "14, 18, 41", "14, 18, 42", 3),
        ("gls254_map", svdw.lift, " + twin_x.x0.trace_bit()", "", 3),
        ("gls254_map", svdw.off_curve, "x + A + twin_x", "(x + A) * twin_x", 2),
        ("gls254_map", svdw.fixed_map, "MULTIPLIERS[:2]", "MULTIPLIERS[1:]", 3),
        ("gls254_swift_point", swift._point, "~found.in_group()", "found.in_group()", 3),
        ("curve25519_ladder", ladder.Rungs.climb, "(A24,", "(A24 + 1,", 3),
        ("x25519", x25519.Scalar.swaps, "& -8", "& -4", 3),
        ("curve1174_double", curve1174.curve1174_double.formula, " + ", " - ", 3),
    ],
    ids=lambda value: getattr(value, "__name__", None),
)
@pytest.mark.slow
def test_a_fault_in_a_formula_is_refused(name, function, old, new, step, monkeypatch, tmp_path):
    """The generator emits it faithfully, so it passes step 1."""
    function = inspect.unwrap(function)
    monkeypatch.setattr(function, "__code__", rewritten(function, old, new))
    refusal = proof_of(KERNELS[name].formula, tmp_path).refusal
    assert refusal.startswith(f"{name} on haswell, {name}.S, step {step}:")


WRONG_ALGORITHMS = [
    (
        "gf254_inv_batch",
        "haswell",
        batch_inverse._nonzero_norm,
        " + K.of_condition(a.is_zero())",
        "",
    ),
    (
        "gf254_inv_batch",
        "haswell",
        batch_inverse.invert_in_turn,
        "inverse * norm",
        "inverse * product",
    ),
    ("gf254_inv_batch", "zen3", batch_inverse._in_lanes, "*norms[i + 1 :]", "*norms[i:]"),
    ("gls254_preimage", "haswell", svdw.gls254_preimage.formula, "* slot.over_t", "* slot.x"),
    (
        "gls254_squared_denominator",
        "haswell",
        squared.gls254_squared_denominator.formula,
        "-mapped)",
        "mapped)",
    ),
    ("gls254_squared_slot", "haswell", squared.gls254_squared_slot.formula, "spare(1)", "spare(0)"),
    ("gls254_squared_slot", "haswell", svdw.slot_masks, "index ^ first ^ second", "index ^ first"),
    ("gls254_swift_slot", "haswell", swift.gls254_swift_slot.formula, ".without(t.in_gf4())", ""),
    ("gls254_swift_slot", "haswell", swift.gls254_swift_slot.formula, "over_k) ^ 1", "over_k)"),
    ("gls254_lookup_comb", "haswell", units.Unit.of, "~b_is_positive", "~a_is_positive"),
    ("gls254_lookup_comb", "haswell", signs._p_and_q, "of_b, of_a)", "of_a, of_b)"),
    (
        "gls254_walk",
        "haswell",
        windows.gls254_walk.formula,
        "windows(WIDTH) - 1",
        "windows(WIDTH) - 2",
    ),
    ("gls254_walk", "haswell", windows.gls254_walk.formula, "psi_of_entry(q)", "q"),
    ("gls254_walk", "haswell", windows.gls254_walk.formula, "<< WIDTH - 1", "<< WIDTH - 2"),
    ("gls254_walk", "haswell", windows._signed, " + (p.x & digit.is_negative())", ""),
    ("gls254_comb", "icelake", comb.gls254_comb.formula, "row_bits - 4", "row_bits"),
    ("gls254_buckets", "zen3", buckets.gls254_buckets.formula, "lanes + 1", "lanes"),
    ("gls254_buckets", "zen3", buckets._Buckets.add, "(p_is_3, ~p_is_3)", "(~p_is_3, p_is_3)"),
    ("gls254_buckets", "zen3", chain.chain_from, "x.plus_if(identity)", "x"),
]


@pytest.mark.parametrize(
    ("name", "target", "function", "old", "new"),
    some(WRONG_ALGORITHMS, 7),
    ids=lambda x: getattr(x, "__name__", None),
)
@pytest.mark.slow
def test_right_arithmetic_of_a_wrong_algorithm_is_refused(
    name, target, function, old, new, monkeypatch, tmp_path
):
    function = inspect.unwrap(function)
    monkeypatch.setattr(function, "__code__", rewritten(function, old, new))
    refusal = proof_of(KERNELS[name].formula, tmp_path, target).refusal
    assert refusal.startswith(f"{name} on {target}, {name}.S, step 3:")


@pytest.mark.parametrize(
    ("name", "function", "old", "new"),
    [
        ("gls254_point_fault", None, "(equation.value)", "(equation.value.below(2))"),
        ("gls254_point_fault", None, "lam.value.raised", "lam.value.below(3).raised"),
        ("snowshoe_scalar_is_valid", None, "less.wrapping", "less.below(3).wrapping"),
        ("integers_equal", None, "difference.value", "difference.value.below(3)"),
        ("gls254_scalar_reduce", integer.least, "x.modulo(modulus)", "x"),
        ("gls254_scalar_halves", splitting.quotients, "ROUNDING_BITS - 1)", "ROUNDING_BITS + 1)"),
        ("gls254_scalar_signs", None, "(c, k.value, d)", "(c, k.value)"),
        ("snowshoe_scalar_halves", None, "bias=2**127", "bias=2**126"),
        ("edwards_comb_digits", digits._digits, "(whole - 1)", "(whole - 3)"),
    ],
    ids=[
        *("16 bytes of the equation", "56 bytes of the identity", "24 bytes of a scalar"),
        *("24 bytes of a comparison", "no last subtraction", "a half that outgrows its digits"),
        *("an even half", "a bias that is too small", "half of the entries"),
    ],
)
@pytest.mark.slow
def test_a_wrong_test_or_split_is_refused(name, function, old, new, monkeypatch, tmp_path):
    function = inspect.unwrap(function or KERNELS[name].formula)
    monkeypatch.setattr(function, "__code__", rewritten(function, old, new))
    refusal = proof_of(KERNELS[name].formula, tmp_path).refusal
    assert refusal.startswith(f"{name} on haswell, {name}.S, step 3:")
