"""gharial-audit on each kernel, and on the C with a contract in place of each kernel."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from typing import Any

import tomli_w

from auditor.binary.image import Image
from auditor.plan import read_plan
from auditor.question import Question
from auditor.static import libc
from auditor.static.analysis import analyze
from auditor.static.program import Program
from auditor.static.values import Value
from auditor.verdict import Status, Verdict
from generator import interface, kernels
from generator.catalog import KERNELS
from generator.kernels import Kernel, Passing
from generator.targets import TARGETS
from tests.support.driver import UNGAUGED, Build, inner_name, own_kernels
from tests.support.functions import AUDITED, variants

from .findings import Finding, judged, judged_for_leaks


def marked(build: Build, target: str) -> Build:
    """That target alone, with each declassification as a call that the analysis can see."""
    variables = (*build.variables, f"ONLY={target}", "CPPFLAGS=-DGHARIAL_STATIC_AUDIT", UNGAUGED)
    return Build(f"static/{build.name}{target}", variables, build.root, build.emulator)


@lru_cache(maxsize=1)
def _image(path: Path) -> Image:
    return Image(path)


def _finding(target: str, name: str, verdicts: Iterable[Verdict], may_leak: bool = True) -> Finding:
    worst = next((v for v in verdicts if v.status is not Status.CONSTANT_TIME), None)
    if worst and worst.status is Status.UNDECIDED:
        doubt = worst.undecided[0]
        return judged("static", target, name, f"undecided: {doubt.reason}, at {doubt.place}")
    leak = f"{worst.leaks[0].what} at {worst.leaks[0].place}" if worst else ""
    return (judged_for_leaks if may_leak else judged)("static", target, name, leak)


def _planned(build: Build, title: str, plan: dict[str, Any]) -> tuple[Program, list[Question]]:
    """The plan stays beside the library, where `gharial-audit --plan` can run it again."""
    library = build.make("libgharial.a")
    path = library.with_name(f"{title}.toml")
    draft = path.with_suffix(f".{os.getpid()}")  # Another test may be planning for this build.
    draft.write_text(tomli_w.dumps({"file": library.name, **plan}))
    questions = read_plan(draft).questions
    draft.replace(path)
    return Program(_image(library)), questions


def _kernel_argument(p: kernels.Parameter, counts: range) -> str:
    if not p.is_pointer:
        return "secret" if p.passing is Passing.BITS else f"public={counts[0]}..{counts[-1]}"
    return f"{'out' if p.written else 'secret'}:{p.record.size() * p.length.given(counts[-1])}"


def _counts(k: Kernel, target: str, is_quick: bool) -> list[range]:
    """In lanes, the place of the last item follows from the count in a way that ranges lose."""
    most, lanes = (
        k.count.most if k.count else 1,
        TARGETS[target].batch_lanes if target in TARGETS else 1,
    )
    if lanes == 1:
        return [range(1, (min(most, 3) if is_quick else most) + 1)]
    chosen = [2 * lanes + 1] if is_quick else [*range(1, 2 * lanes + 2), most - 1, most]
    return [range(n, n + 1) for n in sorted({min(max(n, 1), most) for n in chosen})]


def kernel_verdicts(
    build: Build, target: str, names: list[str], is_quick: bool = False
) -> dict[str, list[Verdict]]:
    entries = [
        {
            "name": f"gharial_{target}_{name}",
            "args": ",".join(_kernel_argument(p, counts) for p in KERNELS[name].parameters),
        }
        for name in names
        for counts in _counts(KERNELS[name], target, is_quick)
    ]
    program, questions = _planned(build, f"{target}-kernels", {"function": entries})
    return {
        name: [analyze(program, x) for x in questions if x.function == f"gharial_{target}_{name}"]
        for name in names
    }


def check_kernels(
    build: Build, target: str, names: Iterable[str] = (), is_quick: bool = False
) -> list[Finding]:
    findings, chosen = [], list(names or own_kernels(target))
    for name, verdicts in kernel_verdicts(build, target, chosen, is_quick).items():
        # On some targets a _vartime kernel uses no tables, and its contract says so.
        k = KERNELS[name]
        says_so = k.vartime and target in TARGETS and not k.traced(TARGETS[target]).indexes_tables
        findings.append(_finding(target, f"kernel {name}", verdicts, not says_so))
    return findings


def _contract(k: Kernel) -> str:
    """Its pointers and its count must be public, and all of its result is secret."""

    def argument(p: kernels.Parameter) -> str:
        if p.written:
            times = "*count" * p.length.is_per_count
            return f"secret:{p.record.size() * p.length.records}{times}"
        return "count" if p is k.count else "secret" if p.passing is Passing.BITS else "public"

    return f"({', '.join(map(argument, k.parameters))}) -> secret"


def _stubs(target: str) -> Iterator[str]:
    """Dispatch sees no secret, so it only has to give this target."""
    for k in (k for k in KERNELS.values() if not k.vartime):
        for owner in ("ref", *TARGETS):
            names = {
                f"gharial_{owner}_{k.name}",
                inner_name(owner, k.name),
            }  # a frozen one has both
            yield from (name + _contract(k) for name in sorted(names))
    for name in ("gharial_target_index", "gharial_carry_less_target_index"):
        yield f"{name} -> public={int(target != 'ref')}"
    yield "gharial_entropy(secret:length, length) -> public=0..1"
    yield "gharial_foreign_wipe -> public=0"
    yield "gharial_has_timing_mode -> public"
    yield "__msan_unpoison(public, public)"


def _argument(p: interface.Parameter, is_missing: bool) -> str:
    if is_missing or p.role is interface.Role.COUNT:
        return f"public={0 if is_missing else p.size}"
    return f"{'secret' if p.is_input else 'out'}:{p.size}" if p.size else "secret"


def _entries(function: interface.Function) -> Iterator[dict[str, str]]:
    for missing in variants(function):
        arguments = (_argument(p, p.name in missing) for p in function.parameters)
        yield {"name": function.symbol, "args": ",".join(arguments)}


def _by_luck(rng: Random, call: libc.Invocation) -> Value:
    pointer, length = call.arguments[:2]
    call.fill(pointer, length, lambda _: int(rng.random() < 1 / 3))
    call.state.world.effects += 1  # The same call gives another outcome next time.
    return 0


def _keeps_a_list(name: str) -> bool:
    """These list the items that still wait, and the analysis cannot bound the listed indices."""
    return name.endswith(("keypair_many", "encaps_many", "encode_many"))


def check_functions(build: Build, target: str, names: Iterable[str] = ()) -> list[Finding]:
    """The build must be a marked one."""
    chosen = list(names or AUDITED)
    entries = [entry for name in chosen for entry in _entries(AUDITED[name])]
    plan = {"stubs": list(_stubs(target)), "function": entries}
    on_all_paths, questions = _planned(build, f"{target}-functions", plan)
    on_some_paths = Program(on_all_paths.image, {"crypto_declassify": partial(_by_luck, Random(0))})

    def verdicts(name: str) -> Iterator[Verdict]:
        program = on_some_paths if _keeps_a_list(name) else on_all_paths
        return (analyze(program, x) for x in questions if x.function == AUDITED[name].symbol)

    findings = [_finding(target, name, verdicts(name)) for name in chosen]
    sampled = "only on the paths of seeded outcomes for its candidates"
    return [
        replace(f, reason=f.reason or sampled) if _keeps_a_list(f.function) else f for f in findings
    ]
