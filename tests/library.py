"""The built library, through ctypes."""

import ctypes

from audit.driver import load
from audit.header import FUNCTIONS


class LibraryError(Exception):
    def __init__(self, status, outputs):
        super().__init__(status)
        self.status, self.outputs = status, outputs


class Library:
    """`library.squared_encode(point, seed)` returns the outputs, or raises LibraryError."""

    def __init__(self, build, target="", product="libgharial.so"):
        self.c = load(build.make(product), target)
        self.target = self.c.gharial_target().decode()

    def call(self, name, *inputs):
        function = FUNCTIONS[name]
        outputs = [ctypes.create_string_buffer(b"\xa5" * p.size, p.size) for p in function.outputs]
        supply = {True: iter(inputs), False: iter(outputs)}
        status = self.c[function.symbol](*(next(supply[p.is_input]) for p in function.parameters))
        return status if function.can_fail else 0, [output.raw for output in outputs]

    def __getattr__(self, name):
        def checked(*inputs):
            status, outputs = self.call(name, *inputs)
            if status:
                raise LibraryError(status, outputs)
            return outputs[0] if len(outputs) == 1 else tuple(outputs)

        if name not in FUNCTIONS:
            raise AttributeError(name)
        return checked
