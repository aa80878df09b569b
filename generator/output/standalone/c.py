"""A kernel for C. With several targets, its symbol is that of a dispatcher."""

from ...kernels import Kernel
from .. import render
from . import cpuid, portable, selftest
from .order import Order

_SYNTAX = portable.Syntax(
    function="gharial_op_{}",
    word="gharial_op_opaque({})",
    reading="{}",
    writing="{}",
    table="table_{}",
    unread="unread{}",
    statement="{};",
    word_definition="uint64_t {} = {}",
    vector_definition="gharial_vector {} = {}",
    pair_definition="uint64_t {second}, {first} = {function}({arguments}, &{second})",
    discard="(void){}",
    loop="for (uint64_t {left} = {passes}; {left} > 0; {left}--) {{",
    indent="    ",
)


def files(kernel: Kernel, order: Order) -> dict[str, str]:
    name, first = kernel.name, order.targets[0]
    context = render.kernel_context(kernel, first, order.style(first)) | {
        "comment": "//",
        "symbol": order.prefix + name,
        "dispatches": order.dispatches,
        "symbols": {target: order.style(target).prefix + name for target in order.targets},
        "reports": cpuid.REPORTS,
    }

    def filled(template: str, **more: object) -> str:
        return render.template(f"standalone/c/{template}").render(context, **more)

    texts = {
        f"{name}.h": filled("header.h"),
        f"{name}_test.c": filled("test.c", cases=selftest.cases(kernel, order.targets)),
    }
    if kernel.parameters:
        texts[f"{name}_ref.c"] = filled("twin.c", twin=portable.Twin(kernel, _SYNTAX))
    else:  # it can only act on registers, and no trace can name those
        texts[f"{name}_ref.c"] = filled("wipe_registers.c")
    if order.dispatches:
        texts[f"{name}_dispatch.c"] = filled("dispatch.c")
    for target in order.targets:
        texts[order.assembly_file(name, target)] = render.assembly(
            kernel, target, order.style(target)
        )
    return texts
