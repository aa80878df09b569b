"""gharial-audit on each kernel, and on the C with a contract in place of each kernel."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from random import Random

from auditor import arguments as given
from auditor.binary.image import Image
from auditor.static import libc
from auditor.static.analysis import analyze
from auditor.static.arithmetic import multiply
from auditor.static.program import Program
from auditor.static.values import Secret, Span, Value, secret_in, unknown
from auditor.verdict import Status, Verdict
from generator import interface, kernels
from generator.catalog import KERNELS
from generator.kernels import Kernel, Passing
from generator.targets import TARGETS
from tests.support.driver import UNGAUGED, Build, inner_name, own_kernels
from tests.support.functions import AUDITED, variants

from .findings import Finding, judged, judged_for_leaks

_MOST_STEPS = 20_000_000
"""A scalar multiplication in portable C takes more than gharial-audit allows by itself."""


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


def _kernel_argument(p: kernels.Parameter, most: int) -> given.Argument:
    if not p.is_pointer:
        return given.Integer(p.passing is Passing.BITS, 1, most)
    return given.Buffer("out" if p.written else "secret", p.record.size() * p.length.given(most))


def kernel_verdict(build: Build, target: str, name: str) -> Verdict:
    """For every count that its contract allows."""
    k = KERNELS[name]
    arguments = [_kernel_argument(p, k.count.most if k.count else 1) for p in k.parameters]
    program = Program(_image(build.make("libgharial.a")))
    return analyze(program, f"gharial_{target}_{name}", arguments, most_steps=_MOST_STEPS)


def check_kernels(build: Build, target: str, names: Iterable[str] = ()) -> list[Finding]:
    findings = []
    for name in names or own_kernels(target):
        # On some targets a _vartime kernel uses no tables, and its contract says so.
        k = KERNELS[name]
        says_so = k.vartime and target in TARGETS and not k.traced(TARGETS[target]).indexes_tables
        findings.append(
            _finding(target, f"kernel {name}", [kernel_verdict(build, target, name)], not says_so)
        )
    return findings


def _by_contract(k: Kernel, call: libc.Invocation) -> Value:
    """Its pointers and its count must be public, and all of its result is secret."""
    values = list(zip(k.parameters, call.arguments, strict=False))
    if secret := secret_in(*(value for p, value in values if p.passing is not Passing.BITS)):
        call.state.world.leak(f"a pointer or the count of {k.name}", secret)
    elif values:
        result, place = values[0]
        count = next(
            (value for p, value in values if p is k.count and result.length.is_per_count), 1
        )
        made = call.state.made_here(Secret(f"the result of {k.name}"))
        call.fill(
            place, multiply(count, result.record.size() * result.length.records, 8), lambda _: made
        )
    return Secret(f"what {k.name} leaves in a register")


def _entropy(call: libc.Invocation) -> Value:
    """The analysis cannot bound its loop over partial reads, so it stands for one whole read."""
    libc.MODELS["getrandom"](call)
    return Span(0, 0, 1, 1)


def _models(target: str) -> dict[str, libc.Model]:
    """Dispatch sees no secret, so it only has to give this target."""
    constant_time = [k for k in KERNELS.values() if not k.vartime]
    return {
        **libc.MODELS,
        "gharial_entropy": _entropy,
        **{
            name: partial(_by_contract, k)
            for t in ("ref", *TARGETS)
            for k in constant_time
            for name in (f"gharial_{t}_{k.name}", inner_name(t, k.name))  # a frozen one has both
        },
        **dict.fromkeys(
            ("gharial_target_index", "gharial_carry_less_target_index"),
            lambda _: int(target != "ref"),
        ),
        "gharial_foreign_wipe": lambda _: 0,
        **dict.fromkeys(("gharial_has_timing_mode", "__msan_unpoison"), lambda _: unknown(8)),
    }


def _function_arguments(
    function: interface.Function, missing: set[str]
) -> Iterator[given.Argument]:
    for p in function.parameters:
        if p.name in missing:
            yield given.Integer(is_secret=False, least=0, most=0)
        elif p.role is interface.Role.COUNT:
            yield given.Integer(is_secret=False, least=p.size, most=p.size)
        elif p.size:
            yield given.Buffer("secret" if p.is_input else "out", p.size)
        else:
            yield given.Integer(is_secret=True)


def _by_luck(rng: Random, call: libc.Invocation) -> Value:
    pointer, length = call.arguments[:2]
    call.fill(pointer, length, lambda _: int(rng.random() < 1 / 3))
    return 0


def _keeps_a_list(name: str) -> bool:
    """These list the items that still wait, and the analysis cannot bound the listed indices."""
    return name.endswith(("keypair_many", "encaps_many", "encode_many"))


def check_functions(build: Build, target: str, names: Iterable[str] = ()) -> list[Finding]:
    """The build must be a marked one."""
    image, rng = _image(build.make("libgharial.a")), Random(0)
    models = _models(target)
    on_all_paths = Program(image, models)
    on_some_paths = Program(
        image, models | {"crypto_declassify": partial(_by_luck, rng)}, unrolls=True
    )

    def verdicts(name: str) -> Iterator[Verdict]:
        program, function = on_some_paths if _keeps_a_list(name) else on_all_paths, AUDITED[name]
        for missing in variants(function):
            yield analyze(program, function.symbol, list(_function_arguments(function, missing)))

    findings = [_finding(target, name, verdicts(name)) for name in names or AUDITED]
    sampled = "only on the paths of seeded outcomes for its candidates"
    return [
        replace(f, reason=f.reason or sampled) if _keeps_a_list(f.function) else f for f in findings
    ]
