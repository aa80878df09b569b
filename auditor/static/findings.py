"""The leaks and doubts that a walk meets, and which of them the user has accepted."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from ..binary.image import Image
from ..question import Acceptance
from ..verdict import Accepted, Doubt, Leak, Place, Verdict
from . import latency
from .values import Secret

_SHOWN_STEPS, _SHOWN_FINDINGS = 5, 8


@dataclass(frozen=True)
class Alarm:
    text: str
    """What depends on the secret or, without one, why the path ends."""
    address: int
    callers: tuple[int, ...]
    secret: Secret | None = field(compare=False)


def _way(secret: Secret) -> tuple[str, list[int]]:
    """Its source, and the instructions from there on. A loop is cut out."""
    way: dict[int, None] = {}
    while secret.parent:
        assert isinstance(secret.place, int)
        while secret.place in way:
            way.popitem()
        way[secret.place], secret = None, secret.parent
    return str(secret.place), list(way)[::-1]


def _once_a_place(alarms: Iterable[Alarm]) -> list[Alarm]:
    """An instruction is shown with the first call stack that reached it."""
    first: dict[tuple[int, str], Alarm] = {}
    for alarm in alarms:
        first.setdefault((alarm.address, alarm.text), alarm)
    return list(first.values())


class Findings:
    def __init__(self, image: Image, acceptances: tuple[Acceptance, ...]) -> None:
        self._image, self._acceptances = image, acceptances
        self.alarms: dict[Alarm, None] = {}
        self.accepted: dict[Alarm, Acceptance] = {}
        self.notes: set[str] = set()
        self.unlisted: set[str] = set()

    def add(self, alarm: Alarm) -> bool:
        """Whether it is accepted."""
        if alarm not in self.alarms and alarm not in self.accepted:
            if acceptance := next(self._covering(alarm), None):
                self.accepted[alarm] = acceptance
            else:
                self.alarms[alarm] = None
        return alarm in self.accepted

    def insist(self, reason: str, address: int) -> None:
        """On a doubt that nobody can accept, since it is about every path."""
        self.alarms[Alarm(reason, address, (), None)] = None

    def _covering(self, alarm: Alarm) -> Iterator[Acceptance]:
        stack = (alarm.address, *alarm.callers) if self._acceptances else ()
        places = [name for address in stack for name in self._image.functions_around(address)]
        places += filter(None, map(self._image.source_line, stack))
        sentence = f"{alarm.text} depends on a secret" if alarm.secret else alarm.text
        return (x for x in self._acceptances if x.covers(sentence, places))

    def _all_notes(self) -> Iterator[str]:
        if names := ", ".join(sorted(self.unlisted & latency.ON_MXCSR)):
            yield f"on some Intel cores, these take a fixed time only if MXCSR is 0x1FBF: {names}"
        if names := ", ".join(sorted(self.unlisted - latency.ON_MXCSR)):
            yield f"these get secrets, and are taken as safe though on no maker's list: {names}"
        yield from sorted(self.notes)

    def verdict(self, function: str, instruction_at: Callable[[int], str]) -> Verdict:
        def place(address: int) -> Place:
            image = self._image
            return Place(
                image.describe(address), instruction_at(address), image.source_line(address)
            )

        def finding(alarm: Alarm) -> Leak | Doubt:
            callers = list(map(place, alarm.callers[::-1]))
            if not alarm.secret:
                return Doubt(alarm.text, place(alarm.address), callers)
            source, way = _way(alarm.secret)
            shown = list(map(place, way[:_SHOWN_STEPS] + way[_SHOWN_STEPS:][-_SHOWN_STEPS:]))
            return Leak(
                alarm.text, place(alarm.address), source, shown, len(way) - len(shown), callers
            )

        leaks = _once_a_place(x for x in self.alarms if x.secret)
        doubts = _once_a_place(x for x in self.alarms if not x.secret)
        shown = list(map(finding, leaks[:_SHOWN_FINDINGS] + doubts[:_SHOWN_FINDINGS]))
        return Verdict(
            function,
            [x for x in shown if isinstance(x, Leak)],
            [x for x in shown if isinstance(x, Doubt)],
            [Accepted(finding(x), self.accepted[x].reason) for x in _once_a_place(self.accepted)],
            list(self._all_notes()),
            sorted(self.unlisted),
            more_leaks=len(leaks[_SHOWN_FINDINGS:]),
        )
