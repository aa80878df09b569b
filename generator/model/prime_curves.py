"""The parameters of Curve25519 and Curve1174, and the tables of their fixed-base products."""

from collections.abc import Iterator
from dataclasses import dataclass

from .edwards_curve import Curve, Point

COMB_WIDTH, COMB_ROWS = 5, 51
COMB_ENTRIES = 1 << COMB_WIDTH - 1


@dataclass(frozen=True)
class Group:
    name: str
    curve: Curve
    base: Point
    torsion: Point
    """It generates the points whose order divides the cofactor."""
    cofactor: int
    forced_bits: int
    """Those that are set in every scalar."""
    constants: dict[str, int]

    def entry(self, point: Point) -> list[int]:
        """The Entry of curves/edwards.py."""
        (x, y), curve = point, self.curve
        pair = (curve.divide(y - x, 2), curve.divide(y + x, 2)) if curve.a == -1 else point
        return [*pair, curve.d * x * y % curve.p]

    def comb(self) -> Iterator[list[Point]]:
        """The rows that src/prime/comb.h describes."""
        add, multiply = self.curve.add, self.curve.multiply
        shifts = range(COMB_WIDTH - 2, COMB_WIDTH * (COMB_ROWS - 1), COMB_WIDTH)
        bias = sum((1 << COMB_WIDTH) - 1 << shift for shift in shifts)
        start = multiply(self.forced_bits + bias, self.base)
        yield [
            add(add(start, multiply(j - low, self.base)), multiply(low, self.torsion))
            for j, low in ((j, j % self.cofactor) for j in range(COMB_ENTRIES))
        ]
        unit = multiply(1 << shifts[0], self.base)
        for _ in shifts:
            row, double = [unit], add(unit, unit)
            while len(row) < COMB_ENTRIES:
                row.append(add(row[-1], double))
            yield row
            unit = add(row[-1], unit)


MONTGOMERY_A = 486662


def _curve25519() -> Group:
    p = 2**255 - 19
    curve = Curve(p, -1, (2 - MONTGOMERY_A) * pow(2 + MONTGOMERY_A, -1, p) % p)
    i = pow(2, p // 4, p)
    # Monocypher's choice among the four points of order 8.
    torsion = curve.lift(0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826)
    constants = {
        "GROUP_ORDER": 2**252 + 27742317777372353535851937790883648493,
        "MONTGOMERY_A": MONTGOMERY_A,
        "EDWARDS_D": curve.d,
        "SQRT_MINUS_A_MINUS_2": curve.root(-MONTGOMERY_A - 2),
        "SQRT_MINUS_1": i,
        "OVER_1_PLUS_I": curve.divide(1, 1 + i),
    }
    return Group("curve25519", curve, curve.lift(curve.divide(4, 5)), torsion, 8, 2**254, constants)


ELLIGATOR_S = 1806494121122717992522804053500797229648438766985538871240722010849934886421


def _curve1174() -> Group:
    curve = Curve(2**251 - 9, 1, -1174)
    c = curve.divide(2, ELLIGATOR_S**2)
    r = c + curve.divide(1, c)
    constants = {
        "GROUP_ORDER": 2**249 - 11332719920821432534773113288178349711,
        "EDWARDS_D": curve.d,
        "ELLIGATOR_R": r,
        "C_SQUARED": c * c,
        "OVER_C_SQUARED": curve.divide(1, c * c),
        "X_SCALE": (c - 1) * ELLIGATOR_S,
        "X_OF_ZERO": curve.divide(2 * ELLIGATOR_S * (c - 1), r),
    }
    base = curve.multiply(4, curve.negate(curve.lift(curve.divide(3, 5))))
    return Group("curve1174", curve, base, (1, 0), 4, 0, constants)


CURVE25519, CURVE1174 = _curve25519(), _curve1174()
