"""The code of a file, with a model in place of each function of libc."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, partial

from ..binary.image import Image
from ..errors import UndecidedError
from .aarch64 import AARCH64
from .flow import Architecture, Flow, Function, Instruction
from .libc import MODELS, ONLY_IF_IMPORTED, Invocation, Model
from .state import State
from .values import UNSET, Value
from .x86 import X86


class Program:
    """The functions of a file, and what is learnt of them from walk to walk."""

    def __init__(
        self, image: Image, models: Mapping[str, Model] = MODELS, unrolls: bool = False
    ) -> None:
        self.image, self.models, self.unrolls = image, models, unrolls
        self.instruction = cache(self._decoded)
        self.functions: dict[int, Function] = {}
        self.jumps: dict[int, set[int]] = defaultdict(set)
        self.unrolled: set[int] = set()
        """The heads of loops for which ranges were too coarse."""

    @property
    def architecture(self) -> Architecture:
        return AARCH64 if self.image.is_aarch64 else X86

    def _decoded(self, address: int) -> Instruction:
        name = self.image.imports.get(address) or self.image.globals.get(address, "")
        is_own = address not in self.image.imports and name in ONLY_IF_IMPORTED
        if name in self.models and not is_own:
            return _stand_in(address, name, partial(self._modelled, self.models[name]))
        if address in self.image.imports:
            why = self.image.replaceable.get(address, "is not in the file")
            return _stand_in(address, name, _refusing(f"it calls {name}, which {why}"))
        code = self.image.code(address)
        i = self.architecture.decode(code, address) if code else None
        if i is None or self.image.is_unrelocated(address, i.following):
            return _stand_in(
                address, "?", _refusing("this is no code, or the linker decides what it says")
            )
        return i

    def _modelled(self, model: Model, state: State) -> Value | None:
        architecture, world = self.architecture, state.world
        world.address = world.callers[-1] if world.callers else world.address
        result = model(
            Invocation(state, [state.registers.get(r, UNSET) for r in architecture.arguments])
        )
        if result is None:
            return None
        back = state.registers[architecture.link] if architecture.link else state.pop()
        state.registers = {r: x for r, x in state.registers.items() if r in architecture.kept}
        state.registers[architecture.result], state.flags = result, (UNSET, UNSET, UNSET)
        return back


def _stand_in(address: int, name: str, execute: Callable[[State], Value | None]) -> Instruction:
    return Instruction(address, address, name, "ret", Flow.RETURN, execute, lambda _: [])


def _refusing(reason: str) -> Callable[[State], None]:
    def execute(_: State) -> None:
        raise UndecidedError(reason)

    return execute
