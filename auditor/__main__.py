"""Says whether a function is constant-time on all its paths, without running it."""

import argparse
import json
import sys
import traceback
from pathlib import Path

from . import arguments
from .errors import UsageError
from .verdict import Doubt, Status, Verdict

_EPILOG = """exit status: 0 if it is constant-time, 1 for a leak, 2 for a wrong call,
and 3 if that cannot be decided"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gharial-audit", description=__doc__, epilog=_EPILOG)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="an ELF object, archive or shared library"
    )
    parser.add_argument("--function", required=True, metavar="NAME")
    parser.add_argument(
        "--args",
        required=True,
        metavar="LIST",
        help=f"as in out:32,secret:32,public:32; each is {arguments.FORMS}",
    )
    parser.add_argument(
        "--initial-data",
        action="store_true",
        help="take variables to hold what the file gives them",
    )
    parser.add_argument(
        "--run",
        action="store_true",
        help="also run it: under Valgrind, and to see what it leaves behind",
    )
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    return parser


def _audit(options: argparse.Namespace) -> Verdict:
    try:
        from .binary.image import Image
        from .dynamic.checks import add_runs
        from .static.analysis import analyze
        from .static.program import Program
    except ModuleNotFoundError as error:
        raise UsageError(f"{error.name} is missing; install gharial as gharial[audit]") from error

    given = arguments.parse(options.args)
    verdict = analyze(Program(Image(options.file)), options.function, given, options.initial_data)
    if options.run:
        add_runs(verdict, options.file, given)
    return verdict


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
        verdict = _audit(options)
    except UsageError as error:
        print(f"gharial-audit: {error}", file=sys.stderr)
        answer = json.dumps({"verdict": str(Status.WRONG_CALL), "error": str(error)}, indent=2)
        return _printed(answer, Status.WRONG_CALL) if options.json else Status.WRONG_CALL
    except Exception as error:  # Python's own status for this would say that there is a leak.
        traceback.print_exc()
        verdict = Verdict(options.function, undecided=[Doubt(f"gharial-audit failed: {error!r}")])
    return _printed(verdict.as_json() if options.json else str(verdict), verdict.status)


if __name__ == "__main__":
    sys.exit(main())
