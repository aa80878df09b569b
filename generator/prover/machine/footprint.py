"""Follows the addresses of a kernel for every count that its contract allows.

It stays within its parameters, writes all of its result and nothing else, and never reads what an
allowed overlap would have overwritten. So a proof for separate buffers covers overlapping ones.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ...kernels import Kernel, Overlap, Passing
from ..refusal import RefusalError, require
from ..terms import MEANINGS, Term, ones, variable
from .lockstep import loops_in, runs_in
from .state import DATA_ADDRESS, Access, Argument, Log, Loop, Place, variables_behind

Public = dict[Term, int | Place]
"""The values of terms that depend on nothing but pointers and counts."""
_MOST_PASSES = 1 << 12


def public_value(term: Term, known: Public) -> int | Place:
    """A pointer can only be moved, so nothing depends on where the buffers lie."""
    if term not in known:
        require(term.op in MEANINGS, "an address or a count depends on a secret")
        values = [public_value(arg, known) for arg in term.args]
        places = [value for value in values if isinstance(value, Place)]
        require(len(places) <= (term.op == "add"), "it computes with a pointer")
        numbers = (value.offset if isinstance(value, Place) else value for value in values)
        number = MEANINGS[term.op](term, *numbers) & ones(term.width)
        known[term] = Place(places[0].parameter, number) if places else number
    return known[term]


def public_arguments(kernel: Kernel, count: int) -> Public:
    return {
        variable(Argument(p.name)): Place(p.name, 0) if p.is_pointer else count
        for p in kernel.parameters
        if p.passing is not Passing.BITS
    }


def passes(loop: Loop, known: Public) -> int:
    count = public_value(loop.count, known)
    require(isinstance(count, int) and 0 < count < _MOST_PASSES, f"a loop has the count {count}")
    assert isinstance(count, int)
    return count


def _steering(log: Log) -> set[Term]:
    """The variables of loops on which an address or a count depends."""
    loops = list(loops_in(log))
    bases = (access.base for run in runs_in(log) for access in run)
    return variables_behind([*bases, *(loop.count for loop in loops)], loops)


class Walk:
    """Runs the loops of a log on public values, and shows each straight run to `visit`."""

    def __init__(self, log: Log, visit: Callable[[list[Access], Public, int], None]) -> None:
        self._log, self._visit, self._steering = log, visit, _steering(log)

    def __call__(self, kernel: Kernel, count: int) -> None:
        self._block(self._log, public_arguments(kernel, count), 0)

    def _block(self, log: Log, known: Public, outermost_pass: int) -> None:
        for entry in log:
            if isinstance(entry, Loop):
                self._loop(entry, known, outermost_pass)
            elif entry:
                self._visit(entry, known, outermost_pass)

    def _loop(self, loop: Loop, known: Public, outermost_pass: int) -> None:
        def steering(table: dict[Term, Term], values: Public) -> Public:
            return {v: public_value(table[v], values) for v in self._steering & table.keys()}

        state, count = steering(loop.initial, known), passes(loop, known)
        # If all passes are alike, two show whether one reads what another wrote.
        for index in range(count if state else min(count, 2)):
            inside = known | state
            self._block(loop.log, inside, index if loop.depth == 1 else outermost_pass)
            state = steering(loop.following, inside)
        known |= steering(loop.finals, inside)


def counts(kernel: Kernel) -> Iterable[int]:
    return range(1, kernel.count.most + 1) if kernel.count else [1]


class _Calls:
    """Keeps the bytes that a call has written, as bit masks."""

    def __init__(self, kernel: Kernel, data_bytes: int) -> None:
        self._parameters = {p.name: p for p in kernel.parameters if p.is_pointer}
        self.item_sizes = {name: p.record.size() for name, p in self._parameters.items()}
        self._result, self._overlap = kernel.parameters[0].name, kernel.overlap
        self._data_bytes = data_bytes

    def start(self, count: int) -> None:
        lengths = {name: p.length.given(count) for name, p in self._parameters.items()}
        self._sizes = {name: length * self.item_sizes[name] for name, length in lengths.items()}
        self._written = 0

    def finish(self) -> None:
        is_whole = self._written == ones(self._sizes[self._result])
        require(is_whole, "it leaves a part of its result unwritten")

    def run(self, accesses: list[Access], known: Public) -> None:
        self._written_here, self._by_offset = 0, defaultdict[int, int](int)
        for access in accesses:
            try:
                self._access(access, public_value(access.base, known))
            except RefusalError as error:
                raise RefusalError(f"at {access.where}: {error}") from error

    def _access(self, access: Access, base: int | Place) -> None:
        if isinstance(base, int):
            start = base + access.offset - DATA_ADDRESS
            is_constant = 0 <= start <= self._data_bytes - access.size
            require(is_constant and not access.stored, "it reaches outside its operands")
            return
        name, start = base.parameter, (base.offset + access.offset) % 2**64
        moves = self._parameters[name].length.is_per_count
        if start + access.size > self._sizes[name]:
            raise RefusalError(f"it reaches outside {name}")
        is_table = name != self._result and self._overlap is Overlap.NONE  # so it never changes
        if not (moves or is_table) and access.base.detail != Argument(name):
            raise RefusalError(f"it reaches {name} through a pointer that moves")
        mask = ones(access.size) << start
        if access.stored:
            self._store(name, mask, access.offset if moves else 0)
        elif name == self._result:
            unsettled = ~self._written | self._written_here * moves
            require(not mask & unsettled, "it reads a part of its result that is not settled")
        elif self._written and self._overlap is not Overlap.NONE:
            is_alike = self.item_sizes[name] == self.item_sizes[self._result]
            if self._overlap is Overlap.ANY or (is_alike and mask & self._written):
                raise RefusalError(f"it reads {name} after a store that may have changed it")

    def _store(self, name: str, mask: int, offset: int) -> None:
        require(name == self._result, "it writes to an operand")
        others = self._written_here & ~self._by_offset[offset]
        require(not mask & others, "two of its stores meet at different offsets")
        self._by_offset[offset] |= mask
        self._written_here |= mask
        self._written |= mask


Lanes = dict[Term, tuple[str, int]]
"""For each address that moves through a batch: its parameter, and the lane of its item."""


def check_footprint(kernel: Kernel, log: Log, data_bytes: int) -> Lanes:
    calls = _Calls(kernel, data_bytes)
    sizes = {p.name: calls.item_sizes[p.name] for p in kernel.parameters if p.length.is_per_count}
    items: dict[tuple[Term, str], dict[tuple[int, int], int]] = defaultdict(dict)

    def visit(accesses: list[Access], known: Public, outermost_pass: int) -> None:
        calls.run(accesses, known)
        for base in {access.base for access in accesses}:
            if isinstance(place := known[base], Place) and place.parameter in sizes:
                item, rest = divmod(place.offset, sizes[place.parameter])
                first = items[base, place.parameter].setdefault((count, outermost_pass), item)
                require(item == first and not rest, "a pointer of the batch leaves its item")

    walk = Walk(log, visit)
    for count in counts(kernel):
        calls.start(count)
        walk(kernel, count)
        calls.finish()
    lanes = sorted({tuple(sorted(visits.items())) for visits in items.values()})
    return {
        base: (name, lanes.index(tuple(sorted(visits.items()))))
        for (base, name), visits in items.items()
    }
