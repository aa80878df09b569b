"""--run: ctgrind, and a look at what a call leaves on the stack and in the registers."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

from .. import arguments as given
from ..errors import UndecidedError
from ..question import Question
from ..verdict import Doubt, Leak, Verdict
from .calls import Argument, Call, Output, Secret

_HERE = Path(__file__).parent
_SOURCES = ("driver.c", "leftovers_posix.c", "symbols.c")
_MOST_ARGUMENTS, _CALLS, _SECONDS = 6, 4, 120
_TABLE = """#include "symbols.h"
void audited(void) __asm__("{}");
const symbol symbols[] = {{{{"audited", audited}}, {{0, 0}}}};
"""


def _run(*command: str | Path, calls: Sequence[Call] = ()) -> subprocess.CompletedProcess[str]:
    name, lines = Path(command[0]).name, "".join(call.line() for call in calls)
    try:
        done = subprocess.run(
            command,
            input=lines,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UndecidedError(f"cannot run {name}: {error}") from error
    if done.returncode:
        raise UndecidedError(
            f"{name} ends with the status {done.returncode}: {done.stderr.strip()[:400]}"
        )
    return done


def _driver(folder: Path, file: Path, function: str) -> Path:
    """The loader finds a shared library by its own name for itself, in the folder of the file."""
    if not re.fullmatch(r"[\w.$]+", function, re.ASCII):
        raise UndecidedError("C cannot name that function")
    (folder / "table.c").write_text(_TABLE.format(function))
    (folder / "audited.o").symlink_to(file.resolve())
    (folder / "libraries").symlink_to(file.resolve().parent)
    flags = (
        "-O2",
        "-D_GNU_SOURCE",
        "-DGHARIAL_CTGRIND",
        f"-I{_HERE}",
        "-Wl,-z,now,-rpath,$ORIGIN/libraries",
    )
    sources = *(_HERE / name for name in _SOURCES), folder / "table.c", folder / "audited.o"
    _run("cc", *flags, *sources, "-o", folder / "driver")
    return folder / "driver"


def _call(arguments: Sequence[given.Argument], seed: int) -> Call:
    """Only the secrets depend on the seed."""
    secret, public = Random(seed), Random(-1)

    def value(a: given.Argument) -> Argument:
        match a:
            case given.Integer(is_secret=True):
                return Secret(secret.getrandbits(64))
            case given.Integer() if a != given.Integer(is_secret=False):
                return a.most
            case given.Integer():
                raise UndecidedError("a public integer needs a value, as in public=32")
            case given.Buffer([given.Run("out", size)]):
                return Output(size)
            case given.Buffer([given.Run("secret", size)]):
                return Secret(secret.randbytes(size))
            case given.Buffer([given.Run("public", size)]):
                return public.randbytes(size)
        raise UndecidedError("it can pass only integers, and buffers of one kind")

    return Call("audited", list(map(value, arguments)))


def _ctgrind(verdict: Verdict, driver: Path, calls: list[Call]) -> None:
    done = _run("valgrind", "--quiet", driver, calls=calls)
    if any(line.split()[1] != "0" for line in done.stdout.splitlines()[1:]):
        report = " ".join(re.findall(r"^==\d+== +(.*)", done.stderr, re.M)[:2])
        verdict.leaks.append(
            Leak(f"under Valgrind, a branch or an address ({report})", None, "a secret")
        )
    else:
        verdict.notes.append("Valgrind finds no use of a secret")


def _leftovers(verdict: Verdict, driver: Path, calls: list[Call]) -> None:
    """The first call may differ for a public reason, such as a choice among implementations."""
    rows = [
        line.split() for line in _run(driver, "--leftovers", calls=calls).stdout.splitlines()[2:]
    ]
    places = {
        "on the stack": slice(1),
        "in the general registers": slice(1, 2),
        "in the vector registers": slice(2, None),
    }
    dirty = [
        name for name, part in places.items() if any(row[part] != rows[0][part] for row in rows)
    ]
    verdict.notes.append(
        f"it leaves traces of its secrets {' and '.join(dirty)}"
        if dirty
        else "it leaves no trace of its secrets"
    )


def add_runs(verdict: Verdict, file: Path, question: Question) -> None:
    arguments = question.arguments
    try:
        if question.setup or question.variables or question.stubs:
            raise UndecidedError("it takes no --setup, --global or --stub")
        if len(arguments) > _MOST_ARGUMENTS:
            raise UndecidedError(f"it can pass only {_MOST_ARGUMENTS} arguments")
        calls = [_call(arguments, seed) for seed in range(_CALLS)]
        with tempfile.TemporaryDirectory() as folder:
            driver = _driver(Path(folder), file, verdict.function)
            _leftovers(verdict, driver, calls)
            _ctgrind(verdict, driver, calls)
    except UndecidedError as error:
        verdict.undecided.append(Doubt(f"--run: {error}"))
