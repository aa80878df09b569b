"""The stack, the buffers and the file's own data, in pages that paths share until one writes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .values import UNSET, Secret, Value, cut, joined, mapped, spans_in, spliced

STACK = 1 << 8
"""Its base. That of a buffer is a higher power of this number."""
_WORDS = 32
_PAGE = 8 * _WORDS

Page = list[Value]


@dataclass(frozen=True)
class Buffer:
    name: str
    size: int
    word: Callable[[], Value]
    """What each holds at first."""


def flat(base: int, offset: int) -> int:
    """One number for a place, with the middle of each base's range at offset 0."""
    return (base << 66) + offset


class Memory:
    def __init__(self, first_word: Callable[[int, int], Value]) -> None:
        """That function takes a base and an offset."""
        self._first_word = first_word
        self._first: dict[int, Page] = {}
        self._pages: dict[int, Page] = {}
        self._owned: set[int] = set()

    def copy(self) -> Memory:
        other = Memory(self._first_word)
        other._first, other._pages, self._owned = self._first, dict(self._pages), set()
        return other

    def _page(self, number: int) -> Page:
        return self._pages.get(number) or self._first_page(number)

    def _first_page(self, number: int) -> Page:
        if number not in self._first:
            base = (number * _PAGE + (1 << 65)) >> 66
            start = number * _PAGE - flat(base, 0)
            self._first[number] = [self._first_word(base, start + 8 * i) for i in range(_WORDS)]
            self._note(number, *self._first[number])
        return self._first[number]

    @staticmethod
    def _note(number: int, *words: Value) -> None:
        for word in words:
            for span in spans_in(word):
                span.pages.add(number)

    def _own(self, number: int) -> Page:
        if number not in self._owned:
            self._pages[number] = list(self._page(number))
            self._owned.add(number)
        return self._pages[number]

    @staticmethod
    def _words(place: int, size: int) -> Iterator[tuple[int, int, int, int]]:
        """The page, the word, and the start and size within that word."""
        while size:
            number, at = divmod(place, _PAGE)
            length = min(size, 8 - at % 8)
            yield number, at // 8, at % 8, length
            place, size = place + length, size - length

    def read(self, place: int, size: int) -> Value:
        if place % 8 + size <= 8:
            return cut(self._page(place // _PAGE)[place % _PAGE // 8], place % 8, size, 8)
        words = self._words(place, size)
        return joined((n, cut(self._page(page)[i], at, n, 8)) for page, i, at, n in words)

    def write(self, place: int, size: int, value: Value) -> None:
        if size > _PAGE and isinstance(value, Secret) and value.most is None:
            self._fill(place, place + size, value)
            return
        done = 0
        for number, index, start, length in self._words(place, size):
            page, part = self._own(number), cut(value, done, length, size)
            page[index] = part if length == 8 else spliced(page[index], 8, start, length, part)
            self._note(number, page[index])
            done += length

    def _fill(self, start: int, end: int, secret: Secret) -> None:
        first, last, page = -(-start // _PAGE), end // _PAGE, [secret] * _WORDS
        self._pages.update(dict.fromkeys(range(first, last), page))  # type: ignore[arg-type]
        self._owned.difference_update(range(first, last))
        self.write(start, first * _PAGE - start, secret)
        self.write(last * _PAGE, end - last * _PAGE, secret)

    def forget_stack(self, low: int, high: int) -> None:
        """What a function leaves there must not be taken for its successor's."""
        self.write(flat(STACK, low), high - low, UNSET)

    def change(self, function: Callable[..., Value], numbers: set[int] | None = None) -> None:
        """Each range in these pages, or in all that were written."""
        for number in list(self._pages) if numbers is None else list(numbers):
            for index, word in enumerate(self._page(number)):
                if (new := mapped(word, function)) is not word:
                    self._own(number)[index] = new & (1 << 64) - 1 if isinstance(new, int) else new
                    self._note(number, new)

    def merged(self, other: Memory, merge: Callable[[Value, Value, int], Value]) -> Memory:
        result = self.copy()
        other._owned = set()
        for number in self._pages.keys() | other._pages.keys():
            if (ours := self._page(number)) is not (theirs := other._page(number)):
                page = [a if a is b else merge(a, b, 8) for a, b in zip(ours, theirs, strict=True)]
                self._note(number, *(x for x, a in zip(page, ours, strict=True) if x is not a))
                result._pages[number] = page
        return result
