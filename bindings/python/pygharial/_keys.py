from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn, Self

from . import _native
from ._batches import Bytes, join, split, with_refusals
from ._errors import RefusedError
from ._raw import SCHEMES
from ._schemes import Scheme

_SECRET_SIZE = _SHARED_KEY_SIZE = 32
_OTHER_SCHEME = "the keys belong to different schemes"


def _sized(description: str, data: Bytes, size: int) -> memoryview:
    view = memoryview(data).cast("B")
    if len(view) != size:
        raise ValueError(f"a {description} has {size} bytes, not {len(view)}")
    return view


def _wipe(secret: bytearray) -> None:
    secret[:] = bytes(len(secret))


class _Secret(bytearray):
    """Debuggers and reports of crashes print a key's attributes without asking the key."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "<secret>"

    __str__ = __repr__


@dataclass(frozen=True, slots=True, repr=False)
class PublicKey:
    """A hidden public key. Two are equal if they are the same string."""

    scheme: Scheme
    _hidden: bytes

    def __post_init__(self) -> None:
        _sized("public key", self._hidden, self.scheme.string_size)

    @classmethod
    def from_public_bytes(cls, scheme: Scheme, data: Bytes) -> Self:
        """Takes a key as it was received. Every string of the right length is one."""
        return cls(scheme, memoryview(data).tobytes())

    def public_bytes_raw(self) -> bytes:
        """The string to send. It looks random only the first time."""
        return self._hidden

    def encapsulate(self, *, seed: Bytes | None = None) -> tuple[bytes, bytes]:
        """A shared key, and a ciphertext that gives it to the owner of this key."""
        ciphertext, shared_key = self.scheme._encaps(self._hidden, seed)
        return shared_key, ciphertext

    def __repr__(self) -> str:
        return f"<pygharial.PublicKey {self.scheme.name} {self._hidden.hex()}>"


class PrivateKey:
    """A secret key with its public key. It neither prints nor pickles, and it is wiped by
    `destroy`, at the end of a `with` block, or when it is collected."""

    __slots__ = ("_public", "_secret")
    _public: PublicKey
    _secret: _Secret
    """It is empty once the key is destroyed."""

    def __new__(cls, *_: NoReturn) -> Self:
        raise TypeError("use PrivateKey.generate, from_private_bytes or from_key_file")

    @classmethod
    def _of(cls, scheme: Scheme, hidden: bytes, secret: bytearray) -> Self:
        """Wipes `secret`."""
        key = object.__new__(cls)
        key._secret = _Secret(secret)
        _wipe(secret)
        key._public = PublicKey(scheme, hidden)
        return key

    def _checked(self) -> Self:
        if _native.key_pair_matches(self.scheme.name, self._public._hidden, self._secret):
            return self
        self.destroy()
        raise ValueError("the secret and public keys do not belong together")

    @classmethod
    def generate(cls, scheme: Scheme, *, seed: Bytes | None = None) -> Self:
        """A key from the system's randomness, or from 32 secret bytes that are used once."""
        return cls._of(scheme, *scheme._keypair(seed))

    @classmethod
    def generate_many(cls, scheme: Scheme, count: int) -> list[Self]:
        strings, secrets = scheme._keypair_many(count)
        keys = [
            cls._of(scheme, hidden, secrets[i * _SECRET_SIZE : (i + 1) * _SECRET_SIZE])
            for i, hidden in enumerate(split(strings, scheme.string_size))
        ]
        _wipe(secrets)
        return keys

    @classmethod
    def from_private_bytes(cls, scheme: Scheme, data: Bytes) -> Self:
        """Takes what `private_bytes_raw` gives, and checks that its halves belong together."""
        both = _sized("private key", data, _SECRET_SIZE + scheme.string_size)
        secret, hidden = bytearray(both[:_SECRET_SIZE]), bytes(both[_SECRET_SIZE:])
        return cls._of(scheme, hidden, secret)._checked()

    @classmethod
    def from_key_file(cls, text: Bytes | str) -> Self:
        """Reads the text of a file from `gharial keygen` or `key_file`."""
        name, hidden, secret = _native.read_key_file(text)
        return cls._of(SCHEMES[name], hidden[: SCHEMES[name].string_size], secret)._checked()

    def _live_secret(self) -> bytearray:
        if not self._secret:
            raise ValueError("the key has been destroyed")
        return self._secret

    @property
    def scheme(self) -> Scheme:
        return self._public.scheme

    def public_key(self) -> PublicKey:
        return self._public

    def private_bytes_raw(self) -> bytes:
        """The 32 secret bytes, and then the public key."""
        return b"".join((self._live_secret(), self._public._hidden))

    def key_file(self) -> bytes:
        """The text of a key file. It is not encrypted."""
        return _native.write_key_file(self.scheme.name, self._public._hidden, self._live_secret())

    def decapsulate(self, ciphertext: Bytes) -> bytes:
        """The shared key in a ciphertext. Every ciphertext of the right length gives one, so that a
        probe learns nothing."""
        return self._public.scheme._decaps(ciphertext, self._public._hidden, self._live_secret())

    def decapsulate_many(self, ciphertexts: Iterable[Bytes]) -> list[bytes]:
        joined, count = join("ciphertext", ciphertexts, self.scheme.string_size)
        opened = self.scheme._decaps_many(joined, self._public._hidden, self._live_secret(), count)
        return split(opened, _SHARED_KEY_SIZE)

    def exchange(self, peer: PublicKey) -> bytes:
        """The bare shared secret. Hash it with both public keys as they were sent."""
        return self._public.scheme._dh(_hidden_of(peer, self._public.scheme), self._live_secret())

    def destroy(self) -> None:
        """Wipes the key. No other thread may be using it."""
        secret, self._secret = self._secret, _Secret()
        _wipe(secret)

    __del__ = destroy

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.destroy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a private key is not pickled or copied: use private_bytes_raw")

    def __repr__(self) -> str:
        return f"<pygharial.PrivateKey {self.scheme.name}>"


def _hidden_of(peer: PublicKey, scheme: Scheme) -> bytes:
    if not isinstance(peer, PublicKey):
        raise TypeError(f"the peer must be a PublicKey, not {type(peer).__name__}")
    if peer.scheme is not scheme:
        raise ValueError(_OTHER_SCHEME)
    return peer._hidden


def exchange_many(pairs: Iterable[tuple[PrivateKey, PublicKey]]) -> list[bytes | RefusedError]:
    """The shared secrets of pairs of one scheme. A refused peer has its error in its place, and
    does not affect the others."""
    listed = list(pairs)
    if not listed:
        return []
    scheme = listed[0][0].scheme
    if any(key.scheme is not scheme for key, _ in listed):
        raise ValueError(_OTHER_SCHEME)
    peers = b"".join(_hidden_of(peer, scheme) for _, peer in listed)
    secrets = bytearray().join(key._live_secret() for key, _ in listed)
    try:
        return with_refusals(*scheme._dh_many(peers, secrets, len(listed)), scheme.shared_size)
    finally:
        _wipe(secrets)


def encapsulate_many(peers: Iterable[PublicKey]) -> list[tuple[bytes, bytes] | RefusedError]:
    """A shared key and a ciphertext for each of some peers of one scheme. A refused peer has its
    error in its place, and does not affect the others."""
    listed = list(peers)
    if not listed:
        return []
    scheme = listed[0].scheme
    joined = b"".join(_hidden_of(peer, scheme) for peer in listed)
    ciphertexts, shared_keys, codes = scheme._encaps_many(joined, len(listed))
    results = with_refusals(shared_keys, codes, _SHARED_KEY_SIZE)
    return [
        result if isinstance(result, RefusedError) else (result, ciphertext)
        for result, ciphertext in zip(results, split(ciphertexts, scheme.string_size), strict=True)
    ]
