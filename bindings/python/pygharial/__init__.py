"""Elliptic-curve public keys as strings that cannot be told from random bytes.

One side generates a PrivateKey and sends its public key. The other encapsulates to that and sends
the ciphertext. The first decapsulates, and both hold a shared key. A public key or a ciphertext
looks random only the first time that it is sent, and nobody is authenticated.
"""

from . import elligator1, elligator2
from ._errors import NoSharedSecretError, NotInImageError, RefusedError
from ._keys import PrivateKey, PublicKey, encapsulate_many, exchange_many
from ._native import target
from ._raw import COMPACT, CURVE1174, CURVE25519, CURVE25519_SQUARED, SCHEMES, SQUARED, SWIFT
from ._schemes import Scheme

__all__ = [
    "COMPACT",
    "CURVE1174",
    "CURVE25519",
    "CURVE25519_SQUARED",
    "SCHEMES",
    "SQUARED",
    "SWIFT",
    "NoSharedSecretError",
    "NotInImageError",
    "PrivateKey",
    "PublicKey",
    "RefusedError",
    "Scheme",
    "elligator1",
    "elligator2",
    "encapsulate_many",
    "exchange_many",
    "target",
]
