"""The prover refuses a changed instruction, unless the change is harmless."""

import re
from dataclasses import replace

import pytest

from generator.catalog import KERNELS
from generator.prover.proof import match_trace
from generator.prover.refusal import RefusalError
from generator.prover.shipped import assembled
from generator.targets import TARGETS
from tests.audit import leftovers
from tests.audit.findings import Grade
from tests.support import mutants
from tests.support.bochs import Bochs
from tests.support.driver import ROOT, Driver, build_of
from tests.support.kernel_runs import can_run, cases_of, executed, require
from tests.support.sampling import some

PLACE = re.compile(r"0x[\da-f]+ \(")


def runs_right(mutant, plant, folder):
    """On this CPU or in an emulator, so this rests on nothing in the prover."""
    edit = str(mutant.source.relative_to(ROOT)), mutant.source.read_text(), mutant.text
    build = plant(edit, like=build_of(mutant.target), on=[])
    if mutant.name == "wipe_registers":
        require(mutant.target)
        return Grade.FAILED not in {f.grade for f in leftovers.check(build, mutant.target)}
    if " adox " in mutant.text:  # Bochs would run another kernel in its place.
        require(mutant.target)
    is_native = can_run(mutant.target)
    runner = Driver(build, mutant.target) if is_native else Bochs(folder, build, mutant.target)
    cases = cases_of(mutant.name)
    results = executed(runner, mutant.name, cases)
    return all(check(result) for (_, _, check), result in zip(cases, results, strict=True))


def test_a_run_tells_a_harmful_change(plant, tmp_path):
    assert not runs_right(
        mutants.edited("gf254_mul", "ivybridge", "vpxor", "vpor"), plant, tmp_path
    )


@pytest.mark.parametrize("seed", some(range(500), 25))
def test_a_seeded_change_is_refused_or_harmless(seed, tmp_path, plant, record_property):
    mutant = mutants.seeded(seed, tmp_path)
    if refusal := mutant.verdict(tmp_path).refusal:
        assert refusal.startswith(f"{mutant.name} on {mutant.target}")
        assert PLACE.search(refusal), refusal
    else:
        assert runs_right(mutant, plant, tmp_path), mutant.change
        record_property("outcome", f"{mutant.name} on {mutant.target}, harmless: {mutant.change}")


@pytest.mark.parametrize(
    ("name", "target", "pattern", "replacement"),
    [
        ("gf254_mul", "haswell", r"(vpxor +\w+), (\w+), (xmm\d+)", r"\1, \3, \2"),
        ("p25519_mul", "armv8", r"(umulh +\w+), (\w+), (\w+)", r"\1, \3, \2"),
        ("gf254_sqr", "haswell", r"    ret", "mov r11, rdi\nret"),
        ("gf254_sqr", "haswell", r"(vmovdqu +\[rdi\], \w+)\n(.*)", r"\2\n\1"),
    ],
    ids=[
        "the operands of a xor",
        "the factors on armv8",
        "an idle move",
        "the order of two stores",
    ],
)
def test_a_harmless_change_is_accepted(name, target, pattern, replacement, tmp_path):
    verdict = mutants.edited(name, target, pattern, replacement).verdict(tmp_path)
    assert (verdict.step, verdict.refusal) == (3, "")


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "complaint"),
    [
        ("gf254_inv", r"(db 0xf3.*)", r"\1\nret", "(ret)"),
        ("gf254_sqr", "    ret", "vmovdqu [rdi + 32], xmm0\nret", "ptr [rdi+20h]"),
        ("gf254_sqr", "    ret", "vmovdqu [rsi], xmm0\nret", "ptr [rsi]"),
        ("gf254_sqr", "    ret", "vmovdqu [rsp + 8], xmm0\nret", "outside its own frame"),
        ("gf254_sqr", "    ret", "mov rbx, rdi\nret", "the caller's rbx"),
        ("gf254_sqr", r"(vmovdqu +xmm0, \[rsi\])", r"\1\nvmovdqu [rdi], xmm0", "after a store"),
        ("gls254_squared_decode", r"(vpcmpeqq.*\n +vpshufd.*) 78", r"\1 238", "departs"),
        ("curve25519_ladder", r"adc +(\w+), (r\w+)\n", r"adc \2, \1\n", "departs"),
        ("p25519_pow", r"(mov +\w+), (\d\d)\b", r"\1, \2 + 1", "departs"),
        ("gls254_fold", r"(and +\w+), -32", r"\1, -64", "frame"),
        ("wipe_registers", r"vpxor +xmm7.*", "", "is not zero"),
        ("wipe_blocks", r"vmovdqu +\[rdi \+ 64\].*", "", "is not the trace's"),
        ("gf254_sqr", "vpxor ", "vpxorq ", "needs AVX512, which haswell lacks"),
        ("gf254_sqr", "    ret", "vpxor ymm9, ymm9, ymm9\nret", "no vzeroupper follows"),
        ("gf254_sqr", "db 0xf3.*", "", "no landing pad"),
    ],
    ids=[
        *("an early return", "a store past the result", "a store over an operand"),
        *("a store in the caller's frame", "a register of the caller", "a store before a load"),
        *("half of a zero test", "a rare carry", "a count", "a frame aligned without slack"),
        *("a register that is not wiped", "bytes that are not wiped"),
        *("an instruction of a later target", "a dirty upper half", "no endbr64"),
    ],
)
def test_a_fault_is_refused_with_its_place(name, pattern, replacement, complaint, tmp_path):
    refusal = mutants.edited(name, "haswell", pattern, replacement).verdict(tmp_path).refusal
    assert refusal.startswith(f"{name} on haswell, {name}.asm, step 1")
    assert complaint in refusal


@pytest.mark.parametrize("name", ["gf254_half_trace", "gf254_inv"])
def test_one_wrong_bit_of_a_table_is_refused(name):
    kernel, target = KERNELS[name], TARGETS["haswell"]
    right = assembled(mutants.source_of(name, "haswell"), target)
    data = bytearray(right.data)
    data[len(data) // 2] ^= 4
    with pytest.raises(RefusalError):
        match_trace(kernel, target, replace(right, data=bytes(data)))
