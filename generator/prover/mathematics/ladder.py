"""Montgomery's ladder on y^2 = x^3 + A*x^2 + x. Each point is X + Z and X - Z."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from ..fields.values import Value, lifted, plain
from ..terms import FALSE, TRUE, Term, concat
from .evaluation import Invocation
from .functions import Function, FunctionField, require_equal
from .symbols import applied, require_same

_PRIME, _A = 2**255 - 19, 486662


def _rung(x: Function, z: Function) -> list[Function]:
    return [(x + 1) * z, (x - 1) * z]


STEP_IN_LANES = "ladder step in lanes"


def _steps() -> Iterator[tuple[FunctionField, list[Function], Function, int, list[Function]]]:
    """For each swap: the rungs, u, the swap, and the rungs afterwards.

    The scales are those of RFC 7748, so it also agrees where a point is the identity. x depends on
    y only through its square, so a point of the twist is covered too.
    """
    field = FunctionField(_PRIME, "y1 y2 x1 x2 z1 z2")
    y1, y2, x1, x2, z1, z2 = field.variables
    points = (x1, y1, z1), (x2, y2, z2)
    field.vanishes(*(y**2 - x**3 - _A * x**2 - x for x, y, _ in points))
    total, difference = (((y2 - y) / (x2 - x1)) ** 2 - _A - x1 - x2 for y in (y1, -y1))
    for swap, (x, y, z) in enumerate(points):
        twice = ((3 * x**2 + 2 * _A * x + 1) / (2 * y)) ** 2 - _A - 2 * x
        wanted = [
            *_rung(twice, 4 * y**2 * z**4),
            *_rung(total, 4 * difference * ((x1 - x2) * z1 * z2) ** 2),
        ]
        yield field, [*_rung(x1, z1), *_rung(x2, z2)], difference, swap, wanted


def step(call: Invocation) -> None:
    for field, rungs, u, swap, wanted in _steps():
        require_equal(field.run(call, *rungs, u, swap), wanted, "a step of the ladder")


def _with_multiples(rungs: Sequence[Any], u: Any) -> list[Any]:
    return [*rungs, u * rungs[2], u * rungs[3]]


def step_in_lanes(call: Invocation) -> None:
    """It takes u times the second rung beside the rungs, and gives the same of the new ones."""
    for field, rungs, u, swap, wanted in _steps():
        found = field.run(call, *_with_multiples(rungs, u), swap)
        require_equal(found, _with_multiples(wanted, u), "a step of the ladder")


def _climbed(call: Invocation, rungs: Any, u: Value, swaps: Iterable[Term]) -> list[Value]:
    in_lanes = any(summary.op == STEP_IN_LANES for summary in call.program.summaries.values())
    state = _with_multiples(rungs, u) if in_lanes else rungs
    for bit in swaps:
        if in_lanes:
            state = applied(STEP_IN_LANES, [state, plain(bit)], 6)
        else:
            state = applied("ladder step", [state, u, plain(bit)], 4)
    return list(state[:4])


def some_steps(call: Invocation) -> None:
    rungs, u, swaps, steps = call.operands
    require_same(
        call, _climbed(call, rungs, u, (swaps[63 - i] for i in range(steps))), "those steps"
    )


def all_steps(call: Invocation) -> None:
    rungs, u, swaps = call.operands
    bits = (concat(*swaps)[255 - i] for i in range(255))
    require_same(call, _climbed(call, rungs, u, bits), "those steps")


def x25519(call: Invocation) -> None:
    """Bit 255 of the scalar is 0, and so is bit 0: no swap is left for the end."""
    scalar, point = call.operands
    k = concat(FALSE, FALSE, FALSE, concat(*scalar)[3:254], TRUE, FALSE, FALSE)
    u, one = point - plain(point.detail.limbs[3][63]) * 2**255, lifted(1)
    swaps = [a ^ b for a, b in pairwise(k[256 - i] for i in range(257))]
    rungs = [one, one, u + 1, u - 1]
    for first in range(0, 256, 64):  # In lanes, each word starts from the rungs alone.
        rungs = _climbed(call, rungs, u, swaps[first : first + 64])
    plus, minus, *_ = rungs
    require_same(call, [(plus + minus) * Value("inverse", (plus - minus,))], "X25519")
