"""Proves a formula that is not one of the library's."""

from generator.kernels import kernel
from generator.output.formats import Style
from generator.output.render import assembly
from generator.prover.shipped import prove_kernel
from generator.targets import TARGETS


def proof_of(formula, folder, row="haswell"):
    made, target = kernel(formula), TARGETS[row]
    source = folder / f"{made.name}.S"
    source.write_text(assembly(made, target, Style(f"gharial_{row}_", "gas", "elf"), True))
    return prove_kernel(made, {target: [source]})[0]
