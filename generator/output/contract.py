"""The words at the top of a kernel. Only its summary and layouts are written by hand."""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields

from ..ir.listing import Framing, Listing
from ..ir.program import Loop, Program, Unit, instructions
from ..ir.records import Record
from ..ir.target import Target
from ..kernels import Kernel, Parameter, Passing
from .comments import as_comment
from .formats import ANY_FORMAT

_PACKAGE = __name__.partition(".")[0] + "."


def description(kernel: Kernel) -> str:
    """Its reader may have no other file, so it also describes each kernel that it cites."""
    told = [kernel]
    for each in told:
        told += [other for other in each.cited if other not in told]
    others = (f"{k.name}({', '.join(p.name for p in k.parameters)}):\n{k.doc}" for k in told[1:])
    return as_comment("\n\n".join([kernel.doc, *others]))


def layout(record: type[Record]) -> str:
    """A record from outside the package may not describe itself, so its fields are listed."""
    words = inspect.getdoc(record) or ""
    if record.has_only_records() and not record.__module__.startswith(_PACKAGE):
        names = zip(fields(record), record.field_types(), strict=True)
        listed = ", ".join(f"{field.name} ({kind.c_name})" for field, kind in names)
        is_automatic = words.startswith(f"{record.__name__}(")
        words = f"{'' if is_automatic else words} In order: {listed}.".strip()
    return as_comment(words)


def records(kernels: Iterable[Kernel]) -> list[type[Record]]:
    """The types that these kernels take, each after those that it is made of."""

    def with_parts(record: type[Record]) -> Iterator[type[Record]]:
        for part in record.parts():
            yield from with_parts(part)
        yield record

    taken = (p.record for kernel in kernels for p in kernel.parameters if p.is_pointer)
    return list({kind.c_name: kind for record in taken for kind in with_parts(record)}.values())


def _declaration(parameter: Parameter, plain: bool) -> str:
    if not parameter.is_pointer:
        return f"{'size_t' if parameter.passing is Passing.COUNT else 'uint64_t'} {parameter.name}"
    const = "" if parameter.written else "const "
    name = parameter.name + ("" if parameter.passing is Passing.RECORD else "[]")
    record = parameter.record
    return f"{const}uint8_t {name}[{record.size()}]" if plain else f"{const}{record.c_name} {name}"


def parameter_list(kernel: Kernel, plain: bool = False) -> str:
    """A plain one needs no typedefs, which could collide in another project."""
    return ", ".join(_declaration(parameter, plain) for parameter in kernel.parameters) or "void"


def byte_count(kernel: Kernel, parameter: Parameter) -> str:
    """An expression, in any of the languages."""
    size = parameter.length.records * parameter.record.size()
    return (
        f"{size}*{kernel.count.name}"
        if kernel.count and parameter.length.is_per_count
        else f"{size}"
    )


def _lengths(kernel: Kernel) -> Iterator[str]:
    for p in (p for p in kernel.parameters if p.passing is Passing.ARRAY):
        per = f"*{kernel.count.name}" if kernel.count and p.length.is_per_count else ""
        yield f"{p.name} has length {f'{p.length.records}{per}'.removeprefix('1*')}"


def conditions(kernel: Kernel) -> list[str]:
    counts = [f"{p.name} is 1 to {p.most}" for p in kernel.parameters if p.passing is Passing.COUNT]
    general = ["any alignment", kernel.overlap.value] if kernel.parameters else []
    return [*general, *counts, *_lengths(kernel)]


def calling(kernel: Kernel, listing: Listing, format: str) -> str:
    frame = listing.framing(format)
    pairs = zip(kernel.parameters, frame.argument_places, strict=False)
    arguments = ", ".join(f"{at} = {p.name}" for p, at in pairs)
    convention = frame.convention
    if format == ANY_FORMAT and listing.windows is not frame:
        convention += f" ({listing.windows.convention} on Windows)"
    return f"{convention}: {'; '.join([arguments, *conditions(kernel)])}".removesuffix(": ")


def extensions(kernel: Kernel, target: Target) -> list[str]:
    """Those that it needs, by their makers' names."""
    features = target.architecture.needs(kernel.build(target))
    return [name for feature in features for name in target.architecture.extensions(feature)]


def needs(kernel: Kernel, target: Target) -> str:
    return ", ".join(extensions(kernel, target)) or target.architecture.name


def timing(kernel: Kernel, program: Program) -> str:
    if program.indexes_tables:
        return "VARIABLE: the operands choose which table entries are read"
    if kernel.vartime:
        return "constant on this target, where tables would be slower; the name promises nothing"
    public = [p.name for p in kernel.parameters if p.passing is Passing.COUNT]
    exception = f", except on {', '.join(public)}" if public else ""
    return f"no branch or address depends on the value of an operand{exception}"


def cost(program: Program, frame: Framing) -> str:
    code = list(instructions(program.nodes))
    counts = Counter(i.op.name for i in code if i.op.unit is not Unit.SIMPLE)
    multiplications = "".join(f" ({count} {name})" for name, count in counts.items())
    vectors = len({reg.number for reg in program.vectors})
    loops = any(isinstance(node, Loop) for node in program.nodes)
    data = sum(len(data.content) for data in program.data)
    return ", ".join(
        (
            f"{len(code)} instructions{multiplications}"
            + (" with loops counted once" if loops else ""),
            f"{vectors or 'no'} vector registers",
            f"{frame.stack_bytes} bytes of stack" if frame.stack_bytes else "no stack",
            f"{data} bytes of constants" if data else "no constants",
        )
    )
