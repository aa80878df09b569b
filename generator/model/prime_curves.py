"""The parameters of Curve25519 and Curve1174."""

from .edwards_curve import Curve, Group


class PrimeCurve(Curve[int]):
    def character(self, value: int) -> int:
        return (pow(value, self.p // 2, self.p) + 1) % self.p - 1

    def root(self, value: int) -> int:
        """The even square root, for p = 3 modulo 4 or p = 5 modulo 8."""
        p = self.p
        root = pow(value, (p + 1) // 4 if p % 4 == 3 else (p + 3) // 8, p)
        if (root * root - value) % p:
            root = root * pow(2, p // 4, p) % p
        if (root * root - value) % p:
            raise ValueError("not a square")
        return p - root if root & 1 else root

    def lift(self, y: int) -> tuple[int, int]:
        """The point with that y and an even x."""
        return self.root(self.divide(y * y - 1, self.d * y * y - self.a)), y % self.p


MONTGOMERY_A = 486662


def _curve25519() -> Group[int]:
    p = 2**255 - 19
    curve = PrimeCurve(p, -1, (2 - MONTGOMERY_A) * pow(2 + MONTGOMERY_A, -1, p) % p)
    i = pow(2, p // 4, p)
    # Monocypher's choice among the four points of order 8.
    torsion = curve.lift(0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826)
    constants = {
        "MONTGOMERY_A": MONTGOMERY_A,
        "CURVE25519_D": curve.d,
        "SQRT_MINUS_A_MINUS_2": curve.root(-MONTGOMERY_A - 2),
        "SQRT_MINUS_1": i,
        "OVER_1_PLUS_I": curve.divide(1, 1 + i),
    }
    order = 2**252 + 27742317777372353535851937790883648493
    integers = {"GROUP_ORDER": order, "FIVE_ORDERS_LESS_1": 5 * order - 1}
    base = curve.lift(curve.divide(4, 5))
    return Group("curve25519", curve, base, torsion, 8, 2**254, constants, integers)


ELLIGATOR_S = 1806494121122717992522804053500797229648438766985538871240722010849934886421


def _curve1174() -> Group[int]:
    curve = PrimeCurve(2**251 - 9, 1, -1174)
    c = curve.divide(2, ELLIGATOR_S**2)
    r = c + curve.divide(1, c)
    constants = {
        "CURVE1174_D": curve.d,
        "ELLIGATOR_R": r,
        "C_SQUARED": c * c,
        "OVER_C_SQUARED": curve.divide(1, c * c),
        "X_SCALE": (c - 1) * ELLIGATOR_S,
        "X_OF_ZERO": curve.divide(2 * ELLIGATOR_S * (c - 1), r),
    }
    base = curve.multiply(4, curve.negate(curve.lift(curve.divide(3, 5))))
    order = {"GROUP_ORDER": 2**249 - 11332719920821432534773113288178349711}
    return Group("curve1174", curve, base, (1, 0), 4, 0, constants, order)


CURVE25519, CURVE1174 = _curve25519(), _curve1174()
