"""The targets, slowest first for each architecture. src/dispatch.c says which one a call gets."""

from .arch.aarch64 import AARCH64
from .arch.aarch64.features import Feature as ArmFeature
from .arch.x86 import X86
from .arch.x86.features import Feature
from .ir.target import Target, Timing
from .methods import Method

_AVX = Feature.AVX | Feature.PCLMULQDQ
_AVX2 = _AVX | Feature.AVX2 | Feature.BMI2
_ADX = _AVX2 | Feature.ADX
_AVX512 = _ADX | Feature.AVX512
_VPCLMUL = _ADX | Feature.VPCLMULQDQ
_EVERYTHING = _AVX512 | _VPCLMUL | Feature.AVX512_IFMA | Feature.AVX512_VBMI | Feature.GFNI
_PMULL = ArmFeature.NEON | ArmFeature.PMULL

_SKYLAKE_SP = Timing(7, 1, product_slots=1, pipes=3)
# A larger core reorders for itself, so armv8 is scheduled for one that does not.
_CORTEX_A55 = Timing(4, 1, product_slots=1, pipes=1, pipe_bytes=16, window=32, is_in_order=True)

_SLOW_MULTIPLIER = frozenset({Method.FEWEST_CARRYLESS_PRODUCTS, Method.DOUBLINGS_IN_A_LOOP})
_WIDE_MASKS = frozenset({Method.MASKS_FOR_SHORT_RUNS})
_INTEL_NARROW = frozenset(
    {Method.SCAN_BY_SELECTION, Method.SPREAD_BY_PRODUCTS, Method.DOUBLINGS_IN_A_LOOP}
)
_INTEL_WIDE = _WIDE_MASKS | {Method.SCAN_BY_SELECTION, Method.DOUBLINGS_IN_A_LOOP}
_TWO_LANES = _WIDE_MASKS | {Method.SELECT_BY_BLEND}
_FOUR_LANES = frozenset(
    {
        Method.SCAN_BY_SELECTION,
        Method.MASKS_FOR_ALL_MAPS,
        Method.LONE_PRODUCT_IN_LANES,
        Method.ROTATE_BY_SHIFTS,
        Method.RESIDUES_IN_LANES,
    }
)
_NEON = frozenset({Method.SCAN_BY_INSERTION, Method.SPREAD_BY_PRODUCTS, Method.LIKE_HALVES})

# The four numbers are the count of vector registers, the bytes of a register, the bytes of the
# carry-less multiplier, and the lanes of a batch.
# fmt: off
TARGETS = {target.name: target for target in (
    Target("ivybridge",   X86, _AVX,        16, 16, 16, 1, Timing(14, 8), _SLOW_MULTIPLIER),
    Target("haswell",     X86, _AVX2,       16, 32, 16, 1, Timing(7, 2),  _WIDE_MASKS),
    Target("broadwell",   X86, _ADX,        16, 32, 16, 1, Timing(7, 2),  _WIDE_MASKS),
    Target("skylake",     X86, _AVX512,     32, 16, 16, 1, Timing(7, 1),  _INTEL_NARROW),
    Target("cascadelake", X86, _AVX512,     32, 32, 16, 1, _SKYLAKE_SP,   _INTEL_WIDE),
    Target("zen3",        X86, _VPCLMUL,    16, 32, 32, 2, Timing(5, 2),  _TWO_LANES),
    Target("icelake",     X86, _EVERYTHING, 32, 64, 64, 4, Timing(5, 2),  _FOUR_LANES),
    Target("armv8",       AARCH64, _PMULL,  32, 16, 16, 1, _CORTEX_A55,   _NEON),
)}
# fmt: on

X86_TARGETS = {name: target for name, target in TARGETS.items() if target.architecture is X86}

PLAINEST_TARGET = TARGETS["ivybridge"]
"""Its traces have the fewest kinds of operation, and vectors of one lane."""

WHOLE_TARGETS = ("ivybridge", "haswell", "armv8")
"""Their folders hold every kernel. The others hold only the frozen ones and those that differ."""


def stands_alone(target: Target, is_frozen: bool) -> bool:
    """People link such a kernel's file as it is, so it has its own copy of its tables."""
    return is_frozen or target.name in WHOLE_TARGETS


def shipped_dialects(target: Target, is_frozen: bool) -> list[str]:
    """Those in which kernels/ has a kernel that the target does not borrow."""
    return list(target.architecture.dialects) if stands_alone(target, is_frozen) else ["gas"]
