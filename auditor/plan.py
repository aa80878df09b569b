"""A TOML file that lists the functions of a library."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from .arguments import Call, parse, parse_call, parse_variable
from .errors import UsageError
from .question import Acceptance, Question

LARGEST_PLAN = 1 << 22
_Words = Annotated[str, msgspec.Meta(pattern=r"\S")]


class _Accepted(msgspec.Struct, forbid_unknown_fields=True, rename={"within": "in"}):
    within: _Words
    finding: _Words
    reason: _Words


class _Settings(msgspec.Struct, forbid_unknown_fields=True, rename="kebab", kw_only=True):
    """A function adds its own lists to those of the whole plan, and overrides its other values."""

    initial_data: bool | None = None
    timeout: Annotated[float, msgspec.Meta(gt=0)] | None = None
    setup: tuple[str, ...] = ()
    globals: tuple[str, ...] = ()
    stubs: tuple[str, ...] = ()
    accept: tuple[_Accepted, ...] = ()


class _Function(_Settings, kw_only=True):
    name: str
    args: str


class _Plan(_Settings, kw_only=True):
    function: Annotated[list[_Function], msgspec.Meta(min_length=1)]
    file: str | None = None


@dataclass(frozen=True)
class Plan:
    file: Path | None
    questions: list[Question]


def _question(plan: _Plan, shared_stubs: tuple[Call, ...], entry: _Function) -> Question:
    try:
        return Question(
            entry.name,
            parse(entry.args),
            setup=tuple(map(parse_call, plan.setup + entry.setup)),
            variables=tuple(map(parse_variable, plan.globals + entry.globals)),
            stubs=(*shared_stubs, *map(parse_call, entry.stubs)),
            accepted=tuple(
                Acceptance(x.within, x.finding, x.reason) for x in plan.accept + entry.accept
            ),
            trusts_data=bool(
                plan.initial_data if entry.initial_data is None else entry.initial_data
            ),
            seconds=entry.timeout or plan.timeout,
        )
    except UsageError as error:
        raise UsageError(f"for {entry.name}, {error}") from error


def read_plan(path: Path) -> Plan:
    try:
        if not path.is_file() or path.stat().st_size > LARGEST_PLAN:
            raise UsageError(f"{path} is not a file of at most {LARGEST_PLAN >> 20} MiB")
        plan = msgspec.toml.decode(path.read_text("utf-8-sig"), type=_Plan)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise UsageError(f"cannot read {path}: {error}") from error
    stubs = tuple(map(parse_call, plan.stubs))
    questions = [_question(plan, stubs, entry) for entry in plan.function]
    return Plan(path.parent / plan.file if plan.file else None, questions)
