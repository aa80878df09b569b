"""The functions of gharial.h that handle points and keys. A new one is checked from the start."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .driver import ROOT, Argument, Call, Output

_SEED_BYTES = 32


@dataclass(frozen=True)
class Parameter:
    name: str
    size: int
    """0 for a byte that is passed by value."""
    is_input: bool


@dataclass(frozen=True)
class Function:
    symbol: str
    can_fail: bool
    parameters: list[Parameter]

    @property
    def curve(self) -> str:
        return self.symbol.split("_")[1]

    @property
    def inputs(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.is_input]

    @property
    def outputs(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if not parameter.is_input]

    @property
    def is_seeded(self) -> bool:
        return self.parameters[-1].name == "seed"

    def call(self, inputs: Iterable[Argument]) -> Call:
        supply = iter(inputs)
        arguments = [next(supply) if p.is_input else Output(p.size) for p in self.parameters]
        return Call(self.symbol, arguments)


def _parameter(declaration: str) -> Parameter:
    match = re.fullmatch(r"(const )?uint8_t (\*)?(\w+)(?:\[(\d+)\])?", declaration.strip())
    assert match, declaration
    size = _SEED_BYTES if match[2] else int(match[4] or 0)
    return Parameter(match[3], size, bool(match[1]) or not size)


FUNCTIONS = {
    name: Function(symbol, returns == "int", [_parameter(p) for p in parameters.split(",")])
    for returns, symbol, name, parameters in re.findall(
        r"^(int|void) (gharial_(?:gls254_)?(\w+))\(([^)]*)\);",
        (ROOT / "include/gharial.h").read_text(),
        re.MULTILINE,
    )
}
"""By symbol, less gharial_ and gls254_."""
