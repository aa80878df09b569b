"""The prime-field schemes of docs/formats.md, word for word, with no thought for speed."""

import hashlib

from generator.model.prime_curves import CURVE1174, CURVE25519, ELLIGATOR_S, MONTGOMERY_A
from tests.support.spec import key_stream

ED, E1174 = CURVE25519.curve, CURVE1174.curve
IDENTITY = (0, 1)
P, Q, A = ED.p, E1174.p, MONTGOMERY_A
ORDER = CURVE25519.integers["GROUP_ORDER"]


def number(data, bits=None):
    return int.from_bytes(data, "little") % 2 ** (bits or 8 * len(data))


def pack(*values):
    return b"".join(value.to_bytes(32, "little") for value in values)


def unpack(data):
    return tuple(number(data[at : at + 32]) for at in range(0, len(data), 32))


def torsion(group):
    return [group.curve.multiply(j, group.torsion) for j in range(group.cofactor)]


def random_point(curve, rng):
    while True:
        try:
            point = curve.lift(rng.randrange(curve.p))
        except ValueError:
            continue
        return rng.choice([point, curve.negate(point)])


# Curve25519


def cubic(u):
    return u**3 + A * u * u + u


def montgomery_map(r):
    w = ED.divide(-A, 1 + 2 * r * r)
    if ED.character(cubic(w)) == 1:
        return w, P - ED.root(cubic(w))
    return (-w - A) % P, ED.root(cubic(-w - A))


def rev(u, second):
    if ED.character(-2 * u * (u + A)) == -1:
        return None
    if u * (u + A) % P == 0:
        return 0
    r = ED.root(ED.divide(-u - A, 2 * u) if second else ED.divide(-u, 2 * (u + A)))
    return min(r, P - r)


def edwards_map(string):
    u, v = montgomery_map(number(string, 254))
    return (ED.divide(ED.root(-A - 2) * u, v), ED.divide(u - 1, u + 1)) if v else IDENTITY


def u_of(point):
    return ED.divide(1 + point[1], 1 - point[1]) if point != IDENTITY else 0


def preimage(point):
    candidates = (rev(u_of(point), second) for second in (0, 1))
    return next((r for r in candidates if r is not None and edwards_map(pack(r)) == point), None)


def compress(point):
    return pack(point[1] | (point[0] & 1) << 255)


def clamp(sk):
    return number(sk) & 2**254 - 8 | 2**254


def sample(point, seed, nonce):
    """The string, and the header. `point` may be a function of that."""
    stream = key_stream(seed, bytes(4) + nonce)
    header = stream.update(bytes(32))
    point = point(header) if callable(point) else point
    point = ED.add(point, ED.multiply(header[0] & 7, CURVE25519.torsion))
    while True:
        first = stream.update(bytes(32))
        second = preimage(ED.add(point, ED.negate(edwards_map(first))))
        if second is not None:
            return first + pack(second | header[31] >> 6 << 254), header


def squared_encode(point, seed):
    return sample(point, seed, b"E25" + compress(point)[:9])[0]


def lift(u):
    return ED.divide(ED.root(-A - 2) * u, ED.root(cubic(u))), ED.divide(u - 1, u + 1)


def squared_hide(u, seed):
    def by_a_coin(header):
        return ED.negate(lift(u)) if header[0] & 8 else lift(u)

    return sample(by_a_coin, seed, b"H25" + pack(u)[:9])[0]


def without_torsion(point):
    return ED.multiply(8 * pow(8, -1, ORDER), point)


def squared_keypair(seed):
    return sample(lambda sk: ED.multiply(clamp(sk), CURVE25519.base), seed, b"K25" + bytes(9))


def squared_decode(string):
    return ED.add(edwards_map(string[:32]), edwards_map(string[32:]))


# Curve1174

C = E1174.divide(2, ELLIGATOR_S**2)
R = (C + E1174.divide(1, C)) % Q


def string_to_point(t):
    if t == 1:
        return IDENTITY
    chi, divide = E1174.character, E1174.divide
    u = divide(1 - t, 1 + t)
    v = u**5 + (R * R - 2) * u**3 + u
    x = chi(v) * u
    y = pow(chi(v) * v, (Q + 1) // 4, Q) * chi(v) * chi(u * u + divide(1, C * C))
    return (
        divide((C - 1) * ELLIGATOR_S * x * (1 + x), y),
        divide(R * x - (1 + x) ** 2, R * x + (1 + x) ** 2),
    )


def point_to_string(point):
    """None outside the image. It tries both signs of X, and so needs no rule for z."""
    if point == IDENTITY:
        return 1
    if point[1] == Q - 1:
        return None
    n = 1 + E1174.divide(point[1] - 1, 2 * (point[1] + 1)) * R
    if E1174.character(n * n - 1) == -1:
        return None
    x = E1174.root(n * n - 1) - n
    candidates = (E1174.divide(1 - u, 1 + u) for u in (x, -x) if (1 + u) % Q)
    return next((min(t, Q - t) for t in candidates if string_to_point(t) == point), None)


# The key loop and the KEMs


def key_loop(seed, nonce, hide):
    while True:
        block = key_stream(seed, bytes(8) + nonce).update(bytes(64))
        sk, seed = block[:32], block[32:]
        if (string := hide(sk, seed[0])) is not None:
            return string, sk


def _hide_25519(sk, tweak):
    parts = ED.multiply(clamp(sk), CURVE25519.base), torsion(CURVE25519)[sk[0] & 7]
    r = rev(u_of(ED.add(*parts)), tweak & 1)
    return None if r is None else pack(r | tweak >> 6 << 254)


def _hide_1174(sk, tweak):
    parts = E1174.multiply(number(sk, 251) & -4, CURVE1174.base), torsion(CURVE1174)[sk[0] & 3]
    t = point_to_string(E1174.add(*parts))
    return None if t is None else pack(t | tweak >> 2 << 250)


KEYPAIRS = {
    "curve25519": lambda seed: key_loop(seed, bytes(8), _hide_25519),
    "curve25519_squared": squared_keypair,
    "curve1174": lambda seed: key_loop(seed, b"curv1174", _hide_1174),
}
_ENCAPS_TAGS = {"curve25519": b"Ee2", "curve25519_squared": b"Ees", "curve1174": b"Ee1"}


def keypair(scheme, seed):
    return KEYPAIRS[scheme](seed)


def shared_x(scheme, string, sk):
    if scheme == "curve1174":
        return E1174.multiply(number(sk, 251) & -4, string_to_point(number(string, 250)))[0]
    point = edwards_map(string) if scheme == "curve25519" else squared_decode(string)
    return u_of(ED.multiply(clamp(sk), point))


def kem_secret(scheme, x, ct, pk):
    return hashlib.sha512(scheme.replace("_", "").encode() + b"\0" + pack(x) + ct + pk).digest()[
        :32
    ]


def encaps(scheme, pk, seed):
    """None for a key of small order."""
    coins = key_stream(seed, bytes(4) + _ENCAPS_TAGS[scheme] + pk[:9]).update(bytes(32))
    ct, sk = KEYPAIRS[scheme](coins)
    return (ct, kem_secret(scheme, x, ct, pk)) if (x := shared_x(scheme, pk, sk)) else None


def decaps(scheme, ct, pk, sk):
    return kem_secret(scheme, shared_x(scheme, ct, sk), ct, pk)
