"""Turns the statement of a formula that is running into the algebra of a comment.

A statement that is not algebra gives none, so no other Python reaches the assembly. The functions
that it calls then speak for it, by their own algebra or through ir/marks.py.
"""

import ast
import linecache
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from types import CodeType, FrameType

_FORMULA_FOLDERS = tuple(Path(__file__).parent / name for name in ("curves", "fields", "symmetric"))

_NOTATION = {
    "_b_square": "B * _0**2",
    "_mix": "rotl(_0 ^ _1, _2)",
    "add": "_0 + _1",
    "c_of": "_0**2 + _0 + A",
    "conjugate": "conj(_0)",
    "constant": "_1",
    "doubled": "2 * _0",
    "fourth_root": "_0 ** (1 / 4)",
    "frobenius": "_0 ** TWO_TO(_1)",
    "half_trace": "QS(_0)",
    "invert": "1 / _0",
    "is_negative": "is_negative(_0)",
    "is_zero": "is_zero(_0)",
    "mul": "_0 * _1",
    "negated": "-_0 if _1 else _0",
    "norm": "norm(_0)",
    "plus_if": "_0 + _1",
    "plus_multiple": "_0 + _1 * _2",
    "reduced": "reduced(_0)",
    "sgn_mask": "sgn(_0)",
    "select": "_1 if _0 else _2",
    "sqrt": "sqrt(_0)",
    "square": "_0**2",
    "squared": "_0 ** TWO_TO(_1)",
    "square_by_nibbles": "_0**2",
    "times": "_1 * _0",
    "times_binomial": "_1 * _0",
    "times_each": "(_1 * _0, _2 * _0)",
    "times_u": "u * _0",
    "times_u_plus_1": "(u + 1) * _0",
    "trace_bit": "Tr(_0)",
    "trace_mask": "Tr(_0)",
    "unless": "_2 if _1 else _0",
    "without": "_0 & ~_1",
}
"""How to write a call. _0 is the first argument, or the value whose method it is."""

_FUNCTIONS = {name for text in _NOTATION.values() for name in re.findall(r"(\w+)\(", text)}
_SPELLING = {" ^ ": " xor ", " ** ": "^", " * ": "*", " / ": "/", "TWO_TO(": "(2^", "self.": ""}


def _applied(function: ast.expr, *arguments: ast.expr) -> ast.expr | None:
    name = function.attr if isinstance(function, ast.Attribute) else ast.unparse(function)
    if name == "plus_if" and len(arguments) == 3:
        name = "plus_multiple"
    template = _NOTATION.get(name, "")
    if not template or any(f"_{i}" in template for i in range(len(arguments), 3)):
        return None

    class Fill(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return arguments[int(node.id[1])] if node.id.startswith("_") else node

    filled: ast.expr = Fill().visit(ast.parse(template, mode="eval").body)
    return filled


def _elements(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Starred):
        return _elements(node.value)
    return node.elts if isinstance(node, ast.Tuple | ast.List) else [node]


def _in_parallel(name: str, arguments: list[ast.expr]) -> list[ast.expr | None]:
    """The results of a function of fields/binary/lanes.py, which only says what is independent."""
    if name == "side_by_side":
        return [_applied(arguments[0], *_elements(operands)) for operands in arguments[1:]]
    if name == "on_both":
        return [_applied(arguments[0], x) for both in arguments[1:] for x in _elements(both)]
    if name == "sums_of_products":
        products = (
            " + ".join("*".join(f"({ast.unparse(x)})" for x in _elements(pair)) for pair in terms)
            for terms in map(_elements, arguments)
        )
        return [ast.parse(text, mode="eval").body for text in products]
    return []


class _Notation(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        results = _in_parallel(ast.unparse(node.func), node.args)
        if results and all(results):
            return ast.Tuple([result for result in results if result], ast.Load())
        receiver = [node.func.value] if isinstance(node.func, ast.Attribute) else []
        return _applied(node.func, *receiver, *node.args) or node


def _is_algebra(node: ast.AST) -> bool:
    """Whether it has only operators, numbers, public names and the functions of the notation."""
    match node:
        case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
            return name != "self" and not name.startswith("_")
        case ast.Attribute(owner, name):
            return _is_algebra(owner) and not name.startswith("_")
        case ast.Call(ast.Name(name), arguments, []):
            return name in _FUNCTIONS and all(map(_is_algebra, arguments))
        case ast.BinOp() | ast.UnaryOp() | ast.IfExp() | ast.Tuple() | ast.Subscript():
            return all(
                _is_algebra(x) for x in ast.iter_child_nodes(node) if isinstance(x, ast.expr)
            )
    return isinstance(node, ast.Constant) and isinstance(node.value, int)


def _written(*sides: ast.expr) -> str:
    """An equation or a lone value, or nothing if it is not algebra."""
    notations = [_Notation().visit(deepcopy(side)) for side in sides]
    is_balanced = len({len(_elements(side)) for side in notations}) == 1
    only_names = isinstance(notations[-1], ast.Name | ast.Attribute | ast.Subscript)
    if only_names or not (is_balanced and all(map(_is_algebra, notations))):
        return ""
    text = " = ".join(", ".join(map(ast.unparse, _elements(side))) for side in notations)
    for python, algebra in _SPELLING.items():
        text = text.replace(python, algebra)
    return text


_Equation = tuple[ast.expr | None, ast.expr]
"""A name, or None for what is returned, and its value."""


def _equations(statement: ast.AST) -> Iterator[_Equation]:
    match statement:
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
            yield from zip(names, values, strict=True)
        case ast.Assign([name], value):
            yield name, value
        case ast.AugAssign(name, operator, value):
            yield name, ast.copy_location(ast.BinOp(name, operator, value), statement)
        case ast.Return(ast.expr() as value):
            yield None, value


@cache
def _equations_in(filename: str) -> list[_Equation]:
    tree = ast.parse("".join(linecache.getlines(filename)))
    return [equation for node in ast.walk(tree) for equation in _equations(node)]


def _by_fields(name: ast.expr | None, value: ast.expr, module: str) -> list[_Equation]:
    """Where the value is a new record, each of its fields has an equation of its own."""
    match value:
        case ast.Call(ast.Name(called), arguments, []):
            record = getattr(sys.modules.get(module), called, None)
            if is_dataclass(record) and len(fields(record)) == len(arguments):
                owner = name or ast.Name(called.lower())
                names = (ast.Attribute(owner, field.name) for field in fields(record))
                return list(zip(names, arguments, strict=True))
    return [(name, value)]


@cache
def _described(module: str, code: CodeType, offset: int, is_kernel: bool, is_beside: bool) -> str:
    path = Path(code.co_filename)
    is_formula = is_kernel or is_beside or any(map(path.is_relative_to, _FORMULA_FOLDERS))
    first_line, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    if not (is_formula and first_line and line and column) or code.co_name.startswith("<"):
        return ""
    result = ast.Name("r") if is_kernel else None
    for receiver, whole in _equations_in(code.co_filename):
        for name, value in _by_fields(receiver or result, whole, module):
            start, end = (value.lineno, value.col_offset), (value.end_lineno, value.end_col_offset)
            if value.lineno <= first_line and start < (line, column) <= end:
                return _written(name, value) if name else _written(value)
    return ""


def describe(formula: CodeType, frame: FrameType) -> str:
    """The algebra that the frame is running for that kernel's formula, if any."""
    code, module = frame.f_code, frame.f_globals["__name__"]
    is_beside = code.co_filename == formula.co_filename
    return _described(module, code, frame.f_lasti, code is formula, is_beside)
