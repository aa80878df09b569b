"""Inversion in GF(2^n) as the power 2^n - 2, by Itoh and Tsujii's method.

Let b(k) = x^(2^k - 1). Then b(2k) = b(k) * b(k)^(2^k), so all but a few products are spent on runs
of squarings. A matrix takes a whole run at once.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, Protocol, Self, TypeVar


class Element(Protocol):
    def __mul__(self, other: Self) -> Self: ...
    def square(self) -> Self: ...
    def times_each(self, a: Self, b: Self) -> tuple[Self, Self]: ...


E = TypeVar("E", bound=Element)


def _telescopes(degree: int) -> bool:
    return degree.bit_count() == 1 or (degree + 1).bit_count() == 1


def runs(degree: int) -> list[int]:
    """Their lengths, in the order of the chain."""
    if _telescopes(degree):
        return [1 << bit for bit in range(1, (degree - 1).bit_length())]
    return [degree - 1 >> bit for bit in reversed(range(1, (degree - 1).bit_length()))]


def inverse(x: E, degree: int, squared: Callable[[E, int], E]) -> E:
    """1/x, and 1/0 = 0. `squared` does a run."""
    if _telescopes(degree):
        return _beside_the_chain(x, degree, squared)
    chain = x
    for run, ones in zip(runs(degree), [*runs(degree)[1:], degree - 1], strict=True):
        chain = squared(chain, run) * chain
        if ones % 2:
            chain = chain.square() * x
    return chain.square()


def _beside_the_chain(x: E, degree: int, squared: Callable[[E, int], E]) -> E:
    """The powers b(k)^(2^k) for k = 2, 4, ..., m/2 multiply to b(m)/b(2). That is 1/x^3 if m is the
    degree, and 1/x^2 if m is 1 more. So only half of the products lie in series."""
    chain, product = x * x.square(), x if degree % 2 else x.square()
    *earlier, last = runs(degree)
    for run in earlier:
        power = squared(chain, run)
        chain, product = power.times_each(chain, product)
    return product * squared(chain, last)


def steps(run: int, matrices: Sequence[int]) -> Iterator[tuple[int, int]]:
    """How often it takes each of the matrices, longest first, and then a single squaring."""
    for length in (*sorted(matrices, reverse=True), 1):
        times, run = divmod(run, length)
        if times:
            yield length, times


class Plan(NamedTuple):
    squarings: float
    """What all its runs cost."""
    matrices: tuple[int, ...]
    """The runs that have one of their own."""
    block: int
    """The words that a matrix takes at a time."""


def best_plan(degree: int, most_matrices: int, cost_in_squarings: float, block: int) -> Plan:
    def cost(matrices: tuple[int, ...]) -> float:
        every = (step for run in runs(degree) for step in steps(run, matrices))
        return sum(times * (cost_in_squarings if length > 1 else 1) for length, times in every)

    long = [run for run in runs(degree) if run > cost_in_squarings]
    every = (some for count in range(most_matrices + 1) for some in combinations(long, count))
    return min(Plan(cost(matrices), matrices, block) for matrices in every)
