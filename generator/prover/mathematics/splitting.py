"""The kernels that reduce and split scalars, by identities and bounds on integers.

A split may take any point of the lattice from (k, 0), so the trace may say which one it takes.
What is left must be in range for every k, and must be the result.
"""

from collections.abc import Callable, Sequence

from ...arith.natural import Natural
from ...model import gls254, gls254_scalars, snowshoe
from ...model.lattice import Lattice
from ...scalars.splitting import halved, lattice_point
from ..fields.calls import Looks
from ..fields.integers import Integers
from ..fields.layouts import natural
from ..fields.polynomial import Polynomial
from ..fields.solver import always
from ..fields.views import View
from ..machine.vectors import Vector
from ..refusal import require
from ..terms import concat, equal

_WRONG = "its result is not the scalar"
_MOST_WORK = 500_000
"""A right kernel takes far less. For a wrong one, Z3 would long seek a case among the carries."""


def _arguments(view: View, _: object, *integers: Natural) -> list[Vector]:
    return [tuple(view.read(limb)[0] for limb in x.limbs) for x in integers]


LANDMARKS: Looks = dict.fromkeys((lattice_point, halved), _arguments)


class _Numbers(Integers):
    def __init__(self, roots: Vector, *operands: Vector) -> None:
        super().__init__(roots, [natural(words).detail for words in operands])
        self.unknowns.most_work = _MOST_WORK

    def of(self, words: Vector) -> Polynomial:
        return self.of_value(natural(words))

    def require_below(self, f: Polynomial, bound: int) -> None:
        require(self.unknowns.is_within(f, 0, bound - 1), "its result may be out of range")

    def require_congruent(self, found: Polynomial, wanted: Polynomial | int, modulus: int) -> None:
        """Modulo a power of two, the carries cancel without a solver."""
        require(not self.unknowns.expanded(found - wanted) % modulus, _WRONG)

    def require_low_bits(self, words: Vector, wanted: Polynomial, bits: int) -> None:
        """That so many low bits of the words are the whole of what is wanted."""
        self.require_congruent(self.of(words), wanted, 2**bits)
        self.require_below(wanted, 2**bits)


def _remainder(order: int, formula: Callable[..., Polynomial]) -> Callable[..., None]:
    def standard(result: Vector, *operands: Vector) -> None:
        numbers = _Numbers(result, *operands)
        difference = numbers.of(result) - formula(*map(numbers.of, operands))
        require(numbers.unknowns.is_multiple(difference, order, numbers.inputs), _WRONG)
        numbers.require_below(numbers.of(result), order)

    return standard


gls254_remainder = _remainder(gls254.ORDER, lambda k: k)
snowshoe_remainder = _remainder(snowshoe.ORDER, lambda x, y, z: x * y + z)


def _split(
    roots: Vector, k: Vector, point: Sequence[Vector], lattice: Lattice
) -> tuple[_Numbers, Polynomial, Polynomial]:
    numbers, e, f = _Numbers(roots + point[0] + point[1], k), lattice.e, lattice.f
    c, d = map(numbers.of, point)
    return numbers, numbers.of(k) - c * e - d * f, d * e - c * f


def gls254_halves(result: Vector, k: Vector, point: list[Vector]) -> None:
    numbers, k0, k1 = _split(result, k, point, gls254_scalars.lattice())
    eights = sum(8 << at for at in range(0, 128, 4))
    numbers.require_low_bits(result[:2], k0 + eights, 128)
    numbers.require_low_bits(result[2:], k1 + eights, 128)


def _require_signs(
    numbers: _Numbers, signs: Vector, unhalved: Vector, wanted: Polynomial, bits: int
) -> None:
    """So many bits s stand for 2s + 1 - 2^bits, which is odd."""
    numbers.require_congruent(wanted, 1, 2)
    numbers.require_low_bits(unhalved, wanted + 2**bits, bits + 1)
    half = concat(*unhalved)[1 : bits + 1].widened(128)
    require(always([equal(concat(*signs), half)]), _WRONG)


def gls254_signs(
    result: Vector, k: Vector, point: list[Vector], a: list[Vector], b: list[Vector]
) -> None:
    """(k0 + k1*psi)(1 + psi) = (k0 - k1) + (k0 + k1)*psi."""
    numbers, k0, k1 = _split(a[0] + b[0], k, point, gls254_scalars.lattice())
    _require_signs(numbers, result[:2], a[0], k0 - k1, 128)
    _require_signs(numbers, result[2:], b[0], k0 + k1, 128)


def snowshoe_halves(
    result: Vector, k: Vector, point: list[Vector], a: list[Vector], b: list[Vector]
) -> None:
    numbers, k0, k1 = _split(a[0] + b[0], k, point, snowshoe.LATTICE)
    _require_signs(numbers, result[:2], a[0], k0, 127)
    _require_signs(numbers, result[2:], b[0], k1, 127)
