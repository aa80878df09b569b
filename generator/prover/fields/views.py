"""Shows the objects that a formula computes with as values, one for each lane."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from types import FunctionType
from typing import Any

from ...arith.columns import Columns
from ...arith.natural import Carry, Natural
from ...fields.binary.any_field import BinaryElement
from ...fields.binary.gf127 import K
from ...fields.binary.gf254 import F
from ...fields.binary.lanes import Both
from ...fields.binary.parity import Parity
from ...fields.mersenne127.gaussian import Gaussian, Real
from ...fields.mersenne127.lanes import FourGaussians
from ...fields.pseudo_mersenne.lanes import Residues
from ...fields.pseudo_mersenne.residue import Residue
from ...ir.program import Mem
from ...ir.records import Record
from ...ir.values import Gpr, Pointer, Vec
from ...model.binary_field import Element
from ..machine.trace import Reader
from ..machine.vectors import Vector
from ..refusal import RefusalError
from ..terms import Term
from .layouts import natural, polynomial, signed_gaussian
from .values import Complex, Kind, Numeral, Quadratic, Value, condition, lifted

_STARTS_51 = tuple(range(0, 255, 51))


@dataclass(frozen=True)
class View:
    read: Reader

    def word(self, word: Gpr) -> Term:
        return self.read(word.reg)[0]

    def memory(self, pointer: Pointer, size: int) -> Vector:
        index = pointer.index.reg if pointer.index else None
        return self.read(Mem(pointer.base, pointer.offset, size, index))

    def lanes(self, vec: Vec) -> list[Vector]:
        words = self.read(vec.operand)
        return [words[at : at + 2] for at in range(0, len(words), 2)]

    def natural(self, x: Natural, length: int) -> Value:
        return natural([self.read(limb)[0] for limb in x.padded(length)], x.most)

    def _quadratics(self, x: F) -> list[Quadratic]:
        pairs = zip(self.lanes(x.first), self.lanes(x.second), strict=True)
        halves = (zip(*pair, strict=True) if x.by_words else pair for pair in pairs)
        return [Quadratic(*map(polynomial, both)) for both in halves]

    def _polynomials(self, x: Columns) -> list[Value]:
        terms = {at: self.lanes(term) for at, term in x.terms.items()}
        halves = [(at, half) for at in terms for half in (0, 1) if x.start <= at + half < x.end]
        starts, lanes = [64 * sum(half) for half in halves], range(len(terms[halves[0][0]]))
        return [polynomial([terms[at][i][half] for at, half in halves], starts) for i in lanes]

    def _residues(self, x: Residues) -> list[Value]:
        most = tuple(limb.most for limb in x.limbs)
        lanes = zip(*(self.read(limb.vec.operand) for limb in x.limbs), strict=True)
        return [lifted(Numeral(Kind.UNSIGNED, limbs, _STARTS_51, most)) for limbs in lanes]

    def _gaussians(self, x: FourGaussians) -> list[Complex[Value]]:
        return [
            signed_gaussian(words, [limb.most for limb in block])
            for block in x.blocks
            for words in zip(*(self.read(limb.vec.operand) for limb in block), strict=True)
        ]

    def __call__(self, x: object) -> list[Any]:
        """A list of one stands for every lane. A bare vector is a mask."""
        match x:
            case K():
                return list(map(polynomial, self.lanes(x.bits)))
            case BinaryElement():
                return self._polynomials(x.columns)
            case F():
                return self._quadratics(x)
            case Vec():
                return [condition(words[0][0]) for words in self.lanes(x)]
            case Parity():
                return [lifted(Numeral(Kind.PARITY, words)) for words in self.lanes(x.bits)]
            case Carry():
                return [condition(self.read(x.flag)[0])]
            case Residue() | Real():
                return [self.natural(x.value, x.size() // 8)]
            case Natural():
                return [self.natural(x, 4)]
            case Gaussian():
                return [Complex(self.natural(x.real, 2), self.natural(x.imaginary, 2))]
            case Residues():
                return self._residues(x)
            case FourGaussians():
                return self._gaussians(x)
            case Both() if len(x.held) == 1:
                return [self(x.held[0])]
            case Both():
                return self(x.held)
            case Record() if x.parts() == x.field_types():
                return self([getattr(x, field.name) for field in fields(x)])
            case list() | tuple():
                return list(map(list, side_by_side([self(part) for part in x])))
            case int() | Element() | FunctionType():
                return [x]
        raise RefusalError(f"the prover has no layout for {type(x).__name__}")


def side_by_side(columns: Sequence[list[Any]]) -> list[tuple[Any, ...]]:
    lanes = max(map(len, columns))
    return list(zip(*(c * lanes if len(c) == 1 else c for c in columns), strict=True))
