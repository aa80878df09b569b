"""One step beyond what the kernels use, the generator makes right code or says why it cannot."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import passes
from generator.arch.x86 import X86, isa
from generator.arch.x86.features import Feature
from generator.arith.bounded import Bounded
from generator.arith.natural import Carry
from generator.catalog import KERNELS, ON_EVERY_TARGET
from generator.fields.binary.gf127 import K
from generator.fields.binary.gf254 import F
from generator.fields.mersenne127.lanes import FourGaussians
from generator.fields.pseudo_mersenne.kernels import P25519
from generator.ir.program import GenerationError, Mem, instructions
from generator.ir.records import Array, Bits, Each
from generator.ir.target import Target, Timing
from generator.kernels import kernel
from generator.methods import Method
from generator.output import render
from generator.output.formats import Style
from generator.targets import TARGETS
from tests.support.kernel_runs import LONG, NAMES, OFFERED, cases_of, interpreted
from tests.support.prime_spec import P, unpack
from tests.support.sampling import IS_THOROUGH, some
from tests.support.spec import from_bytes

ADX = TARGETS["broadwell"].features
ICELAKE = TARGETS["icelake"]


def row(name, features, *widths, methods=()):
    return Target(name, X86, ADX | features, *widths, Timing(5, 2), frozenset(methods))


SKYLAKE_SP = row("skylake_sp", Feature.AVX512, 32, 64, 16, 1, methods=[Method.SCAN_BY_SELECTION])
ALDER_LAKE = row("alder_lake", Feature.VPCLMULQDQ | Feature.GFNI, 16, 32, 32, 2)


def is_right(name, target, cases=2):
    program, cases = KERNELS[name].build(target), 1 if name in LONG else cases
    return all(check(interpreted(program, *case)) for *case, check in cases_of(name)[:cases])


@pytest.mark.parametrize("target", [SKYLAKE_SP, ALDER_LAKE], ids=lambda t: t.name)
@pytest.mark.slow
def test_the_row_generates_whole(target):
    names = some(ON_EVERY_TARGET, 5)
    for name in names:
        assert set(X86.needs(KERNELS[name].build(target))) <= set(target.features.names)
    assert [name for name in names if name in NAMES and not is_right(name, target)] == []


@st.composite
def rows(draw):
    """Mostly what a maker could build, since most other rows are refused at once."""
    features = TARGETS["ivybridge"].features
    for feature in Feature:
        features |= feature if draw(st.integers(0, 3)) else Feature.BASELINE
    registers = draw(st.sampled_from([6, 16, 16, 32]))
    widths = sorted(draw(st.sampled_from([16, 32, 64])) for _ in range(3))
    methods = draw(st.frozensets(st.sampled_from(Method)))
    timing = Timing(draw(st.integers(3, 14)), draw(st.integers(1, 8)))
    return Target(
        "random", X86, features, registers, *widths[:0:-1], widths[0] // 16, timing, methods
    )


@settings(max_examples=150 if IS_THOROUGH else 50)
@given(rows(), st.sampled_from(OFFERED))
def test_on_any_row_a_kernel_is_right_or_refused_with_a_reason(target, name):
    try:
        verdict = is_right(name, target, cases=1)
    except GenerationError as error:
        verdict = str(error).startswith(f"{name} on random: ") and "lacks" in str(error)
    assert verdict


@pytest.mark.parametrize(
    "target", [TARGETS["haswell"], TARGETS["zen3"], ICELAKE, TARGETS["armv8"]], ids=lambda t: t.name
)
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_batch_of_any_field_computes_every_element(target, count):
    def products(a: Each[P25519], b: Each[P25519]) -> Each[P25519]:
        return a * b

    def inverses(a: Each[F]) -> Each[F]:
        return a.invert()

    a, b = (Random(seed).randbytes(32 * count) for seed in range(2))
    found = interpreted(kernel(products).build(target), [a, b, count], len(a))
    assert [x % P for x in unpack(found)] == [
        x * y % P for x, y in zip(unpack(a), unpack(b), strict=True)
    ]
    found = interpreted(kernel(inverses).build(target), [a, count], len(a))
    assert from_bytes(found) == [x.invert() for x in from_bytes(a)]


def test_without_vpclmulqdq_the_multiplier_keeps_to_the_first_16_registers():
    program = KERNELS["gls254_add_extended"].build(SKYLAKE_SP)
    products = [i for i in instructions(program.nodes) if i.op is isa.VPCLMULQDQ]
    assert max(reg.number for reg in program.vectors) > 15
    assert not any(map(isa.is_evex, products))


def test_an_allocator_that_ignores_register_classes_is_caught(monkeypatch):
    monkeypatch.setattr("generator.passes.registers._classes", lambda *_: {})
    with pytest.raises(GenerationError, match="vpclmulqdq needs VPCLMULQDQ, which careless lacks"):
        KERNELS["gls254_add_extended"].build(replace(SKYLAKE_SP, name="careless"))


def wide(a: K) -> K:
    return K(a.bits.widen(32).fold_lanes())


def uncarried(a: K) -> K:
    wide = Bounded(a.bits, 1 << 52)
    return K(wide.plus_product52(wide, wide, high=False).vec)


def stale_flag(a: P25519, bits: Bits) -> P25519:
    condition = Carry.of_bit(bits, 0)
    return a.unless(condition, a + a)


def too_long(a: P25519) -> P25519:
    return P25519(a.value + a.value)


def wide_column(a: FourGaussians) -> FourGaussians:
    return (a + a + a + a + a + a).square()


def wide_factor(a: FourGaussians) -> FourGaussians:
    return (a + a + a + a + a + a + a + a) * a


def false_bound(a: P25519, b: P25519) -> P25519:
    return P25519(a.value.assuming(2**254, "a is small")) + b


def mixed_widths(a: K) -> K:
    return K((a.bits ^ a.bits.widen(32)).lane(0))


def stray_load(a: K, b: Array[K]) -> K:
    return a + b[64]


@pytest.mark.parametrize(
    ("formula", "row", "cause"),
    [
        (wide, "ivybridge", "vinserti128 needs AVX2, which ivybridge lacks"),
        (wide, "armv8", "AArch64 lacks inserting 16 bytes on 32 bytes"),
        (uncarried, "icelake", "a factor could pass 52 bits"),
        (stale_flag, "icelake", "cmovc reads a flag that was overwritten"),
        (too_long, "icelake", "257 bits do not fit in 4 limbs"),
        (wide_column, "icelake", "a column could pass 64 bits"),
        (wide_factor, "icelake", "a factor could pass 32 bits"),
        (false_bound, "haswell", "it assumes that a is small, and that is false"),
        (mixed_widths, "haswell", "xor has operands of different widths"),
        (stray_load, "haswell", "it reaches outside its operands"),
    ],
)
def test_a_refusal_names_the_kernel_and_the_cause(formula, row, cause):
    with pytest.raises(GenerationError, match=f"^{formula.__name__} on {row}: {cause}"):
        kernel(formula).build(TARGETS[row])


def test_the_contract_lists_what_a_kernel_assumes():
    claims = {"p25519_mul": "", "p25519_add": "a sum that carries twice", "p25519_inv": "divsteps"}
    for name, claim in claims.items():
        header = render.assembly(KERNELS[name], ICELAKE, Style("x_")).split("\n\n")[0]
        assert ("Assumes" in header, claim in header) == (bool(claim), True)


def swapped_sources(instruction):
    first, second, *rest = instruction.sources
    return replace(instruction, sources=(second, first, *rest))


FAULTS = {
    "a wrong register": (
        "gf254_mul",
        lambda i: i.op.name == "vpunpcklqdq",
        swapped_sources,
        "does not compute what was traced",
    ),
    "a wrong place": (
        "gf254_mul",
        lambda i: isinstance(i.result, Mem),
        lambda i: replace(i, result=replace(i.result, offset=i.result.offset + 16)),
        "outside its operands",
    ),
    "a rare carry": (
        "p25519_mul",
        lambda i: i.op.name == "adc" and i.sources[1] == 0,
        lambda i: replace(i, op=isa.ADD, sources=i.sources[:2]),
        "mishandles a carry|does not compute",
    ),
    "a broken tie": (
        "p25519_add",
        lambda i: i.op.name == "cmovc" and not isinstance(i.sources[1], int),
        swapped_sources,
        "does not overwrite its first source",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_last_pass_catches_a_faulty_one_before_it(monkeypatch, fault):
    name, applies, spoil, complaint = FAULTS[fault]

    def faulty(program, _):
        *_, last = filter(applies, instructions(program.nodes))
        return program.mapped(lambda i: spoil(i) if i is last else i)

    monkeypatch.setattr(passes, "PASSES", (*passes.PASSES, faulty))
    with pytest.raises(GenerationError, match=complaint):
        KERNELS[name].build(replace(TARGETS["haswell"], name=fault))
