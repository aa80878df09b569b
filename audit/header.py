"""The functions of gharial.h that handle points and keys. A new one is checked from the start."""

import re
from dataclasses import dataclass

from .driver import ROOT

_SEED_BYTES = 32


@dataclass(frozen=True)
class Buffer:
    name: str
    size: int
    is_input: bool

    @property
    def is_point(self) -> bool:
        return self.name in ("point", "p", "q")


@dataclass(frozen=True)
class Function:
    symbol: str
    can_fail: bool
    buffers: list[Buffer]


def _buffer(declaration: str) -> Buffer:
    match = re.fullmatch(r"(const )?uint8_t (?:\*(seed)|(\w+)\[(\d+)\])", declaration.strip())
    assert match, declaration
    return Buffer(match[2] or match[3], int(match[4] or _SEED_BYTES), bool(match[1]))


FUNCTIONS = {
    name: Function(symbol, returns == "int", [_buffer(p) for p in parameters.split(",")])
    for returns, symbol, name, parameters in re.findall(
        r"^(int|void) (gharial_gls254_(\w+))\(([^)]*)\);",
        (ROOT / "include/gharial.h").read_text(),
        re.MULTILINE,
    )
}
