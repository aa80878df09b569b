"""The targets, slowest first. The library picks the last one that the CPU can run."""

from .x86.target import Feature, Target

_AVX = Feature.AVX | Feature.PCLMULQDQ
_AVX2 = _AVX | Feature.AVX2
_AVX512 = _AVX2 | Feature.AVX512 | Feature.AVX512_VBMI | Feature.VPCLMULQDQ | Feature.GFNI

# fmt: off
TARGETS = {target.name: target for target in (
    #      name         features  registers  bytes  clmul: latency  interval
    Target("ivybridge", _AVX,     16,        16,    14,             8),
    Target("haswell",   _AVX2,    16,        32,    7,              2),
    Target("icelake",   _AVX512,  32,        64,    5,              2),
)}
# fmt: on
