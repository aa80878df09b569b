"""The map f(t, w) of docs/formats.md and the decoders on it, case by case."""

from collections.abc import Iterator
from itertools import product

from ...model.gls254 import ELLIGATOR
from ..fields.contracts import without_top_bits
from ..fields.values import TRINOMIAL
from .evaluation import Invocation, elements
from .functions import Function, FunctionField, require_equal
from .gls254 import SQRT_B, Twins, cleared_sums, plus_torsion, settle_trace
from .symbols import require_same


def parsing(call: Invocation) -> None:
    require_same(call, [without_top_bits(call.operands[0][0])], "the parsed chunk")


def chunk(raw: Function, parsed: Function) -> Function:
    raw.field.settle("parsing", raw.field.parts(raw), *raw.field.parts(parsed))
    return raw


def _c(w: Function) -> Function:
    return w**2 + w + w.field.root


def _t0(field: FunctionField) -> Function:
    return field.constant(ELLIGATOR.t0.x0)


def multipliers(t: Function) -> list[Function]:
    return [k / (1 + t + t**2) for k in (t, 1 + t, t + t**2)]


def _branch(t: Function, c: Function, branch: int, lam: Function) -> Twins:
    """f in the case that x_branch is the first on the curve.

    The three g(x) add up to c + u = w^2 + w, whose trace is 0. So if two fail, the third fits.
    """
    field, pairs = t.field, [(tj * c, SQRT_B / (tj * c)) for tj in multipliers(t)]
    g = [x + field.root + twin**2 for x, twin in pairs]
    require_equal([g[0] + g[1] + g[2]], [c + field.root], "on the curve")
    for j, (x, twin) in enumerate(pairs[:2]):
        # After the first that fits, a test may go either way. The last variable stands for that.
        fails = field.variables[-1] if j > branch else field.constant(j < branch)
        settle_trace(g[j], fails)
        settle_trace(x + twin, fails + 1)  # Tr(u) = 1, and Tr(twin^2) = Tr(twin).
    x, twin = pairs[branch]
    field.settle("lift", field.all_parts(x, twin), *field.all_parts(x, lam, twin))
    return x, lam, twin


def fixed_map(call: Invocation) -> None:
    for branch in range(3):
        field = FunctionField(TRINOMIAL, "c l any")
        c, lam, _ = field.variables
        wanted = _branch(_t0(field), c, branch, lam)
        require_equal(field.run(call, c, 1 / c), wanted, "the map")


def _mapped(c: Function, point: Twins) -> None:
    c.field.settle("map", c.field.all_parts(c, 1 / c), *c.field.all_parts(*point))


def map_of_c(call: Invocation) -> None:
    field = FunctionField(TRINOMIAL, "c x l twin")
    c, x, lam, twin = field.variables
    _mapped(c, (x, lam, twin))
    found = field.run(call, c, 1 / c)
    require_equal(found, [x, lam, twin][: len(found)], "the map")


def map_of_chunk(call: Invocation) -> None:
    field = FunctionField(TRINOMIAL, "raw w x l twin")
    raw, w, x, lam, twin = field.variables
    _mapped(_c(w), (x, lam, twin))
    require_equal(field.run(call, chunk(raw, w)), [x, lam], "the map")


def map_denominator(call: Invocation) -> None:
    field = FunctionField(TRINOMIAL, "raw w")
    require_equal(field.run(call, chunk(*field.variables)), [_c(field.variables[1])], "c")


def squared_decoding(call: Invocation) -> None:
    for field, p, q, total in cleared_sums("raw1 raw2 v1 v2"):
        raw1, raw2, v1, v2 = field.variables[-4:]
        _mapped(_c(v1), p)
        _mapped(_c(v2), q)
        require_equal(field.run(call, chunk(raw1, v1), chunk(raw2, v2)), total, "the decoding")


def halves_of_swift(more: str) -> Iterator[tuple[Function, Function, bool]]:
    """A first chunk, what it parses to, and whether that is in GF(4): any other, and then each."""
    for small in (None, *range(4)):
        field = FunctionField(TRINOMIAL, f"a b c d raw1 t {more}")
        *tests, raw, t = field.variables[:6]
        if small is None:
            parts = (part + bit for part in field.parts(t) for bit in (0, 1))
            for part, is_zero in zip(parts, tests, strict=True):
                field.settle("is_zero", [part], is_zero)
            field.vanishes((tests[0] + tests[1]) * (tests[2] + tests[3]))
        else:
            t = field.root * (small >> 1) + (small & 1)
        yield chunk(raw, t), t, small is not None


def _strings() -> Iterator[tuple[list[Function], Function, Function]]:
    """Its two chunks, t and w."""
    for first, t, is_small in halves_of_swift("raw2 w l sign any"):
        second, w = t.field.variables[6:8]
        yield [first, chunk(second, w)], _t0(t.field) if is_small else t, w


def _divisors(t: Function, w: Function) -> list[Function]:
    return [1 + t + t**2, (t + t**2) * _c(w)]


def swift_divisors(call: Invocation) -> None:
    for chunks, t, w in _strings():
        require_equal(t.field.run(call, *chunks), _divisors(t, w), "the divisors")


def swift_decoding(call: Invocation) -> None:
    """Operands after the string are the inverses of the divisors."""
    takes_inverses = len(list(elements(call.operands))) > 2
    for branch, in_group in product(range(3), (0, 1)):
        for chunks, t, w in _strings():
            field = t.field
            lam, sign = field.variables[-3:-1]
            point = _branch(t, _c(w), branch, lam)
            settle_trace(point[0], in_group)
            field.settle("trace", field.parts(w)[:1], sign)
            x, lam, _ = point if in_group else plus_torsion(point)
            inverses = [1 / f for f in _divisors(t, w)] * takes_inverses
            require_equal(field.run(call, *chunks, *inverses), [x, lam + sign], "the decoding")
