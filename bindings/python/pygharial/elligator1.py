"""The parts of the scheme CURVE1174, for protocols that use them singly.

A point has 64 bytes, and every other value 32. A secret is the first 32 of
PrivateKey.private_bytes_raw.
"""

from . import _native
from ._batches import Bytes

__all__ = ["map", "public_key", "rev"]


def map(hidden: Bytes) -> bytes:
    """The point that a string maps to."""
    return _native.curve1174_string_to_point(hidden)


def rev(point: Bytes, tweak: int) -> bytes:
    """The bare inverse of `map`. It raises NotInImageError for half of all points.

    It hides no ordinary public key, which lies in the subgroup and stays recognisable. The string
    looks random only for a point from `public_key` and a fresh random byte as the tweak.
    PrivateKey.generate sees to both.
    """
    return _native.curve1174_point_to_string(point, tweak)


def public_key(secret: Bytes) -> bytes:
    """The point that a hidden key maps to. The points cover the whole curve only if the secrets are
    uniform, with no bit cleared."""
    return _native.curve1174_public_key(secret)
