"""What is submitted. A new primitive is a row here, and a new target comes from the generator."""

from dataclasses import dataclass
from pathlib import Path

from generator.targets import TARGETS

ROOT = Path(__file__).resolve().parent.parent

_CURVE = (
    "Thomaz Oliveira, Julio López, Diego F. Aranha, Francisco Rodríguez-Henríquez "
    "(GLS254 and lambda coordinates)"
)
_MAP = "Andrew Shallue, Christiaan van de Woestijne (the map to the curve)"
_PAPER = (
    "Diego F. Aranha, Pierre-Alain Fouque, Chen Qian, Mehdi Tibouchi, "
    "Jean-Christophe Zapalowicz (Binary Elligator Squared)"
)
_FORMULAS = "Thomas Pornin (the complete formulas for scalar multiplication)"
_FORMAT = "the gharial project (the format)"
IMPLEMENTORS = "the gharial project\n"


@dataclass(frozen=True)
class Implementation:
    target: str
    vartime: bool = False

    @property
    def name(self) -> str:
        return self.target + "vartime" * self.vartime


@dataclass(frozen=True)
class Primitive:
    operation: str
    name: str
    sizes: dict[str, int]
    binding: tuple[str, str]
    """The macro that the entry point uses, and the symbol that it stands for."""
    description: str
    designers: tuple[str, ...]

    @property
    def path(self) -> Path:
        return Path(f"crypto_{self.operation}", self.name)

    @property
    def entry_point(self) -> Path:
        folder = "crypto_encode" if self.operation == "encode" else "supercop_glue"
        return ROOT / folder / f"{self.operation}.c"

    @property
    def checksums(self) -> Path:
        """The folder that holds checksumsmall and checksumbig."""
        return (ROOT if self.operation == "encode" else ROOT / "supercop_glue") / self.path

    @property
    def implementations(self) -> list[Implementation]:
        vartime = [Implementation("haswell", vartime=True)] * (self.binding[1] == "squared")
        return [*map(Implementation, ("ref", *TARGETS)), *vartime]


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
    designers = (_CURVE, _MAP, _PAPER, *[_FORMULAS] * (operation in ("dh", "kem")), _FORMAT)
    description = f"GLS254 with the {length}-byte {scheme} encoding. {description}."
    return Primitive(
        operation, f"gls254{scheme}", sizes, ("SCHEME", scheme), description, designers
    )


def _core(kernel: str, result: int, first: int, second: int, description: str) -> Primitive:
    sizes = {"OUTPUTBYTES": result, "INPUTBYTES": first, "KEYBYTES": second, "CONSTBYTES": 0}
    description += ", in constant time and fully reduced."
    name = kernel.replace("_", "")
    return Primitive("core", name, sizes, ("KERNEL", kernel), description, (_CURVE, _PAPER))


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
]
