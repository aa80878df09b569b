"""Every kernel. A new module of formulas joins the list here."""

from .curves import curve1174, curve25519, edwards_tables, ladder, snowshoe, snowshoe_lanes, x25519
from .curves.gls254 import affine, buckets, comb, extended, squared, svdw, swift, windows
from .fields.binary import kernels as binary
from .fields.mersenne127 import kernels as mersenne127
from .fields.pseudo_mersenne import kernels as pseudo_mersenne
from .kernels import Kernel
from .scalars import digits, gls254, integer
from .scalars import snowshoe as snowshoe_scalars
from .symmetric import chacha20, sha512, sha512_lanes, wipe

_MODULES = (
    *(binary, affine, svdw, squared, swift, extended, windows, buckets, comb),
    *(pseudo_mersenne, curve25519, ladder, x25519, curve1174, edwards_tables),
    *(mersenne127, snowshoe, snowshoe_lanes),
    *(integer, gls254, snowshoe_scalars, digits),
    *(chacha20, sha512, sha512_lanes, wipe),
)

KERNELS = {
    value.name: value
    for module in _MODULES
    for value in vars(module).values()
    if isinstance(value, Kernel) and value.module == module.__name__
}

ON_EVERY_TARGET = {name: kernel for name, kernel in KERNELS.items() if kernel.fewest_lanes == 1}
