"""The small changes that could be made to the C, and a seeded sample of them."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from tests.audit.c_syntax import parse, text, walk

_GENERATED = ("api", "whole")
_COMPARISONS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
_OPERATORS = {"&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|", "+": "-", "-": "+", "<<": ">>"}
_SHORTEST_LENGTH, _WORD_BYTES = 16, 8
_NO_CODE = ("array_declarator", "alignas_qualifier", "preproc_call")
"""A number there sizes or aligns a buffer, which is for the sanitizers to judge."""


@dataclass(frozen=True)
class Change:
    path: str
    kind: str
    start: int
    end: int
    new: str
    line: str
    """With its file, and [old -> new] in its place. Edits elsewhere leave that alone."""
    repeat: int
    """How often the file has that line before."""

    @property
    def name(self) -> str:
        return f"{self.line} (repeat {self.repeat})" if self.repeat else self.line

    def applied(self, source: str) -> str:
        return source[: self.start] + self.new + source[self.end :]


def _number(node: Node) -> int | None:
    is_digits = node.type == "number_literal" and not text(node).startswith("-")
    return int(text(node).rstrip("ULul"), 0) if is_digits else None


def _comparison(node: Node) -> str | None:
    return _COMPARISONS.get(node.type) if _is_in(node, "binary_expression") else None


def _operator(node: Node) -> str | None:
    if node.type in ("~", "!"):
        return ""
    return _OPERATORS.get(node.type) if _is_in(node, "binary_expression") else None


def _length(node: Node) -> str | None:
    """One word shorter."""
    number = _number(node)
    if node.type == "sizeof_expression":
        return f"({text(node)} - {_WORD_BYTES})"
    is_length = number and number >= _SHORTEST_LENGTH and number % _WORD_BYTES == 0
    return str(number - _WORD_BYTES) if number and is_length else None


def _constant(node: Node) -> str | None:
    number = _number(node)
    return {"true": "false", "false": "true"}.get(node.type) if number is None else str(number ^ 1)


def _statement(node: Node) -> str | None:
    is_whole = node.type == "expression_statement" and text(node).endswith(";")
    return ";" if is_whole and not text(node).startswith(("(void)", ";")) else None


KINDS: dict[str, Callable[[Node], str | None]] = {
    "comparison": _comparison,
    "operator": _operator,
    "length": _length,
    "constant": _constant,
    "statement": _statement,
}


def _is_in(node: Node, *types: str) -> bool:
    return bool(node.parent and node.parent.type in types)


def _is_code(node: Node | None) -> bool:
    return not node or (node.type not in _NO_CODE and _is_code(node.parent))


def changes_of(path: str, source: str) -> Iterator[Change]:
    seen = Counter[str]()
    for node in filter(_is_code, walk(parse(source))):
        start, end = node.byte_range
        before, after = source[:start].rpartition("\n")[2], source[end:].partition("\n")[0]
        for kind, replacement in KINDS.items():
            if (new := replacement(node)) is not None and source[start:end] == text(node):
                line = " ".join(f"{before}[{text(node)} -> {new}]{after}".split())
                yield Change(path, kind, start, end, new, f"{path}: {line}", seen[line])
                seen[line] += 1


def shuffled(root: Path, kind: str, seed: int) -> list[Change]:
    """By a hash of each, so that a sample stays the same while the code around it changes."""
    paths = (p for p in sorted(root.glob("src/**/*.[ch]")) if p.parent.name not in _GENERATED)
    found = (c for p in paths for c in changes_of(str(p.relative_to(root)), p.read_text()))
    return sorted(
        (change for change in found if change.kind == kind),
        key=lambda change: hashlib.sha256(f"{seed} {change.line}".encode()).digest(),
    )
