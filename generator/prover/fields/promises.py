"""The obligation behind FullyReduced. That behind Within is a case for each value, in proof.py."""

from dataclasses import replace
from typing import Any

from ...kernels import Kernel
from ..refusal import require
from .layouts import leaves
from .lifting import Lifting
from .values import Kind, Value, condition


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
