"""What is submitted. A new primitive is a row here, and a new target comes from the generator."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.c_links import ROOT
from generator.interface import FUNCTIONS, SCHEMES
from generator.targets import TARGETS

BORROWED: dict[str, dict[str, str]] = json.loads((ROOT / "kernels/borrowed.json").read_text())


def _credit(work: str, *names: str) -> tuple[str, ...]:
    return tuple(f"{name} ({work})" for name in names)


_CURVE = _credit(
    "GLS254 in lambda coordinates",
    *("Thomaz Oliveira", "Julio López", "Diego F. Aranha", "Francisco Rodríguez-Henríquez"),
)
_MAP = _credit("the map to the curve", "Andrew Shallue", "Christiaan van de Woestijne")
_PAPER = _credit(
    "Binary Elligator Squared",
    *("Diego F. Aranha", "Pierre-Alain Fouque", "Chen Qian", "Mehdi Tibouchi"),
    "Jean-Christophe Zapalowicz",
)
_FORMULAS = _credit("the complete formulas for scalar multiplication", "Thomas Pornin")
_X25519 = _credit("Curve25519", "Daniel J. Bernstein")
_ELLIGATOR = _credit(
    "Elligator", "Daniel J. Bernstein", "Mike Hamburg", "Anna Krasnova", "Tanja Lange"
)
_SNOWSHOE = _credit("Snowshoe", "Christopher A. Taylor")
_FORMAT = _credit("the format", "the gharial project")
IMPLEMENTORS = "the gharial project\n"


def _differs_on_gls254(target: str) -> bool:
    return "gls254_walk" not in BORROWED.get(target, {})


@dataclass(frozen=True)
class Implementation:
    target: str
    vartime: bool = False
    prefix: str = ""

    @property
    def name(self) -> str:
        return self.prefix + self.target + ("vartime" if self.vartime else "")


@dataclass(frozen=True)
class Primitive:
    operation: str
    name: str
    sizes: dict[str, int]
    bindings: dict[str, str]
    """The macros that the entry point uses, and the symbols that they stand for."""
    description: str
    designers: tuple[str, ...]
    """Empty for a primitive that SUPERCOP has already, whose own files must stay."""
    family: str = ""
    """How the names of the library's functions behind it start."""
    glue: str = ""
    is_binary: bool = False
    """It is on GLS254 or in its field."""
    has_vartime: bool = False

    @property
    def path(self) -> Path:
        return Path(f"crypto_{self.operation}", self.name)

    @property
    def entry_point(self) -> Path:
        folder = "crypto_encode" if self.operation == "encode" else "supercop_glue"
        return ROOT / folder / f"{self.glue or self.operation}.c"

    @property
    def checksums(self) -> Path:
        """The folder that holds checksumsmall and checksumbig."""
        return (ROOT if self.operation == "encode" else ROOT / "supercop_glue") / self.path

    @property
    def implementations(self) -> list[Implementation]:
        """A target that borrows every GLS254 kernel would only repeat another one there."""
        targets = [t for t in ("ref", *TARGETS) if not self.is_binary or _differs_on_gls254(t)]
        vartime = [Implementation("haswell", vartime=True)] if self.has_vartime else []
        prefix = "" if self.designers else "gharial-"
        return [*(Implementation(target, prefix=prefix) for target in targets), *vartime]


def _scheme(operation: str, scheme: str, length: int) -> Primitive:
    keys = {"BYTES": 32, "PUBLICKEYBYTES": length, "SECRETKEYBYTES": 32}
    items = {"STRBYTES": length, "ITEMBYTES": 1, "ITEMS": 64}
    sizes, description = {
        "encode": (
            items,
            "From w || seed, the point clear(f(t0, w)) as a uniform string. The figure includes "
            "that map, which takes one field inversion, and varies with the input",
        ),
        "decode": (items, "Any string as a point of prime order, in lambda coordinates"),
        "dh": (keys, "Diffie-Hellman with uniform public keys, encoding and decoding included"),
        "kem": (
            keys | {"SECRETKEYBYTES": 32 + length, "CIPHERTEXTBYTES": length},
            "Hashed Diffie-Hellman with uniform public keys and ciphertexts",
        ),
    }[operation]
    formulas = _FORMULAS if operation in ("dh", "kem") else ()
    designers = _CURVE + _MAP + _PAPER + formulas + _FORMAT
    description = f"GLS254 with the {length}-byte {scheme} encoding. {description}."
    name, family = f"gls254{scheme}", f"gls254_{scheme}"
    return Primitive(
        operation,
        name,
        sizes,
        {"SCHEME": scheme},
        description,
        designers,
        family,
        is_binary=True,
        has_vartime=scheme == "squared",
    )


def _core(kernel: str, result: int, first: int, second: int, description: str) -> Primitive:
    sizes = {"OUTPUTBYTES": result, "INPUTBYTES": first, "KEYBYTES": second, "CONSTBYTES": 0}
    description += ", in constant time and fully reduced."
    name = kernel.replace("_", "")
    return Primitive(
        "core", name, sizes, {"KERNEL": kernel}, description, _CURVE + _PAPER, is_binary=True
    )


def _prime_scheme(name: str, scheme: str, description: str, *designers: str) -> Iterator[Primitive]:
    def bindings(*operations: str) -> dict[str, str]:
        return {each.upper(): f"{scheme}_{each}_body" for each in operations}

    length, shared = SCHEMES[scheme].string_bytes, FUNCTIONS[f"{scheme}_dh"].outputs[0].size
    sizes = {"BYTES": shared, "PUBLICKEYBYTES": length, "SECRETKEYBYTES": 32}
    about = f"{description}. The public keys are uniform; encoding and decoding are included."
    yield Primitive("dh", name, sizes, bindings("keypair", "dh"), about, designers, scheme)

    sizes = sizes | {"BYTES": 32, "SECRETKEYBYTES": 32 + length, "CIPHERTEXTBYTES": length}
    about = f"{description}. Hashed Diffie-Hellman with uniform public keys and ciphertexts."
    credited = tuple(dict.fromkeys(designers + _FORMAT))
    yield Primitive(
        "kem", name, sizes, bindings("keypair", "encaps", "decaps"), about, credited, scheme
    )


PRIMITIVES = [
    _scheme("encode", "squared", 64),
    _scheme("encode", "swift", 64),
    *(
        _scheme(operation, scheme, length)
        for operation in ("decode", "dh", "kem")
        for scheme, length in (("squared", 64), ("swift", 64), ("compact", 32))
    ),
    _core("gf254_mul", 32, 32, 32, "The product in GF(2^254)"),
    _core("gf254_mul_sparse", 32, 32, 16, "The product of GF(2^254) and GF(2^127)"),
    _core("gf254_sqr", 32, 32, 0, "The square in GF(2^254)"),
    _core("gf254_inv", 32, 32, 0, "The inverse in GF(2^254)"),
    _core("gf254_half_trace", 32, 32, 0, "The half-trace in GF(2^254)"),
    _core("gls254_add", 64, 64, 64, "The formula for lambda-affine addition on GLS254"),
    Primitive(
        "scalarmult", "curve25519", {"BYTES": 32, "SCALARBYTES": 32}, {}, "", (), "curve25519"
    ),
    *_prime_scheme(
        *("curve25519elligator2", "curve25519", "X25519 with Elligator 2"),
        *(*_X25519, *_ELLIGATOR, "Loup Vaillant (the format of Monocypher)"),
    ),
    *_prime_scheme(
        *("curve25519squared", "curve25519_squared", "X25519 with Elligator Squared"),
        *(*_X25519, *_ELLIGATOR, "Mehdi Tibouchi (Elligator Squared)", *_FORMAT),
    ),
    *_prime_scheme(
        *("curve1174elligator1", "curve1174", "Curve1174 with Elligator 1"),
        *(*_ELLIGATOR, *_FORMAT),
    ),
    Primitive(
        *("dh", "snowshoe", {"BYTES": 64, "PUBLICKEYBYTES": 64, "SECRETKEYBYTES": 32}, {}),
        *("Diffie-Hellman on Snowshoe. The keys are not hidden.", _SNOWSHOE),
        family="snowshoe",
        glue="snowshoe_dh",
    ),
    Primitive(
        "sign",
        "snowshoe",
        {"BYTES": 96, "PUBLICKEYBYTES": 64, "SECRETKEYBYTES": 128, "DETERMINISTIC": 1},
        {},
        "EdDSA on Snowshoe, with SHA-512.",
        _SNOWSHOE + _FORMAT,
        "snowshoe",
    ),
]
