"""A binary field as OpenSSL computes it, on integers."""

import ctypes
from ctypes import c_char_p, c_int, c_void_p
from ctypes.util import find_library
from functools import cache, reduce
from itertools import accumulate
from operator import xor

_BYTES = 80


@cache
def _crypto():
    library = ctypes.CDLL(find_library("crypto"))
    library.BN_CTX_new.restype = library.BN_lebin2bn.restype = c_void_p
    library.BN_lebin2bn.argtypes = c_char_p, c_int, c_void_p
    return library, c_void_p(library.BN_CTX_new())


class OpenSSLField:
    """Its methods have the names of the kernels."""

    def __init__(self, powers):
        self.degree, self.modulus = max(powers), sum(1 << power for power in powers)

    def _call(self, name, *operands):
        library, context = _crypto()
        numbers = [
            c_void_p(library.BN_lebin2bn(x.to_bytes(_BYTES, "little"), _BYTES, None))
            for x in (0, *operands, self.modulus)
        ]
        assert library[f"BN_GF2m_mod_{name}"](*numbers, context) == 1
        result = ctypes.create_string_buffer(_BYTES)
        library.BN_bn2lebinpad(numbers[0], result, _BYTES)
        for number in numbers:
            library.BN_free(number)
        return int.from_bytes(result.raw, "little")

    def add(self, a, b):
        return self.mul(a ^ b, 1)

    def mul(self, a, b):
        return self._call("mul", a, b)

    def sqr(self, a):
        return self._call("sqr", a)

    def sqrt(self, a):
        return self._call("sqrt", a)

    def inv(self, a):
        """a^(2^degree - 2), since OpenSSL's own inverse takes no modulus of over five terms."""
        return reduce(self.mul, self._conjugates(a)[1:])

    def _conjugates(self, a):
        return list(
            accumulate(range(self.degree - 1), lambda x, _: self.sqr(x), initial=self.add(a, 0))
        )

    def trace(self, a):
        return reduce(xor, self._conjugates(a))

    def half_trace(self, a):
        return reduce(xor, self._conjugates(a)[::2])
