"""The constants and tables that the portable C in ref/ needs, as C initialisers."""

from .fields.gf127 import frobenius_map
from .fields.linear import LinearMap
from .model.binary_elligator import multipliers
from .model.gls254 import CURVE, ELLIGATOR, GF127


def initialiser(value: int) -> str:
    high, low = divmod(value, 1 << 64)
    return f"{{0x{low:016x}, 0x{high:016x}}}"


CONSTANTS = {
    "CURVE_B": CURVE.b,
    "SQRT_B": CURVE.torsion.y.x0,
    "T0": ELLIGATOR.t0.x0,
    **{f"T{j}": t.x0 for j, t in enumerate(multipliers(ELLIGATOR.t0), 1)},
    **{f"OVER_T{j}": t.invert().x0 for j, t in enumerate(multipliers(ELLIGATOR.t0), 1)},
}

MAPS = [frobenius_map(21), LinearMap("half_trace", GF127.half_trace)]
