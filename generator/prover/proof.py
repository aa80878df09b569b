"""The three steps, for one kernel on one target."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from ..ir.target import Target
from ..kernels import Kernel, Parameter, Passing
from ..symmetric.wipe import wipe_blocks
from . import terms
from .fields import divsteps
from .fields.calls import Landmark, Observer
from .fields.claims import Claim
from .fields.layouts import check_size
from .fields.lifting import Lifting
from .fields.operands import Operands, Result, entry_words, shown
from .fields.promises import establish_result
from .machine.footprint import check_footprint, counts
from .machine.lockstep import Computation, Lockstep
from .machine.objects import Object, architecture
from .machine.rules import check_rules
from .machine.state import Argument
from .machine.trace import TraceMachine
from .machine.unrolling import Unrolling
from .machine.vectors import Vector
from .machine.wipes import check_registers, check_stores_zeros
from .mathematics import parts, splitting
from .mathematics.batch_inverse import inverts_each
from .mathematics.evaluation import Invocation, Part, Program, Statement
from .mathematics.formula import computes_its_formula
from .mathematics.statements import BATCH_INVERSIONS, STANDARDS, STATEMENTS
from .refusal import RefusalError, require

_DEEPEST_FORMULA = 20_000
_OBSERVER = Observer({**divsteps.LANDMARKS, **parts.LANDMARKS, **splitting.LANDMARKS})


@dataclass
class Proof:
    kernel: str
    target: str
    step: int = 0
    """The last one that is proved."""
    parts: tuple[str, ...] = ()
    """The group laws and addition chains within it that are proved at step 3."""
    refusal: str = ""


def _in_lockstep(kernel: Kernel, target: Target, code: Object) -> Computation:
    trace = kernel.traced(target)
    while True:
        processor = architecture(target).processor(kernel, code.data)
        machine = TraceMachine(kernel, trace, code.data, _OBSERVER)
        try:
            return Lockstep(machine, processor).call(trace, code.code)
        except RefusalError:
            if not terms.merge_equal_logic():
                raise


def match_trace(kernel: Kernel, target: Target, code: Object) -> Operands:
    """Step 1. The terms of any earlier proof are gone afterwards."""
    terms.forget()
    computation = _in_lockstep(kernel, target, code)
    lanes = check_footprint(kernel, computation.log, len(code.data))
    return Operands(kernel, computation, lanes, code.data)


def _landmarks(computation: Computation) -> list[Landmark]:
    return [seen for seen in computation.observations if isinstance(seen, Landmark)]


def _claims(computation: Computation) -> list[Claim]:
    return [seen for seen in computation.observations if isinstance(seen, Claim)]


def _lifted(operands: Operands) -> list[tuple[Result, Lifting]]:
    """Step 2, for each lane."""
    kernel, computation = operands.kernel, operands.computation
    claims = _claims(computation)
    by_divsteps = [claim for claim in claims if claim.value.op in ("inverse", "is_non_square")]
    if by_divsteps:
        divsteps.check_inversion(by_divsteps, _landmarks(computation), list(computation.loops()))
    lanes = []
    for result in operands.results():
        lifting = Lifting(operands, claims, result.lane, proved=by_divsteps)
        establish_result(
            kernel, lifting, shown(kernel.parameters[0], result.words), operands.inputs()
        )
        lanes.append((result, lifting))
    return lanes


def _unrolling(operands: Operands, lane: int | None, count: int) -> Unrolling:
    """A batch's own loop is not unrolled, since the statement is about one item."""
    counter = operands.kernel.count and terms.variable(Argument(operands.kernel.count.name))

    def named(term: terms.Term) -> terms.Term | None:
        return terms.constant(count) if term is counter else operands.named(term, lane)

    return operands.unrolling(named)


def _state(
    operands: Operands, result: Result, lifting: Lifting, statement: Statement
) -> list[Part]:
    """Step 3, for one lane."""
    kernel = operands.kernel
    program = Program(lifting, _unrolling(operands, result.lane, 1))
    parts.prove_parts(program, _landmarks(operands.computation))
    is_batch = kernel.parameters[0].passing is Passing.EACH
    found = shown(kernel.parameters[0], result.words)
    for count in [1] if is_batch else counts(kernel):
        inputs = operands.inputs() | ({kernel.count.name: count} if kernel.count else {})
        arguments = list(inputs.values())[: -1 if is_batch else None]
        unrolling = _unrolling(operands, result.lane, count)
        statement(Invocation(replace(program, unrolling=unrolling), found, arguments))
    return program.parts


def _state_inversion(operands: Operands) -> list[Part]:
    """Step 3, for all lanes together."""
    kernel, computation = operands.kernel, operands.computation
    lifting = Lifting(operands, _claims(computation), None, proved=[])
    for result in operands.results():
        establish_result(
            kernel, lifting, shown(kernel.parameters[0], result.words), operands.inputs()
        )
    program = Program(lifting, _unrolling(operands, None, 1))
    parts.prove_parts(program, _landmarks(computation))
    for count in counts(kernel):
        counted = replace(program, unrolling=_unrolling(operands, None, count))
        inverts_each(counted, computation.log, kernel.parameters[0].length.given(count))
    return program.parts


def _cases(parameter: Parameter) -> list[Vector]:
    """Its words. An integer with a range takes each of its values in turn."""
    if parameter.is_pointer:
        return [entry_words(parameter)]
    if within := parameter.within:
        return [(terms.constant(n),) for n in range(within.least, within.most + 1)]
    return [(terms.variable(Argument(parameter.name)),)]


def _hold_to_standard(operands: Operands) -> None:
    """The lanes of a batch that compute the same from their own items share a proof."""
    unrolled = (
        tuple(map(operands.unrolling(partial(operands.named, lane=result.lane)), result.words))
        for result in operands.results()
    )
    hints = [mark.seen for mark in _landmarks(operands.computation)]
    for words in dict.fromkeys(unrolled):
        _hold_words_to_standard(operands.kernel, words, hints)


def _hold_words_to_standard(kernel: Kernel, words: Vector, hints: list[object]) -> None:
    output, *inputs = (p for p in kernel.parameters if p.passing is not Passing.COUNT)
    require(not output.reduced, "it promises a reduced result, and has no field")
    cases = list(product(*map(_cases, inputs)))
    require(cases, "its contract allows no operands")
    for case in cases:
        pairs = zip(inputs, case, strict=True)
        integers = {terms.variable(Argument(p.name)): x[0] for p, x in pairs if p.within}
        found = tuple(terms.substituted(words, integers)) if integers else words
        STANDARDS[kernel.name](found, *case, *hints)


def _steps(kernel: Kernel, target: Target, code: Object, proof: Proof, is_formula: bool) -> None:
    if not kernel.parameters:
        check_registers(kernel, target, code, architecture(target).processor)
        proof.step = 3
        return
    operands = match_trace(kernel, target, code)
    proof.step = 1
    for parameter in filter(lambda p: p.is_pointer, kernel.parameters):
        check_size(parameter.record)
    if kernel is wipe_blocks:
        check_stores_zeros(operands.computation.log)
        proof.step = 3
        return
    if kernel.name in STANDARDS and not is_formula:
        proof.step = 2  # It has no field operations.
        _hold_to_standard(operands)
        proof.step = 3
        return
    lanes = _lifted(operands)
    proof.step = 2
    if kernel.name in BATCH_INVERSIONS and not is_formula:
        proved = _state_inversion(operands)
    else:
        require(is_formula or kernel.name in STATEMENTS, "nothing states what it should compute")
        statement = computes_its_formula(kernel) if is_formula else STATEMENTS[kernel.name]
        proved = [part for lane in lanes for part in _state(operands, *lane, statement)]
    proof.parts, proof.step = tuple(dict.fromkeys(part.name for part in proved)), 3


def prove_objects(
    kernel: Kernel,
    target: Target,
    file_name: str,
    objects: Iterable[Object],
    proved: dict[Object, Proof],
    is_formula: bool = False,
) -> Proof:
    """Of one source. A formula is its own statement, whatever its name."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _DEEPEST_FORMULA))
    proof = Proof(kernel.name, target.name)
    try:
        for code in objects:
            if code not in proved:
                proof.step = 0
                _steps(kernel, target, code, proof, is_formula)
                proved[code] = replace(proof)
            proof.step = 0
            check_rules(code.code, target)
    except RefusalError as error:
        proof.refusal = (
            f"{kernel.name} on {target.name}, {file_name}, step {proof.step + 1}: {error}"
        )
        return proof
    return replace(proved[code], target=target.name)
