"""Each result of a batch inversion is conj(a)/n, where n is the norm of a, or 1 for a zero.

So it is 1/a, or 0. Every count is followed in full, through what the kernel keeps in its results.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from ..fields.layouts import polynomial
from ..fields.values import Numeral, Quadratic, Value
from ..machine.lockstep import runs_in
from ..machine.state import Access, Argument, Log, Loop
from ..machine.unrolling import Passes
from ..refusal import RefusalError, require
from ..terms import Term, base_and_offset
from .evaluation import Evaluation, Program

_EXPONENT_BITS = 16
_ELEMENT_BYTES, _PART_BYTES = 32, 16


@dataclass(frozen=True)
class _Product:
    """Of atoms, whose exponents are the digits of one integer. A sum is a new atom."""

    algebra: _Products
    exponents: int
    factors: int = 1
    """No exponent is larger in size, so no digit runs into the next."""

    def __mul__(self, other: _Product) -> _Product:
        factors = self.factors + other.factors
        require(factors < 1 << _EXPONENT_BITS - 1, "a product has too many factors")
        return _Product(self.algebra, self.exponents + other.exponents, factors)

    def __add__(self, other: _Product) -> _Product:
        return self.algebra.atom(("+", *sorted((self.exponents, other.exponents))))


class _Products:
    def __init__(self) -> None:
        self._atoms: dict[Hashable, int] = {}
        self.nonzero = 0
        """The digits of the atoms that are known not to be 0."""

    def atom(self, name: Hashable) -> _Product:
        return _Product(self, 1 << _EXPONENT_BITS * self._atoms.setdefault(name, len(self._atoms)))

    def constant(self, number: int) -> _Product:
        return _Product(self, 0) if number == 1 else self.atom(number)

    def apply(self, value: Value, *operands: _Product) -> _Product:
        if value.op != "inverse":
            return self.atom((value.op, value.detail, *(x.exponents for x in operands)))
        (x,) = operands
        require(x.exponents >= 0 and not x.exponents & ~self.nonzero, "it may invert 0")
        return _Product(self, -x.exponents, x.factors)

    def of_input(self, _: Numeral) -> _Product:
        raise RefusalError("a formula uses more than its operands")


class _Run(Evaluation):
    def __init__(self, program: Program, products: _Products, log: Log) -> None:
        super().__init__(program, products, {})
        self._times: dict[Passes, int] = {}
        self._stores: dict[int, list[tuple[int, Term, Passes]]] = defaultdict(list)
        for time, (accesses, passes) in enumerate(self._runs(log, ())):
            self._times.setdefault(passes, time)
            for access in (access for access in accesses if access.stored):
                _, start = self._place(access.base, passes)
                for number, word in enumerate(access.stored or ()):
                    self._stores[start + access.offset + 8 * number].append((time, word, passes))
        self._end = time + 1

    def _runs(self, log: Log, passes: Passes) -> Iterator[tuple[list[Access], Passes]]:
        for entry in log:
            if not isinstance(entry, Loop):
                yield entry, passes
            elif any(access.stored for run in runs_in(entry.log) for access in run):
                for inside in self._program.unrolling.through(entry, passes):
                    yield from self._runs(entry.log, inside)

    def _place(self, address: Term, passes: Passes) -> tuple[str, int]:
        base, offset = base_and_offset(self._program.unrolling(address, passes))
        require(isinstance(base.detail, Argument), "an address is not known")
        return base.detail.name, offset

    def stored(self, offset: int, time: int | None = None) -> _Product:
        """What the result holds there before that time, or at the end."""
        latest = []
        for stores in (self._stores[at] for at in (offset, offset + 8)):
            earlier = bisect_left(stores, self._end if time is None else time, key=lambda x: x[0])
            require(earlier, "it reads a part of its result that it has not written")
            latest.append(stores[earlier - 1])
        (_, low, passes), (_, high, same_passes) = latest
        require(passes == same_passes, "it joins two elements")
        product: _Product = self(polynomial([low, high]), passes)
        return product

    def _of_numeral(self, numeral: Numeral, passes: Passes) -> Any:
        if not all(limb.op == "load" for limb in numeral.limbs):
            return super()._of_numeral(numeral, passes)
        places = [self._place(limb.args[0], passes) for limb in numeral.limbs]
        name, offset = places[0]
        is_whole = places == [(name, offset), (name, offset + 8)] and not numeral.starts
        require(is_whole and not offset % _PART_BYTES, "it reads a part of an element")
        if name == "a":
            return self(Value("item", (), offset))
        require(passes in self._times, "it reads its result in a loop that stores nothing")
        return self.stored(offset, self._times[passes])


def inverts_each(program: Program, log: Log, items: int) -> None:
    products = _Products()
    run = _Run(program, products, log)
    wanted: list[Value] = []
    for start in range(0, items * _ELEMENT_BYTES, _ELEMENT_BYTES):
        a = Quadratic(*(Value("item", (), at) for at in (start, start + _PART_BYTES)))
        norm = (a * a.conjugate()).x0 + a.x0.is_zero() * a.x1.is_zero()
        products.nonzero |= run(norm).exponents * ((1 << _EXPONENT_BITS - 1) - 1)
        wanted += (a.conjugate() * Value("inverse", (norm,))).parts()
    for number, part in enumerate(wanted):
        is_right = run.stored(number * _PART_BYTES).exponents == run(part).exponents
        require(is_right, f"result {number // 2} of {items} is not the inverse of its item")
