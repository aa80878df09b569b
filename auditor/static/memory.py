"""The stack, the buffers and the file's own data, in pages that paths share until one writes."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .values import (
    UNSET,
    Secret,
    Span,
    Value,
    cut,
    is_any_secret,
    joined,
    mapped,
    ones,
    secret_in,
    spans_in,
    spliced,
    unknown,
)

STACK = 1 << 8
"""Its base. That of a buffer is a higher power of this number."""
_WORDS = 32
_PAGE = 8 * _WORDS
_ONES = ones(8)

Page = list[Value]


def flat(base: int, offset: int) -> int:
    """One number for a place, with the middle of each base's range at offset 0."""
    return (base << 66) + offset


def _thirds(place: int, size: int) -> tuple[tuple[int, int], ...]:
    """The place and the size of the bytes before the whole words, of those, and of the rest."""
    start, end = place + -place % 8, (place + size) & -8
    return (place, start - place), (start, end - start), (end, place + size - end)


class Memory:
    def __init__(self, first_word: Callable[[int, int], Value]) -> None:
        """That function takes a base and an offset."""
        self._first_word = first_word
        self._first: dict[int, Page] = {}
        self._pages: dict[int, Page] = {}
        self._owned: set[int] = set()
        self.touched: set[int] = set()
        """The words, by place // 8, that any path of the running call has read or written."""

    def copy(self) -> Memory:
        other = Memory(self._first_word)
        other._first, other._pages, self._owned = self._first, dict(self._pages), set()
        other.touched = self.touched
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

    def _words(self, place: int, size: int) -> Iterator[tuple[int, int, int, int]]:
        """The page, the word, and the start and size within that word."""
        while size:
            number, at = divmod(place, _PAGE)
            length = min(size, 8 - at % 8)
            self.touched.add(place >> 3)
            yield number, at // 8, at % 8, length
            place, size = place + length, size - length

    def peek(self, word: int) -> Value:
        """Without touching it."""
        return self._page(word // _WORDS)[word % _WORDS]

    def read(self, place: int, size: int) -> Value:
        if place % 8 + size <= 8:
            self.touched.add(place >> 3)
            return cut(self.peek(place >> 3), place % 8, size, 8)
        words = self._words(place, size)
        return joined((n, cut(self._page(page)[i], at, n, 8)) for page, i, at, n in words)

    def write(self, place: int, size: int, value: Value) -> None:
        if size == 8 and not place % 8 and type(value) is Secret:
            self.touched.add(place >> 3)
            self._own(place // _PAGE)[place % _PAGE // 8] = value
            return
        if size > _PAGE and is_any_secret(value):
            self.touched.update(range(place >> 3, place + size + 7 >> 3))
            self._fill(place, place + size, value)
            return
        done = 0
        for number, index, start, length in self._words(place, size):
            page, part = self._own(number), cut(value, done, length, size)
            page[index] = part if length == 8 else spliced(page[index], 8, start, length, part)
            if type(page[index]) is not Secret:
                self._note(number, page[index])
            done += length

    def _runs(self, place: int, size: int) -> Iterator[tuple[int, slice]]:
        """Of whole words, by their pages."""
        first, end = place >> 3, place + size >> 3
        self.touched.update(range(first, end))
        for number in range(first // _WORDS, -(-end // _WORDS)):
            yield number, slice(max(first - number * _WORDS, 0), end - number * _WORDS)

    def secret_within(self, place: int, size: int) -> Secret | None:
        head, body, tail = _thirds(place, size)
        words = (x for number, run in self._runs(*body) for x in self._page(number)[run])
        return secret_in(*(self.read(*end) for end in (head, tail) if end[1]), *words)

    def blur(self, place: int, size: int, secret: Secret | None) -> None:
        """Each of these bytes may have been overwritten, by that secret or else by a number."""
        if secret and not secret.is_doubt:
            self.write(place, size, secret)
            return
        head, body, tail = _thirds(place, size)
        for at, length in (end for end in (head, tail) if end[1]):
            self.write(at, length, secret_in(self.read(at, length), secret) or unknown(length))
        for number, run in self._runs(*body):
            page = self._own(number)
            page[run] = [
                x if x is UNSET else secret_in(x, secret) or Span(0, 0, _ONES, 1, {number})
                for x in page[run]
            ]

    def _fill(self, start: int, end: int, value: Value) -> None:
        first, last, page = -(-start // _PAGE), end // _PAGE, [value] * _WORDS
        self._pages.update(dict.fromkeys(range(first, last), page))
        self._owned.difference_update(range(first, last))
        self.write(start, first * _PAGE - start, value)
        self.write(last * _PAGE, end - last * _PAGE, value)

    def forget_stack(self, low: int, high: int) -> None:
        """What a function leaves there must not be taken for its successor's."""
        if high - low > _PAGE:
            self._fill(flat(STACK, low), flat(STACK, high), UNSET)
        elif low < high:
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
