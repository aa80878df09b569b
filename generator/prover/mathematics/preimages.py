"""The inverse of the map: slots(t, x) of docs/formats.md, for any outcome of its tests."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod

from ...model.binary_elligator import multipliers as model_multipliers
from ...model.gls254 import ELLIGATOR
from ..fields.values import TRINOMIAL, condition
from .evaluation import Invocation
from .functions import Function, FunctionField, require_equal
from .gls254 import from_lambda, settle_trace, to_lambda, two_points
from .maps import chunk, halves_of_swift, multipliers
from .symbols import require_same
from .weierstrass import chord


def preimage(call: Invocation) -> None:
    """QS(c + a) = QS(c), since Tr(a) = 1. gf254_half_trace holds this QS to its equation."""
    ((_, x, over_t),) = call.operands
    require_same(call, [(x * over_t).half_trace()], "the preimage")


def _with_slot(call: Invocation, chunk_at: int, spare: int) -> Invocation:
    """The mask and the spare bit become conditions, of which the bit is the last operand."""
    mask, *rest = call.result
    bit = call.operands[chunk_at].parts()[spare].detail.limbs[1][63]
    return replace(
        call, result=[condition(mask[0][0]), *rest], operands=[*call.operands, condition(bit)]
    )


def _are_bits(*variables: Function) -> None:
    variables[0].field.vanishes(*(x * x + x for x in variables))


def _require_slot(
    found: Sequence[Function],
    inverses: Sequence[Function],
    x: Function,
    tests: Sequence[Function],
    is_allowed: Function,
) -> None:
    """The tests are Tr(c1), Tr(c2), Tr(g(t1*c2)), Tr(g(t1*c3)) and the index, where cj = x/tj."""
    accepted, same_x, over_t = found
    require_equal([inverses[0] + inverses[1]], [inverses[2]], "such that c1 + c2 = c3")
    exists = entry = x * 0
    for bits in product((0, 1), repeat=len(tests)):
        first, second, reached_second, reached_third, index = bits
        counts = first, second & reached_second, (first ^ second) & reached_third
        slots = [inverse for inverse, does in zip(inverses, counts, strict=True) if does]
        if index < len(slots):
            is_this_case = prod(
                (test + 1 + bit for test, bit in zip(tests, bits, strict=True)), start=is_allowed
            )
            exists, entry = exists + is_this_case, entry + is_this_case * slots[index]
    require_equal([accepted, same_x, accepted * over_t], [exists, x, entry], "that slot")


def _difference(p: Sequence[Function], q: Sequence[Function]) -> list[Function]:
    """The d, n, s and o of a gls254_fraction for p - q."""
    dx_squared, d_lambda = (p[0] + q[0]) ** 2, p[1] + q[1] + 1
    return [
        dx_squared * d_lambda,
        p[0] * q[0] * d_lambda**2,
        dx_squared + q[0] * d_lambda,
        p[1] + 1,
    ]


@cache
def _check_difference() -> None:
    _, p, q = two_points()
    d, n, s, o = _difference(p, q)
    total = chord(from_lambda(*p), from_lambda(q[0], q[1] + 1))
    require_equal([n / d, s**2 / d + o], to_lambda(total), "the difference")


def squared_denominator(call: Invocation) -> None:
    _check_difference()
    field = FunctionField(TRINOMIAL, "x1 l1 x2 l2")
    p, q = field.variables[:2], field.variables[2:]
    require_equal(field.run(call, *p, *q), _difference(p, q)[:1], "that denominator")


def squared_slot(call: Invocation) -> None:
    """The inverse is a free variable, so this covers the 0 that stands for 1/0 too."""
    _check_difference()
    field = FunctionField(TRINOMIAL, "a b c d index sign x1 l1 x2 l2 inverse raw")
    *tests, sign, x1, l1, x2, l2, inverse, raw = field.variables
    _are_bits(*tests, sign)
    _, n, s, o = _difference((x1, l1), (x2, l2))
    x, t0 = n * inverse, field.constant(ELLIGATOR.t0.x0)
    y_over_x = s**2 * inverse + o + x
    b_over_xx = y_over_x**2 + y_over_x + x + field.root  # by the curve's equation
    t1, t2, t3 = model_multipliers(ELLIGATOR.t0)
    over = [field.constant(tj.invert().x0) for tj in (t1, t2, t3)]
    require_equal([a * b for a, b in zip(over, multipliers(t0), strict=True)], [1] * 3, "1/tj")
    for over_tj, test in zip(over, tests[:2], strict=False):
        settle_trace(x * over_tj, test)
    for k, test in zip((t1 / t2, t1 / t3), tests[2:4], strict=True):
        settle_trace(x * k.x0 + field.root + b_over_xx * k.invert().square().x0, test)
    field.settle("trace", field.parts(y_over_x)[:1], sign)
    found = field.run(_with_slot(call, chunk_at=3, spare=1), x1, l1, x2, l2, inverse, raw, tests[4])
    _require_slot(found, over, x, tests, is_allowed=sign + 1)


def swift_denominator(call: Invocation) -> None:
    field = FunctionField(TRINOMIAL, "raw t")
    raw, t = field.variables
    require_equal(field.run(call, chunk(raw, t)), [t**2 + t], "t + t^2")


def swift_slot(call: Invocation) -> None:
    """Tr(g(k*x)) = Tr(k*x) + Tr(a) + Tr(twin/k), since b/(k*x)^2 = (twin/k)^2."""
    call = _with_slot(call, chunk_at=1, spare=0)
    for raw, t, is_small in halves_of_swift("e f g h i j index x l twin inverse"):
        field = raw.field
        *traces, index, x, lam, twin, inverse = field.variables[-11:]
        _are_bits(*traces, index)
        if is_small:
            field.settle_freely("trace", traces)
            require_equal(field.run(call, x, lam, twin, raw, inverse, index)[:1], [0], "a refusal")
            continue
        t1, t2, t3 = multipliers(t)
        arguments = x / t1, x / t2, x * t1 / t2, twin * t2 / t1, x * t1 / t3, twin * t3 / t1
        for argument, trace in zip(arguments, traces, strict=True):
            settle_trace(argument, trace)
        tests = *traces[:2], traces[2] + 1 + traces[3], traces[4] + 1 + traces[5], index
        found = field.run(call, x, lam, twin, raw, 1 / (t + t**2), index)
        _require_slot(found, [1 / t1, 1 / t2, 1 / t3], x, tests, field.constant(1))
