"""The compression function of SHA-512 (FIPS 180-4). Vectors expand the message, two words at a
time, while the integer units run the rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import xor
from typing import ClassVar, Self

from ..arith.word import Word
from ..ir import operations
from ..ir.marks import saying, says
from ..ir.packing import LANE, join
from ..ir.program import Data, Reg
from ..ir.records import Array, Record, repeat
from ..ir.trace import Trace
from ..ir.values import Gpr, Pointer, Vec
from ..kernels import kernel
from ..model.sha512 import ROUND_CONSTANTS

_ROUNDS_A_PASS = 8
A_ROUND = (
    "a round: t = h + Sigma1(e) + Ch(e, f, g) + k + w; d += t; h = t + Sigma0(a) + Maj(a, b, c)"
)


@dataclass(frozen=True)
class State(Record):
    """The eight words of SHA-512's state, each little-endian."""

    c_name: ClassVar[str] = "sha512_state"
    words: tuple[Word, ...]

    @classmethod
    def size(cls) -> int:
        return 64

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        return cls(tuple(Word.at(pointer + at) for at in range(0, cls.size(), 8)))

    def store(self, pointer: Pointer) -> None:
        for index, word in enumerate(self.words):
            word.unsigned().store(pointer + 8 * index, 1)

    def registers(self) -> list[Reg]:
        return [word.reg for word in self.words]

    def rebuilt(self, trace: Trace, supply: Iterator[Reg]) -> Self:
        return type(self)(tuple(Word(trace, next(supply)) for _ in self.words))


@dataclass(frozen=True)
class Block(Record):
    """128 bytes of a padded message."""

    c_name: ClassVar[str] = "sha512_chunk"
    w0: Vec
    w2: Vec
    w4: Vec
    w6: Vec
    w8: Vec
    w10: Vec
    w12: Vec
    w14: Vec


def big_endian(words: Vec) -> Vec:
    return words.lookup(join([*reversed(range(8)), *reversed(range(8, LANE))], 8))


def rotations(x: Vec, *counts: int) -> Vec:
    """The exclusive or of each word rotated right by each count."""

    def rotated(count: int) -> Vec:
        if x.can(operations.ROTATE[64]):
            return x.rotate64(64 - count)
        return x.shift_right(count) ^ x.shift_left(64 - count)

    return reduce(xor, map(rotated, counts))


def expanded(w0: Vec, w1: Vec, w9: Vec, w14: Vec) -> Vec:
    """Word 16 of the message."""
    early = w0.add(w9, 64).add(rotations(w1, 1, 8) ^ w1.shift_right(7), 64)
    return early.add(rotations(w14, 19, 61) ^ w14.shift_right(6), 64)


@says("two more words: w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])")
def _slid(w: Block) -> Block:
    """Words 2 to 17, from words 0 to 15."""
    w1, w9 = w.w0.shuffle32_with(w.w2, 2, 3, 0, 1), w.w8.shuffle32_with(w.w10, 2, 3, 0, 1)
    return Block.from_vectors(iter([*w.vectors()[1:], expanded(w.w0, w1, w9, w.w14)]))


@says(A_ROUND)
def _round(state: State, b_xor_c: Word, w_plus_k: Pointer) -> tuple[State, Word]:
    a, b, c, d, e, f, g, h = state.words
    choice = (f ^ g) & e ^ g
    t1 = h.plus_at(w_plus_k) + choice + (e.rotr(14) ^ e.rotr(18) ^ e.rotr(41))
    new_e = d + t1
    a_xor_b = a ^ b
    majority = b_xor_c & a_xor_b ^ b
    new_a = t1 + majority + (a.rotr(28) ^ a.rotr(34) ^ a.rotr(39))
    return State((new_a, a, b, c, new_e, e, f, g)), a_xor_b


_Progress = tuple[State, Word, Block, Array[State]]


@kernel
def sha512_compress(state: Array[State], block: Block) -> State:
    """r = state[0] after one more block."""
    trace = state.trace
    inputs = Pointer.to_scratch(trace, 8 * _ROUNDS_A_PASS)

    def one_pass(progress: _Progress) -> _Progress:
        working, b_xor_c, w, constants = progress
        with saying(w, "k + w for the rounds of this pass"):
            for i, pair in enumerate(w.vectors()[: _ROUNDS_A_PASS // 2]):
                (inputs + LANE * i).store(pair.add((constants.pointer() + LANE * i).view(), 64))
        for i in range(_ROUNDS_A_PASS):
            working, b_xor_c = _round(working, b_xor_c, inputs + 8 * i)
            w = _slid(w) if i % 2 else w
        constants += 1
        return working, b_xor_c, w, constants

    table = Data("sha512_rounds", join(ROUND_CONSTANTS, 64).to_bytes(640, "little"), True)
    with saying(block, "w = the block, as big-endian words"):
        message = block.map(big_endian)
    first = state[0]
    start = first, first.words[1] ^ first.words[2], message, Array(State, Gpr.address(trace, table))
    last = repeat(len(ROUND_CONSTANTS) // _ROUNDS_A_PASS, start, one_pass)[0]
    with saying(last, "add the state that it began with"):
        return State(tuple(x.plus_at(state.pointer() + 8 * i) for i, x in enumerate(last.words)))
