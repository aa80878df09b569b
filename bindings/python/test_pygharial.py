import copy
import inspect
import json
import pickle
import sys
import threading
from pathlib import Path

import pygharial
import pytest
from pygharial import (
    COMPACT,
    CURVE1174,
    CURVE25519,
    CURVE25519_SQUARED,
    SCHEMES,
    SQUARED,
    SWIFT,
    NoSharedSecretError,
    NotInImageError,
    PrivateKey,
    PublicKey,
    RefusedError,
    elligator1,
    elligator2,
    encapsulate_many,
    exchange_many,
)

VECTORS = Path(__file__).resolve().parents[2] / "tests/vectors"
FILES = {
    "gls254": "",
    "prime_kems": "",
    "elligator1": "curve1174_",
    "elligator2": "curve25519_",
    "curve25519_squared": "curve25519_",
    "x25519_hidden": "curve25519_",
}


def keypair(scheme, seed):
    both = PrivateKey.generate(scheme, seed=seed).private_bytes_raw()
    return PrivateKey.from_private_bytes(scheme, both).public_key().public_bytes_raw(), both[:32]


def exchange(scheme, sk, pk=None, string=None):
    peer = PublicKey.from_public_bytes(scheme, pk or string)
    shared = PrivateKey._of(scheme, pk or string, bytearray(sk)).exchange(peer)
    assert scheme.exchange(sk, peer.public_bytes_raw()) == shared
    return shared


OPERATIONS = {
    **dict.fromkeys(("keypair", "key_pair"), keypair),
    **dict.fromkeys(("dh", "shared"), exchange),
    "decode": lambda s, **one: s.decode(*one.values()),
    "encaps": lambda s, pk, seed: PublicKey.from_public_bytes(s, pk).encapsulate(seed=seed)[::-1],
    "decaps": lambda s, ct, pk, sk: PrivateKey._of(s, pk, bytearray(sk)).decapsulate(ct),
    "encode": lambda s, point, seed: s.encode(point, seed=seed),
    "point_to_string": lambda _, point, tweak: elligator1.rev(point, *tweak),
    "string_to_point": lambda _, string: elligator1.map(string),
    "public_key": lambda _, sk: elligator1.public_key(sk),
    "hide": lambda s, u, seed: s.hide(u, seed=seed),
    "reveal": lambda s, **one: s.reveal(*one.values()),
    "map": lambda _, hidden: elligator2.map(hidden),
    "rev": lambda _, curve, tweak: elligator2.rev(curve, *tweak),
    "dirty_fast": lambda _, sk: elligator2.dirty_public_key(sk),
    "x25519": lambda _, sk, curve: elligator2.x25519(sk, curve),
}
CALLS = {
    f"{name.replace('-', '_')}_{operation}": (scheme, function)
    for name, scheme in SCHEMES.items()
    for operation, function in OPERATIONS.items()
}


def test_every_vector_passes():
    cases = [
        (*CALLS[prefix + case["fn"]], case)
        for file, prefix in FILES.items()
        for case in json.loads((VECTORS / f"{file}.json").read_text())["cases"]
        if prefix + case["fn"] in CALLS
    ]
    assert len(cases) == 446
    for scheme, function, case in cases:
        inputs = {name: bytes.fromhex(value) for name, value in case["in"].items()}
        if case["rc"]:
            with pytest.raises(RefusedError):
                function(scheme, **inputs)
        else:
            result = function(scheme, **inputs)
            outputs = result if isinstance(result, tuple) else [result]
            assert [output.hex() for output in outputs] == list(case["out"].values()), case


@pytest.fixture(params=SCHEMES)
def key(request):
    return PrivateKey.generate(SCHEMES[request.param])


def test_stored_keys_open_ciphertexts(key):
    shared_key, ciphertext = key.public_key().encapsulate()
    retyped = "\ufeff# mine\r\n" + key.key_file().decode().upper().replace("\n", " # a\r\n\r\n")
    for stored in (
        PrivateKey.from_private_bytes(key.scheme, bytearray(key.private_bytes_raw())),
        PrivateKey.from_key_file(key.key_file()),
        PrivateKey.from_key_file(retyped),
    ):
        assert stored.public_key() == key.public_key()
        assert stored.decapsulate(memoryview(ciphertext)) == shared_key


def test_damaged_keys_are_refused(key):
    damaged, text = bytearray(key.private_bytes_raw()), key.key_file()
    damaged[5] ^= 1
    with pytest.raises(ValueError, match="do not belong together"):
        PrivateKey.from_private_bytes(key.scheme, damaged)
    for length in range(len(text) - 1):
        with pytest.raises(ValueError, match="truncated"):
            PrivateKey.from_key_file(text[:length])
    with pytest.raises(ValueError, match="UTF-16"):
        PrivateKey.from_key_file(text.decode().encode("utf-16"))


def test_a_key_with_a_negated_point_is_refused():
    key = PrivateKey.generate(COMPACT)
    public = key.public_key().public_bytes_raw()
    negated = bytes([public[0] ^ 1]) + public[1:]
    assert key.exchange(PublicKey(COMPACT, negated)) == key.exchange(key.public_key())
    with pytest.raises(ValueError, match="do not belong together"):
        PrivateKey.from_private_bytes(COMPACT, key.private_bytes_raw()[:32] + negated)
    with pytest.raises(ValueError, match="do not belong together"):
        PrivateKey.from_key_file(key.key_file().decode().replace(public.hex(), negated.hex()))


@pytest.mark.parametrize("bad", [b"", bytes(31), bytes(65), "0" * 32, 32, [0] * 32])
def test_wrong_lengths_and_types_are_errors(key, bad):
    for call in (
        lambda: PublicKey.from_public_bytes(key.scheme, bad),
        lambda: PrivateKey.from_private_bytes(key.scheme, bad),
        lambda: PrivateKey.generate(key.scheme, seed=bad),
        lambda: key.public_key().encapsulate(seed=bad),
        lambda: key.decapsulate(bad),
        lambda: key.scheme.decode(bad),
        lambda: SWIFT.encode(bad),
        lambda: CURVE25519_SQUARED.hide(bad),
        lambda: CURVE25519.reveal(bad),
        lambda: elligator1.rev(bad, 0),
        lambda: elligator2.x25519(bytes(32), bad),
    ):
        with pytest.raises(ValueError if isinstance(bad, bytes) else TypeError):
            call()


def test_items_of_a_batch_do_not_lend_each_other_bytes(key):
    uneven = [bytes(key.scheme.string_size + more) for more in (-1, 1)]
    for call in (key.decapsulate_many, key.scheme.decode_many):
        with pytest.raises(ValueError, match="item 0"):
            call(uneven)


@pytest.mark.parametrize("number", [-1, 1 << 62, 1 << 200])
def test_numbers_out_of_range_are_errors(number):
    with pytest.raises(ValueError, match="count"):
        PrivateKey.generate_many(SWIFT, number)
    with pytest.raises(ValueError, match="tweak"):
        elligator2.rev(bytes(32), number)


def test_schemes_do_not_mix():
    ours, theirs = PrivateKey.generate(SQUARED), PrivateKey.generate(SWIFT)
    with pytest.raises(ValueError, match="different schemes"):
        ours.exchange(theirs.public_key())
    with pytest.raises(ValueError, match="different schemes"):
        exchange_many([(ours, ours.public_key()), (theirs, ours.public_key())])
    with pytest.raises(TypeError, match="PublicKey"):
        ours.exchange(bytes(64))


@pytest.mark.parametrize("scheme", [COMPACT, CURVE25519, CURVE1174], ids=repr)
def test_the_short_schemes_do_not_encode_and_name_the_way_out(scheme):
    point = scheme.decode(PrivateKey.generate(scheme).public_key().public_bytes_raw())
    for call in (lambda: scheme.encode(point), lambda: scheme.encode_many([point])):
        with pytest.raises(ValueError, match=r"cannot encode.*PrivateKey\.generate.*\.hide"):
            call()


@pytest.mark.parametrize("count", [0, 1, 37])
def test_batches_agree_with_single_calls(key, count):
    keys = PrivateKey.generate_many(key.scheme, count)
    strings = [each.public_key().public_bytes_raw() for each in keys]
    assert len(set(strings)) == count
    shared = exchange_many((each, key.public_key()) for each in keys)
    assert shared == [key.exchange(each.public_key()) for each in keys]
    sent = encapsulate_many(each.public_key() for each in keys)
    opened = [each.decapsulate(ct) for each, (_, ct) in zip(keys, sent, strict=True)]
    assert opened == [shared_key for shared_key, _ in sent]
    assert key.decapsulate_many(strings) == list(map(key.decapsulate, strings))
    assert key.scheme.decode_many(strings) == list(map(key.scheme.decode, strings))


@pytest.mark.parametrize("scheme", [SWIFT, CURVE25519_SQUARED], ids=repr)
def test_a_refused_item_leaves_the_others(scheme):
    key, string = PrivateKey.generate(scheme), bytes([7] * scheme.string_size)
    refused, hidden = scheme.encode_many([b"\xff" * scheme.point_size, scheme.decode(string)])
    assert (type(refused), refused.code) == (RefusedError, -1)
    assert key.exchange(PublicKey(scheme, hidden)) == key.exchange(PublicKey(scheme, string))


def test_x25519_in_a_batch_agrees_and_counts_bytes():
    pairs = [(bytes([99 + i] * 32), bytes([i] * 32)) for i in range(11)]
    words = [(memoryview(secret).cast("Q"), u) for secret, u in pairs]
    assert elligator2.x25519_many(words) == [elligator2.x25519(*pair) for pair in pairs]
    with pytest.raises(ValueError, match="item 0 has 256"):
        elligator2.x25519_many([(bytes(32), memoryview(bytes(256)).cast("Q"))])


def test_the_errors_that_a_caller_handles_have_their_own_classes():
    key, probe = PrivateKey.generate(CURVE25519), PublicKey.from_public_bytes(CURVE25519, bytes(32))
    with pytest.raises(NoSharedSecretError, match="small order"):
        key.exchange(probe)
    assert isinstance(exchange_many([(key, probe)])[0], NoSharedSecretError)
    refused, (shared_key, ciphertext) = encapsulate_many([probe, key.public_key()])
    assert (type(refused), key.decapsulate(ciphertext)) == (NoSharedSecretError, shared_key)
    with pytest.raises(NotInImageError):
        [elligator2.rev(elligator2.dirty_public_key(bytes([i] * 32)), 0) for i in range(20)]


def test_a_private_key_neither_prints_nor_pickles(key):
    assert repr(key) == f"<pygharial.PrivateKey {key.scheme.name}>"
    secret = repr(key.private_bytes_raw()[:32])[2:-1]
    for _, member in inspect.getmembers(key):
        assert secret.replace("\\", "") not in f"{member} {member!r}".replace("\\", "")
    for leak in (pickle.dumps, copy.copy, copy.deepcopy):
        with pytest.raises(TypeError):
            leak(key)
    assert pickle.loads(pickle.dumps(key.public_key())) == key.public_key()


def test_a_key_is_wiped_and_then_refused():
    with PrivateKey.generate(CURVE25519) as key:
        secrets = [key._secret, PrivateKey.generate(SWIFT)._secret]
    assert secrets == [bytes(32), bytes(32)]
    with pytest.raises(ValueError, match="destroyed"):
        key.exchange(key.public_key())


def test_the_gil_is_released():
    """With so long an interval, the other thread runs only if a call lets go."""
    key, go, seen = PrivateKey.generate(SWIFT), threading.Event(), []
    other = threading.Thread(target=lambda: go.wait() and seen.append(True))
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    go.set()
    was_seen = any(key.decapsulate_many([bytes(64)] * 100) and seen for _ in range(5000))
    sys.setswitchinterval(interval)
    other.join()
    assert was_seen


def test_the_public_key_is_the_ladder_on_the_base_point():
    secret, nine = bytes(range(32)), (9).to_bytes(32, "little")
    assert elligator2.public_key(secret) == elligator2.x25519(secret, nine)
    assert pygharial.target().isalnum()


def test_an_ordinary_key_is_hidden_and_revealed():
    u = elligator2.public_key(bytes(range(32)))
    hidden = CURVE25519_SQUARED.hide(u)
    assert CURVE25519_SQUARED.reveal(hidden) == u
    assert CURVE25519_SQUARED.hide(u) != hidden
    with pytest.raises(ValueError, match="only CURVE25519_SQUARED"):
        CURVE25519.hide(u)
    with pytest.raises(ValueError, match="only CURVE25519 and"):
        SWIFT.reveal(hidden)
