"""Walks a function for all the values of its arguments and all alignments of the stack."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product

from .. import arguments as given
from ..question import Question
from ..verdict import Status, Verdict
from .budget import MOST_STEPS, Budget, GivingUpError
from .entry import ABI_ALIGNMENT, call_all
from .findings import Findings
from .loops import Manner
from .placing import Ranges
from .program import Program
from .summaries import Summaries
from .walk import TooHastyError, Walk
from .world import World

_LONGEST_TO_SPLIT = 1 << 17
_UNCONFIRMED = "this was found on ranges, and may be a false alarm: single values were undecided"
_COARSE = "a place on the stack was known only by its range, so this may be a false alarm"


def _stated_ranges(question: Question) -> Ranges:
    arguments = [
        *question.arguments,
        *(argument for call in question.setup for argument in call.arguments),
        *(content for _, content in question.variables),
    ]
    return {
        id(x): range(x.least, x.most + 1)
        for x in given.within(arguments)
        if isinstance(x, given.Integer) and 0 < x.most - x.least < _LONGEST_TO_SPLIT
    }


def _partitions(ranges: Ranges) -> Iterator[Iterator[Ranges]]:
    """By remainders modulo 2, 4, 8 and so on: of one range at a time, and then of all.

    Code that works in blocks relates a length to its remainder, which is then known.
    """
    keys = [key for key, values in ranges.items() if len(values) > 1]
    longest = max((len(ranges[key]) for key in keys), default=1)
    for bits in range(1, (longest - 1).bit_length() + 1):
        for chosen in [[key] for key in keys if len(keys) > 1] + [keys]:
            yield _classes(ranges, chosen, 1 << bits)


def _by_remainder(values: range, modulus: int) -> list[range]:
    """The class of the greatest value first, since the least is often a special case."""
    return [
        values[(len(values) - 1 - n) % modulus :: modulus] for n in range(min(modulus, len(values)))
    ]


def _classes(ranges: Ranges, keys: list[int], modulus: int) -> Iterator[Ranges]:
    for case in product(*(_by_remainder(ranges[key], modulus) for key in keys)):
        yield {**ranges, **dict(zip(keys, case, strict=True))}


class _Analysis:
    def __init__(self, program: Program, question: Question, budget: Budget) -> None:
        self._program, self._question, self._budget = program, question, budget
        self._summaries = Summaries(program.architecture)
        self._findings = Findings(program.image, question.accepted)
        self._alignment, self._has_returned = ABI_ALIGNMENT, False
        self._world = World(program.image, question.trusts_data, self._findings)

    def _walk(self, ranges: Ranges, padding: int, manner: Manner) -> None:
        self._findings.alarms.clear()
        world = self._world = World(self._program.image, self._question.trusts_data, self._findings)
        # What a hasty walk has learnt is too coarse to pass on.
        summaries = (
            Summaries(self._program.architecture) if manner is Manner.HASTY else self._summaries
        )
        walk = Walk(self._program, world, self._budget, manner, summaries)
        if manner is Manner.PATIENT and any(len(values) > 1 for values in ranges.values()):
            walk.stop_at_an_alarm()  # Shorter ranges come next in any case.
        try:
            self._has_returned |= call_all(
                walk, self._program, world, self._question, ranges, padding
            )
        finally:  # A summary of this walk may serve the next, which then sees no alignment.
            self._alignment = max(self._alignment, world.alignment)

    def _is_clear(self, ranges: Ranges) -> bool:
        padding = 0
        while padding < self._alignment:
            try:
                self._walk(ranges, padding, Manner.HASTY)
            except TooHastyError:
                with suppress(TooHastyError):
                    self._walk(ranges, padding, Manner.PATIENT)
            if self._findings.alarms:
                return False
            padding += ABI_ALIGNMENT
        return True

    def _is_clear_in_parts(self, ranges: Ranges) -> bool:
        """After an alarm on the whole. It stands only if it comes again on single values."""
        for cases in _partitions(ranges):
            if self._is_clear(next(cases)):
                return all(self._is_clear(x) or self._is_clear_in_parts(x) for x in cases)
        return False

    def _verdict(self) -> Verdict:
        verdict = self._findings.verdict(
            self._question.function, lambda address: self._program.instruction(address).text
        )
        if self._question.trusts_data:
            verdict.notes.append("variables are taken to hold what the file gives them")
        if verdict.leaks and self._world.has_blurred_the_stack:
            verdict.notes.append(_COARSE)
        return verdict

    def run(self) -> Verdict:
        ranges, on_whole_ranges = _stated_ranges(self._question), None
        try:
            is_clear = self._is_clear(ranges)
            if ranges and not is_clear:
                on_whole_ranges = self._verdict()
                is_clear = self._is_clear_in_parts(ranges)
            if is_clear and not self._has_returned:
                self._findings.insist("with these arguments it never returns", self._world.address)
        except GivingUpError as error:
            self._findings.insist(str(error), self._world.address)
        verdict = self._verdict()
        if verdict.status is Status.UNDECIDED and on_whole_ranges and on_whole_ranges.leaks:
            on_whole_ranges.undecided = verdict.undecided
            on_whole_ranges.notes.append(_UNCONFIRMED)
            return on_whole_ranges
        return verdict


def analyze(
    program: Program,
    question: Question,
    most_steps: int = MOST_STEPS,
    progress: Callable[[int], object] = lambda _: None,
) -> Verdict:
    budget = Budget(most_steps, question.seconds, progress)
    program.image.function(question.function)  # Only a loaded file has an architecture.
    verdict = _Analysis(program.with_stubs(question.stubs), question, budget).run()
    verdict.seconds = round(budget.elapsed, 2)
    return verdict
