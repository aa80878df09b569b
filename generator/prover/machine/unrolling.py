"""Replaces the variables of loops by what they hold in a given pass."""

from collections.abc import Callable, Collection, Iterable

from ..refusal import require
from ..terms import Term, base_and_offset, built, variable
from .state import Argument, Loop, Place, constants_at

Passes = tuple[tuple[Loop, int], ...]
"""The loops that are running, outermost first, each with the number of its pass."""


def before(passes: Passes, loop: Loop) -> tuple[Passes, int]:
    """The passes of the loops around this one, and its own."""
    depth = [running for running, _ in passes].index(loop)
    return passes[:depth], passes[depth][1]


class Unrolling:
    """It leaves the variables of a loop that is not running, and whatever `named` replaces."""

    def __init__(
        self,
        loops: Iterable[Loop],
        data: bytes = b"",
        named: Callable[[Term], Term | None] = lambda _: None,
        tables: Collection[str] = (),
    ) -> None:
        """The tables are parameters that nothing writes."""
        self._loops = {v: loop for loop in loops for v in (*loop.initial, *loop.finals)}
        self._data, self._named, self._tables = data, named, tables
        self._known: dict[tuple[Term, Passes], Term] = {}

    def through(self, loop: Loop, passes: Passes) -> list[Passes]:
        count = self(loop.count, passes)
        require(count.is_constant, "the count of a loop is not known")
        return [(*passes, (loop, index)) for index in range(count.detail)]

    def __call__(self, term: Term, passes: Passes = ()) -> Term:
        if (term, passes) not in self._known:
            self._known[term, passes] = self._named(term) or self._unrolled(term, passes)
        return self._known[term, passes]

    def _place_of(self, address: Term) -> Place | None:
        base, offset = base_and_offset(address)
        is_in_table = isinstance(base.detail, Argument) and base.detail.name in self._tables
        return Place(base.detail.name, offset) if is_in_table else None

    def _unrolled(self, term: Term, passes: Passes) -> Term:
        if loop := self._loops.get(term):
            if term in loop.finals:  # Taking the passes in order keeps the recursion shallow.
                return [self(loop.finals[term], each) for each in self.through(loop, passes)][-1]
            if loop not in dict(passes):
                return term
            outer, index = before(passes, loop)
            if index == 0:
                return self(loop.initial[term], outer)
            return self(loop.following[term], (*outer, (loop, index - 1)))
        args = [self(arg, passes) for arg in term.args]
        if term.op == "load" and args[0].is_constant:
            return constants_at(self._data, args[0].detail, 8)[0]
        if term.op == "load" and (place := self._place_of(args[0])):
            return variable(place)
        return built(term.op, term.width, term.detail, args) if args else term
