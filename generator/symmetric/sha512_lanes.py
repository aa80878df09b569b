"""The compression function of SHA-512 on a batch, with an item in each 64-bit word of a vector."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from ..arith.gather import gather_words, scatter_words
from ..ir.marks import saying, says
from ..ir.program import Data
from ..ir.records import Array, Each, Record, Spilled, repeat
from ..ir.target import Target
from ..ir.values import Gpr, LanePointer, Pointer, Vec, select
from ..kernels import kernel
from ..model.sha512 import ROUND_CONSTANTS
from . import sha512
from .sha512 import rotations

_ROUNDS_A_PASS = 16


@dataclass(frozen=True)
class _Words(Record):
    """Vector j holds word j of every item."""

    length: ClassVar[int]
    words: tuple[Vec, ...]

    @classmethod
    def size(cls) -> int:
        return 8 * cls.length

    @classmethod
    def lanes_on(cls, target: Target) -> int:
        return target.register_bytes // 8

    @classmethod
    def from_vectors(cls, vectors: Iterator[Vec]) -> Self:
        return cls(tuple(next(vectors) for _ in range(cls.length)))

    def vectors(self) -> list[Vec]:
        return list(self.words)

    @classmethod
    def load(cls, pointer: Pointer) -> Self:
        assert isinstance(pointer, LanePointer)
        return cls(tuple(gather_words(pointer.places, cls.length)))

    def store(self, pointer: Pointer) -> None:
        assert isinstance(pointer, LanePointer)
        scatter_words(pointer.places, self.words)


class State(_Words):
    __doc__, c_name, length = sha512.State.__doc__, sha512.State.c_name, 8


class Block(_Words):
    __doc__, c_name, length = sha512.Block.__doc__, sha512.Block.c_name, 16


@says(sha512.A_ROUND)
def _round(state: State, w: Vec, k: Vec) -> State:
    a, b, c, d, e, f, g, h = state.words
    t = h.add(w.add(k, 64), 64).add(select(e, f, g), 64).add(rotations(e, 14, 18, 41), 64)
    majority = (a ^ b) & (b ^ c) ^ b
    new_a = t.add(majority.add(rotations(a, 28, 34, 39), 64), 64)
    return State((new_a, a, b, c, d.add(t, 64), e, f, g))


@kernel
def sha512_compress_each(state: Each[State], block: Each[Block]) -> Each[State]:
    """r[i] = state[i] after block[i]."""
    size = state.words[0].size
    with saying(block, "keep the state, and w = the block as big-endian words"):
        first, message = Spilled(state), Spilled(block.map(sha512.big_endian))

    def one_pass(progress: tuple[State, Array[Block]]) -> tuple[State, Array[Block]]:
        working, constants = progress
        for i in range(_ROUNDS_A_PASS):
            w = message.get().words[i:] + message.get().words[:i]
            working = _round(working, w[0], (constants.pointer() + size * i).view(size))
            with saying(working, "w[16] = w[0] + sigma0(w[1]) + w[9] + sigma1(w[14])"):
                later = sha512.expanded(w[0], w[1].loaded(), w[9], w[14].loaded())
                (message.pointer + size * i).store(later)
        return working, constants + size * _ROUNDS_A_PASS // Block.size()

    copies = b"".join(k.to_bytes(8, "little") * (size // 8) for k in ROUND_CONSTANTS)
    table = Array(Block, Gpr.address(state.trace, Data(f"sha512_rounds{size}", copies, True)))
    last, _ = repeat(len(ROUND_CONSTANTS) // _ROUNDS_A_PASS, (state, table), one_pass)
    with saying(last, "add the state that it began with"):
        return last.zipped(lambda x, y: x.add(y, 64), first.get())
