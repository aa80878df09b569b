"""The _many functions through ctypes, and items that are hard for them."""

import ctypes
from array import array
from functools import cache
from itertools import count
from random import Random

from generator.interface import BATCHES
from generator.model.prime_curves import CURVE25519
from tests.support import prime_spec, spec
from tests.support.inputs import invalid_points
from tests.support.kernel_cases import string_with_twin_halves

GUARD = b"\xa5" * 64


class Many:
    """An item is the inputs of the single call. Its result is a code and the outputs."""

    def __init__(self, library, name):
        self.library, self.name, self.batch = library, name, BATCHES[name]

    def single(self, item):
        code, outputs = self.library.call(self.batch.single.name.removeprefix("gls254_"), *item)
        return code, tuple(outputs)

    def __call__(self, items, offset=0, with_codes=True, same=(), null=None):
        """The status and the results. `same` names an output and an input that are one buffer."""
        single, buffers = self.batch.single, {}
        for index, p in enumerate(single.inputs):
            values = [item[index] for item in items]
            buffers[p.name] = b"".join(values[:1] if p.name in self.batch.common else values)
        buffers |= {p.name: b"\xa5" * p.size * len(items) for p in single.outputs}
        buffers = {name: array("B", GUARD[:offset] + b + GUARD) for name, b in buffers.items()}
        if same:
            buffers[same[0]] = buffers[same[1]]

        def address(buffer, offset):
            return ctypes.c_void_p(buffer.buffer_info()[0] + offset)

        codes = array("i", [int(self.batch.gives_codes)] * len(items) + [1])
        status = self.library.c[self.batch.symbol](
            *(
                None if p.name == null else address(buffers[p.name], offset)
                for p in single.parameters
            ),
            ctypes.c_size_t(len(items)),
            address(codes, 0) if with_codes else None,
        )
        assert codes.pop() == 1
        columns = []
        for p in single.outputs:
            data = buffers[p.name].tobytes()
            assert (data[:offset], data[-len(GUARD) :]) == (GUARD[:offset], GUARD)
            columns.append(
                [data[at : at + p.size] for at in range(offset, len(data) - len(GUARD), p.size)]
            )
        results = zip(codes, zip(*columns, strict=True), strict=True)
        return status if single.can_fail else 0, list(results)


@cache
def _strings(scheme):
    """For squared they hold the identity and a doubling, whose denominators are zero."""
    if scheme == "curve25519":
        small = map(prime_spec.u_of, prime_spec.torsion(CURVE25519))
        found = {prime_spec.rev(u, second) for u in small for second in (0, 1)} - {None}
        return [*map(prime_spec.pack, sorted(found)), b"\xff" * 32]
    size = 32 if scheme == "compact" else 64
    twins = (b"".join(string_with_twin_halves(Random(seed))) for seed in count())
    identity = next(string for string in twins if not any(spec.decode("squared", string)))
    return [string[:size] for string in (identity, identity[:32] * 2, bytes(64), b"\xff" * 64)]


@cache
def _refused_points():
    one_of_each = {code: point for point, code in invalid_points()}
    return [bytes(64), *one_of_each.values()]


def awkward_items(name, ordinary):
    """Changes of an ordinary item. Where an item can be refused, the first one is."""
    scheme, operation = name.removeprefix("gls254_").split("_")[:2]
    if operation == "encode":
        return [(point, ordinary[1]) for point in _refused_points()]
    if operation == "x25519":
        small = map(prime_spec.u_of, prime_spec.torsion(CURVE25519))
        return [(ordinary[0], prime_spec.pack(u)) for u in {*small, 2**255 - 19, 2**256 - 1}]
    items = [(string, *ordinary[1:]) for string in _strings(scheme)]
    if operation == "dh" and scheme != "curve25519":
        return [(ordinary[0], k.to_bytes(32, "little")) for k in (0, spec.ORDER)] + items
    return items
