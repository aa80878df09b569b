"""The little language of arguments, and of the calls and globals that are written in it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from lark import Lark, Transformer, UnexpectedInput, v_args

from .errors import UsageError

MOST_ARGUMENTS = 16
LARGEST_BUFFER = 1 << 16
_LONGEST_TEXT, _MOST_FIELDS = 1 << 18, 128
FORMS = "out:SIZE, secret:SIZE, public:SIZE, secret, public, public=N or public=N..M"

_GRAMMAR = r"""
arguments: (value ","*)*
call: SYMBOL ["(" arguments ")"] ["->" value]
variable: SYMBOL "=" buffer

?value: SECRET                            -> secret
      | PUBLIC                            -> public
      | PUBLIC "=" NUMBER [".." NUMBER]   -> public
      | "@" SYMBOL                        -> symbol
      | NAME                              -> reference
      | NAME "=" value                    -> named
      | buffer
buffer: part ("+" part)*
part: (OUT | SECRET | PUBLIC) ":" NUMBER            -> run
    | (OUT | SECRET | PUBLIC) ":" [NUMBER "*"] NAME -> counted_run
    | PUBLIC ":" NUMBER "=" NUMBER [".." NUMBER]    -> number
    | "hex"i ":" HEX                                -> given
    | "[" value "]"                                 -> word

OUT: "out"i
SECRET: "secret"i
PUBLIC: "public"i
NAME: /[a-z_]\w*/i
SYMBOL: /[\w.$]+/
NUMBER: /(0x[\da-f]{1,16}|\d{1,20})\b/i
HEX: /([\da-f]{2})+\b/i
%ignore /\s+/
"""


@dataclass(frozen=True)
class Integer:
    is_secret: bool
    least: int = 0
    most: int = 2**64 - 1


@dataclass(frozen=True)
class Run:
    """Bytes of one kind: out, secret or public."""

    kind: str
    size: int
    times: str | None = None
    """In a stub, the argument by which the size is multiplied."""


@dataclass(frozen=True)
class Field:
    """An argument that lies in a buffer, with its least significant byte first."""

    value: Argument
    size: int = 8


@dataclass(frozen=True)
class Buffer:
    parts: tuple[Run | Field, ...]

    @property
    def size(self) -> int:
        return sum(part.size for part in self.parts)


@dataclass(frozen=True)
class Symbol:
    """The address of a function or a variable."""

    name: str


@dataclass(frozen=True)
class Named:
    name: str
    value: Argument


@dataclass(frozen=True)
class Reference:
    name: str


Argument = Integer | Buffer | Symbol | Named | Reference
NEVER = Reference("never")


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple[Argument, ...] = ()
    result: Argument | None = None


def within(arguments: Iterable[Argument]) -> Iterator[Argument]:
    """Each of them, and all that it holds."""
    for argument in arguments:
        yield argument
        if isinstance(argument, Named):
            yield from within([argument.value])
        elif isinstance(argument, Buffer):
            yield from within(part.value for part in argument.parts if isinstance(part, Field))


def _number(text: str) -> int:
    return int(text, 16 if "x" in text.lower() else 10)


def _range(least: str, most: str | None, size: int) -> Integer:
    first, last = _number(least), _number(most or least)
    if not first <= last < 256 ** min(size, 8) or (first < last and size > 8):
        raise UsageError(f"{first}..{last} is empty, or is no integer of {size} bytes")
    return Integer(False, first, last)


def _size(size: int) -> int:
    if not 0 < size <= LARGEST_BUFFER:
        raise UsageError(f"a size must be from 1 to {LARGEST_BUFFER}, and {size} is not")
    return size


@v_args(inline=True)
class _Meaning(Transformer[Any, Any]):
    def arguments(self, *values: Argument) -> tuple[Argument, ...]:
        if len(values) > MOST_ARGUMENTS:
            raise UsageError(f"there are more than {MOST_ARGUMENTS} arguments")
        return values

    def call(self, name: str, values: tuple[Argument, ...] | None, result: Argument | None) -> Call:
        return Call(str(name), values or (), result)

    def variable(self, name: str, content: Buffer) -> tuple[str, Buffer]:
        return str(name), content

    def secret(self, _: str) -> Integer:
        return Integer(is_secret=True)

    def public(self, _: str, least: str | None = None, most: str | None = None) -> Integer:
        return _range(least, most, 8) if least else Integer(is_secret=False)

    def symbol(self, name: str) -> Symbol:
        return Symbol(str(name))

    def reference(self, name: str) -> Reference:
        return Reference(name.lower())

    def named(self, name: str, value: Argument) -> Named:
        return Named(name.lower(), value)

    def buffer(self, *parts: Run | Field) -> Buffer:
        _size(Buffer(parts).size)
        return Buffer(parts)

    def run(self, kind: str, size: str) -> Run:
        return Run(kind.lower(), _size(_number(size)))

    def counted_run(self, kind: str, size: str | None, count: str) -> Run:
        return Run(kind.lower(), _size(_number(size or "1")), count.lower())

    def number(self, _: str, size: str, least: str, most: str | None) -> Field:
        return Field(_range(least, most, _size(_number(size))), _number(size))

    def given(self, digits: str) -> Field:
        value = int.from_bytes(bytes.fromhex(digits), "little")
        return Field(Integer(False, value, value), len(digits) // 2)

    def word(self, value: Argument) -> Field:
        return Field(value)


@cache
def _parser() -> Lark:
    starts = ["arguments", "call", "variable"]
    return Lark(_GRAMMAR, parser="lalr", start=starts, transformer=_Meaning())


def _parsed(text: str, start: str, expected: str) -> Any:
    if len(text) > _LONGEST_TEXT or text.count("[") > _MOST_FIELDS:
        raise UsageError(f"{text[:40]!r}... is too long")
    try:
        return _parser().parse(text.strip(" ,"), start)
    except UnexpectedInput as error:
        raise UsageError(f"{text[:80]!r} fails at column {error.column}: {expected}") from error


def parse(text: str) -> tuple[Argument, ...]:
    values: tuple[Argument, ...] = _parsed(
        text, "arguments", f"that is no argument, as {FORMS} are"
    )
    return values


def parse_call(text: str) -> Call:
    call: Call = _parsed(text, "call", "write NAME(ARGUMENTS) -> RESULT")
    return call


def parse_variable(text: str) -> tuple[str, Buffer]:
    variable: tuple[str, Buffer] = _parsed(text, "variable", "write NAME=BUFFER, as key=secret:32")
    return variable
