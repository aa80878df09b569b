"""Runs and audits a file that gharial-gen has written, on this CPU or in an emulator."""

import shlex

from auditor.__main__ import main as audit
from auditor.dynamic.calls import Call, Output
from generator.cli import main
from generator.kernels import Passing
from tests.support.bochs import Bochs
from tests.support.driver import ROOT
from tests.support.kernel_runs import can_run, require
from tests.support.programs import run


def generate(folder, target, *options):
    main([*options, "--target", target, "--dialect=gas", "--prefix=mine_", f"--out={folder}"])


def compiler_for(target):
    return "aarch64-linux-gnu-gcc" if target == "armv8" else "cc"


def results(source, target, calls):
    """A call is the size of its result, and then its operands."""
    symbol, folder = f"mine_{source.stem}", source.parent
    if target == "icelake" and not can_run(target):
        (folder / "bochs").mkdir(exist_ok=True)
        emulated = Bochs(folder / "bochs", sources=[source])
        found = emulated.run([Call(symbol, [Output(size), *rest]) for size, *rest in calls])
        return [result.outputs[0] for result in found]
    if target != "armv8":
        require(target)
    flags = f"-DKERNEL={symbol}", *["-static"] * (target == "armv8")
    run(
        compiler_for(target),
        *flags,
        ROOT / "tests/support/call_kernel.c",
        source,
        "-o",
        folder / "call",
    )
    program = [*["qemu-aarch64"] * (target == "armv8"), folder / "call"]

    def result(size, *operands):
        words = (f"#{x}" if isinstance(x, int) else x.hex() for x in operands)
        return bytes.fromhex(run(*program, str(size), *words))

    return [result(*call) for call in calls]


def is_cleared(source, target, kernel, count=5):
    """By gharial-audit, with every operand but the count a secret."""

    def argument(p):
        if not p.is_pointer:
            return "secret" if p.passing is Passing.BITS else f"public={count}"
        return f"{'out' if p.written else 'secret'}:{p.length.given(count) * p.record.size()}"

    run(compiler_for(target), "-c", source, "-o", source.with_suffix(".o"))
    arguments = ",".join(map(argument, kernel.parameters))
    return (
        audit(
            [str(source.with_suffix(".o")), f"--function=mine_{source.stem}", f"--args={arguments}"]
        )
        == 0
    )


def command_in(path):
    """The arguments of the one that the file opens with."""
    _, name, *arguments = shlex.split(path.read_text().splitlines()[2])
    assert name == "gharial-gen"
    return arguments
