"""Spreads independent work evenly along a chain, in the body of a loop.

A chain leaves a core idle while it waits for itself, and a core cannot look past it to the work
that follows. So the two are merged in proportion to their lengths, each in its own order.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..ir.program import Instruction, Loop, Node, Program
from ..ir.target import Target
from .schedule import dependencies

_SHORTEST_STRAND = 200
"""The scheduler and the core see past fewer instructions by themselves."""


def weave(program: Program, _: Target) -> Program:
    return program.rewritten(lambda nodes, _: map(_with_woven_body, nodes))


def _with_woven_body(node: Node) -> Node:
    if not isinstance(node, Loop):
        return node
    code = [each for each in node.body if isinstance(each, Instruction)]
    if len(code) < len(node.body) or any(instruction.extra for instruction in code):
        return node  # an inner loop or a flag fixes the order
    chain, beside, joint = _strands(code, node)
    if min(len(chain), len(beside)) < _SHORTEST_STRAND:
        return node
    return replace(node, body=(*_merged(code, chain, beside), *(code[at] for at in joint)))


def _strands(code: Sequence[Instruction], loop: Loop) -> tuple[list[int], list[int], list[int]]:
    """The positions of the chain, of the work beside it, and of what needs both.

    The chain is what follows from the registers that the loop carries, and from no memory.
    """
    in_chain = {carried.current.number for carried in loop.carried}
    after, chained, loaded = dependencies(code), set[int](), set[int]()
    for at, instruction in enumerate(code):
        if chained & after[at] or any(reg.number in in_chain for reg in instruction.reads):
            chained.add(at)
        if loaded & after[at] or instruction.reads_writable_memory:
            loaded.add(at)
    return sorted(chained - loaded), sorted({*range(len(code))} - chained), sorted(chained & loaded)


def _merged(code: Sequence[Instruction], *strands: Sequence[int]) -> list[Instruction]:
    """Work that needs neither the chain nor memory may be needed ahead of its turn."""
    after, placed = dependencies(code), dict[int, Instruction]()
    turns = {at: index / len(strand) for strand in strands for index, at in enumerate(strand)}

    def place(position: int) -> None:
        if position not in placed:
            for earlier in sorted(after[position]):
                place(earlier)
            placed[position] = code[position]

    for position in sorted(turns, key=turns.__getitem__):
        place(position)
    return list(placed.values())
