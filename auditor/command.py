"""Turns the options into questions, and their verdicts into what is printed."""

import json
import traceback
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from . import report, sarif
from .arguments import parse, parse_call, parse_variable
from .binary.image import Image
from .dynamic.checks import add_runs
from .errors import UsageError
from .plan import Plan, read_plan
from .question import Question
from .static.analysis import analyze
from .static.program import Program
from .verdict import Doubt, Status, Verdict, worst


def _listed(options: Namespace) -> Plan:
    if not options.plan:
        if not options.function or options.args is None:
            raise UsageError("give --function and --args, or --plan")
        return Plan(None, [Question(options.function, parse(options.args))])
    if options.args is not None:
        raise UsageError("a plan gives the arguments itself; leave out --args")
    plan = read_plan(options.plan)
    chosen = [x for x in plan.questions if options.function in (None, x.function)]
    if not chosen:
        raise UsageError(f"{options.plan} does not list {options.function}")
    return replace(plan, questions=chosen)


def _with_options(question: Question, options: Namespace) -> Question:
    return replace(
        question,
        setup=(*question.setup, *map(parse_call, options.setup)),
        variables=(*question.variables, *map(parse_variable, options.variables)),
        stubs=(*question.stubs, *map(parse_call, options.stubs)),
        trusts_data=question.trusts_data or options.initial_data,
        seconds=options.timeout or question.seconds,
    )


def _verdicts(file: Path, questions: list[Question], also_runs: bool) -> Iterator[Verdict]:
    program = Program(Image(file))
    for question in questions:  # A wrong name is told before any time is spent.
        program.image.function(question.function)
    for number, question in enumerate(questions, 1):
        title = f"[{number}/{len(questions)}] {question.function}"
        with tqdm(
            desc=title, unit=" instructions", unit_scale=True, leave=False, disable=None
        ) as bar:
            try:
                verdict = analyze(program, question, progress=bar.update)
                if also_runs:
                    add_runs(verdict, file, question)
            except UsageError:
                raise
            except Exception as error:  # Python's own status for this would say that it leaks.
                traceback.print_exc()
                verdict = Verdict(question.function, [], [Doubt(f"the audit failed: {error!r}")])
        yield verdict


def answer(options: Namespace) -> tuple[str, Status]:
    plan = _listed(options)
    if not (file := options.file or plan.file):
        raise UsageError("name the file to audit")
    if options.sarif:
        sarif.check_destination(options.sarif)
    questions = [_with_options(question, options) for question in plan.questions]
    verdicts = list(_verdicts(file, questions, options.run))
    if options.sarif:
        sarif.write(options.sarif, verdicts, file)
    if options.json:
        objects = list(map(report.as_object, verdicts))
        text = json.dumps(objects if options.plan else objects[0], indent=2)
    else:
        text = report.as_table(verdicts) if options.plan else report.as_text(verdicts[0])
    return text, worst(verdicts)
