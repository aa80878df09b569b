"""The kernels of a user's Python file. Whatever goes wrong in it is told by its file and line."""

import re
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from .ir.marks import require_one_field
from .ir.program import GenerationError
from .ir.target import Target
from .kernels import Kernel, Parameter, Passing
from .output.standalone.names import is_reserved
from .targets import PLAINEST_TARGET

_MODULE = "gharial_formulas"


class FormulaError(Exception):
    """Its message begins with the place."""


@contextmanager
def _blaming(path: Path, line: int | None = None) -> Iterator[None]:
    """The last line of that file that was running, or else the given one."""
    try:
        yield
    except SyntaxError as error:
        raise FormulaError(f"{error.filename or path}:{error.lineno}: {error.msg}") from error
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((f.lineno for f in reversed(frames) if f.filename == str(path)), line)
        kind = "" if isinstance(error, GenerationError) else f"{type(error).__name__}: "
        raise FormulaError(f"{path}{f':{line}' if line else ''}: {kind}{error}") from error


def _renamed(parameters: Iterable[Parameter]) -> Iterator[Parameter]:
    """So that C, Go, Rust and Go's assembler all take each name, and take it for nothing else."""
    taken = set[str]()
    for parameter in parameters:
        name = parameter.name
        if not parameter.is_implied:
            name = re.sub(r"[^a-z0-9_]", "", name.lower()).lstrip("_0123456789") or "operand"
            while name in taken or is_reserved(name):
                name += "_"
        taken.add(name)
        yield replace(parameter, name=name)


def _check_signature(kernel: Kernel) -> None:
    passings = [parameter.passing for parameter in kernel.parameters]
    if not kernel.name.isascii() or not kernel.name.isidentifier():
        raise GenerationError(f"{kernel.name} cannot name a symbol")
    if not kernel.parameters or not kernel.parameters[0].is_implied or Passing.ARRAY in passings:
        raise GenerationError(f"{kernel.name} must return an element or a record")
    if Passing.EACH in passings and passings[0] is not Passing.EACH:
        raise GenerationError(f"{kernel.name} takes Each, so it must return Each too")
    if passings.count(Passing.COUNT) > 1:
        raise GenerationError(f"{kernel.name} can have either Each or one argument of Steps")
    if kernel.vartime:
        raise GenerationError(f"{kernel.name} is constant-time, so it cannot end in _vartime")


@contextmanager
def _blaming_kernel(path: Path, kernel: Kernel) -> Iterator[None]:
    code = kernel.formula.__code__
    with _blaming(path, code.co_firstlineno if code.co_filename == str(path) else None):
        yield


def kernels_in(path: Path) -> dict[str, Kernel]:
    """It runs the file, which may import its neighbours."""
    source, module = path.read_bytes(), ModuleType(_MODULE)
    module.__file__ = str(path)
    sys.modules[_MODULE] = module
    sys.path.insert(0, str(path.resolve().parent))
    with _blaming(path):
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    kernels = {k.name: k for k in vars(module).values() if isinstance(k, Kernel)}
    if not kernels:
        raise FormulaError(f"{path}: it has no function under @kernel")
    for kernel in kernels.values():
        with _blaming_kernel(path, kernel):
            _check_signature(kernel)
    return {name: replace(k, parameters=(*_renamed(k.parameters),)) for name, k in kernels.items()}


def build(path: Path, kernel: Kernel, targets: Sequence[Target]) -> None:
    """Once this has passed, nothing that uses the kernel can fail in the user's code."""
    with _blaming_kernel(path, kernel):
        for target in (PLAINEST_TARGET, *targets):
            kernel.traced(target)
        elements = (e for p in kernel.parameters if p.is_pointer for e in p.record.fields_within())
        require_one_field(*elements)
        for target in targets:
            kernel.build(target)
