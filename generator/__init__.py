"""Writes constant-time kernels from formulas. These names are its interface: see docs/fields.md."""

from .conditions import Condition, select
from .fields.binary.any_field import BinaryElement, BinaryField
from .fields.binary.gf127 import K as GF127
from .fields.binary.gf254 import F as GF254
from .fields.mersenne127.gaussian import Gaussian as P127I
from .fields.pseudo_mersenne.kernels import P1174, P25519
from .ir.records import Bits, Each, Record, Steps, repeat
from .kernels import for_each, kernel

__version__ = "0.3.0"
__all__ = [
    "GF127",
    "GF254",
    "P127I",
    "P1174",
    "P25519",
    "BinaryElement",
    "BinaryField",
    "Bits",
    "Condition",
    "Each",
    "Record",
    "Steps",
    "for_each",
    "kernel",
    "repeat",
    "select",
]
