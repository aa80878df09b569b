"""Proves a formula that is not one of the library's."""

from generator.kernels import kernel
from generator.output.formats import Style
from generator.output.render import assembly
from generator.prover.shipped import prove_kernel
from generator.targets import TARGETS


def source_of(made, row):
    return assembly(made, TARGETS[row], Style(f"gharial_{row}_", "gas", "elf"), True)


def proof_of_kernel(made, folder, row):
    (source := folder / f"{made.name}.S").write_text(source_of(made, row))
    return prove_kernel(made, {TARGETS[row]: [source]})[0]


def proof_of(formula, folder, row="haswell"):
    return proof_of_kernel(kernel(formula), folder, row)
