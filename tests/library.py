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
        sizes = [buffer.size for buffer in function.buffers if not buffer.is_input]
        outputs = [ctypes.create_string_buffer(b"\xa5" * size, size) for size in sizes]
        status = getattr(self.c, function.symbol)(*outputs, *inputs)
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
