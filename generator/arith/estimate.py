"""What a piece of vector code would cost on a target, so that a field can choose among its ways."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..ir import operations as ops
from ..ir.origins import Origins
from ..ir.program import File, Operand, Reg
from ..ir.target import Target
from ..ir.trace import Trace
from ..ir.values import Vec

Supply = Callable[[], Vec]
"""Gives a new operand each time."""


class Cycles(NamedTuple):
    busy: float
    """Of the pipes or of the multiplier, whichever has more to do."""
    chain: float

    @property
    def typical(self) -> float:
        """A core overlaps some of a chain with the work around it."""
        return self.busy + self.chain / 2


def cycles(target: Target, size: int, work: Callable[[Supply], Iterable[Vec]]) -> Cycles:
    """Of what the results of the work depend on, in vectors of so many bytes."""
    trace, timing = Trace(target, Origins(cycles.__code__, lambda _: "")), target.timing
    with trace.origins.saying(""):
        results = list(work(lambda: Vec(trace, trace.register(File.VECTOR, size))))
    ready: dict[Operand, float] = {}
    products = others = 0

    def finish(operand: Operand) -> float:
        nonlocal products, others
        if operand not in ready and (instruction := trace.definition(operand)):
            is_product = instruction.op is ops.CARRYLESS_PRODUCT
            products, others = products + is_product, others + (not is_product)
            start = max((finish(s) for s in instruction.sources if isinstance(s, Reg)), default=0)
            ready[operand] = start + (timing.product_latency if is_product else 1)
        return ready.get(operand, 0)

    chain = max(finish(result.operand) for result in results)
    slots = products * timing.product_slots + others * -(-size // timing.pipe_bytes)
    return Cycles(max(slots / timing.pipes, products * timing.product_interval), chain)
