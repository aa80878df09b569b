"""A call, with secret arguments, for every public function and every kernel."""

import ctypes
from collections.abc import Iterator
from functools import cache
from random import Random

from generator.catalog import KERNELS
from generator.kernel import Parameter, Passing

from . import header
from .driver import Argument, Build, Call, Output, Secret, load
from .header import FUNCTIONS, Function

_COUNT = 4
_LONGEST_ARRAY = 64

_MAKERS = {
    **{("gls254", name): "squared_decode" for name in ("point", "p", "q")},
    ("curve25519", "point"): "curve25519_squared_decode",
    ("curve25519", "curve"): "curve25519_map",
    ("curve1174", "point"): "curve1174_string_to_point",
    **{("snowshoe", name): "snowshoe_add_mod_q" for name in ("k", "k1", "k2", "a", "b")},
    **{("snowshoe", name): "snowshoe_mul_gen" for name in ("p", "q", "c", "v")},
    ("snowshoe", "e"): "snowshoe_elligator",
}
"""For each input that must be valid, a function whose output is."""


@cache
def _library() -> ctypes.CDLL:
    return load(Build().make("libgharial.so"), "")


def must_be_valid(function: Function, parameter: header.Parameter) -> bool:
    return parameter.is_input and (function.curve, parameter.name) in _MAKERS


def accepted_input(function: Function, parameter: header.Parameter, rng: Random) -> bytes | int:
    """A random value that takes the function down its longest path."""
    if not must_be_valid(function, parameter):
        return rng.randbytes(parameter.size) if parameter.size else rng.getrandbits(8)
    maker = FUNCTIONS[_MAKERS[function.curve, parameter.name]]
    made = ctypes.create_string_buffer(parameter.size)
    arguments = (accepted_input(maker, p, rng) if p.is_input else made for p in maker.parameters)
    _library()[maker.symbol](*arguments)
    return made.raw


def public_calls(rng: Random) -> Iterator[Call]:
    """Every input counts as secret, even a public key or a ciphertext."""
    for function in FUNCTIONS.values():
        yield function.call(Secret(accepted_input(function, p, rng)) for p in function.inputs)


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
