from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NoReturn

from ._batches import Bytes, join, split, with_refusals
from ._errors import RefusedError


def _no_encoder(*_: object) -> NoReturn:
    raise ValueError(
        "this scheme cannot encode a given point: make a key with PrivateKey.generate, "
        "or give an X25519 public key to CURVE25519_SQUARED.hide"
    )


def _cannot_hide(*_: object) -> NoReturn:
    raise ValueError("only CURVE25519_SQUARED can hide a given X25519 key")


def _cannot_reveal(*_: object) -> NoReturn:
    raise ValueError("only CURVE25519 and CURVE25519_SQUARED hold X25519 keys")


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Scheme:
    """A curve and a way to hide its points. Both sides must use the same one, since a string does
    not say which it is. If in doubt, take SQUARED."""

    __module__ = "pygharial"

    name: str
    string_size: int
    """The size of a public key, of a ciphertext and of an encoded point."""
    point_size: int
    shared_size: int
    """The size of the result of PrivateKey.exchange."""

    _keypair: Callable[[Bytes | None], tuple[bytes, bytearray]]
    _dh: Callable[[Bytes, Bytes], bytes]
    _encaps: Callable[[Bytes, Bytes | None], tuple[bytes, bytes]]
    _decaps: Callable[[Bytes, Bytes, Bytes], bytes]
    _decode: Callable[[Bytes], bytes]
    _keypair_many: Callable[[int], tuple[bytes, bytearray]]
    _dh_many: Callable[[Bytes, Bytes, int], tuple[bytes, bytes]]
    _encaps_many: Callable[[Bytes, int], tuple[bytes, bytes, bytes]]
    _decaps_many: Callable[[Bytes, Bytes, Bytes, int], bytes]
    _decode_many: Callable[[Bytes, int], bytes]
    _encode: Callable[[Bytes, Bytes | None], bytes] = _no_encoder
    _encode_many: Callable[[Bytes, int], tuple[bytes, bytes]] = _no_encoder
    _hide: Callable[[Bytes, Bytes | None], bytes] = _cannot_hide
    _reveal: Callable[[Bytes], bytes] = _cannot_reveal

    def encode(self, point: Bytes, *, seed: Bytes | None = None) -> bytes:
        """Hides a point. The string looks random only if the point is uniform, unknown to the
        observer and sent once.

        CURVE25519_SQUARED takes an Edwards point, as in RFC 8032. An X25519 public key is not one,
        though half of them would pass for one: give it to `hide`.

        COMPACT, CURVE25519 and CURVE1174 raise ValueError. Their strings come from
        PrivateKey.generate.
        """
        return self._encode(point, seed)

    def decode(self, hidden: Bytes) -> bytes:
        """The point that a string hides. Every string of the right length has one."""
        return self._decode(hidden)

    def exchange(self, secret: Bytes, hidden: Bytes) -> bytes:
        """PrivateKey.exchange for a bare secret, which is the first 32 of `private_bytes_raw`, and
        the peer's string. A seed is not such a secret: with it the two sides would not agree."""
        return self._dh(hidden, secret)

    def encode_many(self, points: Iterable[Bytes]) -> list[bytes | RefusedError]:
        """A refused point has its error in its place, and does not affect the others."""
        hidden, codes = self._encode_many(*join("point", points, self.point_size))
        return with_refusals(hidden, codes, self.string_size)

    def decode_many(self, strings: Iterable[Bytes]) -> list[bytes]:
        return split(self._decode_many(*join("string", strings, self.string_size)), self.point_size)

    def hide(self, u: Bytes, *, seed: Bytes | None = None) -> bytes:
        """Turns an ordinary X25519 public key, such as HPKE or age makes, into a string. That looks
        random only if the observer does not know the key, and it is hidden once. Any other u is
        refused, since it could not come back. Only CURVE25519_SQUARED can do this."""
        return self._hide(u, seed)

    def reveal(self, hidden: Bytes) -> bytes:
        """The ordinary X25519 public key in a string from `hide` or from a PublicKey, byte for
        byte. Every string of the right length gives one, or zeros if its point has small order.
        Only CURVE25519 and CURVE25519_SQUARED can do this."""
        return self._reveal(hidden)

    @property
    def _constant(self) -> str:
        return self.name.upper().replace("-", "_")

    def __repr__(self) -> str:
        return f"pygharial.{self._constant}"

    def __reduce__(self) -> str:
        """A copy or a pickle is the constant itself, since schemes are compared by identity."""
        return self._constant
