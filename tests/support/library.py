"""The built library, through ctypes."""

import ctypes

from tests.support.driver import Build, load
from tests.support.functions import FUNCTIONS


def _buffer(content, at):
    if at is None:
        return ctypes.create_string_buffer(content, len(content))
    ctypes.memmove(at, content, len(content))
    return (ctypes.c_char * len(content)).from_address(at)


def internal(name):
    """Any function of the library, even a hidden one."""
    find = ctypes.CDLL(Build().make("libeverything.so")).function_named
    find.restype = ctypes.CFUNCTYPE(ctypes.c_int)
    function = find(name.encode())
    assert function, name
    return function


class Library:
    """`library.squared_encode(point, seed)` must succeed, and returns the outputs."""

    def __init__(self, build, target=""):
        self.c = load(build.make("libgharial.so"), target)
        self.target = self.c.gharial_target().decode()

    def call(self, name, *inputs, offset=None, same=()):
        """With an offset, the arguments lie 256 bytes apart from there on in one buffer.

        Then `same` may give the indices of an output and of the input that it is written over.
        """
        function, supply, arguments = FUNCTIONS[name], iter(inputs), []
        memory = ctypes.create_string_buffer(256 * len(function.parameters))
        for index, p in enumerate(function.parameters):
            value = next(supply) if p.is_input else b"\xa5" * p.size
            at = None if offset is None else ctypes.addressof(memory) + offset + 256 * index
            arguments.append(_buffer(value, at) if isinstance(value, bytes) else value)
        if same:
            arguments[same[0]] = arguments[same[1]]
        status = self.c[function.symbol](*arguments)
        pairs = zip(function.parameters, arguments, strict=True)
        outputs = [ctypes.string_at(argument, p.size) for p, argument in pairs if p.is_output]
        return status if function.can_fail else 0, outputs

    def refusal(self, name, *inputs):
        """The code of a call that must leave zeros in every output."""
        status, outputs = self.call(name, *inputs)
        assert not any(b"".join(outputs))
        return status

    def __getattr__(self, name):
        def checked(*inputs):
            status, outputs = self.call(name, *inputs)
            assert status == 0, f"{name} gave {status}"
            return outputs[0] if len(outputs) == 1 else tuple(outputs)

        if name not in FUNCTIONS:
            raise AttributeError(name)
        return checked
