"""ChaCha20 (RFC 8439), one block to a lane and one row of the state to a register."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, ClassVar

from ..ir.marks import saying, says
from ..ir.packing import LANE
from ..ir.records import Array, Bits, Length, Record, Results, repeat
from ..ir.values import Vec
from ..kernels import exported_kernel
from ..methods import Method

_SIDE_BY_SIDE = 2
"""States in flight. One alone would wait on itself, and three would not fit the registers."""
_SIGMA = int.from_bytes(b"expand 32-byte k", "little")


@dataclass(frozen=True)
class Key(Record):
    """A ChaCha20 key."""

    c_name: ClassVar[str] = "chacha20_key"
    first: Vec
    second: Vec


@dataclass(frozen=True)
class Input(Record):
    """A chacha20_key, then the 32-bit counter of a block and the nonce."""

    c_name: ClassVar[str] = "chacha20_input"
    key: Key
    position: Vec


@dataclass(frozen=True)
class Block(Record):
    """One block of key stream."""

    c_name: ClassVar[str] = "chacha20_block"
    a: Vec
    b: Vec
    c: Vec
    d: Vec


def _mix(early: Vec, late: Vec, count: int) -> Vec:
    """(early ^ late) rotated, where `late` is the one that is ready last."""
    if late.trace.target.prefers(Method.ROTATE_BY_SHIFTS) and late.lanes <= 2:
        return early.rotate32(count) ^ (
            late.shift_left(count, 32) ^ late.shift_right(32 - count, 32)
        )
    return (early ^ late).rotate32(count)


def _quarter_rounds(state: Block) -> Block:
    a, b, c, d = state.vectors()
    a = a.add(b, 32)
    d = _mix(d, a, 16)
    c = c.add(d, 32)
    b = _mix(b, c, 12)
    a = a.add(b, 32)
    d = _mix(d, a, 8)
    c = c.add(d, 32)
    b = _mix(b, c, 7)
    return Block(a, b, c, d)


@says("line up the diagonals as columns, or undo that")
def _skew(state: Block, direction: int) -> Block:
    """Row b is finished last, so it stays put."""
    rows = enumerate(state.vectors(), -1)
    return Block(*(row.shuffle32(*((i + n * direction) % 4 for i in range(4))) for n, row in rows))


def _double_round(states: tuple[Block, ...]) -> tuple[Block, ...]:
    for direction in (1, -1):
        states = tuple(_skew(_quarter_rounds(state), direction) for state in states)
    return states


@exported_kernel
def chacha20_x2(r: Annotated[Results[Block], Length(2)], key: Key, low: Bits, high: Bits) -> None:
    """r[0] and r[1] = two blocks of the key stream of ChaCha20, as in RFC 8439.

    The two words are the 32-bit counter of the first block and then the nonce, little-endian.
    The counter wraps around without changing the nonce.
    """
    _key_stream(r, key, low, high, 2)


@exported_kernel
def chacha20_x4(r: Annotated[Results[Block], Length(4)], key: Key, low: Bits, high: Bits) -> None:
    """r[0] to r[3] = four blocks of the key stream of ChaCha20, as in RFC 8439.

    The two words are the 32-bit counter of the first block and then the nonce, little-endian.
    The counter wraps around without changing the nonce.
    """
    _key_stream(r, key, low, high, 4)


@exported_kernel
def chacha20_x8(
    r: Annotated[Results[Block], Length(8)], inputs: Annotated[Array[Input], Length(8)]
) -> None:
    """r[i] = the block of ChaCha20's key stream that inputs[i] names, as in RFC 8439."""
    _blocks(r, 8, lambda numbers: Input.load(inputs.at(numbers)))


def _key_stream(r: Results[Block], key: Key, low: Bits, high: Bits, blocks: int) -> None:
    """From memory, where the caller has just pieced them together, the words would stall a load."""
    with saying(r, "join the counter and the nonce"):
        first = Input(key, low.to_vector().zip_low(high.to_vector()))

    def inputs(numbers: range) -> Input:
        wide = first.map(lambda row: row.widen(LANE * len(numbers)))
        return Input(wide.key, wide.position.add(wide.position.constant(*numbers), 32))

    _blocks(r, blocks, inputs)


def _blocks(r: Results[Block], blocks: int, inputs: Callable[[range], Input]) -> None:
    """`inputs` gives those of some blocks, one to a lane."""
    lanes = min(r.trace.target.register_bytes // LANE, blocks)
    groups = [range(first, first + lanes) for first in range(0, blocks, lanes)]

    for at in range(0, len(groups), _SIDE_BY_SIDE):
        batch = groups[at : at + _SIDE_BY_SIDE]
        with saying(r, "the initial state: the constant, the key, the counter and the nonce"):
            starts = tuple(
                Block(x.position.constant(_SIGMA), *x.vectors()) for x in map(inputs, batch)
            )
        ends = repeat(10, starts, _double_round)
        for group, before, after in zip(batch, starts, ends, strict=True):
            with saying(r, "add the initial state"):
                rows = [
                    x.add(y, 32) for x, y in zip(after.vectors(), before.vectors(), strict=True)
                ]
            for lane, number in enumerate(group):
                r[number] = Block(*(row.lane(lane) for row in rows))
