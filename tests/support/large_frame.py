"""A kernel whose frame takes more than two pages, as none of the library's does."""

from generator.fields.binary.gf254 import F
from generator.ir.values import Pointer
from generator.kernels import kernel
from generator.output.formats import Style
from generator.output.render import assembly
from generator.targets import TARGETS

FRAME_BYTES = 9024


@kernel
def far_copy(a: F) -> F:
    """r = a."""
    place = Pointer.to_scratch(a.trace, FRAME_BYTES)
    a.store(place)
    return F.load(place)


def source(target, dialect):
    return assembly(far_copy, TARGETS[target], Style("mine_", dialect))
