"""A contract's claims come from its annotations, and an unknown type is refused by name."""

from dataclasses import dataclass
from operator import mul
from typing import Annotated

import pytest

from generator.catalog import KERNELS
from generator.fields.binary.gf254 import F
from generator.fields.pseudo_mersenne.residue import Residue
from generator.ir.marks import operation
from generator.ir.program import GenerationError
from generator.ir.records import Bits, Record
from generator.ir.values import Vec
from generator.kernels import kernel
from generator.promises import FullyReduced, Reduced, Within
from generator.prover import proof
from generator.prover.fields.bits import Expansion
from generator.prover.fields.calls import Observer
from generator.prover.fields.contracts import CONTRACTS
from generator.prover.fields.layouts import polynomial
from generator.prover.fields.values import TRINOMIAL, lifted
from generator.prover.mathematics import statements
from generator.prover.terms import ZERO
from tests.prover.formulas import proof_of


@pytest.mark.parametrize("words", ["fully\nreduced", "Fully reduced", "not fully reduced"])
def test_a_promise_is_printed_and_proved_whatever_the_docstring_says(words, tmp_path):
    def total(a: F, b: F) -> Reduced[F]:
        return a + b

    total.__doc__ = words
    assert "r is fully reduced" in kernel(total).doc
    assert proof_of(total, tmp_path).refusal.endswith("its result may not be fully reduced")


@pytest.mark.parametrize(
    ("name", "parameter", "annotation", "refusal"),
    [
        ("p25519_add", "return", FullyReduced(), "may pass its bound"),
        ("gls254_add_torsion", "return", FullyReduced(), "may not be fully reduced"),
        ("gls254_add_torsion", "return", FullyReduced("x_inverse"), "may not be fully reduced"),
        ("edwards_scan_extended", "index", Within(0, 8), "its index may pass the table"),
    ],
)
@pytest.mark.slow
def test_a_claim_that_goes_too_far_is_refused(
    name, parameter, annotation, refusal, monkeypatch, tmp_path
):
    formula = KERNELS[name].formula
    bare = KERNELS[name].parameters[0].record if parameter == "return" else Bits
    monkeypatch.setitem(formula.__annotations__, parameter, Annotated[bare, annotation])
    assert refusal in proof_of(formula, tmp_path).refusal


@pytest.mark.parametrize(
    ("operand", "result", "cause"),
    [
        (int, F, "a has the type <class 'int'>"),
        (Reduced[F], F, "FullyReduced.* has no meaning for a"),
        (F, Annotated[F, "fully reduced"], "'fully reduced' has no meaning for r"),
        (F, Annotated[F, FullyReduced("b")], "has no operand b"),
    ],
)
def test_an_annotation_without_a_meaning_is_refused(operand, result, cause):
    def same(a: operand) -> result:
        return a

    with pytest.raises(GenerationError, match=cause):
        kernel(same)


@dataclass(frozen=True)
class Gf128(Record):
    c_name = "gf128"
    bits: Vec

    @operation("a sum")
    def __add__(self, other):
        return Gf128(self.bits ^ other.bits)


def new_sum(a: Gf128, b: Gf128) -> Gf128:
    return a + b


def test_a_new_field_is_refused_by_name(monkeypatch, tmp_path):
    def copy(a: Gf128) -> Gf128:
        return a

    assert proof_of(copy, tmp_path).refusal.endswith("the prover has no layout for Gf128")
    assert "Gf128.__add__ at " in proof_of(new_sum, tmp_path).refusal
    monkeypatch.setitem(CONTRACTS, Gf128.__add__, CONTRACTS[F.__add__])
    monkeypatch.setattr(proof, "_OBSERVER", Observer({}))
    assert "0 fields that the prover knows" in proof_of(new_sum, tmp_path).refusal


def test_a_new_prime_is_proved(tmp_path, monkeypatch):
    class P255765(Residue):
        k, c = 255, 765

    def product(a: P255765, b: P255765) -> Reduced[P255765]:
        return (a * b).reduced()

    monkeypatch.setitem(statements.STATEMENTS, "product", statements._computes(2**255 - 765, mul))
    found = proof_of(product, tmp_path)
    assert (found.step, found.refusal) == (3, "")


def test_no_bit_of_a_polynomial_is_dropped():
    bits = Expansion().of_value
    assert bits(lifted(TRINOMIAL << 100 | 1)) == bits(lifted(1))
    assert bits(polynomial([ZERO] * 3 + [ZERO + 1])) == bits(lifted(1 << 192))
