"""The field operations as kernels."""

from typing import Annotated

from ...arith.linear import by_lookups_vartime, by_masks, by_masks_in_a_loop
from ...ir.records import BATCH, Array, Count, Length, Results, Steps
from ...kernels import exported_kernel, kernel, kernel_citing
from ...promises import Reduced
from .batch_inverse import invert_all, invert_in_turn
from .gf127 import K
from .gf254 import F

_COUNTED, _IN_FOURS = Length(1, is_per_count=True), Length(BATCH, is_per_count=True)


@exported_kernel
def gf254_mul(a: F, b: F) -> F:
    """r = a * b, not fully reduced."""
    return a * b


@exported_kernel
def gf254_mul_sparse(a: F, b: K) -> F:
    """r = a * b for b in the subfield, not fully reduced."""
    return a * b


@exported_kernel
def gf254_sqr(a: F) -> F:
    """r = a^2, not fully reduced."""
    return a.square()


@exported_kernel
def gf254_inv(a: F) -> F:
    """r = 1/a, or 0 if a is 0; not fully reduced."""
    return a.invert()


@exported_kernel
def gf254_inv_vartime(a: F) -> F:
    """r = 1/a, or 0 if a is 0; not fully reduced."""
    return a.invert(by_lookups_vartime)


@exported_kernel
def gf254_half_trace(a: F) -> Reduced[F]:
    """r = QS(a): r^2 + r = a + Tr(a)*u. Its first bit is 0."""
    return a.half_trace().reduced()


@exported_kernel
def gf254_half_trace_vartime(a: F) -> Reduced[F]:
    """r = QS(a): r^2 + r = a + Tr(a)*u. Its first bit is 0."""
    return a.half_trace(by_lookups_vartime).reduced()


@kernel
def gf254_inv_batch(
    r: Annotated[Results[F], _COUNTED], a: Annotated[Array[F], _COUNTED], count: Count
) -> None:
    """r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all."""
    invert_all(r, a, count, by_masks_in_a_loop)


@kernel
def gf254_inv_batch_vartime(
    r: Annotated[Results[F], _COUNTED], a: Annotated[Array[F], _COUNTED], count: Count
) -> None:
    """r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all."""
    invert_all(r, a, count, by_lookups_vartime)


@kernel_citing(gf254_inv_batch)
def gf254_inv_many(
    r: Annotated[Results[F], _IN_FOURS], a: Annotated[Array[F], _IN_FOURS], fours: Steps
) -> None:
    """r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.

    Beside gf254_inv_batch, it takes longer to start and less for each element.
    """
    invert_in_turn(r, a, fours * (BATCH // r.trace.target.batch_lanes), by_masks)
