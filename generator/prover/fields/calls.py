"""Turns the marks in a trace into claims and landmarks, once their terms are known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import unwrap
from typing import Any

from ...ir.program import Mark
from ..machine.trace import Reader
from ..refusal import require, saying
from .claims import Claim, made_of
from .contracts import CONTRACTS
from .layouts import leaves, modulus_of
from .values import lifted
from .views import View

Looks = Mapping[Callable[..., Any], Callable[..., Any]]
"""For a function of the generator: what to make of a view, its result and its arguments."""


@dataclass(frozen=True)
class Landmark:
    """What a call of a larger function took and gave, for a proof that knows that function."""

    name: str
    seen: Any


class Observer:
    def __init__(self, landmarks: Looks) -> None:
        self._looks = {unwrap(f): look for f, look in (*CONTRACTS.items(), *landmarks.items())}

    def __call__(self, mark: Mark, read: Reader) -> list[Claim] | list[Landmark]:
        name = f"{mark.function.__qualname__} at {mark.place}"
        require(mark.function in self._looks, f"{name} has no contract")
        with saying(f"in {name}"):
            seen = self._looks[mark.function](View(read), mark.result, *mark.arguments)
            if not mark.is_operation:
                return [Landmark(mark.function.__qualname__, seen)]
            modulus = modulus_of([mark.result, *mark.arguments])
            pairs = [
                (found.detail, lifted(wanted))
                for pair in seen
                for found, wanted in zip(*map(leaves, pair), strict=True)
            ]
        outside = frozenset(made_of(value for _, value in pairs))
        return [Claim(name, *pair, modulus, outside) for pair in pairs]
