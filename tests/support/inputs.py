"""Inputs that several tests share."""

from random import Random

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from tests.support import spec
from tests.support.codes import NOT_CANONICAL, NOT_IN_GROUP, NOT_ON_CURVE
from tests.support.spec import CURVE, point_to_bytes

VERSION_1_FILE = """\
gharial-secret-key 1
scheme {scheme}
public {pk}
secret {sk}
"""


def scheme_of(name):
    return name.split("_")[0]


def flip(data, bit):
    return (int.from_bytes(data, "little") ^ 1 << bit).to_bytes(len(data), "little")


def public_key_from_openssl(sk):
    return X25519PrivateKey.from_private_bytes(sk).public_key().public_bytes_raw()


def invalid_points():
    point = spec.random_point(Random(5))
    yield point_to_bytes(CURVE.add(spec.to_point(point), CURVE.torsion)), NOT_IN_GROUP
    yield bytes(32) + point[32:], NOT_ON_CURVE
    for bit in range(512):
        if bit != 256:  # that one negates the point
            yield flip(point, bit), NOT_CANONICAL if bit % 128 == 127 else NOT_ON_CURVE
    for half in range(4):  # the same point, not reduced
        yield flip(flip(flip(point, 128 * half), 128 * half + 63), 128 * half + 127), NOT_CANONICAL
