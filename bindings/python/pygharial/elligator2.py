"""The parts of the scheme CURVE25519, for protocols such as obfs4 that use them singly.

Every value has 32 bytes. A secret is the first 32 of PrivateKey.private_bytes_raw.
"""

from collections.abc import Iterable

from . import _native
from ._batches import Bytes, join, split

__all__ = ["dirty_public_key", "map", "public_key", "rev", "x25519", "x25519_many"]


def map(hidden: Bytes) -> bytes:
    """The u coordinate that a string hides."""
    return _native.curve25519_map(hidden)


def rev(u: Bytes, tweak: int) -> bytes:
    """The bare inverse of `map`. It raises NotInImageError for half of all u.

    It hides no ordinary X25519 public key, which stays recognisable: give that to
    CURVE25519_SQUARED.hide. The string looks random only for a u from `dirty_public_key` and a
    fresh random byte as the tweak. PrivateKey.generate sees to both.
    """
    return _native.curve25519_rev(u, tweak)


def dirty_public_key(secret: Bytes) -> bytes:
    """The u that a hidden key maps to: the X25519 public key plus a point of small order.

    The secret must be uniform and not clamped, since its low three bits choose that point. A
    clamped one, as from OpenSSL, gives a u in the subgroup, which nothing in 32 bytes hides. Make
    the key with PrivateKey.generate, or give the ordinary public key to CURVE25519_SQUARED.hide.
    """
    return _native.curve25519_dirty_fast(secret)


def public_key(secret: Bytes) -> bytes:
    """The ordinary X25519 public key, which only CURVE25519_SQUARED.hide can hide."""
    return _native.curve25519_public_key(secret)


def x25519(secret: Bytes, u: Bytes) -> bytes:
    """The function of RFC 7748. It gives zeros for a u of small order."""
    return _native.curve25519_x25519(secret, u)


def x25519_many(pairs: Iterable[tuple[Bytes, Bytes]]) -> list[bytes]:
    """`x25519` of each secret and its u."""
    listed = list(pairs)
    secrets, count = join("secret key", (secret for secret, _ in listed), 32)
    try:
        curves, _ = join("u coordinate", (u for _, u in listed), 32)
        return split(_native.curve25519_x25519_many(secrets, curves, count), 32)
    finally:
        secrets[:] = bytes(len(secrets))
