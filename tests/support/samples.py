"""A call, with secret arguments, for every public function and every kernel."""

import ctypes
from functools import cache
from random import Random

from auditor.dynamic.calls import Argument, Call, Output, Secret
from generator import interface
from generator.kernels import Parameter, Passing

from .driver import Build, load, own_kernels
from .functions import AUDITED, FUNCTIONS, call_of, variants, without

_COUNT = 4
_LONGEST_ARRAY = 64


@cache
def _library() -> ctypes.CDLL:
    return load(Build().make("libgharial.so"), "")


def accepted_input(parameter: interface.Parameter, rng: Random) -> bytes | int:
    """A random value that takes the function down its longest path."""
    if not parameter.made_by:
        return rng.randbytes(parameter.size) if parameter.size else rng.getrandbits(8)
    maker, made = interface.FUNCTIONS[parameter.made_by], b""
    while len(made) < parameter.size:
        item = ctypes.create_string_buffer(maker.outputs[0].size)
        arguments = (accepted_input(p, rng) if p.is_input else item for p in maker.parameters)
        _library()[maker.symbol](*arguments)
        made += item.raw
    return made


def public_call(function: interface.Function, rng: Random) -> Call:
    """Every input counts as secret, even a public key or a ciphertext."""
    return call_of(function, (Secret(accepted_input(p, rng)) for p in function.inputs))


def _kernel_argument(parameter: Parameter, rng: Random) -> Argument:
    if parameter.passing is Passing.COUNT:
        return _COUNT
    if parameter.passing is Passing.BITS:
        return Secret(rng.getrandbits(64))
    records = {Passing.RECORD: 1, Passing.EACH: _COUNT, Passing.ARRAY: _LONGEST_ARRAY}
    size = parameter.record.size() * records[parameter.passing]
    return Output(size) if parameter.written else Secret(rng.randbytes(size))


def every_call(target: str, rng: Random, rounds: int = 1) -> list[Call]:
    """Each single function that many times, and each batch and the target's own kernels once.

    A function is called with and without each optional argument.
    """
    functions = [*AUDITED.values(), *[*FUNCTIONS.values()] * (rounds - 1)]
    calls = [(f, public_call(f, rng)) for f in functions]
    return [without(f, call, missing) for f, call in calls for missing in variants(f)] + [
        Call(f"gharial_{target}_{name}", [_kernel_argument(p, rng) for p in kernel.parameters])
        for name, kernel in own_kernels(target).items()
    ]
