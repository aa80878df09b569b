"""The obligations behind the annotations of generator/promises.py."""

from dataclasses import replace
from functools import reduce
from operator import and_
from typing import Any

from generator.kernel import Kernel
from generator.promises import Within

from ..machine.state import Argument
from ..refusal import require
from ..terms import TRUE, Term, carry_of, constant, variable
from .layouts import leaves
from .lifting import Lifting
from .values import Kind, Value, condition


def _holds(within: Within, word: Term) -> Term:
    """x - least is below the number of values, as an unsigned integer."""
    integers = [word[8 * i : 8 * i + 8] for i in range(within.low_bytes)] or [word]
    values, width = within.most - within.least + 1, integers[0].width
    require(0 < values < 2**width, f"{within} is no range of {width} bits")
    return reduce(
        and_, (~carry_of(x + -within.least, ~constant(values, width), TRUE) for x in integers)
    )


def domain(kernel: Kernel) -> Term:
    """Whether its integer arguments are as its contract demands."""
    demands = (_holds(p.within, variable(Argument(p.name))) for p in kernel.parameters if p.within)
    return reduce(and_, demands, TRUE)


def establish_result(kernel: Kernel, lifting: Lifting, result: Any, inputs: dict[str, Any]) -> None:
    promise = kernel.parameters[0].reduced
    operand = inputs[promise.provided] if promise and promise.provided else []
    assumed = {x.detail for x in leaves(operand) if isinstance(x, Value)}
    for part in leaves(result):
        if not isinstance(part, Value):
            require(all(word.op == "fill" and word is part[0] for word in part), "a mask is uneven")
            part = condition(part[0][0])
        numeral = part.detail
        lifting.establish(numeral)
        if promise and numeral.kind is Kind.POLYNOMIAL:
            require(lifting.is_reduced(numeral, assumed), "its result may not be fully reduced")
        elif promise:
            lifting.establish(replace(numeral, most=(lifting.modulus - 1,)))
    moduli = {claim.modulus for claim in lifting.used.values()}
    require(len(moduli) <= 1, "it mixes two fields")
