"""What an instruction reads and writes. Capstone's own record of that has gaps."""

import re

from ...errors import UndecidedError
from .. import arithmetic as on
from .. import latency
from .operands import SHIFTS, Meaning, Register, register_of

_READ_THEIR_RESULT = re.compile(
    r"b(sl|it|if|f\w+)|s[lr]i|tbx|aes[de]|sha\w+|\w*(ml[as]l?2?|(xt|shr|h)n2|sra|abal?2?|adalp)"
)
_OTHERS = ("fmov", "movi", "mvni")


def sources_of(name: str, operands: list[str]) -> list[Register]:
    is_immediate = name in ("orr", "bic") and operands[1][0] == "#"
    texts = operands[not (_READ_THEIR_RESULT.fullmatch(name) or is_immediate) :]
    words = (word.strip() for text in texts for word in text.strip("{}").split(","))
    return [
        register_of(word) for word in words if word[0] != "#" and word[:3] not in (*SHIFTS, "msl")
    ]


def any_instruction(name: str, operands: list[str]) -> Meaning:
    """Its first operand depends on all the others."""
    is_known = name in latency.PROMISED or name in _OTHERS or latency.VARIABLE.fullmatch(name)
    if not is_known or not operands:
        raise UndecidedError("this instruction is not followed")
    place, sources = register_of(operands[0]), sources_of(name, operands)
    return lambda state: place.set(state, on.anything(place.size, *(x.get(state) for x in sources)))
