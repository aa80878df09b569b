"""The kinds of relocation that compilers emit for code and data, from the two ABIs."""

from collections.abc import Callable
from typing import NamedTuple


class Kind(NamedTuple):
    size: int
    patched: Callable[[int, int, int], int]
    """From the target, the place, and what the place holds."""
    is_through_table: bool = False
    """Its target is a word that holds the symbol's address."""
    is_for_a_call: bool = False
    """Nothing can compare its target with NULL."""


def _absolute(target: int, *_: int) -> int:
    return target


def _relative(target: int, place: int, _: int) -> int:
    return target - place


def _field(start: int, width: int, number: Callable[[int, int], int]) -> Callable[..., int]:
    mask = (1 << width) - 1 << start
    return lambda target, place, old: old & ~mask | number(target, place) << start & mask


def _branch(start: int, width: int) -> Kind:
    return Kind(4, _field(start, width, lambda target, place: target - place >> 2))


def _low_bits(scale: int) -> Kind:
    return Kind(4, _field(10, 12, lambda target, _: (target & 0xFFF) >> scale))


def _address(shift: int) -> Kind:
    def patched(target: int, place: int, old: int) -> int:
        distance = (target >> shift) - (place >> shift)
        return old & 0x9F00001F | (distance & 3) << 29 | (distance >> 2 & 0x7FFFF) << 5

    return Kind(4, patched)


_WORD, _NEAR = Kind(8, _absolute), Kind(4, _relative)
_JUMP_SLOT = _WORD._replace(is_for_a_call=True)

X86 = {
    **dict.fromkeys((1, 6, 8), _WORD),  # 64, GLOB_DAT, RELATIVE
    7: _JUMP_SLOT,
    2: _NEAR,  # PC32
    4: _NEAR._replace(is_for_a_call=True),  # PLT32
    **dict.fromkeys((9, 41, 42), Kind(4, _relative, True)),  # GOTPCREL and its two relaxable forms
    **dict.fromkeys((10, 11), Kind(4, _absolute)),  # 32, 32S
    24: Kind(8, _relative),  # PC64
}
AARCH64 = {
    **dict.fromkeys((257, 1025, 1027), _WORD),  # ABS64, GLOB_DAT, RELATIVE
    1026: _JUMP_SLOT,
    260: Kind(8, _relative),  # PREL64
    261: _NEAR,  # PREL32
    **dict.fromkeys((273, 280), _branch(5, 19)),  # LD_PREL_LO19, CONDBR19
    279: _branch(5, 14),  # TSTBR14
    **dict.fromkeys((282, 283), _branch(0, 26)._replace(is_for_a_call=True)),  # JUMP26, CALL26
    274: _address(0),  # ADR_PREL_LO21
    275: _address(12),  # ADR_PREL_PG_HI21
    311: _address(12)._replace(is_through_table=True),  # ADR_GOT_PAGE
    312: _low_bits(3)._replace(is_through_table=True),  # LD64_GOT_LO12_NC
    277: _low_bits(0),  # ADD_ABS_LO12_NC
    **{number: _low_bits(scale) for scale, number in enumerate((278, 284, 285, 286, 299))},  # LDST
}
