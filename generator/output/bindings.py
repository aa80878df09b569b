"""`python -m generator.output.bindings` writes the raw declarations in bindings/.

Every scheme gets the same batches there. A batch that the library lacks is a loop in C.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..interface import BATCHES, FUNCTIONS, SCHEMES, Batch, Function, Parameter, Role, Scheme
from .render import template

_OUTPUTS = (
    *("common/additions.h", "common/loops.c", "go/raw.go", "rust/src/raw.rs"),
    *(f"python/pygharial/{name}" for name in ("_functions.h", "_native.pyi", "_raw.py")),
)
_SINGLES = ("keypair", "dh", "encaps", "decaps", "encode", "decode", "hide", "reveal")
_WITHOUT_BATCH = ("hide", "reveal")
_PARTS = (
    *(f"curve25519_{name}" for name in ("map", "rev", "dirty_fast", "public_key", "x25519")),
    *(f"curve1174_{name}" for name in ("string_to_point", "point_to_string", "public_key")),
)
_DESCRIPTIONS = {
    **dict.fromkeys(("hidden", "in", "string"), "string"),
    "pk": "public key",
    "sk": "secret key",
    "ct": "ciphertext",
    **dict.fromkeys(("curve", "u"), "u coordinate"),
}


@dataclass(frozen=True)
class Argument:
    parameter: Parameter
    is_array: bool
    """It holds one item for each of a batch's."""

    @property
    def name(self) -> str:
        """`in` is a keyword of Python and of Rust, and `string` a type of Go."""
        return {"in": "hidden", "string": "hidden"}.get(self.parameter.name, self.parameter.name)

    @property
    def role(self) -> str:
        return self.parameter.role.name

    @property
    def size(self) -> int:
        return self.parameter.size

    @property
    def description(self) -> str:
        return _DESCRIPTIONS.get(self.parameter.name, self.parameter.name)


@dataclass(frozen=True)
class Operation:
    """A single function or a batch, as all the languages see it."""

    single: Function
    batch: Batch | None = None

    @property
    def name(self) -> str:
        return (self.batch or self.single).name

    @property
    def gives_codes(self) -> bool:
        return bool(self.batch and self.batch.gives_codes)

    @property
    def arguments(self) -> list[Argument]:
        """A batch's count and codes follow these."""
        return [
            Argument(p, self.batch is not None and p.name not in self.batch.common)
            for p in self.single.parameters
        ]

    @property
    def inputs(self) -> list[Argument]:
        """The bindings pass no seeds to a batch."""
        omitted = (Role.OUTPUT, Role.SEED) if self.batch else (Role.OUTPUT,)
        return [each for each in self.arguments if each.parameter.role not in omitted]

    @property
    def outputs(self) -> list[Argument]:
        return [each for each in self.arguments if each.parameter.is_output]

    @property
    def prototype(self) -> str:
        declarations = (
            self.batch.declarations(self.gives_codes)
            if self.batch
            else [parameter.declaration for parameter in self.single.parameters]
        )
        result = "int" if self.single.can_fail else "void"
        return f"{result} gharial_{self.name}({', '.join(declarations)})"


class UniformScheme:
    def __init__(self, scheme: Scheme) -> None:
        self.name, self.string_bytes = scheme.short_name, scheme.string_bytes
        self.type_name = self.name.title().replace("-", "")
        singles = {name: f for name in _SINGLES if (f := scheme.function(name))}
        self.point_bytes = singles["decode"].outputs[0].size
        self.shared_bytes = singles["dh"].outputs[0].size
        self.calls = {name: Operation(function) for name, function in singles.items()}
        for name, function in singles.items():
            if name not in _WITHOUT_BATCH:
                loop = Batch(function, ("pk", "sk") if name == "decaps" else ())
                self.calls[f"{name}_many"] = Operation(function, BATCHES.get(loop.name, loop))


def _calls(schemes: list[UniformScheme]) -> Iterator[Operation]:
    for scheme in schemes:
        yield from scheme.calls.values()
    yield from (Operation(FUNCTIONS[name]) for name in _PARTS)
    yield Operation(FUNCTIONS["curve25519_x25519"], BATCHES["curve25519_x25519_many"])


def files() -> dict[Path, str]:
    schemes = [UniformScheme(scheme) for scheme in SCHEMES.values()]
    calls = list({call.name: call for call in _calls(schemes)}.values())
    added = [call for call in calls if call.name not in FUNCTIONS | BATCHES]
    context = {"schemes": schemes, "calls": calls, "added": added}
    return {
        Path("bindings", path): template(f"bindings/{Path(path).name}").render(context)
        for path in _OUTPUTS
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text)
