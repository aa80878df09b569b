"""Inversion by divsteps, whose loops work on packed words and not on field elements.

Each check below is a lemma about the object's terms. docs/proofs.md joins them, with the
published facts that they need: what a matrix of divsteps does, and how many steps are enough.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial, reduce
from itertools import pairwise
from operator import add, and_, xor
from typing import Any

from ...arith.natural import Natural
from ...fields.pseudo_mersenne import divsteps
from ..machine.state import Loop, variables_behind
from ..machine.unrolling import Unrolling
from ..machine.vectors import Vector
from ..refusal import require
from ..terms import TRUE, ZERO, Term, concat, constant, equal, select, substituted, variable
from . import solver
from .bits import Expansion
from .calls import Landmark, Looks
from .claims import Claim, fresh_variables, made_of, prove
from .layouts import natural
from .values import Numeral, Value, choice, condition, lifted, sources
from .views import View

_STEPS, _RUNS, _BATCHES = 15, 4, 10
_BATCH = _STEPS * _RUNS
_ENOUGH_STEPS = 590
_LIMBS = 5


def _words(view: View, *things: Any) -> Any:
    return [_words(view, *x) if isinstance(x, tuple) else view.word(x) for x in things]


def _of_step(view: View, *words: Any) -> Any:
    """Its last argument is only a zero."""
    return _words(view, *words[:-1])


def _of_shift(view: View, _: Natural, value: Natural) -> list[Term]:
    return [view.read(limb)[0] for limb in value.limbs[:_LIMBS]]


def _stored(limbs: int, view: View, *arguments: Any) -> list[Vector]:
    return [view.memory(place, 8 * limbs) for place in arguments[-1]]


LANDMARKS: Looks = {
    divsteps._step: _of_step,
    divsteps._run: _words,
    divsteps._batch: _words,
    divsteps._Matrix.after: _words,
    divsteps._shifted: _of_shift,
    divsteps._update_integers: partial(_stored, _LIMBS),
    divsteps._update_coefficients: partial(_stored, _LIMBS - 1),
}


def _lemma(name: str, bits: Iterable[Term], inputs: Iterable[Term], given: Term = TRUE) -> None:
    """For any values of the inputs."""
    anything = fresh_variables([source for term in inputs for source in sources(term)])
    given, *wanted = substituted([given, *bits], anything)
    require(solver.always(wanted, given), f"its divsteps are wrong in {name}")


def _fit(bits: int, *words: Term) -> Term:
    return reduce(and_, (equal(word, word[:bits].sign_extended(64)) for word in words))


def _doubled(half_f: Term) -> Term:
    return half_f << 1 | 1


def _split(whole: Term) -> Vector:
    return tuple(whole[at : at + 64] for at in range(0, whole.width, 64))


def _missed_flip(before: Term, after: Term, stand_in: Term) -> Term:
    return (before[63] ^ after[63]) & (after[63] ^ stand_in[63])


def _stand_in(matrix: Sequence[Term]) -> Term:
    return matrix[1] + matrix[0].signed_shift(63)


def _check_step(result: Vector, *state: Term) -> None:
    """With zeta = -delta - 1/2."""
    anything = fresh_variables([source for word in state for source in sources(word)])
    half_f, g, zeta, *found = substituted([*state, *result], anything)
    f, swap = _doubled(half_f), zeta[63] & g[0]
    wanted = (
        select(swap, g, f).signed_shift(1),
        select(swap, g - f, select(g[0], g + f, g)).signed_shift(1),
        select(swap, -zeta - 2, zeta - 1),
    )
    _lemma("a step", map(equal, found, wanted), (), _fit(60, half_f, g))


def _check_row(row: Sequence[Term], packed: Term, is_halved: bool) -> None:
    """After its steps, a packed word is low + 2^20*u + 2^40*v."""
    low, u, v = (
        variable(name, bits).sign_extended(64) for name, bits in enumerate((18, 17, 17), -3)
    )
    whole = low + (u << 20) + (v << 40)
    found = substituted(row, {packed: whole.signed_shift(1) if is_halved else whole})
    require(solver.always(map(equal, found, (u, v))), "its divsteps are wrong in their matrix")


def _check_run(steps: list[Any], result: Any, f: Term, g: Term, zeta: Term) -> None:
    matrix, last_zeta, flips = result
    start = [(f[1:17].widened(64) + (1 << 34)), g[:17].widened(64) + (1 << 55), zeta]
    _lemma("the start of a run", map(equal, steps[0][1:], start), (f, g, zeta))
    is_chain = all(later[1:] == earlier[0] for earlier, later in pairwise(steps))
    require(is_chain and len(steps) == _STEPS and last_zeta is steps[-1][0][2], "a run is broken")
    for step in steps:
        _check_step(*step)
    _check_row(matrix[:2], steps[-1][0][0], is_halved=True)
    _check_row(matrix[2:], steps[-1][0][1], is_halved=False)

    # The symbol flips when f is 3 or 5 modulo 8, when its bit 1 comes on, and when it turns
    # negative.
    halves = [steps[0][1], *(step[0][0] for step in steps)]
    events = (
        new[0] ^ new[1] ^ new[0] & ~old[0] ^ new[63] & ~old[63] for old, new in pairwise(halves)
    )
    wanted = reduce(xor, events)
    found, wanted = substituted([flips[63], wanted], fresh_variables(halves[1:]))
    expansion = Expansion()
    require(expansion.of_term(found) == expansion.of_term(wanted), "a run miscounts its flips")


def _times(entry: Term, x: Value) -> Value:
    """By the sign and the size of an entry of a batch's matrix."""
    sign = entry.signed_shift(63)
    return choice(condition(entry[63]), -x, x) * natural([(entry + sign) ^ sign], 2**_BATCH)


class _Inversion:
    def __init__(self, landmarks: list[Landmark], loops: list[Loop], prime: int) -> None:
        self._seen: dict[str, list[Any]] = defaultdict(list)
        for landmark in landmarks:
            self._seen[landmark.name].append(landmark.seen)
        require(len(self._seen["_batch"]) == 1, "it has more than one inversion")
        self._loops, self._prime = loops, prime
        self._most = 2 ** prime.bit_length() + 2**192
        """Of the coefficients d and e."""

    def _loop_of(self, term: Term) -> Loop:
        owners = [loop for loop in self._loops if term in loop.initial or term in loop.finals]
        require(owners, "its divsteps are not in the loops that they should be in")
        return owners[0]

    def _claim(self, name: str, result: Value, value: Value, modulus: int = 0) -> None:
        outside = frozenset(made_of([value]))
        prove(
            Claim(f"the {name} of divsteps", result.detail, value, modulus or self._prime, outside)
        )

    def check_batch(self) -> None:
        """Runs of steps on the low words of f and g, and the product of their matrices."""
        (run,), ((whole, _, earlier),) = self._seen["_run"], self._seen["_Matrix.after"]
        ((result, *start),) = self._seen["_batch"]
        _check_run(self._seen["_step"], *run)
        (matrix, zeta_after, own_flips), f, g, zeta = run
        loop = self._loop_of(f)
        (flips,) = (v for v, initial in loop.initial.items() if initial is start[3])
        state = [f, g, zeta, flips, *earlier]

        def times(x: Term, y: Term) -> list[Term]:
            return [matrix[0] * x + matrix[1] * y, matrix[2] * x + matrix[3] * y]

        (u, q), (v, r) = times(earlier[0], earlier[2]), times(earlier[1], earlier[3])
        following = [*(x.signed_shift(_STEPS) for x in times(f, g)), zeta_after, u, v, q, r]
        missed = _missed_flip(*map(_stand_in, (earlier, whole, matrix)))
        is_right = (
            loop.count is constant(_RUNS)
            and [loop.initial.get(x) for x in state] == [*start, *map(constant, (1, 0, 0, 1))]
            and [loop.following[x] for x in state if x is not flips] == following
            and [loop.finals.get(x) for x in (*result[1:], *result[0])]
            == [loop.following[x] for x in state[2:]]
            and whole == [u, v, q, r]
        )
        require(is_right, "its divsteps are wrong in a batch")
        count = equal(loop.following[flips][63], flips[63] ^ own_flips[63] ^ missed)
        _lemma("the flips of a batch", [count], (*whole, *matrix, own_flips))

    def _check_integers(self, matrix: Vector, f: Vector, g: Vector) -> None:
        """(u*f + v*g)/2^n = ((u + 2^n)*f + (v + 2^n)*g)/2^n - f - g, in two's complement."""
        (results,), radix = self._seen["_update_integers"], 2 ** (64 * _LIMBS)
        for row, wide, result in zip(
            (matrix[:2], matrix[2:]), self._seen["_shifted"], results, strict=True
        ):
            a, b = (natural([entry + 2**_BATCH], 2 ** (_BATCH + 1)) for entry in row)
            self._claim("products", natural(wide), a * natural(f) + b * natural(g), radix)
            shifted = natural(_split(concat(*wide).signed_shift(_BATCH)))
            self._claim("quotients", natural(result), shifted - natural(f) - natural(g), radix)

    def _check_coefficients(self, matrix: Vector, d: Vector, e: Vector) -> None:
        (results,) = self._seen["_update_coefficients"]
        unrolled = Unrolling([self._loop_of(results[0][0])])
        for row, result in zip((matrix[:2], matrix[2:]), results, strict=True):
            value = add(
                *(
                    _times(entry, natural(x, self._most))
                    for entry, x in zip(row, (d, e), strict=True)
                )
            )
            self._claim("coefficients", natural(list(map(unrolled, result)), self._most), value)

    def check_whole(self, a: Value, inverse: Numeral, non_square: Numeral) -> None:
        """Modulo the prime, f = d*a and g = e*a, but for a power of two that is 1 at the end."""
        (((matrix, zeta_after, flips_after), f0, g0, zeta, flips),) = self._seen["_batch"]
        loop = self._loop_of(zeta)
        final = {after: v for v, after in loop.finals.items()}
        stored = [*self._seen["_update_integers"][0], *self._seen["_update_coefficients"][0]]
        read = variables_behind((word for words in stored for word in words), self._loops)
        current = {after: v for v, after in loop.following.items() if v in read}
        require(
            all(w in current for words in stored for w in words), "it drops a part of its state"
        )
        f, g, d, e = (tuple(current[word] for word in words) for words in stored)

        def initial(words: Vector) -> Term:
            return concat(*(loop.initial[word] for word in words))

        scale = pow(2, -_BATCH * _BATCHES, self._prime)
        is_right = (
            loop.count is constant(_BATCHES)
            and _BATCH * _BATCHES >= _ENOUGH_STEPS
            and (f0, g0, loop.following[zeta]) == (f[0], g[0], zeta_after)
            and all(map(Term.has_value, map(initial, (f, d, e)), (self._prime, 0, scale)))
            and [loop.initial[x] for x in (zeta, flips, g[-1])] == [constant(-1), ZERO, ZERO]
        )
        require(is_right, "its divsteps start wrongly")
        self._claim("operand", natural(_split(initial(g[:-1])), self._prime - 1), a)
        self._check_integers(matrix, f, g)
        self._check_coefficients(matrix, d, e)
        top = stored[0][-1]
        missed = _missed_flip(f[-1], top, _stand_in(matrix))
        _lemma("the flips", [equal(loop.following[flips][63], flips_after[63] ^ missed)], [top])

        last_d = natural([final[word] for word in stored[2]], self._most)
        self._claim("sign", lifted(inverse), choice(condition(final[top][63]), -last_d, last_d))
        self._claim("character", lifted(non_square), condition(final[loop.following[flips]][63]))


def check_inversion(claims: Sequence[Claim], landmarks: list[Landmark], loops: list[Loop]) -> None:
    """The two claims of one call."""
    inverse, non_square = claims
    inversion = _Inversion(landmarks, loops, inverse.modulus)
    inversion.check_batch()
    inversion.check_whole(inverse.value.args[0], inverse.result, non_square.result)
