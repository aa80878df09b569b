"""The chain of doublings of gls254_buckets, on the curve of gls254.py's extended coordinates.

Its x, z and w stand for the point (x/z, (w^2 + (u + 1)*x*z)/z^2 + b^2), and (x, 0, 0) for the
identity. They are held in pairs, as (l, x, r, z) with w = l*r + (b^2 + u)*z, or in triples.
"""

from collections.abc import Sequence

from ...model.gls254 import CURVE
from ..fields.values import TRINOMIAL
from .evaluation import Invocation, elements
from .functions import Function, FunctionField, require_equal
from .gls254 import (
    extended,
    from_lambda,
    identity,
    is_not_zero,
    plus_n,
    twice,
    two_points,
)
from .weierstrass import Point

Chain = tuple[Function, Function, Function]
_IN_TRIPLES = 9


def _point(x: Function, z: Function, w: Function) -> Point:
    b = x.field.constant(CURVE.b)
    return Point(x / z, (w**2 + (x.field.root + 1) * x * z) / z**2 + b**2)


def _any_chain() -> tuple[FunctionField, Chain, Function]:
    """With a variable to spare."""
    field = FunctionField(TRINOMIAL, "w x z l")
    w, x, z, spare = field.variables
    (px, py), b = _point(x, z, w), field.constant(CURVE.b)
    curve = py**2 + px * py + px**3 + field.root * px**2 + b**2 * px
    field.vanishes(curve.without_denominator())
    return field, (x, z, w), spare


def _offset(z: Function) -> Function:
    return (z.field.constant(CURVE.b) ** 2 + z.field.root) * z


def _triples(chain: Chain) -> list[Function]:
    return [part for a, b in map(chain[0].field.parts, chain) for part in (a, b, a + b)]


def _held(call: Invocation, chain: Chain, factor: Function) -> list[Function]:
    """The operands of that call. In pairs, w is split into that factor and another."""
    x, z, w = chain
    is_in_triples = len(list(elements(call.operands))) == _IN_TRIPLES
    return _triples(chain) if is_in_triples else [factor, x, (w + _offset(z)) / factor, z]


def _chain_of(found: Sequence[Function]) -> Chain:
    if len(found) != _IN_TRIPLES:
        left, x, right, z = found
        return x, z, left * right + _offset(z)
    x, z, w = (found[at] + found[at].field.root * found[at + 1] for at in (0, 3, 6))
    require_equal(found, _triples((x, z, w)), "three triples")
    return x, z, w


def _identities(call: Invocation, x: Function, factor: Function) -> list[list[Function]]:
    """In pairs, either factor of w may be the 0."""
    held = _held(call, (x, x * 0, x * 0), factor)
    return [held] if len(held) == _IN_TRIPLES else [held, [x * 0, x, factor, x * 0]]


def start(call: Invocation) -> None:
    field, p, _ = two_points("a b")
    is_not_zero(p[0], *field.variables[-2:])
    x, z, w = _chain_of(field.run(call, *p[:2]))
    px, py = from_lambda(*p)
    require_equal(
        [*_point(x, z, w), z], [px**4, py**4 + field.constant(CURVE.b) ** 2, 1], "the same point"
    )
    require_equal(_chain_of(field.run(call, 0, 0)), [1, 0, 0], "the identity")


def doubling(call: Invocation) -> None:
    """The new z is 0 only if x is, which would be a point of order 2."""
    field, (x, z, w), factor = _any_chain()
    found = _chain_of(field.run(call, *_held(call, (x, z, w), factor)))
    require_equal(
        [*_point(*found), found[1]], [*twice(_point(x, z, w)), (x * z) ** 2], "twice the point"
    )
    for held in _identities(call, x, factor):
        require_equal(_chain_of(field.run(call, *held)), [x**4, 0, 0], "the identity")


def kept_point(call: Invocation) -> None:
    """In extended coordinates with Z = x, but that S and T lack a factor b."""
    field, (x, z, w), factor = _any_chain()

    def scaled(held: list[Function]) -> list[Function]:
        found = field.run(call, *held)
        return [part * CURVE.b if index % 2 else part for index, part in enumerate(found)]

    wanted = extended(plus_n(_point(x, z, w)), x)
    require_equal(scaled(_held(call, (x, z, w), factor)), wanted, "the same point")
    for held in _identities(call, x, factor):
        require_equal(scaled(held), identity(x), "the identity")
