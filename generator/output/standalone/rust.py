"""A kernel as one Rust module, which needs no build script and no other crate."""

import hashlib
import re

from ...ir.target import Target
from ...kernels import Kernel
from .. import render
from ..formats import ANY_FORMAT, Style
from . import cpuid, portable, selftest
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


def _embedded(kernel: Kernel, target: Target, prefix: str) -> tuple[str, str]:
    """Its symbol, and its text for global_asm!.

    That macro gives braces a meaning, and a symbol its underscore on Mach-O. It does not keep two
    crates' labels apart, so each gets a hash of the code.
    """
    style = Style(f"{prefix}{target.name}_", "gas", ANY_FORMAT, hidden=True)
    text, name = (
        render.assembly(kernel, target, style, is_embedded=True),
        style.prefix + kernel.name,
    )
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    text = text.replace("{", "{{").replace("}", "}}").replace(".L", f".L{digest}_")
    for word, operand in (_OPERANDS | {name: "{symbol}"}).items():
        text = re.sub(rf"\b{word}\b", operand, text)
    return f"{name}_{digest}", text


def files(kernel: Kernel, order: Order) -> dict[str, str]:
    embedded = {t: _embedded(kernel, t, order.prefix or "gharial_rust_") for t in order.targets}
    text = render.template("standalone/rust/module.rs").render(
        kernel=kernel,
        order=order,
        function=order.prefix + kernel.name,
        symbols={target: symbol for target, (symbol, _) in embedded.items()},
        assembly={target: code for target, (_, code) in embedded.items()},
        reports=cpuid.REPORTS,
        twin=portable.Twin(kernel, _SYNTAX),
        cases=selftest.cases(kernel, order.targets),
    )
    return {f"{kernel.name}.rs": text}
