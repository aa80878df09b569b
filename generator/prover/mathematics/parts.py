"""The group laws and addition chains within a kernel. Each is proved alone, and then has a name."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...curves import ladder as ladder_formulas
from ...curves.gls254 import extended, svdw
from ...curves.gls254.chain import InPairs, InTriples, chain_from
from ...curves.gls254.chunk import Chunk
from ...fields.binary import lanes
from ...fields.binary.any_field import BinaryElement
from ...fields.binary.gf127 import K
from ..fields.binary import Binary, is_irreducible
from ..fields.calls import Landmark, Looks
from ..fields.values import Value, condition
from ..fields.views import View, side_by_side
from ..refusal import require, saying
from . import chain, gls254, ladder, linear, maps
from .evaluation import Invocation, Part, Program, Statement, numerals
from .functions import FunctionField
from .symbols import applied


def _each_lane(view: View, *things: object) -> list[tuple[Any, ...]]:
    return side_by_side([view(thing) for thing in things])


def _one_step(view: View, result: object, rungs: object, u: object, swap: Any) -> Any:
    """In a batch, a condition is a mask with a word for each item."""
    swaps = [condition(word[0]) for word in view.read(swap.flag)]
    return side_by_side([view(result), view(rungs), view(u), swaps])


def _step_in_lanes(view: View, result: object, rungs: object, swaps: Any) -> Any:
    swap = condition(view.read(swaps.copies.operand)[0][63])
    return [(view(result)[:6], view(rungs)[:6], swap)]


def _of_chain(view: View, held: Any) -> Any:
    if isinstance(held, InTriples):
        return [view(part)[:3] for part in (held.x, held.z, held.w)]
    return view(held)[0]


def _in_a_chain(view: View, *chains: object) -> Any:
    return [tuple(_of_chain(view, held) for held in chains)]


def _kept(view: View, result: object, chains: list[object]) -> Any:
    return list(zip(view(result), (_of_chain(view, held) for held in chains), strict=True))


LANDMARKS: Looks = {
    K.invert: _each_lane,
    BinaryElement.invert: _each_lane,
    extended.add: _each_lane,
    extended.add_entries: _each_lane,
    extended.add_entry: _each_lane,
    extended.add_unscaled: _each_lane,
    extended.next_doubling: _each_lane,
    **dict.fromkeys((chain_from, InPairs.doubled, InTriples.doubled), _in_a_chain),
    **dict.fromkeys((InPairs.side_by_side, InTriples.side_by_side), _kept),
    extended.double: _each_lane,
    Chunk.parse: _each_lane,
    svdw.lift: _each_lane,
    svdw.fixed_map: _each_lane,
    lanes.iterated: _each_lane,
    ladder_formulas.Rungs.climb: _one_step,
    ladder_formulas._climb_in_lanes: _step_in_lanes,
}


def exponent(call: Invocation, modulus: int) -> int:
    """Of a call that only raises its operand to a power."""
    field = FunctionField(modulus, "x")
    (power,) = field.run(call, *field.variables)
    terms = [(m, c) for m, c in power.numerator.to_dict().items()]
    is_power = len(terms) == 1 and terms[0][1] == 1 and not any(terms[0][0][1:])
    require(is_power and power.denominator.is_one(), "its result is no power of its operand")
    return int(terms[0][0][0])


def _inversion(call: Invocation) -> None:
    """A positive power also takes 0 to 0."""
    modulus = call.program.lifting.modulus
    assert isinstance(modulus, Binary)
    require(is_irreducible(modulus), "its modulus is reducible")
    power, order = exponent(call, modulus), 2**modulus.degree - 1
    require(power > 0 and (power + 1) % order == 0, "its addition chain does not invert")


_HELD = "InPairs", "InTriples"
_PARTS: dict[str, tuple[str, Statement]] = {
    "K.invert": ("inverse", _inversion),
    "BinaryElement.invert": ("inverse", _inversion),
    "add": ("sum", gls254.extended_sum),
    "add_entries": ("sum of entries", gls254.sum_of_entries),
    "add_entry": ("sum with an entry", gls254.sum_with_entry),
    "add_unscaled": ("unscaled sum", gls254.unscaled_sum),
    "chain_from": ("start of a chain", chain.start),
    **{f"{held}.doubled": ("doubling in a chain", chain.doubling) for held in _HELD},
    **{f"{held}.side_by_side": ("kept point", chain.kept_point) for held in _HELD},
    "next_doubling": ("next doubling", gls254.next_doubling),
    "Chunk.parse": ("parsing", maps.parsing),
    "lift": ("lift", linear.lift),
    "fixed_map": ("map", maps.fixed_map),
    "Rungs.climb": ("ladder step", ladder.step),
    "_climb_in_lanes": (ladder.STEP_IN_LANES, ladder.step_in_lanes),
}


def _calls(landmarks: list[Landmark]) -> Iterator[tuple[str, Statement, Any, list[Any]]]:
    """`double` begins and ends around its call of `iterated`, whose landmark comes just before."""
    for index, landmark in enumerate(landmarks):
        if landmark.name in _PARTS:
            for result, *operands in landmark.seen:
                yield *_PARTS[landmark.name], result, operands
        elif landmark.name == "double":
            pairs = zip(landmark.seen, landmarks[index - 1].seen, strict=True)
            for (result, *operands), (last, *first) in pairs:
                yield "first doubling", gls254.first_doubling, first, operands
                yield "last doubling", gls254.last_doubling, result, [last]


def prove_parts(program: Program, landmarks: list[Landmark]) -> None:
    """Those that this lane uses. It adds them and their summaries to the program."""
    for name, statement, result, operands in _calls(landmarks):
        results = numerals(result)
        passed_on = numerals(operands) + [x for x in results if x.is_constant]
        if not all(x in program.lifting.used or x in passed_on for x in results):
            continue
        with saying(f"in its {name}"):  # Only the map has another part within it.
            statement(
                Invocation(
                    program if name == "map" else replace(program, summaries={}), result, operands
                )
            )
        summaries = applied(name, operands, len(results))
        if name == "inverse":
            summaries = [Value(name, summaries[0].args)]
        pairs = zip(results, summaries, strict=True)
        program.summaries.update(pair for pair in pairs if pair[0] not in passed_on)
        program.parts.append(Part(name, result, operands))
