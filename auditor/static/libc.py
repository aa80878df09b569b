"""What the functions that compilers call on their own do to secrets."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from ..errors import UndecidedError
from .arithmetic import add
from .state import State
from .values import Secret, Span, Value, cut, joined, secret_in, spans_in, unknown, unsigned, whole

_LONGEST = 1 << 20


@dataclass(frozen=True)
class Invocation:
    state: State
    arguments: list[Value]

    def pieces(self, length: Value, *pointers: Value) -> Iterator[tuple[int, int, bool]]:
        """The offset and size of each word of a run of bytes, and whether it is surely there."""
        world, count = self.state.world, whole(length, 8)
        if isinstance(count, Secret):
            world.leak("a length", count, is_followed=False)
            return
        span = unsigned(count, 8) if isinstance(count, int | Span) else unknown(8)
        bases = [[x.base for x in spans_in(pointer)] for pointer in pointers]
        sizes = [world.buffers[b[0]].size for b in bases if len(b) == 1 and b[0] in world.buffers]
        past_the_buffers = (size + 1 for size in sizes)  # One byte there stands for all.
        most = max(span.low, min([span.high, *past_the_buffers]))
        if span.base or most > _LONGEST:
            raise UndecidedError("a length has no known bound")
        for start, end, surely in (0, span.low, True), (span.low, most, False):
            yield from ((at, min(8, end - at), surely) for at in range(start, end, 8))

    def fill(self, pointer: Value, length: Value, word: Callable[[int], Value]) -> None:
        """That function takes a size."""
        for at, size, surely in self.pieces(length, pointer):
            self.state.store(add(pointer, at, 8), size, word(size), surely)

    def read(self, pointer: Value, length: Value, *limits: Value) -> list[Value]:
        pieces = self.pieces(length, pointer, *limits)
        return [self.state.load(add(pointer, at, 8), size) for at, size, _ in pieces]


Model = Callable[[Invocation], Value | None]
"""It gives the result, or None if it never returns."""


def copy(call: Invocation) -> Value:
    to, source, length = call.arguments[:3]
    words = call.read(source, length, to)
    for word, (at, size, surely) in zip(words, call.pieces(length, source, to), strict=True):
        call.state.store(add(to, at, 8), size, call.state.made_here(word), surely)
    return to


def _set(call: Invocation) -> Value:
    to, value, length = call.arguments[:3]
    byte = call.state.made_here(cut(value, 0, 1, 8))
    if (secret := secret_in(byte)) and call.state.world.image.is_aarch64:
        call.state.world.leak("the path of memset, which in glibc tests for a fill of 0,", secret)
    elif secret:
        call.state.world.findings.notes.add(
            "memset gets a secret fill, on which some versions branch"
        )
    call.fill(to, length, lambda size: joined([(1, byte)] * size))
    return to


def _zero(call: Invocation) -> Value:
    return _set(Invocation(call.state, [call.arguments[0], 0, call.arguments[1]]))


def _compare(call: Invocation) -> Value:
    a, b, length = call.arguments[:3]
    if secret := secret_in(*call.read(a, length, b), *call.read(b, length, a)):
        call.state.world.leak("the time of memcmp", secret)
    return secret or unknown(8)


def declassify(call: Invocation) -> Value:
    pointer, length = call.arguments[:2]
    for at, size, surely in call.pieces(length, pointer):
        place = add(pointer, at, 8)
        if surely and secret_in(call.state.load(place, size)):
            call.state.store(place, size, unknown(size))
    return 0


def classify(name: str, call: Invocation) -> Value:
    pointer, length = call.arguments[:2]
    secret = call.state.made_here(Secret(name))
    call.fill(pointer, length, lambda _: secret)
    return unknown(8)


def _helper(name: str, operands: int, call: Invocation) -> Value:
    """A compiler's own, which may branch or use a table."""
    if secret := secret_in(*call.arguments[:operands]):
        call.state.world.leak(f"the time of {name}", secret)
    return secret or unknown(8)


_HELPERS = {
    **dict.fromkeys(("__popcountdi2", "__paritydi2", "__clzdi2", "__ctzdi2", "__ffsdi2"), 1),
    **dict.fromkeys(("__divti3", "__udivti3", "__modti3", "__umodti3"), 4),
}
"""With the number of registers that each reads."""

_NEVER_RETURNING = (
    "abort",
    "exit",
    "_exit",
    "_Exit",
    "__stack_chk_fail",
    "__assert_fail",
    "__chk_fail",
)

ONLY_IF_IMPORTED = frozenset(
    {"memcpy", "memmove", "memset", "bzero", "explicit_bzero", "memcmp", "bcmp", *_HELPERS}
    | {"__memcpy_chk", "__memmove_chk", "__memset_chk", "__explicit_bzero_chk"}
    | {"getrandom", "getentropy", "exit", "_exit", "_Exit"}
)
"""A file's own function of such a name is followed like any other."""

MODELS: dict[str, Model] = {
    **dict.fromkeys(("memcpy", "memmove", "__memcpy_chk", "__memmove_chk"), copy),
    **dict.fromkeys(("memset", "__memset_chk"), _set),
    **dict.fromkeys(("bzero", "explicit_bzero", "__explicit_bzero_chk"), _zero),
    **dict.fromkeys(("memcmp", "bcmp"), _compare),
    **dict.fromkeys(_NEVER_RETURNING, lambda _: None),
    **dict.fromkeys(("getrandom", "getentropy"), partial(classify, "random bytes from the system")),
    **{name: partial(_helper, name, operands) for name, operands in _HELPERS.items()},
    "__errno_location": lambda call: call.state.world.errno,
    "crypto_declassify": declassify,
}
