"""What each kernel stands for. One that has no line here is refused."""

from collections.abc import Callable
from operator import add, mul, sub
from typing import Any

from ...model.prime_curves import CURVE1174, CURVE25519
from ...model.snowshoe import CURVE as SNOWSHOE
from ...model.snowshoe_isogeny import ISOGENOUS
from ..fields.values import MERSENNE, TRINOMIAL, Value
from ..refusal import require
from . import bitwise, gls254, ladder, linear, maps, preimages, recodings, scalars, splitting
from .edwards import Point, addition, conversion, doubling
from .evaluation import Invocation, Statement
from .functions import FunctionField, require_equal
from .parts import exponent
from .symbols import applied, require_same

_PRIMES = {"p25519": 2**255 - 19, "p1174": 2**251 - 9, "p127i": MERSENNE}


def _is(formula: Callable[..., Any]) -> Statement:
    """Word for word, up to the laws of a ring."""
    return lambda call: require_same(call, [formula(*call.operands)], "what its contract says")


def _computes(modulus: int, formula: Callable[..., Any]) -> Statement:
    def statement(call: Invocation) -> None:
        field = FunctionField(modulus, "a b")
        operands = field.variables[: len(call.operands)]
        require_equal(field.run(call, *operands), [formula(*operands)], "what its contract says")

    return statement


def _power(modulus: int, wanted: int) -> Statement:
    return lambda call: require(exponent(call, modulus) == wanted, "its exponent is wrong")


def _doubled(p: Any) -> list[Value]:
    """The last stage passes one of its operands on as Z."""
    state = applied("first doubling", p, 8)
    last = applied("last doubling", state, 8)
    return [*last[:4], *state[2:4], *last[6:]]


def _sum(*points: Any) -> list[Value]:
    return applied("sum", points, 8)


_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "add": add,
    "sub": sub,
    "mul": mul,
    "sqr": lambda a: a * a,
    "reduce": lambda a: a,
}
_ED25519, _ED1174 = CURVE25519.curve, CURVE1174.curve

BATCH_INVERSIONS = "gf254_inv_batch", "gf254_inv_many"
"""Their statement is about all the items together."""

STATEMENTS: dict[str, Statement] = {
    # The fields
    "gf254_mul": _computes(TRINOMIAL, mul),
    "gf254_mul_sparse": _is(mul),
    "gf254_sqr": _computes(TRINOMIAL, lambda a: a * a),
    "gf254_inv": _computes(TRINOMIAL, lambda a: 1 / a),
    "gf254_half_trace": linear.half_trace,
    **{
        f"{field}_{name}": _computes(prime, formula)
        for field, prime in _PRIMES.items()
        for name, formula in _ARITHMETIC.items()
    },
    **dict.fromkeys(("p25519_pow", "p25519_pow_each"), _power(2**255 - 19, 2**252 - 3)),
    "p1174_pow": _power(2**251 - 9, 2**249 - 3),
    "p127_pow": _power(MERSENNE, 2**125 - 1),
    **dict.fromkeys(
        ("p25519_inv", "p1174_inv"),
        _is(lambda a: [Value("inverse", (a,)), Value("is_non_square", (a,))]),
    ),
    # GLS254
    "gls254_add": gls254.affine_sum,
    **dict.fromkeys(("gls254_equation", "gls254_equation_each"), gls254.equation),
    "gls254_resolve": gls254.resolution,
    "gls254_add_torsion": gls254.torsion_sum(0),
    "gls254_add_torsion_each": gls254.torsion_sum(4),
    "gls254_squared_sum": gls254.cleared_sum,
    **dict.fromkeys(("gls254_retract", "gls254_retract_each"), gls254.retraction),
    "gls254_normalize": gls254.normalization,
    **dict.fromkeys(("gls254_extend", "gls254_extend_each"), gls254.extension),
    **dict.fromkeys(("gls254_sum", "gls254_add_extended"), _is(_sum)),
    "gls254_z_product": _is(lambda p, q: p[2] * q[2]),
    "gls254_add_entries": _is(lambda p, q: applied("sum of entries", [p, q], 8)),
    "gls254_double": _is(_doubled),
    **dict.fromkeys(("gls254_fold", "gls254_fold_each"), _is(lambda p, q: _sum(_doubled(p), q))),
    # Its maps
    "gls254_map_denominator": maps.map_denominator,
    **dict.fromkeys(("gls254_map", "gls254_map_twins"), maps.map_of_c),
    "gls254_map_chunk": maps.map_of_chunk,
    "gls254_squared_decode": maps.squared_decoding,
    "gls254_swift_divisors": maps.swift_divisors,
    **dict.fromkeys(("gls254_swift_decode", "gls254_swift_point"), maps.swift_decoding),
    **dict.fromkeys(("gls254_preimage", "gls254_preimage_each"), preimages.preimage),
    **dict.fromkeys(
        ("gls254_squared_denominator", "gls254_squared_denominator_each"),
        preimages.squared_denominator,
    ),
    **dict.fromkeys(("gls254_squared_slot", "gls254_squared_slot_each"), preimages.squared_slot),
    "gls254_swift_denominator": preimages.swift_denominator,
    **dict.fromkeys(("gls254_swift_slot", "gls254_swift_slot_each"), preimages.swift_slot),
    # Its scalar multiplications
    "gls254_walk": scalars.walk,
    "gls254_lookup_comb": scalars.lookup_comb,
    "gls254_comb": scalars.comb,
    "gls254_buckets": scalars.buckets,
    # Curve25519
    "curve25519_add_entry": addition(_ED25519, Point.completed, Point.entry, 0),
    "curve25519_add_entry_each": addition(_ED25519, Point.completed, Point.entry, 255),
    "curve25519_add_each": addition(_ED25519, Point.completed, Point.completed),
    "curve25519_ladder": ladder.some_steps,
    "curve25519_ladder_each": ladder.all_steps,
    "x25519": ladder.x25519,
    # Curve1174
    "curve1174_extend": conversion(_ED1174, Point.completed, Point.extended),
    "curve1174_double": doubling(_ED1174, Point.completed),
    "curve1174_add": addition(_ED1174, Point.completed, Point.extended, 0),
    "curve1174_add_entry": addition(_ED1174, Point.completed, Point.entry, 0),
    # Snowshoe
    "snowshoe_double": doubling(SNOWSHOE, Point.completed),
    "snowshoe_lanes_enter": conversion(ISOGENOUS, Point.completed, Point.lanes),
    "snowshoe_lanes_leave": conversion(ISOGENOUS, Point.lanes, Point.completed),
    "snowshoe_lanes_prepare": conversion(ISOGENOUS, Point.lanes, Point.addend),
    "snowshoe_lanes_double": doubling(ISOGENOUS, Point.lanes),
    "snowshoe_lanes_add": addition(ISOGENOUS, Point.lanes, Point.addend, 0),
    "snowshoe_lanes_add_entry": addition(ISOGENOUS, Point.lanes, Point.entry, 0),
}

STANDARDS: dict[str, Callable[..., None]] = {
    "edwards_scan_entries": bitwise.scan,
    "edwards_scan_extended": bitwise.scan,
    "snowshoe_lanes_scan": bitwise.scan,
    "chacha20_x2": bitwise.chacha20_stream,
    "chacha20_x4": bitwise.chacha20_stream,
    "chacha20_x8": bitwise.chacha20_blocks,
    "sha512_compress": bitwise.sha512,
    "sha512_compress_each": bitwise.sha512,
    # Tests for validity
    "integers_equal": recodings.equality,
    "gls254_point_fault": recodings.point_fault,
    "snowshoe_scalar_is_valid": recodings.snowshoe_validity,
    # Scalars
    "gls254_scalar_reduce": splitting.gls254_remainder,
    "gls254_scalar_halves": splitting.gls254_halves,
    "gls254_scalar_signs": splitting.gls254_signs,
    "snowshoe_scalar_mul_add": splitting.snowshoe_remainder,
    "snowshoe_scalar_halves": splitting.snowshoe_halves,
    "snowshoe_digits": recodings.snowshoe_digits,
    "snowshoe_joint_digits": recodings.snowshoe_joint_digits,
    "edwards_comb_digits": recodings.comb_digits,
    "curve1174_digits": recodings.curve1174_digits,
    "curve25519_swaps": recodings.ladder_swaps,
}
"""The kernels without a field. Each takes the words of the result and of each operand, and then
what its landmarks saw."""
