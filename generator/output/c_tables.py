"""The constants and tables that C code needs. Templates lay them out."""

from collections.abc import Iterator

from ..arith.linear import LinearMap
from ..arith.scan import sliced
from ..curves.gls254 import comb
from ..fields.binary.gf127 import frobenius_map
from ..ir.packing import split
from ..model import gls254_scalars as scalars
from ..model import sha512, snowshoe
from ..model.binary_elligator import multipliers
from ..model.gls254 import CURVE, ELLIGATOR, GF127, ORDER, to_bytes
from ..model.prime_curves import CURVE25519
from ..model.snowshoe_isogeny import ISOGENOUS


def words(value: int, length: int = 2) -> str:
    """An initialiser of 64-bit words, least significant first."""
    assert 0 <= value < 1 << 64 * length
    return "{" + ", ".join(f"0x{word:016x}" for word in split(value, 64, 64 * length)) + "}"


def byte_list(data: bytes) -> str:
    return ",".join(f"{byte:3}" for byte in data)


REF_CONSTANTS = {
    "CURVE_B": CURVE.b,
    "SQRT_B": CURVE.torsion.y.x0,
    "T0": ELLIGATOR.t0.x0,
    **{f"T{j}": t.x0 for j, t in enumerate(multipliers(ELLIGATOR.t0), 1)},
    **{f"OVER_T{j}": t.invert().x0 for j, t in enumerate(multipliers(ELLIGATOR.t0), 1)},
}
REF_MAPS = [frobenius_map(21), LinearMap("half_trace", GF127.half_trace)]

EDWARDS25519_2D = 2 * CURVE25519.curve.d % CURVE25519.curve.p
ISOGENOUS_2D = bytes(2 * ISOGENOUS.d)
SHA512_CONSTANTS = {
    "INITIAL_STATE": sha512.INITIAL_STATE,
    "ROUND_CONSTANTS": sha512.ROUND_CONSTANTS,
}
T0_BYTES = to_bytes(ELLIGATOR.t0)


def scalar_constants() -> dict[str, int]:
    constants = {
        "GLS254_GROUP_ORDER": ORDER,
        "SNOWSHOE_ORDER_DEFICIT": 2**252 - snowshoe.ORDER,
        "SNOWSHOE_RADIX_MOD_ORDER": 2**256 % snowshoe.ORDER,
    }
    for curve, lattice in (("GLS254", scalars.lattice()), ("SNOWSHOE", snowshoe.LATTICE)):
        names = ("LATTICE_E", "LATTICE_F", "E_OVER_ORDER", "F_OVER_ORDER")
        values = (lattice.e, lattice.f, *lattice.reciprocals())
        constants |= {f"{curve}_{name}": x for name, x in zip(names, values, strict=True)}
    return constants


COMB_STARTS, COMB_ENTRIES = range(0, 32, comb.TEETH), 4 ** (comb.TEETH - 1)


def base_table() -> Iterator[bytes]:
    return (sliced(scalars.comb_row(start, comb.TEETH)) for start in COMB_STARTS)
