"""A kernel as one Rust module, which needs no build script and no other crate."""

import re

from ...ir.target import Target
from ...kernels import Kernel
from .. import render
from ..formats import ANY_FORMAT, Style
from . import portable, selftest
from .order import Order

_SYNTAX = portable.Syntax(
    function="op::{}",
    word="({} as u64)",
    reading="&{}[..]",
    writing="&mut {}[..]",
    table="TABLE_{}",
    unread="_",
    statement="{};",
    word_definition="{} = {}",
    vector_definition="{} = {}",
    pair_definition="({first}, {second}) = {function}({arguments})",
    discard="_ = {}",
    loop="for _ in 0..{passes} {{",
    indent="    ",
)
_OPERANDS = {"_WIN32": "{windows}", "__APPLE__": "{apple}"}
"""The operands of global_asm! that stand for the macros of C's preprocessor."""


def _template(kernel: Kernel, target: Target, style: Style) -> str:
    """For global_asm!, which gives braces a meaning, and a symbol its underscore on Mach-O."""
    text = render.assembly(kernel, target, style, is_embedded=True)
    text = text.replace("{", "{{").replace("}", "}}")
    for name, operand in (_OPERANDS | {style.prefix + kernel.name: "{symbol}"}).items():
        text = re.sub(rf"\b{name}\b", operand, text)
    return text


def files(kernel: Kernel, order: Order) -> dict[str, str]:
    prefix = order.prefix or "gharial_rust_"
    styles = {t: Style(f"{prefix}{t.name}_", "gas", ANY_FORMAT, hidden=True) for t in order.targets}
    text = render.template("standalone/rust/module.rs").render(
        kernel=kernel,
        order=order,
        function=order.prefix + kernel.name,
        symbols={target: style.prefix + kernel.name for target, style in styles.items()},
        assembly={target: _template(kernel, target, style) for target, style in styles.items()},
        twin=portable.Twin(kernel, _SYNTAX),
        cases=selftest.cases(kernel, order.targets),
    )
    return {f"{kernel.name}.rs": text}
