"""Reads C as it is written, before the preprocessor, by way of tree-sitter."""

from collections.abc import Iterator

import tree_sitter_c
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_C = Language(tree_sitter_c.language())
_COMMENTS = Query(_C, "(comment) @comment")


def parse(source: str) -> Node:
    content = source.encode()
    root = Parser(_C).parse(content).root_node
    if not root.has_error:
        return root
    # The grammar ends a macro at a comment, so each comment with more on its line becomes spaces.
    blanked = bytearray(content)
    for comment in QueryCursor(_COMMENTS).captures(root).get("comment", []):
        start, end = comment.byte_range
        if content[end:].partition(b"\n")[0].strip():
            blanked[start:end] = b" " * (end - start)
    return root if blanked == content else Parser(_C).parse(bytes(blanked)).root_node


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def walk(root: Node) -> Iterator[Node]:
    """A node and all that is in it, in order, but for comments."""
    pending = [root]  # a long table nests too deeply for recursion
    while pending:
        node = pending.pop()
        if node.type == "preproc_arg":
            # The grammar leaves a macro's body unparsed. The spaces keep it at its place.
            pending.append(parse(" " * node.start_byte + text(node) + "\n;"))
        elif node.type != "comment":
            yield node
            pending += reversed(node.children)


def tokens(node: Node) -> list[Node]:
    return [inner for inner in walk(node) if inner.child_count == 0]
