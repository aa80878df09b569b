"""A call, with secret arguments, for every public function and every kernel."""

from collections.abc import Iterator
from random import Random

from generator.catalog import KERNELS
from generator.kernel import Parameter, Passing
from generator.model.gls254 import CURVE, ELLIGATOR, GF127, point_to_bytes

from .driver import Argument, Call, Output, Secret
from .header import FUNCTIONS, Buffer

_COUNT = 4
_LONGEST_ARRAY = 64


def _valid_point(rng: Random) -> bytes:
    w = GF127.element(rng.getrandbits(127), rng.getrandbits(127))
    return point_to_bytes(CURVE.clear(ELLIGATOR.map(ELLIGATOR.t0, w)))


def _public_argument(buffer: Buffer, rng: Random) -> Argument:
    """Every input counts as secret, even a public key or a ciphertext."""
    if not buffer.is_input:
        return Output(buffer.size)
    return Secret(_valid_point(rng) if buffer.is_point else rng.randbytes(buffer.size))


def public_calls(rng: Random) -> Iterator[Call]:
    for function in FUNCTIONS.values():
        yield Call(function.symbol, [_public_argument(buffer, rng) for buffer in function.buffers])


def _kernel_argument(parameter: Parameter, rng: Random) -> Argument:
    if parameter.passing is Passing.COUNT:
        return _COUNT
    if parameter.passing is Passing.BITS:
        return Secret(rng.getrandbits(64))
    records = {Passing.RECORD: 1, Passing.EACH: _COUNT, Passing.ARRAY: _LONGEST_ARRAY}
    size = parameter.record.size() * records[parameter.passing]
    return Output(size) if parameter.written else Secret(rng.randbytes(size))


def every_call(target: str, rng: Random, rounds: int = 1) -> list[Call]:
    """Each public function that many times, and each kernel once."""
    return [call for _ in range(rounds) for call in public_calls(rng)] + [
        Call(f"gharial_{target}_{name}", [_kernel_argument(p, rng) for p in kernel.parameters])
        for name, kernel in KERNELS.items()
    ]
