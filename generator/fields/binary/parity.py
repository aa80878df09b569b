"""Yes-or-no questions about elements of F that come down to the parity of some of their bits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...ir.marks import operation
from ...ir.values import Vec, xor
from ...model.gls254 import GF127
from .gf254 import F, Mask, U


@dataclass(frozen=True)
class Parity:
    """A condition, as bits of which an odd number is set if it holds."""

    bits: Vec

    @operation("the exclusive or of two tests")
    def __xor__(self, other: "Parity | int") -> "Parity":
        return Parity(self.bits ^ (other.bits if isinstance(other, Parity) else other))


@operation("a test: keep the bits whose parity is a trace")
def parity_form(function: Callable[..., int], *operands: F) -> Parity:
    """Bits whose parity is function(*operands), for an affine function from the model to GF(2)."""
    zeros = [GF127.element(0)] * len(operands)
    offset = function(*zeros)
    terms = []
    for index, operand in enumerate(operands):
        for part, unit in ((operand.x0, GF127.element(1)), (operand.x1, U)):
            images = (
                function(*zeros[:index], unit * (1 << i), *zeros[index + 1 :]) for i in range(128)
            )
            if mask := sum((image ^ offset) << i for i, image in enumerate(images)):
                terms.append(part.bits & mask)
    return Parity(xor(terms) ^ 1 if offset else xor(terms))


@operation("a test: keep the bits whose parity is the trace of a product")
def trace_form(fixed: F, x: F) -> Parity:
    """Bits whose parity is Tr(fixed * x). Most of the work depends on `fixed` alone."""
    return Parity(fixed.x1.dual() & x.x0.bits ^ (fixed.x0.dual() ^ fixed.x1.dual()) & x.x1.bits)


@operation("a mask for each test, from the parity of its bits")
def parities(tests: Sequence[Parity]) -> list[Mask]:
    """For each of two or four tests, a lane of ones if it has an odd number of bits set."""

    def halve(a: Vec, b: Vec, bits: int) -> Vec:
        return a.zip_low(b, bits) ^ a.zip_high(b, bits)

    values = [test.bits for test in tests]
    packed = halve(halve(values[0], values[1], 32), halve(values[-2], values[-1], 32), 64)
    for distance in (16, 8, 4, 2, 1):
        packed ^= packed.shift_left(distance, 32)
    return [packed.sign32().shuffle32(i, i, i, i) for i in range(len(values))]
