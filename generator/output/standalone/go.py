"""A kernel for a Go package, which needs neither cgo nor another module."""

from dataclasses import replace

from ...arch.x86 import plan9
from ...ir.listing import laid_out
from ...ir.packing import split
from ...ir.program import Data
from ...kernels import Kernel
from .. import render
from . import cpuid, portable, selftest
from .names import GO_KEYWORDS
from .order import Order

_SYNTAX = portable.Syntax(
    function="op.{}",
    word="uint64({})",
    reading="{}[:]",
    writing="{}[:]",
    table="{}",
    unread="_",
    statement="{}",
    word_definition="{} := {}",
    vector_definition="{} := {}",
    pair_definition="{first}, {second} := {function}({arguments})",
    discard="_ = {}",
    loop="for left := {passes}; left > 0; left-- {{",
    indent="\t",
    camel_case=True,
)


SHARED_FILES = ("gharial_common.go", "gharial_cpu_amd64.go", "gharial_cpu_amd64.s")


def is_package_name(name: str) -> bool:
    return name.isidentifier() and name not in GO_KEYWORDS


def _function_name(kernel: Kernel, order: Order) -> str:
    name = "".join(word[:1].upper() + word[1:] for word in (order.prefix + kernel.name).split("_"))
    return name[0].lower() + name[1:] if order.hidden else name


def _words(data: Data) -> list[int]:
    return split(int.from_bytes(data.content, "little"), 64, 8 * len(data.content))


def files(kernel: Kernel, order: Order) -> dict[str, str]:
    function, stem = _function_name(kernel, order), order.prefix.lstrip("_") + kernel.name
    own = f"gharial{function[0].upper()}{function[1:]}"
    context = {"kernel": kernel, "order": order, "function": function, "own": own, "comment": "//"}
    macros = render.template("standalone/go/parts").module

    def filled(template: str, **more: object) -> str:
        return render.template(f"standalone/go/{template}").render(context, go=macros, **more)

    texts = {
        f"{stem}.go": filled("kernel.go"),
        f"{stem}_amd64.go": filled("dispatch.go", targets=order.targets),
        f"{stem}_other.go": filled("dispatch.go", targets=()),
        f"{stem}_ref.go": filled(
            "twin.go", twin=portable.Twin(kernel, replace(_SYNTAX, table=own + "_{}"))
        ),
        f"{stem}_test.go": filled("test.go", cases=selftest.cases(kernel, order.targets)),
        "gharial_common.go": filled("common.go"),
        "gharial_cpu_amd64.go": filled("cpu_amd64.go", reports=cpuid.REPORTS),
        "gharial_cpu_amd64.s": filled("cpu_amd64.s"),
    }
    for target in order.targets:
        program = kernel.build(target)
        texts[f"{stem}_{target.name}_amd64.s"] = filled(
            "kernel.s",
            target=target,
            frame=plan9.frame_size(program),
            body=plan9.body(program, [parameter.name for parameter in kernel.parameters]),
            tables={data.name: _words(data) for data, _ in laid_out(program.data)},
        )
    return texts
