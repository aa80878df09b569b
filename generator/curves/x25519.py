"""The whole function of RFC 7748, for other projects. The library pieces its own together in C."""

from dataclasses import dataclass
from itertools import pairwise

from .. import P25519
from ..arith.word import Word
from ..fields.pseudo_mersenne.conditions import Conditions
from ..fields.pseudo_mersenne.divsteps import invert
from ..ir.marks import saying, says
from ..ir.records import Array, repeat_in_frame
from ..kernels import exported_kernel
from ..promises import Reduced
from .ladder import Rungs, ladder


@dataclass(frozen=True)
class Scalar(Conditions):
    """Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1."""

    c_name = "x25519_scalar"

    @says("clamp k; swaps = k xor (k >> 1)")
    def swaps(self) -> Conditions:
        """The points of the ladder change places where a bit differs from the one above it."""
        k = [Word.of(self.trace, limb) for limb in self.words.limbs]
        k[0] = k[0] & -8
        k[3] = (k[3] << 2).top_bits(62) ^ Word.of(self.trace, 1 << 62)
        words = [word ^ word.top_bits(63) ^ above << 63 for word, above in pairwise(k)]
        words.append(k[3] ^ k[3].top_bits(63))
        return Conditions(self.words.like((word.reg for word in words), self.words.most))


@exported_kernel
def x25519(k: Scalar, point: P25519) -> Reduced[P25519]:
    """r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.

    A point of small order gives 0, which is for the caller to refuse.
    """
    u = Array.in_frame(point.without_top_bit())
    one = point.constant(1)
    with saying(u, "start from the identity and the point: (1, 1, u + 1, u - 1)"):
        rungs = Array.in_frame(Rungs(one, one, u[0] + one, u[0] - one))

    def one_word(swaps: Conditions) -> list[Conditions]:
        ladder(rungs, rungs, u, swaps.first_word(), 64)
        return [swaps.after_a_word()]

    repeat_in_frame(4, [k.swaps()], one_word)
    with saying(u, "x, z = the sum and the difference of the first rung"):
        x = Array.in_frame(rungs[0].first_sum + rungs[0].first_difference)
        z = rungs[0].first_sum - rungs[0].first_difference
    over_z, _ = invert(z)
    return (x[0] * over_z).reduced()
