"""`make estimate`: what the public functions cost on AArch64, for those who have no such machine.

QEMU lists the instructions that a call executes, and llvm-mca estimates their cycles.
"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from auditor.dynamic.calls import Call
from tests.support.driver import AARCH64, Driver
from tests.support.functions import AUDITED, BATCH_ITEMS, BATCHES
from tests.support.samples import public_call

CORES = ("cortex-a55", "neoverse-n1", "neoverse-v2")
_LOG = re.compile(
    r"^0x([0-9a-f]+): +[0-9a-f]{8} +(.+)|^Trace .*?/([0-9a-f]{16})/.*\] (\w*)|^IN:", re.M
)
_TO_A_PLACE = re.compile(r"^((?:b\.\w+|b|bl|[ct]bn?z|adrp?) .*?)#0x[0-9a-f]+$")
_JUMP = re.compile(r"^(bl|blr|br|ret)\b.*")


def _blocks_run(log: str) -> Iterator[tuple[str, list[str]]]:
    """The function and the instructions of each block of code, as often as it ran."""
    blocks: dict[int, list[str]] = {}
    block: list[str] = []
    for address, text, start, function in (match.groups() for match in _LOG.finditer(log)):
        if start:
            yield function, blocks[int(start, 16)]
        elif not text:
            block = []
        else:
            if not block:
                blocks[int(address, 16)] = block
            block.append(text)


def executed(target: str, calls: Sequence[Call]) -> list[list[str]]:
    """For each call, its instructions in order."""
    traces: list[list[str]] = []
    with tempfile.NamedTemporaryFile() as log:
        options = ("-cpu", "cortex-a72", "-d", "in_asm,exec,nochain", "-D", log.name)
        Driver(AARCH64, target, options).run(calls)
        symbols, caller, previous = {call.symbol for call in calls}, "", ""
        for function, instructions in _blocks_run(Path(log.name).read_text()):
            if not caller and function in symbols:
                caller = previous
                traces.append([])
            caller = "" if function == caller else caller
            if caller:
                traces[-1] += instructions
            previous = function
    assert len(traces) == len(calls)
    return traces


def cycles(instructions: Sequence[str], core: str, program: str) -> int:
    """llvm-mca follows no branch, and takes a call for 100 cycles, so each becomes a plain one."""
    lines = (_TO_A_PLACE.sub(r"\1.", _JUMP.sub("b .", text)) for text in instructions)
    command = [program, "-mtriple=aarch64", f"-mcpu={core}", "-mattr=+aes", "-iterations=1"]
    command += ["-all-views=false", "-summary-view"]
    report = subprocess.check_output(command, input="\n".join(lines), text=True)
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0])


def row(name: str, inputs: int, program: str) -> str:
    calls = [public_call(AUDITED[name], Random(seed)) for seed in range(inputs)]
    ref, ours = ([i for t in executed(target, calls) for i in t] for target in ("ref", "armv8"))
    figures = (len(ref), len(ours), *(cycles(ours, core, program) for core in CORES))
    items = inputs * (BATCH_ITEMS if name in BATCHES else 1)
    return f"| `{name}` | {' | '.join(f'{figure // items:,}' for figure in figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.estimate", description=__doc__)
    parser.add_argument("functions", nargs="*", help="as the audit names them; default: all")
    parser.add_argument("--llvm-mca", default="llvm-mca-19")
    options = parser.parse_args()
    if unknown := set(options.functions) - set(AUDITED):
        parser.error(f"there is no function {', '.join(sorted(unknown))}")
    print(f"| | `ref`, instructions | `armv8`, instructions | {' | '.join(CORES)} |")
    print("|---" + "|--:" * (2 + len(CORES)) + "|")
    for name in options.functions or AUDITED:
        depends_on_luck = AUDITED[name].is_seeded and name not in BATCHES
        print(row(name, 8 if depends_on_luck else 1, options.llvm_mca), flush=True)


if __name__ == "__main__":
    main()
