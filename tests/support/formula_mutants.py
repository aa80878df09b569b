"""Seeded changes to the Python that a kernel is traced from."""

import ast
import gc
import inspect
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from types import FunctionType

from tests.support.driver import ROOT

_FOLDERS = tuple(str(ROOT / "generator" / name) for name in ("curves", "fields", "scalars"))
_OPERATORS = {ast.Add: ast.Mult, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.LShift: ast.RShift}
_OPERATORS |= {ast.BitXor: ast.BitAnd, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd}


def lines_run(kernel, target):
    """By the code of each function or method, the lines that tracing the kernel runs in it."""
    lines = defaultdict(set)

    def note(frame, *_):
        code = frame.f_code
        if code.co_filename.startswith(_FOLDERS) and "<" not in code.co_qualname:
            lines[code].add(frame.f_lineno)
            return note
        return None

    sys.settrace(note)
    try:
        kernel.traced(target)
    finally:
        sys.settrace(None)
    return lines


def _replacements(node, names):
    """Another operator, number or variable; a term or a step less; or arguments out of order."""
    match node:
        case ast.BinOp(left, op, right):
            yield from (left, right)
            if type(op) in _OPERATORS:
                yield ast.BinOp(left, _OPERATORS[type(op)](), right)
        case ast.UnaryOp(_, operand) | ast.Call(ast.Attribute(operand), []):
            yield operand
        case ast.Call(function, [first, second, *rest], keywords):
            yield ast.Call(function, [second, first, *rest], keywords)
        case ast.Constant(int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Name(name, ast.Load()) if name in names and len(names) > 1:
            at = names.index(name)
            yield ast.Name(names[at - 1], ast.Load())


def _inner_codes(code):
    yield code
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _inner_codes(inner)


@contextmanager
def changed(code, line, rng):
    """Makes one change on that line for a while, and gives its description, or None."""
    tree = ast.parse(Path(code.co_filename).read_text())
    nodes = (node for node in ast.walk(tree) if getattr(node, "lineno", 0) == line)
    options = [(old, new) for old in nodes for new in _replacements(old, code.co_varnames)]
    if not options:
        yield None
        return
    old, new = rng.choice(options)
    description = f"{Path(code.co_filename).name}:{line}: {ast.unparse(old)} -> {ast.unparse(new)}"

    class Replacing(ast.NodeTransformer):
        def visit(self, node):
            return ast.copy_location(new, old) if node is old else self.generic_visit(node)

    module = compile(ast.fix_missing_locations(Replacing().visit(tree)), code.co_filename, "exec")
    place = code.co_qualname, code.co_firstlineno
    (mutant,) = (c for c in _inner_codes(module) if (c.co_qualname, c.co_firstlineno) == place)
    (function,) = (f for f in gc.get_referrers(code) if isinstance(f, FunctionType))
    function.__code__ = mutant
    try:
        yield description
    finally:
        function.__code__ = code
