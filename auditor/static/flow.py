"""Instructions as the analysis sees them, and the blocks and loops of a function."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import networkx

from .state import State
from .valgrind import Request


class Flow(Enum):
    NEXT = auto()
    CALL = auto()
    JUMP = auto()
    BRANCH = auto()
    RETURN = auto()
    STOP = auto()  # a trap


@dataclass(slots=True)
class Instruction:
    address: int
    following: int
    text: str
    name: str
    flow: Flow
    execute: Callable[[State], Any]
    """It gives a branch's outcomes, or where a jump, a call or a return goes."""
    inputs: Callable[[State], list[Any]]
    target: int | None = None
    """If the instruction itself holds it."""


def lazily(make: Callable[[], Callable[[State], Any]]) -> Callable[[State], Any]:
    """So an instruction that cannot be followed matters only on a path that reaches it."""
    made = None

    def execute(state: State) -> Any:
        nonlocal made
        made = made or make()
        return made(state)

    return execute


@dataclass(frozen=True)
class Architecture:
    decode: Callable[[bytes, int], Instruction]
    arguments: tuple[str, ...]
    result: str
    kept: frozenset[str]
    """The registers that a function gives back as it found them."""
    scratch: tuple[str, ...]
    request: Request
    link: str | None
    """The register for the return address. Without one, it is on the stack."""


@dataclass(frozen=True)
class Loop:
    head: int
    order: list[int | Loop]
    members: frozenset[int]
    exits: list[int]
    """The members that can leave it."""


class Function:
    """All that can be reached from an address, but for what it calls.

    `order` has each block or loop after all that lead to it, so paths meet before they go on.
    """

    def __init__(
        self, entry: int, at: Callable[[int], Instruction], jumps: dict[int, set[int]]
    ) -> None:
        """`jumps` has the targets that indirect jumps are known to have."""
        self._at, self._jumps = at, jumps
        graph = self._reached(entry)
        starts = {entry} | {
            b
            for a, b in graph.edges
            if at(a).flow not in (Flow.NEXT, Flow.CALL) or graph.in_degree(b) > 1
        }
        self.blocks = {start: list(self._block(start, starts)) for start in starts}
        self.graph: networkx.DiGraph[int] = networkx.DiGraph()
        self.graph.add_nodes_from(sorted(starts))
        self.graph.add_edges_from(
            (start, b) for start in sorted(starts) for b in graph[self.blocks[start][-1].address]
        )
        self._rank = {
            block: i for i, block in enumerate(networkx.dfs_preorder_nodes(self.graph, entry))
        }
        self.order = self._ordered(starts, None)
        self.jumps_indirectly = any(
            b[-1].flow is Flow.JUMP and b[-1].target is None for b in self.blocks.values()
        )

    def _successors(self, i: Instruction) -> list[int]:
        if i.flow in (Flow.NEXT, Flow.CALL):
            return [i.following]
        if i.target is None:
            return sorted(self._jumps.get(i.address, ()))
        return [i.target, i.following][: 1 + (i.flow is Flow.BRANCH)]

    def _reached(self, entry: int) -> networkx.DiGraph[int]:
        graph: networkx.DiGraph[int] = networkx.DiGraph()
        graph.add_node(entry)
        pending = [entry]
        while pending:
            address = pending.pop()
            for successor in self._successors(self._at(address)):
                if successor not in graph:
                    pending.append(successor)
                graph.add_edge(address, successor)
        return graph

    def _block(self, address: int, starts: Collection[int]) -> Iterator[Instruction]:
        while True:
            yield (i := self._at(address))
            address = i.following
            if i.flow not in (Flow.NEXT, Flow.CALL) or address in starts:
                return

    def _ordered(self, blocks: Collection[int], head: int | None) -> list[int | Loop]:
        """Without the edges back to its head, a loop falls apart into smaller ones."""
        graph: networkx.DiGraph[int] = networkx.DiGraph()
        graph.add_nodes_from(sorted(blocks))
        graph.add_edges_from(
            (a, b) for a in sorted(blocks) for b in self.graph[a] if b in blocks and b != head
        )
        parts = networkx.condensation(graph)
        order: list[int | Loop] = []
        for part in networkx.topological_sort(parts):
            members = frozenset(parts.nodes[part]["members"])
            first = min(members, key=self._rank.__getitem__)
            if len(members) > 1 or graph.has_edge(first, first):
                exits = [block for block in members if not members.issuperset(self.graph[block])]
                order.append(Loop(first, self._ordered(members, first), members, exits))
            else:
                order.append(first)
        return order
