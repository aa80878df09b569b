"""The code of a file, with a model in place of each function of libc."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, partial

from ..arguments import Call
from ..binary.image import Image
from ..errors import UndecidedError
from .aarch64 import AARCH64
from .flow import Architecture, Flow, Function, Instruction
from .libc import MODELS, ONLY_IF_IMPORTED, Invocation, Model
from .state import State
from .stubs import model_of
from .values import UNSET, Value
from .x86 import X86


class Program:
    """The functions of a file, and what is learnt of them from walk to walk."""

    def __init__(self, image: Image, own_models: Mapping[str, Model] | None = None) -> None:
        """A model of the caller's own replaces any function of its name."""
        self.image, self._own_models = image, own_models or {}
        self.instruction = cache(self._decoded)
        self.with_stubs = cache(self._with_stubs)
        self.functions: dict[int, Function] = {}
        self.jumps: dict[int, set[int]] = defaultdict(set)

    def _with_stubs(self, stubs: tuple[Call, ...]) -> "Program":
        models = {stub.function: model_of(stub) for stub in stubs}
        return Program(self.image, {**self._own_models, **models}) if stubs else self

    @property
    def architecture(self) -> Architecture:
        return AARCH64 if self.image.is_aarch64 else X86

    def _model_at(self, address: int) -> tuple[str, Model] | None:
        image = self.image
        for name in image.names_at(address):
            if name in self._own_models:
                return name, self._own_models[name]
        name = image.imports.get(address) or image.globals.get(address, "")
        is_own = address in image.replaceable or (
            address not in image.imports and name in ONLY_IF_IMPORTED
        )
        return (name, MODELS[name]) if name in MODELS and not is_own else None

    def _decoded(self, address: int) -> Instruction:
        if found := self._model_at(address):
            return _stand_in(address, found[0], partial(self._modelled, found[1]))
        if name := self.image.imports.get(address):
            why = self.image.replaceable.get(address, "is not in the file")
            return _stand_in(address, name, _refusing(f"it calls {name}, which {why}; see --stub"))
        code, request = self.image.code(address), self.architecture.request
        if code.startswith(request.code):
            following = address + len(request.code)
            text = "a request to Valgrind"
            return Instruction(
                address, following, text, "nop", Flow.NEXT, request.obey, lambda _: []
            )
        i = self.architecture.decode(code, address) if code else None
        if i is None or self.image.is_unrelocated(address, i.following):
            return _stand_in(
                address, "?", _refusing("this is no code, or the linker decides what it says")
            )
        return i

    def _modelled(self, model: Model, state: State) -> Value | None:
        architecture, world = self.architecture, state.world
        world.address = world.callers[-1] if world.callers else world.address
        result = model(Invocation(state, [state.registers[r] for r in architecture.arguments]))
        if result is None:
            return None
        back = state.registers[architecture.link] if architecture.link else state.pop()
        state.registers.update(dict.fromkeys(architecture.scratch, UNSET))
        state.registers[architecture.result], state.flags = result, (UNSET, UNSET, UNSET)
        return back


def _stand_in(address: int, name: str, execute: Callable[[State], Value | None]) -> Instruction:
    return Instruction(address, address, name, "ret", Flow.RETURN, execute, lambda _: [])


def _refusing(reason: str) -> Callable[[State], None]:
    def execute(_: State) -> None:
        raise UndecidedError(reason)

    return execute
