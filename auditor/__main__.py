"""Says whether a function is constant-time on all its paths, without running it."""

import argparse
import json
import sys
from pathlib import Path

from .errors import UsageError
from .verdict import Status

_EPILOG = """exit status: 0 if it is constant-time, 1 for a leak, 2 for a wrong call,
and 3 if that cannot be decided"""


def _seconds(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("it must be above 0")
    return float(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gharial-audit", description=__doc__, epilog=_EPILOG)
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="an ELF object, archive or shared library",
    )
    add("--function", metavar="NAME", help="the function; with --plan, only this one")
    add("--args", metavar="LIST", help="as in out:32,secret:32+public:32,public=0..64")
    add("--plan", type=Path, metavar="TOML", help="audit each function that this file lists")
    for flag, name, form, meaning in (
        ("--setup", "setup", "CALL", "run this first, as in 'init(state=out:64,secret:32)'"),
        ("--global", "variables", "NAME=BUFFER", "what a variable holds, as in key=secret:32"),
        ("--stub", "stubs", "CALL", "what a function does, as in 'fail -> never'"),
    ):
        add(flag, dest=name, metavar=form, help=meaning, action="append", default=[])
    add(
        "--initial-data",
        action="store_true",
        help="take variables to hold what the file gives them",
    )
    add("--timeout", type=_seconds, metavar="SECONDS", help="leave a function undecided after this")
    add("--run", action="store_true", help="also run it: under Valgrind, and to see its leftovers")
    add("--json", action="store_true", help="print the verdict as JSON")
    add("--sarif", type=Path, metavar="OUT", help="also write the findings for code scanning")
    return parser


def _answer(options: argparse.Namespace) -> tuple[str, Status]:
    try:
        from .command import answer
    except ModuleNotFoundError as error:
        raise UsageError(f"{error.name} is missing; install gharial as gharial[audit]") from error
    try:
        return answer(options)
    except OSError as error:
        raise UsageError(str(error)) from error


def _printed(text: str, status: Status) -> Status:
    try:
        print(text, flush=True)
    except OSError as error:
        sys.stdout = sys.stderr  # so that nothing is left to flush
        print(f"gharial-audit: cannot write the verdict: {error.strerror}", file=sys.stderr)
        return Status.WRONG_CALL
    return status


def main(argv: list[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        return _printed(*_answer(options))
    except UsageError as error:
        print(f"gharial-audit: {error}", file=sys.stderr)
        answer = json.dumps({"verdict": str(Status.WRONG_CALL), "error": str(error)}, indent=2)
        return _printed(answer, Status.WRONG_CALL) if options.json else Status.WRONG_CALL


if __name__ == "__main__":
    sys.exit(main())
