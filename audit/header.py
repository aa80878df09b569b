"""The functions of gharial.h that handle points and keys. A new one is checked from the start."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from .driver import ROOT, Argument, Call, Output, Secret

_SEED_BYTES = 32


@dataclass(frozen=True)
class Parameter:
    name: str
    size: int
    """0 for a byte that is passed by value."""
    is_input: bool
    is_output: bool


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
        return [parameter for parameter in self.parameters if parameter.is_output]

    @property
    def is_seeded(self) -> bool:
        return self.parameters[-1].name == "seed"

    def call(self, inputs: Iterable[Argument]) -> Call:
        supply, arguments = iter(inputs), []
        for parameter in self.parameters:
            value = next(supply) if parameter.is_input else b""
            content = value.value if isinstance(value, Secret) else value
            written = parameter.is_output and isinstance(content, bytes)
            arguments.append(Output(parameter.size, cast(bytes, content)) if written else value)
        return Call(self.symbol, arguments)


def _parameter(declaration: str, in_place: bool) -> Parameter:
    match = re.fullmatch(r"(const )?uint8_t (\*)?(\w+)(?:\[(\d+)\])?", declaration.strip())
    assert match, declaration
    size = _SEED_BYTES if match[2] else int(match[4] or 0)
    is_output = bool(size and not match[1])
    return Parameter(match[3], size, in_place or not is_output, is_output)


FUNCTIONS = {
    name: Function(
        symbol,
        returns == "int",
        [_parameter(p, name.endswith("secret_gen")) for p in parameters.split(",")],
    )
    for returns, symbol, name, parameters in re.findall(
        r"^(int|void) (gharial_(?:gls254_)?(\w+))\(([^)]*)\);",
        (ROOT / "include/gharial.h").read_text(),
        re.MULTILINE,
    )
}
"""By symbol, less gharial_ and gls254_."""
