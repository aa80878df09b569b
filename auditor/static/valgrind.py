"""The requests by which a program tells Valgrind that memory is public, or secret."""

from dataclasses import dataclass

from ..errors import UndecidedError
from .arithmetic import add
from .libc import Invocation, classify, declassify
from .state import State
from .values import UNSET, unknown

_MEMCHECK = 0x4D43_0000
_MAKE_NO_ACCESS, _MAKE_UNDEFINED, _MAKE_DEFINED = range(_MEMCHECK, _MEMCHECK + 3)
_CHECK_ADDRESSABLE, _CHECK_DEFINED = _MEMCHECK + 4, _MEMCHECK + 5
_MAKE_DEFINED_IF_ADDRESSABLE, _IS_RUNNING = _MEMCHECK + 11, 0x1001
_WITHOUT_EFFECT = _MAKE_NO_ACCESS, _CHECK_ADDRESSABLE, _CHECK_DEFINED, _IS_RUNNING


@dataclass(frozen=True)
class Request:
    code: bytes
    """Rotations that add up to nothing, and then a move that does nothing."""
    block: str
    """The register that points to the number of the request, and to its arguments."""
    answer: str

    def obey(self, state: State) -> None:
        block = state.registers[self.block]
        number, *arguments = (state.load(add(block, at, 8), 8) for at in (0, 8, 16))
        if number in (_MAKE_DEFINED, _MAKE_DEFINED_IF_ADDRESSABLE):
            declassify(Invocation(state, arguments))
        elif number == _MAKE_UNDEFINED:
            classify("memory that was marked for Valgrind", Invocation(state, arguments))
        elif number not in _WITHOUT_EFFECT:
            raise UndecidedError("this request to Valgrind is not followed")
        state.registers[self.answer] = unknown(8)  # The paths with and without Valgrind.
        state.flags = UNSET, UNSET, UNSET


X86 = Request(bytes.fromhex("48c1c703 48c1c70d 48c1c73d 48c1c733 4887db"), "rax", "rdx")
AARCH64 = Request(bytes.fromhex("8c0dcc93 8c35cc93 8ccdcc93 8cf5cc93 4a010aaa"), "x4", "x3")
