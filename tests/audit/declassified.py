"""The list of declassifications in the docs must be exactly those in the code."""

from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from .c_syntax import parse, text, tokens
from .findings import WHOLE_TREE, Finding, judged

_FOLDERS = ("src", "ref", "kernels", "include", "crypto_encode", "supercop_glue")
_DEFINED_IN = ("src/base/secret.h", "supercop_glue/harness/")
_WORDS = ("DECLASSIFY", "MARK_PUBLIC", "VALGRIND_", "crypto_declassify")


def _listed(page: str) -> Iterator[tuple[str, str]]:
    """The name and the file of each table row that has both in backticks, and then a reason."""
    for line in page.splitlines():
        match [cell.strip() for cell in line.split("|")]:
            case ["", label, file, reason, *_] if reason and _is_code(label) and _is_code(file):
                yield label.strip("`"), file.strip("`")


def _is_code(cell: str) -> bool:
    return cell == f"`{cell.replace('`', '')}`"


def _has_a_word(source: str) -> bool:
    return any(word in source for word in _WORDS)


def _label(token: Node) -> str | None:
    """The name in DECLASSIFY(variable, name), if this token begins just that."""
    arguments = token.next_named_sibling
    if text(token) != "DECLASSIFY" or not arguments or arguments.type != "argument_list":
        return None
    match [node for node in arguments.named_children if node.type != "comment"]:
        case [_, name] if name.type == "identifier":
            return text(name)
    return None


def _labels(source: str) -> list[str | None]:
    """One for each declassification: its name, or None."""
    if not _has_a_word(source):  # the generated tables would take long to parse
        return []
    return [_label(token) for token in tokens(parse(source)) if _has_a_word(text(token))]


def check(root: Path) -> list[Finding]:
    listed = set(_listed((root / "docs/constant-time.md").read_text()))
    used, problems = [], []
    for path in sorted(p for folder in _FOLDERS for p in (root / folder).rglob("*.[chS]")):
        name = str(path.relative_to(root))
        if not name.startswith(_DEFINED_IN):
            labels = _labels(path.read_text())
            used += [(label, name) for label in labels if label]
            if None in labels:
                problems.append(f"{name} declassifies without a name")
    problems += [f"{label} in {name} is not listed" for label, name in set(used) - listed]
    problems += [f"{label} is listed but not in {name}" for label, name in listed - set(used)]
    if len(set(used)) < len(used):
        problems.append("a name is used twice")
    return [judged("declassifications", WHOLE_TREE, "the library", "; ".join(problems))]
